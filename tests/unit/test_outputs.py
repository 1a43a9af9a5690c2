import csv
import json
import tracemalloc
from html import unescape

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from keywright.scheduler.inputs import open_table
from keywright.scheduler.outputs import check_output, write_output, xlsx
from keywright.scheduler.outputs.reading import texts_beside_rows
from keywright.scheduler.preview import deliver
from keywright.scheduler.progress import noting_failures
from keywright.shared.errors import Refused
from keywright.shared.options import Options
from keywright.shared.records import Failure, Record, Span

GOOD = Record(id="a", status="succeeded", text="=Zoë", spans=[Span(kind="fact", name="n", start=1, end=4)], model="m@1")
BAD = Record(id="b", status="failed", model="m@1", error=Failure(code="no_room", message="Why."), draft="@draft")


def test_json_lines_have_a_draft_only_when_failed(tmp_path):
    write_output(tmp_path / "out.jsonl", [GOOD, BAD])
    good, bad = map(json.loads, (tmp_path / "out.jsonl").read_bytes().splitlines())
    spans = [{"kind": "fact", "name": "n", "start": 1, "end": 4}]
    assert good == {"id": "a", "status": "succeeded", "text": "=Zoë", "spans": spans, "model": "m@1", "error": None}
    assert (bad["text"], bad["error"], bad["draft"]) == (None, {"code": "no_room", "message": "Why."}, "@draft")


def test_csv_keeps_the_input_columns_and_runs_no_formula(tmp_path):
    (tmp_path / "in.csv").write_text("id,Status,=sum,change\na,open,-1+cmd,-6.0%\nb,shut,+A1,00417\n")
    write_output(tmp_path / "out.csv", [GOOD, BAD], open_table(tmp_path / "in.csv", Options()))
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        assert list(csv.reader(file)) == [
            [
                "id",
                "status",
                "text",
                "model",
                "error_code",
                "error_message",
                "draft",
                "input Status",
                "'=sum",
                "change",
            ],
            ["a", "succeeded", "'=Zoë", "m@1", "", "", "", "open", "'-1+cmd", "-6.0%"],
            ["b", "failed", "", "m@1", "no_room", "Why.", "'@draft", "shut", "'+A1", "00417"],
        ]


def test_unused_columns_are_kept_whatever_their_headers(tmp_path):
    (tmp_path / "in.csv").write_text("id,SKU,note,note\n7,a,x,y,\n")
    table = open_table(tmp_path / "in.csv", Options(columns={"id": "SKU"}, exclude=("id", "note")))
    write_output(tmp_path / "out.csv", [GOOD], table)
    header, row = (tmp_path / "out.csv").read_text().splitlines()
    assert header.endswith("draft,input id,SKU,note,note") and row.endswith(",7,a,x,y")


def table_of(folder, rows, **options):
    (folder / "in.json").write_text(json.dumps(rows))
    return open_table(folder / "in.json", Options(**options))


def test_a_sheet_holds_only_text(tmp_path):
    table = table_of(tmp_path, [{"id": "a", "=sum": "=1+1"}, {"id": "b", "=sum": "00417"}])
    write_output(tmp_path / "out.xlsx", [GOOD, BAD], table)
    rows = list(openpyxl.load_workbook(tmp_path / "out.xlsx").active.rows)
    assert [(row[2].value, row[7].value) for row in rows] == [("text", "=sum"), ("=Zoë", "=1+1"), (None, "00417")]
    assert {cell.data_type for row in rows for cell in row if cell.value} == {"s"}


@settings(max_examples=30)
@given(st.lists(st.lists(st.sampled_from([*"'=-1\"\n,é&\x01", "<r>", "</r>", "_x0041_"]), max_size=4).map("".join)))
def test_spreadsheets_give_back_the_exact_text(tmp_path_factory, texts):
    folder, texts = tmp_path_factory.mktemp("exact"), ["<r><t>x</t></r>", "'=x", *filter(str.strip, texts)]
    table = table_of(folder, [{"keywords": "a"}] * len(texts))
    records = [Record(id=str(n), status="succeeded", text=text, model="m@1") for n, text in enumerate(texts, 1)]
    for name in ("out.csv", "out.xlsx"):
        write_output(folder / name, records, table)
        assert [text for _, _, text in texts_beside_rows(folder / name, table)] == texts


