"""CSV and TSV, whichever separator they use and whatever title stands above the header."""

import csv
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from statistics import median_low

from keywright.scheduler.inputs.grid import HEAD_ROWS, Header, Line, count_titles, has_reserved
from keywright.scheduler.inputs.stacked import GridRow, body_rows
from keywright.scheduler.inputs.text import read_lines
from keywright.shared.errors import Refused
from keywright.shared.limits import MAX_RAW_ROW_CHARS
from keywright.shared.rows import Row

_SEPARATORS = {",": "commas", "\t": "tabs", ";": "semicolons", "|": "bars"}
_HEAD_CHARS = 500_000
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')  # how exports keep a spreadsheet from dropping leading zeros


class DelimitedFile:
    def __init__(self, path: Path, encoding: str | None) -> None:
        self._path, self._encoding = path, encoding
        csv.field_size_limit(MAX_RAW_ROW_CHARS)
        head = self._head()
        readings = {separator: _read_leniently(head, separator) for separator in _SEPARATORS}
        usual = "\t" if path.suffix.lower() == ".tsv" else ","
        self._separator = max(readings, key=lambda mark: (_fit(readings[mark], mark), mark == usual))
        rows = readings[self._separator]
        if not rows:
            raise Refused("The file is empty. Give it a header and at least one row.")
        self._header = Header(rows, "line")
        self._refuse_split_column(rows[0], head[self._header.line - 1])
        # Some programs end each row but the header with a separator.
        self._most_cells = max(len(self._header.names), median_low(len(cells) for _, cells in rows[1:] or rows))

    def describe(self) -> str:
        return f"columns separated by {_SEPARATORS[self._separator]}{self._header.note}"

    def rows(self) -> Iterator[Row]:
        header, width = self._header, len(self._header.names)
        named = max(position for position, name in enumerate(header.names, 1) if name.strip())
        for line, cells, _, ended in body_rows(self._grid_rows(), header):
            if len(cells) > self._most_cells or any(map(str.strip, cells[width:])):
                raise Refused(
                    f"Line {line} has {len(cells)} cells, but the header on line {header.line} has {width}. "
                    f"Put double quotes around values that hold {_SEPARATORS[self._separator]}, "
                    f"or remove line {header.line} if it is a title."
                )
            # Some programs leave out a row's empty last cells; a lone cell or a broken-off line is something else.
            if len(cells) < named and (len(cells) == 1 < named - 1 or not ended):
                raise Refused(
                    f"Line {line} has only {len(cells)} of the header's {named} cells. "
                    "Complete or remove it, and check that the file is whole."
                )
            yield header.row(line, [_unwrapped(cell) if cell.startswith("=") else cell for cell in cells])

    def _refuse_split_column(self, first: Line, header_text: str) -> None:
        """`name` above `Smith, John` reads just as well as a title above a header."""
        (line, cells), mark = first, self._separator
        as_in_prose = mark in ",;" and 0 < header_text.count(mark) == header_text.count(f"{mark} ")
        if as_in_prose and len(cells) == 1 and self._header.line == line + 1 and not has_reserved(self._header.names):
            raise Refused(
                f"Line {line} may be a title, or the header of a single column. Remove it if it is a title; "
                f"if not, put double quotes around values that hold {_SEPARATORS[mark]}."
            )

    def _head(self) -> list[str]:
        lines, size = [], 0
        for line in islice(read_lines(self._path, self._encoding, MAX_RAW_ROW_CHARS), HEAD_ROWS):
            lines.append(line[:_HEAD_CHARS])
            size += len(line)
            if size > _HEAD_CHARS:
                break
        return lines

    def _grid_rows(self) -> Iterator[GridRow[bool]]:
        """Each with whether a line break ends it."""
        start, size, ended, after_gap = 1, 0, True, False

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
                if filled := any(map(str.strip, cells)):
                    yield GridRow(start, cells, after_gap, ended)
                start, size, after_gap = reader.line_num + 1, 0, not filled
        except csv.Error as error:
            raise Refused(
                f"The row on line {start} is malformed: {error}. "
                "Check that the file is whole, that each quote is closed right before a separator or the line's end, "
                "and that quotes inside a value are doubled."
            ) from None


def _unwrapped(cell: str) -> str:
    return found[1] if (found := _KEPT_AS_TEXT.fullmatch(cell)) else cell


def _read_leniently(lines: Iterable[str], separator: str) -> list[Line]:
    rows, start = [], 1
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    with suppress(csv.Error):
        for cells in reader:
            if any(map(str.strip, cells)) and not cells[0].lower().startswith("sep="):
                rows.append((start, cells))
            start = reader.line_num + 1
    return rows


def _fit(rows: list[Line], separator: str) -> tuple[float, ...]:
    """How well a separator explains the first rows: a header that it splits, above rows that fit under it."""
    titles = count_titles([cells for _, cells in rows])
    header, *body = [cells for _, cells in rows[titles:]] or [[]]
    if len(header) <= 1:
        return ()
    agreeing = sum(len(cells) > 1 and not any(cells[len(header) :]) for cells in body) / max(len(body), 1)
    exact = all(len(cells) == len(header) for cells in body)
    return has_reserved(header), agreeing, -titles, exact, len(header), separator != ","  # commas abound in values
