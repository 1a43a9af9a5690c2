"""Documents in the terminal, for a first look."""

from collections.abc import Iterable
from pathlib import Path

import typer
from rich.console import Console
from rich.text import Text

from keywright.scheduler.inputs import Table
from keywright.scheduler.outputs import write_output
from keywright.scheduler.outputs.highlights import pieces
from keywright.shared.records import Document, Record

_STYLES = {"keyword": "bold underline yellow", "fact": "bold cyan"}


def deliver(output: Path | None, records: Iterable[Record], table: Table | None) -> str:
    """Writes the records, or without an output shows them. Returns a line that says which."""
    if output:
        write_output(output, records, table)
        return f"Output: {output}"
    console = Console(file=typer.get_text_stream("stdout", errors="backslashreplace"), highlight=False, soft_wrap=True)
    for record, document in zip(records, table or (), strict=True):
        console.print(_shown(record, document), end="\n\n")
    return "This was a preview, so nothing was saved."


def _shown(record: Record, document: Document) -> Text:
    text = Text.assemble((record.id, "bold"), (f"  {record.status}\n", "green" if record.text else "red"))
    if document.context and (record.text or record.draft):
        text.append(document.context + " ", "dim")
    for piece in pieces(record):
        text.append(piece.text, " ".join(_STYLES[kind] for kind in piece.kinds))
    if record.draft:
        text.append(record.draft + "\n", "dim")
    if record.error:
        text.append(f"{record.error.code}: {record.error.message}", "red")
    return text
