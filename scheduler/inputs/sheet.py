"""One sheet of a workbook, as a table."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from openpyxl.utils import get_column_letter, range_boundaries

from keywright.scheduler.inputs.grid import HEAD_ROWS, Header, has_reserved
from keywright.scheduler.inputs.stacked import GridRow, body_rows
from keywright.scheduler.inputs.workbook import Workbook
from keywright.shared.cells import name_key, shown
from keywright.shared.columns import listed
from keywright.shared.errors import Refused
from keywright.shared.rows import Row

_MAX_NOTES = 20


class _Merge(NamedTuple):
    top: int
    bottom: int
    columns: range  # from 0
    name: str

    def hides(self, cells: Sequence[str]) -> bool:
        """Whether another row has values in the columns that this range covers but does not start in."""
        return any(cells[self.columns.start + 1 : self.columns.stop])


class SheetFile:
    def __init__(self, path: Path, sheet: str | None) -> None:
        self._book = Workbook(path)
        self._name = _named_sheet(self._book, sheet) if sheet else _only_sheet(self._book)
        self._merges, self._hidden = list[_Merge](), Counter[str]()
        for tag, found in self._book.attributes(self._name, "mergeCell", "row", "col"):
            if tag == "mergeCell":
                self._merges.append(_merge(found.get("ref", "")))
            elif found.get("hidden") in ("1", "true"):
                self._hidden["rows" if tag == "row" else "columns"] += 1
        self._merges.sort(key=lambda merge: -merge.top)
        head = list(islice(self._grid_rows(), HEAD_ROWS))
        if not head:
            raise Refused(f"The sheet {shown(self._name)} is empty. Give it a header and at least one row.")
        self._header = Header([(row.line, row.cells) for row in head], "row")
        self._in_header = next(row.extra for row in head if row.line == self._header.line)

    def describe(self) -> str:
        hidden = f", with its hidden {' and '.join(self._hidden)}" if self._hidden else ""
        return f"the sheet {shown(self._name)}{self._header.note}{hidden}"

    def rows(self) -> Iterator[Row]:
        header = self._header
        for number, cells, _, merges in body_rows(self._grid_rows(), header):
            unclear = [merge for merge in self._in_header if merge.bottom >= number or merge.hides(cells)]
            if unclear := unclear + [merge for merge in merges if merge.hides(header.names)]:
                raise Refused(
                    f"The merged cells {unclear[0].name} span several columns of the table, or its header and a row. "
                    "Unmerge them, and keep to one row of headers and one row for each document."
                )
            if len(cells) > len(header.names):
                raise Refused(
                    f"Cell {get_column_letter(len(cells))}{number} has a value, but its column has no header "
                    f"on row {header.line}. Name the column, or clear the cell."
                )
            yield header.row(number, cells)

    def _grid_rows(self) -> Iterator[GridRow[list[_Merge]]]:
        """Each row with the merged ranges that show a value in it. That value is in the range's first column."""
        waiting, values, last = self._merges.copy(), dict[_Merge, str](), 0
        for number, cells in self._book.lines(self._name):
            while waiting and waiting[-1].top <= number:
                merge = waiting.pop()
                if merge.top == number and (value := "".join(cells[merge.columns.start : merge.columns.start + 1])):
                    values[merge] = value
            values = {merge: value for merge, value in values.items() if merge.bottom >= number}
            for merge, value in values.items():
                start, stop = merge.columns.start, merge.columns.stop
                cells += [""] * (start - len(cells))
                cells[start:stop] = [value] + [""] * (len(merge.columns) - 1 if cells[stop:] else 0)
            yield GridRow(number, cells, number > last + 1, list(values))
            last = number


def _merge(name: str) -> _Merge:
    try:
        left, top, right, bottom = (int(bound or "") for bound in range_boundaries(name))
    except ValueError:
        raise Refused(f"The merged range {shown(name)} is malformed. Save the workbook again.") from None
    return _Merge(top, bottom, range(left - 1, right), name)


def _named_sheet(book: Workbook, name: str) -> str:
    for sheet in book.sheets:
        if name_key(sheet) == name_key(name):
            return sheet
    raise Refused(f"The workbook has no sheet {shown(name)}. Its sheets are: {listed(book.sheets)}.")


def _only_sheet(book: Workbook) -> str:
    filled = [name for name, visible in book.sheets.items() if visible and any(book.attributes(name, "v", "is"))]
    if len(filled) > 1:
        filled = [name for name in filled if not _holds_notes(book, name)] or filled
    if len(filled) > 1:
        raise Refused(f"The workbook has several sheets: {listed(filled)}. Choose one with --sheet.")
    if not filled:
        raise Refused(f"Every sheet is empty or hidden: {listed(book.sheets)}. Name a hidden one with --sheet.")
    return filled[0]


def _holds_notes(book: Workbook, sheet: str) -> bool:
    """A few lines of one cell each, as on a cover sheet."""
    try:
        rows = [cells for _, cells in islice(book.lines(sheet), _MAX_NOTES + 1)]
    except Refused:
        return False
    return len(rows) <= _MAX_NOTES and all(sum(map(bool, cells)) == 1 and not has_reserved(cells) for cells in rows)
