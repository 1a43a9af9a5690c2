"""Trainings as jobs: from a request to a Ray job, and from its outcome to a registered version."""
