"""JSON Lines, which keeps each record exactly."""

from collections.abc import Iterable
from typing import BinaryIO

from keywright.scheduler.inputs import Table
from keywright.shared.records import Record


def record_line(record: Record) -> str:
    return record.model_dump_json(exclude=None if record.status == "failed" else {"draft"}) + "\n"


def write_jsonl(file: BinaryIO, records: Iterable[Record], table: Table | None) -> None:
    file.writelines(record_line(record).encode() for record in records)
