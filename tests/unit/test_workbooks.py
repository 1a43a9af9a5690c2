import zipfile
from datetime import date, datetime, timedelta
from decimal import ROUND_HALF_UP, Decimal

import openpyxl
import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH

from keywright.scheduler.inputs import open_table
from keywright.scheduler.inputs.format_codes import formatted
from keywright.shared.errors import Refused
from keywright.shared.options import Options

ACCOUNTING = r'_("$"* #,##0.00_);_("$"* \(#,##0.00\);_("$"* "-"??_);_(@_)'
SHEET = "xl/worksheets/sheet1.xml"


@pytest.mark.parametrize(
    ("value", "code", "text"),
    [
        (4006381333931, "General", "4006381333931"),
        (1234567890123456, "0", "1234567890123456"),
        (0.1 + 0.2, "General", "0.3"),
        (-2 / 3, "General", "-0.6666666667"),
        (123456789.12, "General", "123456789.12"),
        (12, "@", "12"),
        (417, "00000", "00417"),
        (1.005, "0.00", "1.01"),
        (-0.004, "0.00", "0.00"),
        (0.5, "0.0#", "0.5"),
        (-0.06, "0.0%", "-6.0%"),
        (0.027, "+0.0%;-0.0%", "+2.7%"),
        (-1234.5, '"$"#,##0.00', "-$1,234.50"),
        (-1234.5, ACCOUNTING, "$(1,234.50)"),
        (0, ACCOUNTING, "$-"),
        (-1234, "#,##0_);[Red](#,##0)", "(1,234)"),
        (1234.5, r"#,##0.00\ [$€-407]", "1,234.50 €"),
        (417, "[$-409]0.00", "417.00"),
        (6_550_000, '0.0,,"M"', "6.6M"),
        (5551234567, "[<=9999999]###-####;(###) ###-####", "(555) 123-4567"),
        (999.995, "0.00E+00", "1.00E+03"),
        (2.375, "# ?/?", "2 3/8"),
        (0, '"Yes";;"No"', "No"),
        (5, ";;;", ""),
        (45356, "dd.mm.yyyy", "05.03.2024"),
        (45356, r"[$-F800]dddd\,\ mmmm\ dd\,\ yyyy", "Tuesday, March 5, 2024"),
        (45356.604166666664, "d-mmm-yy h:mm AM/PM", "5-Mar-24 2:30 PM"),
        (1.5, "[h]:mm", "36:00"),
        (75.25 / 86_400, "mm:ss.00", "01:15.25"),
        (1, "yyyy-mm-dd", "1900-01-01"),
    ],
)
def test_numbers_read_as_the_sheet_shows_them(value, code, text):
    assert formatted(value, code, WINDOWS_EPOCH) == text


@given(st.decimals(0, 10**9, places=4), st.dates(date(1904, 1, 2)), st.sampled_from([WINDOWS_EPOCH, MAC_EPOCH]))
def test_common_formats_agree_with_pythons(amount, day, epoch):
    assert formatted(float(amount), "#,##0.00", epoch) == f"{amount.quantize(Decimal('.01'), ROUND_HALF_UP):,}"
    assert formatted((day - epoch.date()).days, "yyyy-mm-dd", epoch) == day.isoformat()


@settings(max_examples=500)
@given(st.floats(), st.lists(st.sampled_from([*'0#?.,%/ ;@"\\_*[]mdhsy', "E+", "[<0]", "[h]", "AM/PM", "General"])))
def test_any_format_gives_a_text_or_the_errors_that_become_refusals(value, pieces):
    try:
        assert isinstance(formatted(value, "".join(pieces), WINDOWS_EPOCH), str)
    except (ValueError, ArithmeticError):
        return


@pytest.fixture
def path(tmp_path):
    return tmp_path / "a.xlsx"


def save(path, rows, merged=(), **others):
    book = openpyxl.Workbook()
    for name, lines in {"Sheet": rows, **others}.items():
        sheet = book[name] if name in book else book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "Hidden" else "visible"
        for line in lines:
            sheet.append(line)
    for cells in merged:
        book.active.merge_cells(cells)
    book.save(path)
    return path


def values(path, sheet=None, **options):
    table = open_table(path, Options(**options), sheet=sheet)
    return [row.problem.code if row.problem else [fact.value for fact in row.facts] for row in table]


def rewrite(path, part, change):
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, change(content) if name == part else content)


@pytest.mark.parametrize("date_1904", [False, True])
def test_a_dressed_up_sheet_gives_its_table(path, date_1904):
    with xlsxwriter.Workbook(path, {"date_1904": date_1904}) as book:
        sheet = book.add_worksheet("Sales")
        sheet.merge_range("B1:G1", "Sales, May")
        sheet.write_row("B3", ["Region", "Day", "Owed", "Open", "Time", "Note"])
        sheet.merge_range("B4:B6", "North")
        sheet.write("C4", datetime(2024, 3, 5), book.add_format({"num_format": 14}))
        sheet.write("D4", -1200, book.add_format({"num_format": 44}))
        sheet.write_row("E4", [True])
        sheet.write("F4", timedelta(hours=36), book.add_format({"num_format": "[h]:mm"}))
        sheet.write("G4", "two\r\nlines", book.add_format({"num_format": '0;0;0;@" long"'}))
        sheet.write_formula("D6", "=D4*2", None, -2400)
        sheet.set_row(5, None, None, {"hidden": True})
        sheet.write_formula("D7", "=1/0", None, "#DIV/0!")
        sheet.write_row("B900", ["Total", None, 12])
    first = ["North", "2024-03-05", "$(1,200.00)", "TRUE", "36:00", "two lines long"]
    assert values(path) == [first, ["North", "-2400"], "spreadsheet_error", "totals_row"]
    assert "the sheet 'Sales', from the header on row 3, with its hidden rows." in open_table(path, Options()).explain()


