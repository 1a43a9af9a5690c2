"""The commands as clients of each kind of service."""

import csv
import signal

import pytest

from tests.rig.processes import KEYWRIGHT, Process
from tests.rig.servers import SeaweedFS


def test_an_interrupted_run_continues_the_same_job(service, gate, tmp_path):
    table, output = tmp_path / "in.csv", tmp_path / "out.csv"
    table.write_text(f"id,keywords,context\na,ferry,\nb,hold,{gate.row['context']}\nc,unlucky,\n")
    arguments = ["run", table, "-o", output, "--model", "scripted"]
    first = Process([KEYWRIGHT, *arguments], tmp_path / "first.log", service.environment).start()
    try:
        first.wait_until(lambda: "Submitted job" in first.output(), "the submission")
        job = next(service.client.jobs())
        service.wait_for_documents(job, 2)
        first.send(signal.SIGINT)
        assert (first.wait(), output.exists()) == (130, False)
    finally:
        first.kill_all()
    finished = next(service.client.results(job.id))

    gate.open()
    second = service.command(*arguments)
    assert (second.returncode, second.stdout, f"Continuing job {job.id}" in second.stderr) == (1, "", True)
    with output.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    outcomes = [(row["keywords"], row["status"]) for row in rows]
    assert outcomes == [("ferry", "succeeded"), ("hold", "succeeded"), ("unlucky", "failed")]
    assert rows[0]["text"] == finished.text

    assert service.command("retry", job.id).returncode == 0
    assert service.command("status", job.id, "--watch").returncode == 0


def test_an_input_is_read_from_s3_only_where_the_operator_allows(service):
    if service.kind == "embedded":
        pytest.skip("the embedded service has no S3 server")
    bucket = SeaweedFS.BUCKET
    for key in ("inputs/Zoë's rows.csv", "private/rows.csv"):
        service.s3.client.put_object(Bucket=bucket, Key=key, Body="keywords\ncafé\n".encode("cp1252"))

    def submit(key):
        return service.command("submit", f"s3://{bucket}/{key}", "--model", "scripted", "--encoding", "cp1252")

    _, [record] = service.finish(service.client.get(submit("inputs/Zoë's rows.csv").stdout.strip()))
    assert r"caf\u00e9" in record.text
    for key, cause in (("private/rows.csv", "KEYWRIGHT_S3_INPUTS"), ("inputs/absent.csv", "NoSuchKey")):
        refused = submit(key)
        assert (refused.returncode, refused.stdout, cause in refused.stderr) == (2, "", True)
