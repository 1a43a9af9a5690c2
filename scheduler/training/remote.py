"""`keywright train` against the service at KEYWRIGHT_URL."""

from collections.abc import Sequence
from http import HTTPStatus
from itertools import count
from pathlib import Path

import typer

from keywright.scheduler.client import Client, ServiceRefused
from keywright.scheduler.job import Job
from keywright.scheduler.progress import INTERRUPTED
from keywright.scheduler.training.display import watch_training
from keywright.scheduler.training.request import TrainingRequest
from keywright.shared.errors import Refused


def submit_remotely(client: Client, request: TrainingRequest, paths: Sequence[Path]) -> Job:
    """The same command finds the same job until that is deleted, and continues it if it has stopped."""
    parent = next((model.ref for model in client.models() if model.live and model.name == request.start), None)
    key = request.key(paths, parent)
    given = request.model_dump(mode="json", exclude_unset=True, exclude={"data"})
    for revision in count():
        try:
            job = client.train([*paths, *request.data], idempotency_key=f"train-{key}-{revision}", **given)
            break
        except ServiceRefused as refusal:
            if refusal.status != HTTPStatus.CONFLICT:  # which says that the data in S3 has changed since
                raise
    return client.retry(job.id) if job.status in ("cancelled", "failed") else job


def follow_remotely(client: Client, job: Job) -> Job:
    """Returns the completed job."""
    typer.echo(f"Training as job {job.id}.", err=True)
    try:
        ended = watch_training(job, lambda: client.get(job.id, wait=1))
    except KeyboardInterrupt:
        typer.echo(f"The training goes on. `keywright cancel {job.id}` stops it.", err=True)
        raise typer.Exit(INTERRUPTED) from None
    if ended.status != "completed":
        raise Refused(ended.error.message if ended.error else "The training was cancelled.")
    return ended
