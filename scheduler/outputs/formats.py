import csv
import json
from collections.abc import Iterable, Iterator
from itertools import repeat
from typing import Any, TextIO

from keywright.scheduler.inputs import Table
from keywright.scheduler.outputs.formulas import inert
from keywright.shared.cells import NESTED, name_key, scalar_text
from keywright.shared.records import Record

_COLUMNS = ("id", "status", "text", "model", "error_code", "error_message", "draft")


def record_line(record: Record) -> str:
    return record.model_dump_json(exclude=None if record.status == "failed" else {"draft"}) + "\n"


def write_jsonl(file: TextIO, records: Iterable[Record], table: Table | None) -> None:
    file.writelines(map(record_line, records))


def write_csv(file: TextIO, records: Iterable[Record], table: Table | None) -> None:
    """With `table`, there is one record for each of its rows, and its columns follow the record's."""
    headers = _input_headers(table) if table else []
    file.write("\ufeff")  # without it, Excel reads UTF-8 as a legacy code page
    writer = csv.writer(file)
    renamed = (f"input {header.strip()}" if name_key(header) in _COLUMNS else header for header in headers)
    writer.writerow(map(_inert, (*_COLUMNS, *renamed)))
    inputs = _input_cells(table, headers) if table else repeat([])
    for record, cells in zip(records, inputs, strict=table is not None):
        error = (record.error.code, record.error.message) if record.error else (None, None)
        writer.writerow(
            map(_inert, (record.id, record.status, record.text, record.model, *error, record.draft, *cells))
        )


def _input_headers(table: Table) -> list[str]:
    headers = dict.fromkeys(header for row_headers, _ in table.rows() for header in row_headers)
    return [header for header in headers if name_key(header) not in ("", "id")]


def _input_cells(table: Table, headers: list[str]) -> Iterator[list[Any]]:
    for row in table.rows():
        yield list(map(dict(zip(*row, strict=False)).get, headers))


def _inert(value: Any) -> str:
    return inert(json.dumps(value, ensure_ascii=False) if isinstance(value, NESTED) else scalar_text(value))
