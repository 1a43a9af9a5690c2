"""The Ray job that runs a training: a shell over `keywright.workers.training`."""
