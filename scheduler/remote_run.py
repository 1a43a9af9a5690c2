"""`keywright run` against the service at KEYWRIGHT_URL, and the steps that it shares with the job commands."""

import hashlib
from pathlib import Path

import typer

from keywright.scheduler.client import Client
from keywright.scheduler.inputs import Table
from keywright.scheduler.job import Job
from keywright.scheduler.outputs import write_output
from keywright.scheduler.progress import noting_failures, progress_display, summary
from keywright.shared.errors import Refused
from keywright.shared.options import Options

_INTERRUPTED = 130


def run_remotely(input: Path, table: Table, output: Path, options: Options, encoding: str | None) -> Job:
    with Client() as client:
        key = _run_key(client, input, options, encoding)
        if job := client.find(key):
            if job.status in ("cancelled", "failed"):
                job = client.retry(job.id)
            typer.echo(f"Continuing job {job.id}: {job.counts.finished:,} documents are already finished.", err=True)
        else:
            job = client.submit(input, options, idempotency_key=key, encoding=encoding)
            typer.echo(f"Submitted job {job.id}.", err=True)
        try:
            job = watch(client, job)
        except KeyboardInterrupt:
            typer.echo(f"The job goes on: run the same command again, or `keywright cancel {job.id}`.", err=True)
            raise typer.Exit(_INTERRUPTED) from None
        if job.error:
            raise Refused(f"{job.error.message} The same command continues from the finished documents.")
        return save_results(client, job.id, output, table)


def watch(client: Client, job: Job) -> Job:
    """Shows the job's progress until it ends."""
    with progress_display() as show:
        while not job.ended:
            show(job)
            job = client.get(job.id, wait=1)
    return job


def save_results(client: Client, job_id: str, output: Path, table: Table | None = None) -> Job:
    """Returns the job as it was just before, so that an ended job means a complete output."""
    job, notes = client.get(job_id), list[str]()
    write_output(output, noting_failures(client.results(job_id), notes), table)
    outcome = summary(job, notes) if job.ended else f"The job is still {job.status}, so these are its records so far."
    typer.echo(f"{outcome}\nOutput: {output}", err=True)
    return job


def _run_key(client: Client, input: Path, options: Options, encoding: str | None) -> str:
    """The same for the same input contents, options and model version, so that the same command finds its job."""
    live = [model.ref for model in client.models() if model.live and model.name == options.model]
    with input.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256")
    digest.update(f"{(input.suffix.lower(), encoding, live)}{options.model_dump_json()}".encode())
    return f"run-{digest.hexdigest()}"