def test_a_job_too_large_for_a_sheet_is_refused_before_it_starts(tmp_path, monkeypatch):
    monkeypatch.setattr(xlsx, "MAX_ROWS", 3)
    check_output(tmp_path / "out.xlsx", table=table_of(tmp_path, [{"a": "x" * 32_767}] * 2))
    for rows, cause in (([{"a": 1}] * 3, "2 rows"), ([{"a": "x" * 32_768}], "row 1 has one of 32,768")):
        check_output(tmp_path / "out.csv", table=table_of(tmp_path, rows))
        with pytest.raises(Refused, match=cause):
            check_output(tmp_path / "out.xlsx", table=table_of(tmp_path, rows))


def test_the_report_marks_spans_and_shows_markup_as_text(tmp_path):
    evil = '"><script>x</script>'
    spans = [Span(kind="fact", name=evil, start=0, end=8), Span(kind="keyword", name="York", start=4, end=13)]
    good = Record(id=evil, status="succeeded", text="New York City " + evil, spans=spans, model=evil)
    bad = Record(id=evil, status="failed", model="m@1", error=Failure(code=evil, message=evil), draft=evil)
    row = {"data": {evil: evil}, "context": evil, "keywords": [evil], "cost": "secret"}
    write_output(tmp_path / "out.html", [good, bad], table_of(tmp_path, [row, row], exclude=("cost",)))
    page = (tmp_path / "out.html").read_text()
    assert "<script" not in page and "secret" not in page
    assert f"<dt>{evil}</dt><dd>{evil}</dd>" in unescape(page)
    assert f'New </mark><mark class="fact keyword" title="{evil}, York">York</mark><mark' in unescape(page)
    assert "1 succeeded, 1 failed." in page


@pytest.mark.parametrize("name", ["out.xlsx", "out.html"])
def test_memory_does_not_grow_with_the_output(tmp_path, name):
    def peak(count):
        tracemalloc.start()
        try:
            write_output(tmp_path / name, (GOOD.model_copy(update={"text": f"{n:>2000}"}) for n in range(count)))
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(1)  # imports
    assert peak(1_000) < peak(200) + 200_000


def test_a_preview_highlights_in_a_terminal(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    deliver(None, [GOOD, BAD], table_of(tmp_path, [{"context": "[red]"}] * 2))
    shown = capsys.readouterr().out
    assert "=\x1b[1;36mZoë\x1b[0m" in shown and "[red]" in shown and "no_room: Why." in shown


def test_failures_are_grouped_by_cause():
    other = BAD.model_copy(update={"id": "z", "error": Failure(code="rare", message="Once.")})
    notes = []
    list(noting_failures([other, GOOD, *(BAD.model_copy(update={"id": name}) for name in "bcdef")], notes))
    assert notes == ["  'b', 'c', 'd' and 2 more failed (no_room). The first: Why.", "  'z' failed (rare): Once."]


def test_an_interrupted_write_leaves_the_old_file(tmp_path):
    def records():
        yield GOOD
        raise KeyboardInterrupt

    output = tmp_path / "out.jsonl"
    output.write_text("old")
    with pytest.raises(KeyboardInterrupt):
        write_output(output, records())
    assert (list(tmp_path.iterdir()), output.read_text()) == ([output], "old")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("out.pdf", "extension"),
        ("missing/out.csv", "No such file"),
        ("folder.csv", "not a file"),
        ("in.csv", "overwrite the input"),
        ("link.csv", "overwrite the input"),
    ],
)
def test_bad_outputs_are_refused(tmp_path, name, cause):
    (tmp_path / "in.csv").touch()
    (tmp_path / "link.csv").symlink_to("in.csv")
    (tmp_path / "folder.csv").mkdir()
    with pytest.raises(Refused, match=cause):
        check_output(tmp_path / name, tmp_path / "in.csv")
