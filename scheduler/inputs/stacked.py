"""Telling a second table under the first from a further group of its rows."""

import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, takewhile
from typing import Generic, NamedTuple, TypeVar

from keywright.scheduler.inputs.grid import Header, is_caption, is_rule
from keywright.shared.cells import name_key, shown
from keywright.shared.errors import Refused

_ROWS_ABOVE, _ROWS_AHEAD = 20, 8  # all that is held

_QUANTITY = re.compile(r"[-+−(<>~$£€¥₹\s]*\d")  # also a date, or a figure with its unit
_YEAR = re.compile(r"(?:19|20)\d\d")
_DIGITS = re.compile(r"\d+")
_NO_FIGURE = re.compile(
    r"\W*|#.+|n/?a|n\.a\.|null|nil|none|nan|tb[acd]|poa|unknown|pending|free|varies|closed|discontinued|sold out"
    r"|out of stock|(?:no|not) .+|.*\brequest"
)

Extra = TypeVar("Extra")


class GridRow(NamedTuple, Generic[Extra]):
    """A row that is not empty."""

    line: int
    cells: list[str]
    after_gap: bool  # an empty row is right above it
    extra: Extra  # whatever the format's reader needs with it


def body_rows(rows: Iterable[GridRow[Extra]], header: Header) -> Iterator[GridRow[Extra]]:
    """The rows under the header, without its repeats. Raises Refused before the first row of a second table."""
    rows, ahead, above = iter(rows), deque[GridRow[Extra]](), deque[list[str]](maxlen=_ROWS_ABOVE)
    header_line = header.line
    while row := ahead.popleft() if ahead else next(rows, None):
        if row.line <= header.line:
            continue
        if header.is_repeated(row.cells) and (row.after_gap or len(header.keys) > 1):
            header_line = row.line
            continue
        if row.line == header_line + 1 and is_rule(row.cells):
            continue
        if row.after_gap and above:
            ahead += islice(rows, _ROWS_AHEAD - len(ahead))
            _refuse_new_table([row, *ahead], above, header)
        if _is_mostly_names(row.cells, header):
            raise _second_header(row, row, header)
        above.append(row.cells)
        yield row


def _refuse_new_table(rows: Sequence[GridRow[Extra]], above: Sequence[list[str]], header: Header) -> None:
    titles = list(takewhile(lambda row: _is_title(row.cells), rows))
    if len(titles) == len(rows):
        return
    first, *rest = rows[len(titles) :]
    if header.is_repeated(first.cells):
        if not titles:
            return
        title = next(filter(str.strip, titles[0].cells))
        raise Refused(
            f"{header.place.title()} {titles[0].line} holds {shown(title)}, the title of a second table whose header "
            f"is on {header.place} {first.line}. Remove the title to read the tables as one, with a column for what "
            "it says, or give each table its own file or sheet."
        )
    below = [row.cells for row in takewhile(lambda row: not row.after_gap, rest) if not is_rule(row.cells)]
    if _is_header(_keys(first.cells), above, below, header):
        raise _second_header(rows[0], first, header)


def _is_title(cells: list[str]) -> bool:
    return sum(map(bool, map(str.strip, cells))) == 1 or is_caption(cells)


def _is_mostly_names(cells: list[str], header: Header) -> bool:
    """The header with a column added, renamed or moved, which needs no empty row above to be known."""
    if header.keys.isdisjoint(map(str.casefold, map(str.strip, cells))):
        return False
    filled = list(filter(None, _keys(cells)))
    return len(header.keys.intersection(filled)) > max(1, len(filled) / 2)


def _is_header(keys: list[str], above: Iterable[list[str]], below: list[list[str]], header: Header) -> bool:
    """Only words, unlike those above them, and something in the row or under it that the first table would not have."""
    if not below or any(_QUANTITY.match(key) and not _YEAR.fullmatch(key) for key in keys):
        return False
    over, under = list(map(_keys, above)), list(map(_keys, below))
    if any(key and _shape(key) in map(_shape, _column(over, at)) for at, key in enumerate(keys)):
        return False
    if {"id", "keywords", *header.keys}.intersection(keys):
        return True
    if len(keys) > len(header.names):
        return all(len(cells) > len(header.names) for cells in under)
    narrower = min(map(len, over)) - max(map(len, [keys, *under])) > 1
    return (narrower and len(over) > 1) or _breaks_columns(keys, over, under)


def _breaks_columns(keys: list[str], over: list[list[str]], under: list[list[str]]) -> bool:
    """A word that interrupts a column of figures or starts one, or several words that end such columns."""
    ended = 0
    for at, key in enumerate(keys):
        before, after = _column(over, at), _column(under, at)
        if _NO_FIGURE.fullmatch(key) or _YEAR.fullmatch(key) or key in after:
            continue
        was, becomes = ({bool(_QUANTITY.match(cell)) for cell in cells} for cells in (before, after))
        if becomes == {True} and (was == {True} or (was == {False} and len(after) > 1)):
            return True
        ended += was == {True} and becomes == {False}
    return ended > 1


def _keys(cells: list[str]) -> list[str]:
    """Up to the last cell that is not empty."""
    keys = list(map(name_key, cells))
    while keys and not keys[-1]:
        keys.pop()
    return keys


def _column(rows: list[list[str]], at: int) -> list[str]:
    return [keys[at] for keys in rows if keys[at:] and keys[at]]


def _shape(key: str) -> str:
    """The same for `p-7` and `p-12`."""
    return "0 year" if _YEAR.fullmatch(key) else _DIGITS.sub("0", key)


def _second_header(start: GridRow[Extra], row: GridRow[Extra], header: Header) -> Refused:
    place, names = header.place, ", ".join(filter(None, map(str.strip, row.cells)))
    doubt = " If it is data, remove the empty rows above it." if not _is_mostly_names(row.cells, header) else ""
    return Refused(
        f"A second table seems to start on {place} {start.line}: {place} {row.line} reads as another header, "
        f"{shown(names)}. Give each table its own file or sheet, or put all rows under one header.{doubt}"
    )
