from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from keywright.scheduler.option_flags import Encoding, Input, Sheet, with_options
from keywright.shared.cells import shown
from keywright.shared.options import Options

if TYPE_CHECKING:
    from keywright.scheduler.inputs import Table
    from keywright.shared.records import Document

_ROWS_LISTED = 50


@with_options
def check(
    input: Input,
    options: Options,
    encoding: Encoding = None,
    sheet: Sheet = None,
    list_all: Annotated[bool, typer.Option("--all", help=f"List more than the first {_ROWS_LISTED} rows.")] = False,
) -> None:
    """Show how the columns are understood, and which rows cannot succeed. Loads no model."""
    from keywright.scheduler.inputs import open_table
    from keywright.scheduler.outputs.causes import Causes
    from keywright.shared.feasibility import find_obstacle

    say = partial(typer.echo, file=typer.get_text_stream("stdout", errors="backslashreplace"))
    table = open_table(input, options, encoding, sheet)
    say(table.explain())
    rows, hopeless, causes = 0, 0, Causes()
    for document in _vetted(table):
        rows += 1
        if obstacle := find_obstacle(document):
            hopeless += 1
            causes.add(document.id, obstacle)
            if list_all or hopeless <= _ROWS_LISTED:
                say(f"Row {shown(document.id)} cannot succeed ({obstacle.code}): {obstacle.message}")
    say(f"Rows: {rows:,}. Cannot succeed: {hopeless:,}.")
    if hopeless > _ROWS_LISTED:
        say("\n".join(causes.lines("cannot succeed")))
        if not list_all:
            say(f"The first {_ROWS_LISTED} are listed above; --all lists every one.")
    raise typer.Exit(1 if hopeless else 0)


def _vetted(table: "Table") -> Iterable["Document"]:
    """A service has a registry of its own, and checks the names of models and attributes at submission."""
    from keywright.shared.pinning import Pinner
    from keywright.shared.registry import Registry
    from keywright.shared.settings import load_settings

    if (settings := load_settings()).url:
        return table
    return map(Pinner(Registry(settings), table.options, keep=False).vetted, table)
