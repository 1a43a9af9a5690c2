"""One HTML page that needs no other file and runs no script."""

from collections import Counter
from collections.abc import Iterable
from itertools import repeat
from tempfile import TemporaryFile
from typing import BinaryIO

from keywright.scheduler.inputs import Table
from keywright.scheduler.outputs.causes import Causes
from keywright.scheduler.outputs.jsonl import record_line
from keywright.scheduler.outputs.templating import templates
from keywright.shared.records import Record


def write_html(file: BinaryIO, records: Iterable[Record], table: Table | None) -> None:
    counts, causes = Counter[str](), Causes()
    with TemporaryFile() as spool:  # the page starts with the totals, and the records come only once
        for record in records:
            counts[record.status] += 1
            if record.error and record.status == "failed":
                causes.add(record.id, record.error)
            spool.write(record_line(record).encode())
        spool.seek(0)
        rows = zip(map(Record.model_validate_json, spool), table or repeat(None), strict=table is not None)
        page = templates().get_template("results.html").generate(counts=counts, causes=causes.ranked(), rows=rows)
        file.writelines(part.encode() for part in page)
