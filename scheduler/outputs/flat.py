"""Records as the rows of a spreadsheet, with the input's columns beside them."""

import json
from collections.abc import Iterable, Iterator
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
    found = dict.fromkeys(header for headers, _ in table.rows() for header in headers)
    headers = [header for header in found if name_key(header) not in ("", "id")]
    yield [f"input {header.strip()}" if name_key(header) in COLUMNS else header for header in headers]
    for row in table.rows():
        cells = dict(zip(*row, strict=False))
        yield [_text(cells.get(header)) for header in headers]


def _text(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, NESTED) else scalar_text(value)
