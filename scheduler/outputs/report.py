"""One HTML page that needs no other file and runs no script."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import repeat
from tempfile import TemporaryFile
from typing import TYPE_CHECKING, BinaryIO

from keywright.scheduler.inputs import Table
from keywright.scheduler.outputs.causes import Causes
from keywright.scheduler.outputs.highlights import pieces
from keywright.scheduler.outputs.jsonl import record_line
from keywright.shared.records import Record

if TYPE_CHECKING:
    from jinja2 import Environment


@cache
def templates() -> "Environment":
    """`document.html` shows one `record` beside its `document`, if it has one, in the styles of `report.css`."""
    from jinja2 import Environment, PackageLoader, StrictUndefined

    loader = PackageLoader("keywright.scheduler.outputs")
    environment = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters |= {"pieces": pieces, "thousands": "{:,}".format}
    return environment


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
        page = templates().get_template("report.html").generate(counts=counts, causes=causes.ranked(), rows=rows)
        file.writelines(part.encode() for part in page)
