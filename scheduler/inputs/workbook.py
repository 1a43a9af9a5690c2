"""The parts of an XLSX file, through openpyxl. Texts and formats are held in memory; cells are streamed."""

import warnings
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date, time, timedelta
from pathlib import Path
from typing import Any, cast
from xml.etree.ElementTree import iterparse
from xml.parsers import expat
from zipfile import BadZipFile, ZipFile

from openpyxl.cell.text import Text
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import BUILTIN_FORMATS, BUILTIN_FORMATS_MAX_SIZE
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils import get_column_letter
from openpyxl.utils.datetime import to_excel
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

from keywright.scheduler.inputs.format_codes import formatted, formatted_text
from keywright.scheduler.inputs.grid import Line
from keywright.shared.cells import shown
from keywright.shared.errors import Refused
from keywright.shared.limits import MAX_RAW_ROW_CHARS

# Bytes once unpacked. Spreadsheet programs pack their files some 10 to 30 times.
_MAX_PACKING, _ALWAYS_ALLOWED, _MAX_UNPACKED, _MAX_HELD = 100, 2**24, 2**32, 2**28
_DAMAGE = (BadZipFile, zlib.error, EOFError, expat.ExpatError, SyntaxError, LookupError, ValueError, TypeError)

# The short dates look different in each country, and the file does not say which it came from.
_BUILT_IN = BUILTIN_FORMATS | dict.fromkeys((14, *range(27, 32), 36, *range(50, 59)), "yyyy-mm-dd")
_BUILT_IN |= {22: "yyyy-mm-dd h:mm", 32: "h:mm", 33: "h:mm:ss", 34: "h:mm", 35: "h:mm:ss", 47: "mm:ss.0"}
_BUILT_IN |= {44: '"$"#,##0.00;"$"(#,##0.00);"$"-'}  # openpyxl's lacks its semicolons


class Workbook:
    def __init__(self, path: Path) -> None:
        self._path = path
        with self._archive() as archive, path.open("rb") as file, warnings.catch_warnings(action="ignore"):
            _refuse_bomb(archive, path.stat().st_size)
            reader: Any = ExcelReader(file, read_only=True, keep_links=False)
            reader.read_manifest()
            self._texts = list(_shared_texts(reader))
            reader.read_workbook()
            apply_stylesheet(reader.archive, reader.wb)
            sheets = [(sheet, link.target) for sheet, link in reader.parser.find_sheets() if "worksheet" in link.Type]
            if not sheets:
                raise BadZipFile("no sheet, or none that openpyxl knows, as in Strict Open XML")
        self._parts: dict[str, str] = {sheet.name: part for sheet, part in sheets}
        self.sheets: dict[str, bool] = {sheet.name: sheet.state == "visible" for sheet, _ in sheets}  # name -> visible
        self._epoch = reader.wb.epoch
        codes = _BUILT_IN | dict(enumerate(reader.wb._number_formats, BUILTIN_FORMATS_MAX_SIZE))
        self._codes = [codes.get(style.numFmtId, "General") for style in reader.wb._cell_styles]
        settings = self._attributes(reader.parser.workbook_part_name, ("calcPr",))
        self._never_calculated = any(found.get("fullCalcOnLoad") in ("1", "true") for _, found in settings)

    def lines(self, sheet: str) -> Iterator[Line]:
        """The rows that show anything, each up to its last such cell."""
        with self._archive() as archive, archive.open(self._parts[sheet]) as source:
            parser = _Parser(source, self._texts, self._never_calculated)
            for number, cells in parser.parse():
                texts = {cell["column"]: text for cell in cells if (text := self._text(cell)).strip()}
                if sum(map(len, texts.values())) > MAX_RAW_ROW_CHARS:
                    raise Refused(f"Row {number} is longer than {MAX_RAW_ROW_CHARS:,} characters. Shorten it.")
                if texts:
                    yield number, [texts.get(column, "") for column in range(1, max(texts) + 1)]

    def attributes(self, sheet: str, *tags: str) -> Iterator[tuple[str, dict[str, str]]]:
        """Each of the sheet's elements with one of these tags, in a pass that is far quicker than `lines`."""
        return self._attributes(self._parts[sheet], tags)

    def _attributes(self, part: str, tags: tuple[str, ...]) -> Iterator[tuple[str, dict[str, str]]]:
        found: list[tuple[str, dict[str, str]]] = []

        def start(name: str, attributes: dict[str, str]) -> None:
            if (tag := name.rpartition(":")[2]) in tags:
                found.append((tag, attributes))

        parser = expat.ParserCreate()
        parser.StartElementHandler = start
        with self._archive() as archive, archive.open(part) as source:
            while chunk := source.read(2**16):
                parser.Parse(chunk)
                yield from found
                found.clear()

    def _text(self, cell: dict[str, Any]) -> str:
        value = cell["value"]
        if value is None or value == "" or cell["data_type"] == "e":
            return value or ""
        if isinstance(value, bool):
            return str(value).upper()
        code = self._codes[cell["style_id"] or 0]
        try:
            if isinstance(value, str):
                return formatted_text(unescape(value), code)
            serial = to_excel(value, self._epoch) if isinstance(value, date | time | timedelta) else value
            return formatted(serial, code, self._epoch)
        except (ValueError, ArithmeticError):
            raise Refused(
                f"Cell {_name(cell)} holds {shown(str(value))}, which cannot be shown in its format, {shown(code)}. "
                "Give it another format, or save the sheet as CSV."
            ) from None

    @contextmanager
    def _archive(self) -> Iterator[ZipFile]:
        try:
            with closing(ZipFile(self._path)) as archive:
                yield archive
        except Refused:
            raise
        except (*_DAMAGE, RuntimeError, OSError) as error:
            if isinstance(error, OSError) and error.strerror:
                raise Refused(f"Cannot read {self._path}: {error.strerror}. Check the path.") from None
            raise Refused(
                "The file is not a readable XLSX workbook: it is damaged, has a password, or is of another kind. "
                "Open it in a spreadsheet program, and save it as CSV or as an ordinary .xlsx without a password."
            ) from error


