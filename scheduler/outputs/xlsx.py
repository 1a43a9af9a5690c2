"""A workbook of one sheet, in which every cell is text."""

import re
from collections.abc import Iterable, Iterator
from tempfile import TemporaryDirectory
from typing import BinaryIO

from keywright.scheduler.inputs import Table
from keywright.scheduler.outputs.flat import COLUMNS, flat_rows, input_rows
from keywright.shared.errors import Refused
from keywright.shared.records import Record

MAX_ROWS, MAX_COLUMNS, MAX_CELL_CHARS = 1_048_576, 16_384, 32_767

_WIDTHS = {"text": 80, "error_message": 40, "draft": 40}
_NOT_XML = re.compile("[\ud800-\udfff]")


def check_fits_a_sheet(table: Table) -> None:
    for _ in _fitting([*COLUMNS, *cells] for cells in input_rows(table)):
        pass


def write_xlsx(file: BinaryIO, records: Iterable[Record], table: Table | None) -> None:
    import xlsxwriter  # type: ignore[import-untyped]

    with TemporaryDirectory(prefix="keywright-") as folder:
        book = xlsxwriter.Workbook(file, {"constant_memory": True, "tmpdir": folder, "use_zip64": True})
        sheet = book.add_worksheet("Documents")
        # The prefix keeps a cell text even when it is edited.
        head = book.add_format({"quote_prefix": True, "bold": True, "bottom": 1})
        body = book.add_format({"quote_prefix": True, "valign": "top", "text_wrap": True})
        for number, cells in enumerate(_fitting(flat_rows(records, table))):
            for column, text in enumerate(cells):
                if not number:
                    sheet.set_column(column, column, _WIDTHS.get(text, 18))
                if text:
                    sheet.write_string(number, column, _NOT_XML.sub("\ufffd", text), body if number else head)
        sheet.freeze_panes(1, 1)
        sheet.autofilter(0, 0, number, len(cells) - 1)
        try:
            book.close()
        except xlsxwriter.exceptions.FileCreateError as error:
            raise error.args[0] from None  # the OSError, as from any other writer


def _fitting(rows: Iterable[list[str]]) -> Iterator[list[str]]:
    for number, cells in enumerate(rows):
        if number == MAX_ROWS:
            raise _too_large(f"{MAX_ROWS - 1:,} rows under its header, and the job has more")
        if len(cells) > MAX_COLUMNS:
            raise _too_large(f"{MAX_COLUMNS:,} columns, and the job has {len(cells):,}")
        if (longest := max(map(len, cells))) > MAX_CELL_CHARS:
            raise _too_large(f"{MAX_CELL_CHARS:,} characters in a cell, and row {number} has one of {longest:,}")
        yield cells


def _too_large(limit: str) -> Refused:
    return Refused(f"A sheet holds {limit}. Write a .csv or .jsonl file instead.")
