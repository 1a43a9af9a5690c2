"""The commands that talk to a running service."""

from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from keywright.scheduler.option_flags import OUTPUT_HELP, Encoding, Sheet, with_options
from keywright.shared.options import Options

if TYPE_CHECKING:
    from keywright.scheduler.client import Client
    from keywright.scheduler.job import Job

JobId = Annotated[str, typer.Argument(metavar="JOB", help="The id that `submit` printed.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print each job as one line of JSON.")]

job_commands = typer.Typer()


@job_commands.command()
@with_options
def submit(
    input: Annotated[str, typer.Argument(help="A file, or an s3:// URI that the service may read.")],
    options: Options,
    encoding: Encoding = None,
    sheet: Sheet = None,
    priority: Annotated[int, typer.Option(help="From -100 to 100. Higher goes first.")] = 0,
    webhook: Annotated[str | None, typer.Option(help="A URL to call when the job ends.")] = None,
    idempotency_key: Annotated[str | None, typer.Option(help="Submitting again with it gives the same job.")] = None,
) -> None:
    """Hand a job to the service and print its id."""
    from keywright.scheduler.inputs import open_table

    if not input.startswith("s3://"):
        typer.echo(open_table(Path(input), options, encoding, sheet).explain(), err=True)
    with _client() as client:
        job = client.submit(
            input,
            options,
            idempotency_key=idempotency_key,
            priority=priority,
            webhook=webhook,
            encoding=encoding,
            sheet=sheet,
        )
    typer.echo(job.id)


@job_commands.command()
def status(
    job_id: JobId,
    as_json: AsJson = False,
    watch: Annotated[bool, typer.Option("--watch", help="Show progress until the job ends.")] = False,
) -> None:
    """Show how far a job is."""
    from keywright.scheduler.training.display import findings, watch_training

    with _client() as client:
        job = client.get(job_id)
        if watch and job.training:
            job = watch_training(job, lambda: client.get(job_id, wait=1))
        elif watch:
            from keywright.scheduler import remote_run

            job = remote_run.watch(client, job)
    _print(job, as_json)
    if job.training and not (as_json or watch):
        for line in findings(job):
            typer.echo(line)
    raise typer.Exit(1 if watch and _fell_short(job) else 0)


@job_commands.command()
def results(
    job_id: JobId,
    output: Annotated[Path, typer.Option("--output", "-o", help=OUTPUT_HELP, show_default=False)],
) -> None:
    """Save a job's finished records, also while it runs and after a cancel."""
    from keywright.scheduler import remote_run
    from keywright.scheduler.outputs import check_output

    check_output(output)
    with _client() as client:
        job = remote_run.save_results(client, job_id, output)
    raise typer.Exit(1 if _fell_short(job) else 0)


@job_commands.command()
def jobs(limit: Annotated[int, typer.Option(min=1, help="How many to list.")] = 50, as_json: AsJson = False) -> None:
    """List jobs, newest first."""
    with _client() as client:
        for job in islice(client.jobs(), limit):
            _print(job, as_json)


@job_commands.command()
def cancel(job_id: JobId) -> None:
    """Stop a job. Its finished records stay."""
    with _client() as client:
        _print(client.cancel(job_id))


@job_commands.command()
@with_options
def retry(job_id: JobId, options: Options) -> None:
    """Run the documents that did not succeed again, with a new seed and any new options; or continue a training."""
    with _client() as client:
        _print(client.retry(job_id, options))


@job_commands.command()
def delete(job_id: JobId) -> None:
    """Stop a job and remove its input and results."""
    with _client() as client:
        client.delete(job_id)
    typer.echo(f"Deleted job {job_id}.", err=True)


def _client() -> "Client":
    from keywright.scheduler.client import Client

    return Client()


def _fell_short(job: "Job") -> bool:
    return job.ended and (job.status != "completed" or job.counts.succeeded < job.counts.total)


def _print(job: "Job", as_json: bool = False) -> None:
    from keywright.scheduler.progress import describe
    from keywright.scheduler.training.display import describe_training

    state = describe_training(job) if job.training else describe(job)
    line = f"{job.id}  {job.created_at:%Y-%m-%d %H:%M} UTC  {job.status:<9}  {state}"
    typer.echo(job.model_dump_json() if as_json else line + (f": {job.error.message}" if job.error else ""))
