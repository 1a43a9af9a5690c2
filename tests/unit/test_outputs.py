import csv
import json

import pytest

from keywright.scheduler.inputs import open_table
from keywright.scheduler.outputs import check_output, write_output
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
