from pathlib import Path
from typing import Annotated

import typer

from keywright.scheduler.inputs import open_table
from keywright.scheduler.option_flags import Encoding, with_options
from keywright.shared.cells import shown
from keywright.shared.feasibility import find_obstacle
from keywright.shared.options import Options

_ROWS_LISTED = 50


@with_options
def check(
    input: Annotated[Path, typer.Argument(help="A CSV, TSV, JSON Lines or JSON file.")],
    options: Options,
    encoding: Encoding = None,
) -> None:
    """Show how the columns are understood, and which rows cannot succeed. Loads no model."""
    table = open_table(input, options, encoding)
    typer.echo(table.explain())
    rows = hopeless = 0
    for document in table:
        rows += 1
        if obstacle := find_obstacle(document):
            hopeless += 1
            if hopeless <= _ROWS_LISTED:
                typer.echo(f"Row {shown(document.id)} cannot succeed ({obstacle.code}): {obstacle.message}")
    listed = f" The first {_ROWS_LISTED} are listed." if hopeless > _ROWS_LISTED else ""
    typer.echo(f"Rows: {rows:,}. Cannot succeed: {hopeless:,}.{listed}")
    raise typer.Exit(1 if hopeless else 0)
