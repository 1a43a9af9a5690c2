"""What moves a document from the ledger to an actor, and its record back: the scheduler and worker roles."""
