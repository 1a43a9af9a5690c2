"""CSV and TSV, whichever separator they use and whatever title stands above the header."""

import csv
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from keywright.scheduler.inputs.grid import SAMPLE_ROWS, Header, Line, count_titles, has_reserved
from keywright.scheduler.inputs.text import read_lines
from keywright.shared.errors import Refused
from keywright.shared.limits import MAX_RAW_ROW_CHARS
from keywright.shared.rows import Row

_SEPARATORS = {",": "commas", "\t": "tabs", ";": "semicolons", "|": "bars"}
_SAMPLE_CHARS = 500_000


class DelimitedFile:
    def __init__(self, path: Path, encoding: str | None) -> None:
        self._path, self._encoding = path, encoding
        csv.field_size_limit(MAX_RAW_ROW_CHARS)
        sample = self._sample()
        readings = {separator: _read_leniently(sample, separator) for separator in _SEPARATORS}
        usual = "\t" if path.suffix.lower() == ".tsv" else ","
        self._separator = max(readings, key=lambda separator: (_fit(readings[separator]), separator == usual))
        rows = readings[self._separator]
        if not rows:
            raise Refused("The file is empty. Give it a header and at least one row.")
        self._header = Header(rows, "line")

    def describe(self) -> str:
        return f"columns separated by {_SEPARATORS[self._separator]}{self._header.note}"

    def rows(self) -> Iterator[Row]:
        header, width = self._header, len(self._header.names)
        named = max(position for position, name in enumerate(header.names, 1) if name.strip())
        for line, cells, ended in self._lines():
            if not header.is_above(line, cells):
                continue
            if any(map(str.strip, cells[width:])):
                raise Refused(
                    f"Line {line} has {len(cells)} cells, but the header on line {header.line} has {width}. "
                    f"Put double quotes around values that hold {_SEPARATORS[self._separator]}."
                )
            # Some programs leave out a row's empty last cells; a lone cell or a broken-off line is something else.
            if len(cells) < named and (len(cells) == 1 < named - 1 or not ended):
                raise Refused(
                    f"Line {line} has only {len(cells)} of the header's {named} cells. "
                    "Complete or remove it, and check that the file is whole."
                )
            yield header.row(cells)

    def _sample(self) -> list[str]:
        lines, size = [], 0
        for line in islice(read_lines(self._path, self._encoding, MAX_RAW_ROW_CHARS), SAMPLE_ROWS):
            lines.append(line[:_SAMPLE_CHARS])
            size += len(line)
            if size > _SAMPLE_CHARS:
                break
        return lines

    def _lines(self) -> Iterator[tuple[int, list[str], bool]]:
        """Where each row starts, its cells, and whether a line break ends it."""
        start, size, ended = 1, 0, True

        def bounded() -> Iterator[str]:
            nonlocal size, ended
            for number, text in enumerate(read_lines(self._path, self._encoding, MAX_RAW_ROW_CHARS), 1):
                size, ended = size + len(text), text.endswith(("\n", "\r"))
                if size >= MAX_RAW_ROW_CHARS:
                    raise csv.Error(f"the row is longer than {MAX_RAW_ROW_CHARS:,} characters")
                yield text if number >= self._header.line else "\n"

        reader = csv.reader(bounded(), delimiter=self._separator, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                if any(map(str.strip, cells)):
                    yield start, cells, ended
                start, size = reader.line_num + 1, 0
        except csv.Error as error:
            raise Refused(
                f"The row on line {start} is malformed: {error}. "
                "Check that the file is whole, that each quote is closed, and that quotes inside a value are doubled."
            ) from None


def _read_leniently(lines: Iterable[str], separator: str) -> list[Line]:
    rows, start = [], 1
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    with suppress(csv.Error):
        for cells in reader:
            if any(map(str.strip, cells)) and not cells[0].lower().startswith("sep="):
                rows.append((start, cells))
            start = reader.line_num + 1
    return rows


def _fit(rows: list[Line]) -> tuple[float, ...]:
    """How well a separator explains the sample: a header that it splits, above rows that fit under it."""
    titles = count_titles([cells for _, cells in rows])
    header, *body = [cells for _, cells in rows[titles:]] or [[]]
    if len(header) <= 1:
        return ()
    agreeing = sum(len(cells) > 1 and not any(cells[len(header) :]) for cells in body) / max(len(body), 1)
    return has_reserved(header), agreeing, -titles, len(header)
