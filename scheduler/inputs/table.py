"""A file of any format, as a table of documents."""

import hashlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Protocol

from keywright.scheduler.inputs.delimited import DelimitedFile
from keywright.scheduler.inputs.explanation import column_lines
from keywright.scheduler.inputs.json_rows import JsonFile
from keywright.shared.cells import shown
from keywright.shared.errors import Refused
from keywright.shared.options import Options
from keywright.shared.records import Document
from keywright.shared.rows import Row, RowReader


class RowFile(Protocol):
    def describe(self) -> str: ...

    def rows(self) -> Iterator[Row]: ...


def _sheet_file(path: Path, sheet: str | None) -> RowFile:
    from keywright.scheduler.inputs.sheet import SheetFile  # openpyxl is slow to import

    return SheetFile(path, sheet)


Reader = Callable[[Path, str | None], RowFile]  # given the encoding of a text file, or the sheet of a workbook

WORKBOOKS = (".xlsx", ".xlsm")
READERS: dict[str, Reader] = {
    ".csv": DelimitedFile,
    ".tsv": DelimitedFile,
    ".txt": DelimitedFile,
    **dict.fromkeys(WORKBOOKS, _sheet_file),
    ".jsonl": JsonFile,
    ".ndjson": JsonFile,
    ".json": JsonFile,
}


@dataclass(frozen=True)
class Table:
    """A file's documents. Each iteration reads the file again, and may raise Refused up to its last row."""

    _file: RowFile
    options: Options
    path: Path
    encoding: str | None
    sheet: str | None
    limit: int | None = None  # of rows

    def __iter__(self) -> Iterator[Document]:
        # Cut short only here: the reader takes the end of its rows for that of the table, and refuses unmet names.
        return islice(RowReader(self.options).read(self._file.rows()), self.limit)

    def with_references(self) -> Iterator[tuple[Document, tuple[str, ...]]]:
        """Each document with its row's example texts, if any."""
        return islice(RowReader(self.options).read_with_references(self._file.rows()), self.limit)

    def rows(self) -> Iterator[Row]:
        """The cells as typed, one row for each document."""
        return islice(self._file.rows(), self.limit)

    def head(self, count: int) -> "Table":
        return replace(self, limit=count)

    def digest(self, *more: object) -> str:
        """The same for the same contents, read in the same way with the same options, and the same `more`."""
        with self.path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256")
        reading = (self.path.suffix.lower(), self.encoding, self.sheet, self.limit, *more)
        digest.update(f"{reading}{self.options.model_dump_json(exclude_defaults=True)}".encode())
        return digest.hexdigest()

    def explain(self) -> str:
        """How the columns of the first rows were understood."""
        return "\n".join([f"Read as {self._file.describe()}.", *column_lines(self.rows(), self.options)])


def open_table(path: Path, options: Options, encoding: str | None = None, sheet: str | None = None) -> Table:
    if path.exists() and not path.is_file():
        raise Refused(f"{path} is not a file. Name a CSV, TSV, XLSX, JSON Lines or JSON file.")
    reader = reader_for(path.name)
    if sheet and reader is not _sheet_file:
        raise Refused(f"Only a workbook has sheets, and this is a {path.suffix} file. Leave out --sheet.")
    return Table(reader(path, sheet if reader is _sheet_file else encoding), options, path, encoding, sheet)


def reader_for(name: str) -> Reader:
    try:
        return READERS[Path(name).suffix.lower()]
    except KeyError:
        raise Refused(f"Cannot read {shown(name)}. Save the table as one of: {', '.join(READERS)}.") from None
