from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Protocol

from keywright.scheduler.inputs.delimited import DelimitedFile
from keywright.scheduler.inputs.json_rows import JsonFile
from keywright.shared.cells import shown
from keywright.shared.columns import Layout, near_miss
from keywright.shared.errors import Refused
from keywright.shared.options import Options
from keywright.shared.records import Document
from keywright.shared.rows import Row, RowReader

_EXPLAINED_ROWS = 1_000


class RowFile(Protocol):
    def describe(self) -> str: ...

    def rows(self) -> Iterator[Row]: ...


READERS: dict[str, type[DelimitedFile | JsonFile]] = {
    ".csv": DelimitedFile,
    ".tsv": DelimitedFile,
    ".txt": DelimitedFile,
    ".jsonl": JsonFile,
    ".ndjson": JsonFile,
    ".json": JsonFile,
}


class Table:
    """A file's documents. Each iteration reads the file again, and may raise Refused up to its last row."""

    def __init__(self, file: RowFile, options: Options) -> None:
        self._file, self._options = file, options

    def __iter__(self) -> Iterator[Document]:
        return RowReader(self._options).read(self.rows())

    def with_references(self) -> Iterator[tuple[Document, tuple[str, ...]]]:
        """Each document with its row's example texts, if any."""
        return RowReader(self._options).read_with_references(self.rows())

    def rows(self) -> Iterator[Row]:
        """The cells as typed, one row for each document."""
        return self._file.rows()

    def explain(self) -> str:
        """How the columns of the first rows were understood."""
        parts: dict[str, dict[str, None]] = {}
        for headers in dict.fromkeys(headers for headers, _ in islice(self.rows(), _EXPLAINED_ROWS)):
            for part, column in _parts(Layout(headers, self._options)):
                parts.setdefault(part, {})[column] = None
        lines = [f"  {part + ':':<11} {', '.join(columns)}" for part, columns in parts.items()]
        if "id" not in parts:
            lines.insert(0, f"  {'id:':<11} the row number")
        return "\n".join([f"Read as {self._file.describe()}.", *lines])


def open_table(path: Path, options: Options, encoding: str | None = None) -> Table:
    if path.exists() and not path.is_file():
        raise Refused(f"{path} is not a file. Name a CSV, TSV, JSON Lines or JSON file.")
    return Table(reader_for(path.name)(path, encoding), options)


def reader_for(name: str) -> type[DelimitedFile | JsonFile]:
    try:
        return READERS[Path(name).suffix.lower()]
    except KeyError:
        raise Refused(f"Cannot read {shown(name)}. Save the table as one of: {', '.join(READERS)}.") from None


def _parts(layout: Layout) -> Iterator[tuple[str, str]]:
    for part, position in layout.parts.items():
        yield part, shown(layout.headers[position])
    for column in layout.facts:
        if column.field:
            yield "facts", shown(column.field) + (f" as {shown(column.label)}" if column.label != column.field else "")
    used = {*layout.parts.values(), *(column.position for column in layout.facts)}
    for position, header in enumerate(layout.headers):
        if header and position not in used:
            meant = near_miss(header)
            yield "left out", shown(header) + (f" (not read as {meant})" if meant else "")
