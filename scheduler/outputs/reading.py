"""An output read back, and joined to the rows that it was written from."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from keywright.scheduler.inputs import Table, open_table
from keywright.scheduler.outputs.delimited import restored
from keywright.shared.cells import is_text, scalar_text, shown
from keywright.shared.errors import Refused
from keywright.shared.options import Options
from keywright.shared.records import Document

_READABLE = (".jsonl", ".csv", ".xlsx")
_SAME_JOB = "Give the input and the options that the output was written with, and the output of a job that has ended."


def texts_beside_rows(output: Path, table: Table) -> Iterator[tuple[Document, tuple[str, ...], str | None]]:
    """Each row's document and references, and its text if it succeeded. Raises Refused unless the ids pair off."""
    with closing(sqlite3.connect("")) as db:  # unnamed, so it spills to a temporary file
        db.execute("CREATE TABLE texts (id TEXT PRIMARY KEY, text TEXT)")
        for row_id, text in _texts(output):
            if not db.execute("INSERT OR IGNORE INTO texts VALUES (?, ?)", (row_id, text)).rowcount:
                raise Refused(f"{output} has two records with the id {shown(row_id)}. Remove one.")
        for document, references in table.with_references():
            found = db.execute("SELECT text FROM texts WHERE id = ?", (document.id,)).fetchone()
            if not found:
                raise Refused(f"{output} has no record for the row {shown(document.id)}. {_SAME_JOB}")
            if document.problem and found[0] is not None:
                raise Refused(f"The row {shown(document.id)} cannot be measured: {document.problem.message}")
            db.execute("DELETE FROM texts WHERE id = ?", (document.id,))
            yield document, references, found[0]
        if spare := db.execute("SELECT id FROM texts").fetchone():
            raise Refused(f"The input has no row for the record {shown(spare[0])}. {_SAME_JOB}")


def _texts(output: Path) -> Iterator[tuple[str, str | None]]:
    kind = output.suffix.lower()
    if kind not in _READABLE:
        raise Refused(f"Cannot read records from {output}. Name an output that is one of: {', '.join(_READABLE)}.")
    for number, (headers, cells) in enumerate(open_table(output, Options()).rows(), 1):
        record = dict(zip(headers, cells, strict=True))
        row_id, text = (scalar_text(record.get(name)) for name in ("id", "text"))
        known = record.get("status") in ("succeeded", "failed", "cancelled")
        if not (known and row_id and "text" in record and is_text(row_id)):
            raise Refused(f"Row {number} of {output} is not a record, with `id`, `status` and `text`. {_SAME_JOB}")
        if kind == ".csv":
            row_id, text = restored(row_id), restored(text)
        yield row_id, text.encode(errors="replace").decode() if record["status"] == "succeeded" else None
