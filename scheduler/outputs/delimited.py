"""CSV, in which no cell runs as a formula."""

import codecs
import csv
import re
from collections.abc import Iterable
from typing import BinaryIO

from keywright.scheduler.inputs import Table
from keywright.scheduler.outputs.flat import flat_rows
from keywright.shared.records import Record

# A text's own apostrophes get one more, so that the added one can always be told from them.
_FORMULA = re.compile(r"'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠])")
_SIGNED_NUMBER = re.compile(r"[-+]\d[\d.,]*%?")


def write_csv(file: BinaryIO, records: Iterable[Record], table: Table | None) -> None:
    # Without a byte-order mark, Excel reads UTF-8 as a legacy code page.
    writer = csv.writer(codecs.getwriter("utf-8-sig")(file, "backslashreplace"))
    writer.writerows(map(_inert, cells) for cells in flat_rows(records, table))


def _inert(text: str) -> str:
    return "'" + text if _FORMULA.match(text) and not _SIGNED_NUMBER.fullmatch(text) else text


def restored(cell: str) -> str:
    """Undoes `_inert`."""
    return cell[1:] if _inert(cell[1:]) == cell else cell
