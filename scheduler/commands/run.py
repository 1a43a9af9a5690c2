from pathlib import Path
from typing import Annotated

import typer

from keywright.scheduler.option_flags import OUTPUT_HELP, Encoding, Input, Sheet, with_options
from keywright.shared.errors import Refused
from keywright.shared.options import Options


@with_options
def run(
    input: Input,
    options: Options,
    output: Annotated[Path | None, typer.Option("--output", "-o", help=OUTPUT_HELP)] = None,
    preview: Annotated[
        int | None, typer.Option(min=1, max=1_000, metavar="N", help="Show the first N documents here; save nothing.")
    ] = None,
    encoding: Encoding = None,
    sheet: Sheet = None,
) -> None:
    """Write a document for every row. If it is interrupted, the same command continues."""
    from keywright.scheduler.inputs import open_table
    from keywright.scheduler.outputs import check_output
    from keywright.shared.settings import load_settings

    settings = load_settings()
    table = open_table(input, options, encoding, sheet)
    if preview:
        table, output = table.head(preview), None
    elif output:
        check_output(output, input, table)
    else:
        raise Refused("There is no output. Name one with -o, or try a few rows with --preview 3.")
    typer.echo(table.explain(), err=True)

    if settings.url:
        from keywright.scheduler.remote_run import run_remotely

        job = run_remotely(table, output)
    else:
        from keywright.scheduler.local_run import LocalRun

        job = LocalRun(settings, table).run(output)
    raise typer.Exit(0 if job.counts.succeeded == job.counts.total else 1)
