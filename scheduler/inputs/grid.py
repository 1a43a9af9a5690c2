"""What a CSV file and a sheet have in common: a title, a header, and rows under it that are not data."""

import re
from collections.abc import Sequence
from itertools import zip_longest
from statistics import median_low

from keywright.shared.cells import name_key, shown
from keywright.shared.columns import RESERVED
from keywright.shared.errors import Refused
from keywright.shared.rows import Row, Totals

HEAD_ROWS = 200  # in which the header is sought

_AMOUNT = re.compile(r"(?!(?:19|20)\d\d$)[-+$£€]?\d[\d.,]*%?")  # a year may head a column
_FIGURE = re.compile(r"[-+−($£€¥₹\s]*\d[\d.,'\s]*[%$£€)\s]*")
_TOTAL = re.compile(r"(?:(?:grand |sub-? ?)?totals?|sum)\s*:?", re.IGNORECASE)
_UNIT = re.compile(r"(?!(?i:n/?a|null|none|nan|tb[acd]|unknown|[-–—?.]+|#.+)$)\D{1,15}[23]?[)\]]?")
_UNITS_LABEL = re.compile(r"\W*(?:units?)?\W*", re.IGNORECASE)
_RULE = re.compile(r"\s*(?::?-+:?)?\s*")  # under the header of a Markdown table or of a database's output
_NOTE = re.compile(r"(?:sources?|notes?)\s*:|\*+ ?[^*]+$", re.IGNORECASE)
_UNSPLIT = re.compile(r"[,;|\t](?! )")

Line = tuple[int, list[str]]  # where a row starts, and its cells


class Header:
    """Found in a table's first rows that are not empty. `place` is the word for a row's number: line or row."""

    def __init__(self, head: Sequence[Line], place: str) -> None:
        titles = count_titles([cells for _, cells in head])
        self.line, cells = head[titles]
        self.names, self.place = tuple(cells), place
        self._keys = [name_key(name) for name in cells]
        self._named = [at for at, key in enumerate(self._keys) if key]
        self.keys = frozenset(filter(None, self._keys))
        self.note = f", from the header on {place} {self.line}" if titles else ""
        if not has_reserved(cells) and (amount := next(filter(_AMOUNT.fullmatch, cells), None)):
            raise Refused(
                f"{place.title()} {self.line} holds the value {shown(amount)} where headers belong. "
                f"Start the table with a {place} that names each column in words."
            )
        if line := _table_among(head[:titles]):
            raise Refused(
                f"One table seems to start on {place} {line}, and a second on {place} {self.line}. "
                "Give each table its own file or sheet, or remove the one that is not wanted."
            )
        body = [(line, row) for line, row in head[titles + 1 :] if not (self.is_repeated(row) or is_rule(row))]
        if body and len(cells) == 1 and _UNSPLIT.search(cells[0]) and all(_UNSPLIT.search(row[0]) for _, row in body):
            raise Refused(
                f"The table has one column, {shown(cells[0])}, whose cells look like whole rows. "
                "Split it into columns, as with a spreadsheet's Text to Columns, or rename it."
            )
        if body and (unit := _first_unit(body[0][1], [cells for _, cells in body[1:]])):
            raise Refused(
                f"{place.title()} {body[0][0]} holds units such as {shown(unit)}, not data. "
                "Move them into the headers, as in 'Weight (kg)', or into the values, and remove it."
            )

    def is_repeated(self, cells: list[str]) -> bool:
        return all(name_key(cell) == key for cell, key in zip_longest(cells, self._keys, fillvalue=""))

    def row(self, line: int, cells: list[str]) -> Row:
        cells = cells[: len(self.names)] + [""] * (len(self.names) - len(cells))
        if self._is_note(cells):
            raise Refused(
                f"{self.place.title()} {line} holds the note {shown(cells[self._named[0]])}, not data. Remove it."
            )
        return self.names, Totals(cells) if _is_totals(cells) else cells

    def _is_note(self, cells: list[str]) -> bool:
        """A source or a footnote, alone in a first column that is not meant for prose."""
        if len(self._named) <= 1 or not _NOTE.match(cells[first := self._named[0]].strip()):
            return False
        return self._keys[first] not in ("keywords", "context", "text") and not any(map(str.strip, cells[first + 1 :]))


def count_titles(rows: list[list[str]]) -> int:
    """How many rows stand above the header: those that name no reserved column, and are narrow or a caption."""
    filled = [[at for at, cell in enumerate(cells) if cell.strip()] for cells in rows]
    margin = min((places[0] for places in filled), default=0)
    for count, cells in enumerate(rows[:-1]):
        below = median_low(map(len, filled[count + 1 :]))
        narrow = len(filled[count]) * 2 < below or (filled[count] == [margin] and below > 1)
        if not (narrow or is_caption(cells)) or has_reserved(cells):
            return count
    return 0


def has_reserved(cells: Sequence[str]) -> bool:
    return any(name_key(cell) in RESERVED for cell in cells)


def is_caption(cells: list[str]) -> bool:
    """Such as `Exported:` and a date."""
    return [cell.endswith(":") for cell in map(str.strip, cells) if cell] == [True, False]


def is_rule(cells: list[str]) -> bool:
    return len(cells) > 1 and all(map(_RULE.fullmatch, cells))


def _table_among(titles: Sequence[Line]) -> int | None:
    """Where a table starts that is narrow enough to pass for the titles of a wider one: words above amounts."""
    rows = [(line, cells) for line, cells in titles if sum(map(bool, cells)) > 1 and not is_caption(cells)]
    if len(rows) < 3 or any(map(_AMOUNT.fullmatch, rows[0][1])):
        return None
    columns = zip(*(cells for _, cells in rows[1:]), strict=False)
    return rows[0][0] if any(all(map(_AMOUNT.fullmatch, column)) for column in columns) else None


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
