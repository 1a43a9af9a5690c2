"""The formats that are plain text."""

import codecs
import csv
from collections.abc import Iterable
from typing import BinaryIO

from keywright.scheduler.inputs import Table
from keywright.scheduler.outputs.flat import flat_rows
from keywright.scheduler.outputs.formulas import inert
from keywright.shared.records import Record


def record_line(record: Record) -> str:
    return record.model_dump_json(exclude=None if record.status == "failed" else {"draft"}) + "\n"


def write_jsonl(file: BinaryIO, records: Iterable[Record], table: Table | None) -> None:
    file.writelines(record_line(record).encode() for record in records)


def write_csv(file: BinaryIO, records: Iterable[Record], table: Table | None) -> None:
    # Without a byte-order mark, Excel reads UTF-8 as a legacy code page.
    writer = csv.writer(codecs.getwriter("utf-8-sig")(file, "backslashreplace"))
    writer.writerows(map(inert, cells) for cells in flat_rows(records, table))
