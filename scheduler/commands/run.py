from pathlib import Path
from typing import Annotated

import typer

from keywright.scheduler.inputs import open_table
from keywright.scheduler.option_flags import Encoding, with_options
from keywright.scheduler.outputs import check_output
from keywright.scheduler.remote_run import run_remotely
from keywright.shared.options import Options
from keywright.shared.settings import load_settings


@with_options
def run(
    input: Annotated[Path, typer.Argument(help="A CSV, TSV, JSON Lines or JSON file.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="A .jsonl or .csv file.", show_default=False)],
    options: Options,
    encoding: Encoding = None,
) -> None:
    """Write a document for every row. If it is interrupted, the same command continues."""
    settings = load_settings()
    table = open_table(input, options, encoding)
    check_output(output, input)
    typer.echo(table.explain(), err=True)

    if settings.url:
        job = run_remotely(input, table, output, options, encoding)
    else:
        from keywright.scheduler.local_run import LocalRun

        job = LocalRun(settings, input, options, encoding).run(table, output)
    raise typer.Exit(0 if job.counts.succeeded == job.counts.total else 1)
