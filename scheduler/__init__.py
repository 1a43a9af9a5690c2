"""Inputs, the ledger, the feeder, Celery tasks, outputs and the commands."""
