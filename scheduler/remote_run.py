"""`keywright run` against the service at KEYWRIGHT_URL, and the steps that it shares with the job commands."""

from pathlib import Path
from typing import Any

import typer

from keywright.scheduler.client import Client
from keywright.scheduler.inputs import Table
from keywright.scheduler.job import Job
from keywright.scheduler.preview import deliver
from keywright.scheduler.progress import INTERRUPTED, noting_failures, progress_display, summary
from keywright.shared.cells import scalar_text
from keywright.shared.errors import Refused
from keywright.shared.exact_json import TypedFloat
from keywright.shared.pinning import attribute_refs


def run_remotely(table: Table, output: Path | None) -> Job:
    """Without `output`, the documents are shown and the job is removed."""
    with Client() as client:
        key = _run_key(client, table)
        if job := client.find(key):
            if job.status in ("cancelled", "failed"):
                job = client.retry(job.id)
            typer.echo(f"Continuing job {job.id}: {job.counts.finished:,} documents are already finished.", err=True)
        else:
            job = _submit(client, table, key)
            typer.echo(f"Submitted job {job.id}.", err=True)
        try:
            job = watch(client, job)
        except KeyboardInterrupt:
            typer.echo(f"The job goes on: run the same command again, or `keywright cancel {job.id}`.", err=True)
            raise typer.Exit(INTERRUPTED) from None
        if job.error:
            raise Refused(f"{job.error.message} The same command continues from the finished documents.")
        job = save_results(client, job.id, output, table)
        if not output:
            client.delete(job.id)
        return job


def watch(client: Client, job: Job) -> Job:
    """Shows the job's progress until it ends."""
    with progress_display() as show:
        while not job.ended:
            show(job)
            job = client.get(job.id, wait=1)
    return job


def save_results(client: Client, job_id: str, output: Path | None, table: Table | None = None) -> Job:
    """Returns the job as it was just before, so that an ended job means a complete output."""
    job, notes = client.get(job_id), list[str]()
    delivered = deliver(output, noting_failures(client.results(job_id), notes), table)
    outcome = summary(job, notes) if job.ended else f"The job is still {job.status}, so these are its records so far."
    typer.echo(f"{outcome}\n{delivered}", err=True)
    return job


def _run_key(client: Client, table: Table) -> str:
    """The same for the same input contents, options and model versions, so that the same command finds its job."""
    names = {table.options.model, *attribute_refs(table.options)}
    live = [model.ref for model in client.models() if model.live and model.name in names]
    return f"run-{table.digest(live)}"


def _submit(client: Client, table: Table, key: str) -> Job:
    if table.limit:
        rows = [_as_typed(dict(zip(*row, strict=False))) for row in table.rows()]
        return client.submit(rows, table.options, idempotency_key=key)
    return client.submit(table.path, table.options, idempotency_key=key, encoding=table.encoding, sheet=table.sheet)


def _as_typed(value: Any) -> Any:
    """JSON's encoder would drop the zero of 19.90."""
    if isinstance(value, dict):
        return {key: _as_typed(part) for key, part in value.items()}
    if isinstance(value, list):
        return list(map(_as_typed, value))
    return scalar_text(value) if isinstance(value, TypedFloat) else value
