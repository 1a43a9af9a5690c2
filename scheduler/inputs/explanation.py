"""What the user is told of how a table's columns were understood."""

from collections.abc import Iterable, Iterator
from itertools import islice

from keywright.shared.cells import shown
from keywright.shared.columns import Layout, near_miss
from keywright.shared.options import Options
from keywright.shared.rows import Row

_EXPLAINED_ROWS = 1_000  # in JSON, each may have other columns


def column_lines(rows: Iterable[Row], options: Options) -> list[str]:
    parts: dict[str, dict[str, None]] = {}
    for headers in dict.fromkeys(headers for headers, _ in islice(rows, _EXPLAINED_ROWS)):
        for part, column in _parts(Layout(headers, options)):
            parts.setdefault(part, {})[column] = None
    lines = [f"  {part + ':':<11} {', '.join(columns)}" for part, columns in parts.items()]
    if "id" not in parts:
        lines.insert(0, f"  {'id:':<11} the row number")
    return lines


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