def test_the_sheet_is_chosen_only_where_one_visible_sheet_holds_a_table(path):
    table, other = [["a", "b"], ["x", "y"]], [["keywords"], ["z"]]
    save(path, [["Read me"], ["Figures are unaudited."]], Hidden=[["a", "b"], ["old", "er"]], Empty=[], Data=table)
    assert (values(path), values(path, "hidden ")) == ([["x", "y"]], [["old", "er"]])
    with pytest.raises(Refused, match=r"no sheet 'Dat'.*'Data'"):
        values(path, "Dat")
    with pytest.raises(Refused, match=r"several sheets: 'Sheet', 'Words'.*--sheet"):
        values(save(path, table, Words=other))
    with pytest.raises(Refused, match="empty or hidden"):
        values(save(path, [], Hidden=table))
    with pytest.raises(Refused, match="Only a workbook"):
        values(path.with_suffix(".csv"), "Data")


@pytest.mark.parametrize(
    ("rows", "merged", "cause"),
    [
        ([["a", "b"], ["x", "=1+1"]], [], "B2 holds a formula that has not been calculated"),
        ([["a", "b"], ["x", "y", "z"]], [], "C2 has a value, but its column has no header"),
        ([["a", "b", "c"], ["x", "y", "z"], ["Closed"]], ["A3:C3"], "merged cells A3:C3"),
        ([["id", "a", None, "c"], [None, "Q1", "Q2"], ["x", 1, 2, 3]], ["B1:C1"], "merged cells B1:C1"),
        ([["id", "a"], [None, "net"], ["x", "y"]], ["A1:A2"], "merged cells A1:A2"),
        ([["a", "b"], ["x", 1], [], ["Stock"], ["c", "d"], ["y", 2]], ["A4:B4"], "second table.*row 4: row 5"),
        ([["a", "b"], ["x", 1], [], ["June"], [], ["a", "b"], ["y", 2]], [], "Row 4 holds 'June'"),
        ([["a", "b"], ["x", timedelta(-1)]], [], "B2 holds '-1', which cannot be shown"),
    ],
)
def test_what_is_unclear_is_refused_with_its_cell(path, rows, merged, cause):
    with pytest.raises(Refused, match=cause):
        values(save(path, rows, merged), fields=("a",))


def test_groups_of_rows_are_one_table_with_or_without_the_header_again(path):
    rows = [["a", "b"], ["x", 1], [], ["y", 2], [], [], ["a", "b"], ["z", 3]]
    assert values(save(path, rows)) == [["x", "1"], ["y", "2"], ["z", "3"]]


def test_letters_after_digits_are_not_read_as_a_date():
    with pytest.raises(ValueError):
        formatted(5, "0.00 USD", WINDOWS_EPOCH)


def test_a_text_that_looks_like_an_escape_is_kept(path):
    with xlsxwriter.Workbook(path) as book:
        book.add_worksheet().write_column("A1", ["a", "img_x1080_b"])
    assert values(path) == [["img_x1080_b"]]


def test_a_formulas_stand_in_zero_is_not_read_as_its_result(path):
    with xlsxwriter.Workbook(path) as book:
        book.add_worksheet().write_column("A1", ["a", "=1-1"])
    with pytest.raises(Refused, match="not been calculated"):
        values(path)
    rewrite(path, "xl/workbook.xml", lambda xml: xml.replace(b'fullCalcOnLoad="1"', b""))  # as Excel saves it
    assert values(path) == [["0"]]


ENTITIES = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 10 if n else "ha"}">' for n in range(10)).encode()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda xml: xml + b" " * 2**25, "too much to read safely"),
        (lambda xml: b"<!DOCTYPE w [" + ENTITIES + b']><w a="&e9;"/>', "not a readable XLSX"),
        (lambda xml: xml[: xml.index(b"</sheetData>")], "not a readable XLSX"),
    ],
    ids=["zip bomb", "entity bomb", "cut off"],
)
def test_bombs_and_broken_parts_are_refused(path, change, cause):
    rewrite(save(path, [["a"], ["x"]]), SHEET, change)
    with pytest.raises(Refused, match=cause):
        values(path)


@given(st.data())
def test_a_damaged_workbook_is_read_or_refused(tmp_path_factory, data):
    path = save(tmp_path_factory.getbasetemp() / "damaged.xlsx", [["a", "b"], [1.5, date(2024, 3, 5)]], ["C5:D6"])

    def damage(xml):
        pieces = xml.split(b'"')
        at = 2 * data.draw(st.integers(0, len(pieces) // 2 - 1)) + 1
        pieces[at] = data.draw(st.sampled_from([b"", b"s", b"d", b"-1", b"99", b"A:A", b"<"]))
        return b'"'.join(pieces)

    parts = [SHEET, "xl/workbook.xml", "xl/styles.xml", "xl/_rels/workbook.xml.rels", "[Content_Types].xml"]
    rewrite(path, data.draw(st.sampled_from(parts)), damage)
    try:
        assert values(path)
    except Refused:
        return
