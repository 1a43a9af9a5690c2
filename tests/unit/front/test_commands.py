import json
from contextlib import nullcontext

import openpyxl
import pytest


@pytest.fixture
def service(start_api, monkeypatch):
    """The commands find its key in the home folder."""
    api = start_api(api_key=None)
    monkeypatch.setenv("KEYWRIGHT_URL", api.url)
    monkeypatch.setenv("KEYWRIGHT_HOME", str(api.jobs.settings.home))
    monkeypatch.delenv("KEYWRIGHT_API_KEY", raising=False)
    return api


def test_check_names_the_rows_that_cannot_succeed(keywright):
    code, out, _ = keywright("check", "in.csv")
    assert code == 1
    assert "Row 'b' cannot succeed (contradiction)" in out
    assert "Rows: 2. Cannot succeed: 1." in out
    assert keywright("check", "in.csv", "--exclude", "avoid")[0] == 0


def test_check_groups_many_hopeless_rows(keywright, tmp_path):
    (tmp_path / "in.csv").write_text("keywords,avoid\n" + "wine,wine\n" * 60)
    out = keywright("check", "in.csv")[1]
    assert (out.count("Row '"), "'1', '2', '3' and 57 more cannot succeed (contradiction)" in out) == (50, True)
    assert keywright("check", "in.csv", "--all")[1].count("Row '") == 60


def test_a_sheet_is_read_alike_by_command_upload_and_s3(keywright, service, tmp_path, monkeypatch):
    book = openpyxl.Workbook()
    for sheet, share in ((book.active, 0.5), (book.create_sheet("May"), 0.125)):
        sheet.append(["keywords", "share"])
        sheet.append(["ferry", share])
        sheet["B2"].number_format = "0.0%"
    book.save(tmp_path / "in.xlsx")
    monkeypatch.setattr("keywright.scheduler.intake.allowed_input", lambda *_: ("bucket", "in.xlsx"))
    monkeypatch.setattr("keywright.scheduler.intake.downloaded", lambda *_: nullcontext(tmp_path / "in.xlsx"))
    assert "the sheet 'May'" in keywright("check", "in.xlsx", "--sheet", "May")[1]
    for source in ("in.xlsx", "s3://bucket/in.xlsx"):
        [document] = service.documents(keywright("submit", source, "--sheet", "May")[1].strip())
        assert document.facts[0].value == "12.5%"
        assert "several sheets" in keywright("submit", source)[2]


def test_the_job_commands(keywright, service, tmp_path):
    code, out, _ = keywright("submit", "in.csv", "--beams", "3", "--priority", "5")
    [job_id] = out.split()
    assert (code, service.documents(job_id)[0].options.beams) == (0, 3)
    assert json.loads(keywright("status", job_id, "--json")[1])["priority"] == 5
    code, _, err = keywright("results", job_id, "-o", "out.jsonl")
    assert (code, (tmp_path / "out.jsonl").read_text(), "still queued" in err) == (0, "", True)
    assert "cancelled" in keywright("cancel", job_id)[1]
    assert keywright("status", job_id, "--watch")[0] == 1
    assert keywright("results", job_id, "-o", "out.csv")[0] == 1
    assert "b,cancelled" in (tmp_path / "out.csv").read_text()
    assert "queued" in keywright("retry", job_id, "--beams", "4")[1]
    assert keywright("jobs")[1].startswith(job_id)
    assert keywright("delete", job_id)[0] == 0
    code, out, err = keywright("status", job_id)
    assert (code, out, "no job" in err) == (2, "", True)


def test_models_come_from_the_service(keywright, service):
    assert "other@900" in keywright("models")[1]
    assert json.loads(keywright("models", "show", "default")[1])["version"] == 900
    assert keywright("models", "show", "absent")[0] == 2
