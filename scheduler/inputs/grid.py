"""What a CSV file and a sheet have in common: a title, a header, and rows under it that are not records."""

import re
from collections.abc import Sequence
from statistics import median_low

from keywright.shared.cells import name_key, shown
from keywright.shared.columns import RESERVED
from keywright.shared.errors import Refused
from keywright.shared.rows import Row, Totals

SAMPLE_ROWS = 200

_AMOUNT = re.compile(r"(?!(?:19|20)\d\d$)[-+$£€]?\d[\d.,]*%?")  # a year may head a column
_FIGURE = re.compile(r"[-+−($£€¥₹\s]*\d[\d.,'\s]*[%$£€)\s]*")
_TOTAL = re.compile(r"(?:(?:grand |sub-? ?)?totals?|sum)\s*:?", re.IGNORECASE)
_UNIT = re.compile(r"(?!(?i:n/?a|null|none|nan|tb[acd]|unknown|[-–—?.]+|#.+)$)\D{1,15}[23]?[)\]]?")
_UNITS_LABEL = re.compile(r"\W*(?:units?)?\W*", re.IGNORECASE)

Line = tuple[int, list[str]]  # where a row starts, and its cells


class Header:
    """Found in a table's first rows that are not empty. `place` is the word for a row's number: line or row."""

    def __init__(self, sample: Sequence[Line], place: str) -> None:
        titles = count_titles([cells for _, cells in sample])
        self.line, self._cells = sample[titles]
        self.names = tuple(self._cells)
        self.note = f", from the header on {place} {self.line}" if titles else ""
        if not has_reserved(self._cells) and (amount := next(filter(_AMOUNT.fullmatch, self._cells), None)):
            raise Refused(
                f"{place.title()} {self.line} holds the value {shown(amount)} where headers belong. "
                f"Start the table with a {place} that names each column in words."
            )
        body = [line for line in sample[titles + 1 :] if self.is_above(*line)]
        if body and (unit := _first_unit(body[0][1], [cells for _, cells in body[1:]])):
            raise Refused(
                f"{place.title()} {body[0][0]} holds units such as {shown(unit)}, not a record. "
                "Move them into the headers, as in 'Weight (kg)', or into the values, and remove it."
            )

    def is_above(self, line: int, cells: list[str]) -> bool:
        """Whether this row is in the table's body, and not the header again."""
        return line > self.line and (cells != self._cells or len(cells) == 1)

    def row(self, cells: list[str]) -> Row:
        cells = cells + [""] * (len(self.names) - len(cells))
        return self.names, Totals(cells) if _is_totals(cells) else cells


def count_titles(rows: list[list[str]]) -> int:
    """How many rows stand above the header: those much narrower than the table, that name no reserved column."""
    filled = [[at for at, cell in enumerate(cells) if cell.strip()] for cells in rows]
    margin = min((places[0] for places in filled), default=0)
    for count, cells in enumerate(rows[:-1]):
        below = median_low(map(len, filled[count + 1 :]))
        narrow = len(filled[count]) * 2 < below or (filled[count] == [margin] and below > 1)
        if not narrow or has_reserved(cells):
            return count
    return 0


def has_reserved(cells: list[str]) -> bool:
    return any(name_key(cell) in RESERVED for cell in cells)


def _is_totals(cells: list[str]) -> bool:
    """A word such as Total, then only figures."""
    filled = filter(None, map(str.strip, cells))
    if not _TOTAL.fullmatch(next(filled, "")):
        return False
    rest = list(filled)
    return bool(rest) and all(map(_FIGURE.fullmatch, rest))


def _first_unit(first: list[str], below: list[list[str]]) -> str | None:
    """A row of units has short words over columns of figures, and nothing else."""
    units = []
    for at, cell in enumerate(map(str.strip, first)):
        column = [cells[at] for cells in below if cells[at:] and cells[at].strip()]
        if len(column) > 1 and _UNIT.fullmatch(cell) and all(map(_FIGURE.fullmatch, column)):
            units.append(cell)
        elif not _UNITS_LABEL.fullmatch(cell):
            return None
    return units[0] if units else None