class _Parser(WorkSheetParser):
    """openpyxl's read-only sheets turn dates into objects, and show a formula without a result as an empty cell."""

    def __init__(self, source: Any, texts: list[str], never_calculated: bool) -> None:
        super().__init__(source, texts, data_only=True)
        self._placeholders = (None, 0) if never_calculated else (None,)

    def parse_row(self, row: Any) -> Any:
        self.row_dimensions.clear()  # or it keeps every row's height
        return super().parse_row(row)

    def parse_cell(self, element: Any) -> Any:
        cell = super().parse_cell(element)
        if element.find(FORMULA_TAG) is not None and cell["data_type"] == "n" and cell["value"] in self._placeholders:
            raise Refused(
                f"Cell {_name(cell)} holds a formula that has not been calculated. "
                "Open the workbook in a spreadsheet program, recalculate it and save it."
            )
        return cell

    def parse_extensions(self, element: Any) -> None:
        """They hold no cells, and openpyxl would warn of each."""


def _shared_texts(reader: Any) -> Iterator[str]:
    """Still escaped. After openpyxl's own reader, the text `a_x1080_b` could not be told from an escape."""
    if part := reader.package.find(SHARED_STRINGS):
        with reader.archive.open(part.PartName[1:]) as source:
            for _, node in iterparse(source):
                if node.tag == f"{{{SHEET_MAIN_NS}}}si":
                    yield cast(Any, Text).from_tree(node).content
                    node.clear()


def _name(cell: Any) -> str:
    return f"{get_column_letter(cell['column'])}{cell['row']}"


def _refuse_bomb(archive: ZipFile, packed: int) -> None:
    """A part cannot unpack to more than it declares."""
    sizes = {part.filename: part.file_size for part in archive.infolist()}
    held = sum(size for name, size in sizes.items() if not name.startswith(("xl/worksheets/", "xl/media/")))
    if sum(sizes.values()) > min(_MAX_UNPACKED, max(_ALWAYS_ALLOWED, packed * _MAX_PACKING)) or held > _MAX_HELD:
        raise Refused(
            f"The workbook's {packed:,} bytes would unpack to {sum(sizes.values()):,}, too much to read safely. "
            "Save the sheet as CSV."
        )
