"""Records as the rows of a spreadsheet, with the input's columns beside them."""

import json
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import repeat
from typing import Any

from keywright.scheduler.inputs import Table
from keywright.shared.cells import NESTED, name_key, scalar_text
from keywright.shared.records import Record

COLUMNS = ("id", "status", "text", "model", "error_code", "error_message", "draft")


def flat_rows(records: Iterable[Record], table: Table | None) -> Iterator[list[str]]:
    """The header, then each record. With `table`, there is one record for each of its rows."""
    inputs = input_rows(table) if table else repeat(list[str]())
    yield [*COLUMNS, *next(inputs)]
    for record, cells in zip(records, inputs, strict=table is not None):
        error = (record.error.code, record.error.message) if record.error else ("", "")
        yield [record.id, record.status, record.text or "", record.model, *error, record.draft or "", *cells]


def input_rows(table: Table) -> Iterator[list[str]]:
    """The header, then each row, without the id."""
    assigned = {name_key(part): name_key(header) for part, header in table.options.columns.items()}
    left_out = ("", "id") if assigned.get("id", "id") == "id" else ("",)
    found = dict.fromkeys(column for headers, _ in table.rows() for column in _columns(headers))
    columns = [(header, nth) for header, nth in found if name_key(header) not in left_out]
    yield [f"input {header.strip()}" if name_key(header) in COLUMNS else header for header, _ in columns]
    for headers, row in table.rows():
        cells = dict(zip(_columns(headers), row, strict=True))
        yield [_text(cells.get(column)) for column in columns]


@lru_cache(maxsize=256)
def _columns(headers: tuple[str, ...]) -> list[tuple[str, int]]:
    """Each header with the count of its namesakes before it. Columns that are not used may share a header."""
    return [(header, headers[:at].count(header)) for at, header in enumerate(headers)]


def _text(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, NESTED) else scalar_text(value)
