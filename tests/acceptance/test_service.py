"""The same behaviour embedded, on Redis and on RabbitMQ; the last two with PostgreSQL, S3 and a process a role.

The tests of one stack share it. The last three shrink it and stop its worker.
"""

import csv
import json
import signal

import pytest
from celery import Celery

from keywright.shared.errors import Refused
from tests.receiver import receiver, verified
from tests.rig.deployment import KEY
from tests.rig.processes import KEYWRIGHT, PATIENCE, Process, wait_until
from tests.rig.scripted import origin
from tests.rig.servers import PASSWORD, SeaweedFS

SCRIPTED = {"model": "scripted"}
SECRET_TEXT = "confidential"


def rows(count, **cells):
    return [{"keywords": [SECRET_TEXT], **cells}] * count


def test_the_commands_take_a_table_through_the_real_engine(service, tmp_path):
    table, output = tmp_path / "in.csv", tmp_path / "out.jsonl"
    table.write_text("id,keywords\n" + "".join(f"r{number},harbour;ferry\n" for number in range(6)))
    job_id = service.command("submit", table, "--model", "tiny").stdout.strip()
    assert service.command("status", job_id, "--watch").returncode == 0
    assert service.command("results", job_id, "-o", output).returncode == 0

    records = [json.loads(line) for line in output.read_text().split("\n")[:-1]]
    assert [(record["id"], record["model"]) for record in records] == [(f"r{n}", "tiny@1") for n in range(6)]
    assert all("harbour" in record["text"].lower() and "ferry" in record["text"].lower() for record in records)


def test_a_job_is_followed_once_and_stored_as_shards_in_order(service):
    job = service.client.submit(rows(1100), SCRIPTED)
    followed = list(service.client.follow(job.id, interval=0.2))
    job, records = service.finish(job)

    assert (job.status, job.counts.succeeded) == ("completed", 1100)
    assert [record.id for record in records] == [str(number) for number in range(1, 1101)]
    assert sorted(followed, key=lambda record: int(record.id)) == records
    assert len({origin(record)["actor"] for record in records}) == 2
    shards = json.loads(service.read(job.manifest))["shards"]
    assert [shard["records"] for shard in shards] == [1000, 100]
    stored = [json.loads(line) for shard in shards for line in service.read(shard["url"]).splitlines()]
    assert [line["text"] for line in stored] == [record.text for record in records]


def test_an_idempotency_key_names_one_job_until_it_is_deleted(service):
    job = service.client.submit(rows(3), SCRIPTED, idempotency_key="once")
    assert service.client.submit(rows(3), SCRIPTED, idempotency_key="once").id == job.id
    with pytest.raises(Refused, match="different request"):
        service.client.submit(rows(4), SCRIPTED, idempotency_key="once")
    service.finish(job)
    assert "manifest.json" in service.stored(job)

    service.client.delete(job.id)
    assert service.stored(job) == []
    assert service.client.find("once") is None


def test_cancel_frees_the_actors_and_retry_keeps_what_succeeded(service, gate):
    job = service.client.submit([*rows(2), *rows(1, keywords=["unlucky"]), *[gate.row] * 10], SCRIPTED)
    service.wait_for_documents(job, 3)
    wait_until(lambda: service.metric("keywright_batch_fill_ratio") == 10 / 16, "the held rows to be in a batch")
    partial = list(service.client.results(job.id))
    assert [record.status for record in partial] == ["succeeded", "succeeded", "failed"]

    assert service.client.cancel(job.id).counts.cancelled == 10
    assert [record.status for record in service.client.results(job.id)][3:] == ["cancelled"] * 10
    wait_until(lambda: service.metric("keywright_batch_fill_ratio") == 0, "the batches to empty")

    gate.open()
    job, records = service.finish(service.client.retry(job.id, {"beams": 7}))
    assert (job.status, job.counts.succeeded) == ("completed", 13)
    assert records[:2] == partial[:2]
    assert {origin(record)["beams"] for record in records[2:]} == {7}


def test_a_later_job_shares_the_actors_and_a_lower_priority_waits(service, gate):
    def times(job):
        return [origin(record)["time"] for record in service.finish(job)[1]]

    large = service.client.submit([gate.row] * 600, SCRIPTED)
    wait_until(lambda: service.client.get(large.id).status == "running", "the large job")
    humble = service.client.submit(rows(5), SCRIPTED, priority=-1)
    small = service.client.submit(rows(10), SCRIPTED)
    gate.open()
    assert max(times(small)) < sorted(times(large))[300] < min(times(humble))


def test_rows_go_to_the_base_of_their_model_and_a_bad_model_fails_only_its_row(service):
    names = ["scripted", "other"] * 20 + ["missing", "broken"]
    job = service.client.submit([{"keywords": ["a"], "options": {"model": name}} for name in names], SCRIPTED)
    _, records = service.finish(job)
    assert [(record.status, record.model) for record in records[:40]] == [("succeeded", f"{n}@1") for n in names[:40]]
    assert [record.error.code for record in records[40:]] == ["unknown_model", "model_unavailable"]


def test_a_job_whose_model_cannot_load_fails_and_is_retried_with_another(service):
    job, _ = service.finish(service.client.submit(rows(3), {"model": "broken"}))
    assert (job.status, job.error.message) == ("failed", "This base model is broken.")
    job, records = service.finish(service.client.retry(job.id, SCRIPTED))
    assert (job.status, [record.model for record in records]) == ("completed", ["scripted@1"] * 3)


def test_a_row_that_keeps_crashing_its_batch_fails_alone(service):
    job = service.client.submit([*rows(10), *rows(1, keywords=["raise", SECRET_TEXT]), *rows(10)], SCRIPTED)
    _, records = service.finish(job)
    assert [record.id for record in records if record.status != "succeeded"] == ["11"]
    assert records[10].error.code == "crashed"
    assert service.metric("keywright_failures_total", code="crashed") == 1


def test_a_webhook_is_signed_and_tried_again(service):
    with receiver([500]) as (url, calls):
        job = service.client.submit(rows(2), SCRIPTED, webhook=url)
        deliveries = [verified(KEY, *calls.get(timeout=PATIENCE)) for _ in range(2)]
        wait_until(lambda: service.client.get(job.id).webhook.status == "delivered", "the delivery to be noted")
    assert [(sent["id"], sent["status"]) for sent in deliveries] == [(job.id, "completed")] * 2


def test_another_service_submits_through_the_broker_from_s3(service):
    if service.kind == "embedded":
        pytest.skip("the embedded broker is private to its process")
    service.s3.client.put_object(Bucket="keywright", Key="inputs/rows.csv", Body=b"keywords\nharbour\nferry\n")
    request = {"input": "s3://keywright/inputs/rows.csv", "options": SCRIPTED}
    with Celery(broker=service.environment["KEYWRIGHT_BROKER_URL"], set_as_current=False) as sender:
        sender.send_task("keywright.submit_job", [{"documents": rows(1)}, "pickled"], serializer="pickle")
        sender.send_task("keywright.submit_job", [{"documents": rows(1), "options": {"beems": 1}}, "misspelt"])
        sender.send_task("keywright.submit_job", [request, "queued"])

    _, records = service.finish(wait_until(lambda: service.client.find("queued"), "the job"))
    assert [origin(record)["keywords"] for record in records] == [["harbour"], ["ferry"]]
    refused = wait_until(lambda: service.client.find("misspelt"), "the refusal")
    assert (refused.status, "beems" in refused.error.message) == ("failed", True)
    assert service.client.find("pickled") is None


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


def test_a_preview_sends_only_its_rows_as_typed_and_leaves_no_job(service, tmp_path):
    (tmp_path / "in.jsonl").write_text('{"keywords": [19.90]}\n{"keywords": ["garden"]}\n')
    done = service.command("run", str(tmp_path / "in.jsonl"), "--preview", "1", "--model", "scripted")
    assert (done.returncode, '["19.90"]' in done.stdout, "garden" in done.stdout) == (0, True, False)
    assert not any(job.id in done.stderr for job in service.client.jobs())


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


def test_the_pool_is_resized_while_a_job_runs(service, gate):
    job = service.client.submit([gate.row] * 100, SCRIPTED)
    wait_until(lambda: service.metric("keywright_batch_fill_ratio") == 2, "both batches to be full")
    assert service.metric("keywright_backlog_documents") == 100
    earlier = {actor.pid for actor in service.actors()}

    assert service.command("pool", 1).returncode == 0
    wait_until(lambda: '"actor retired"' in service.logs(), "the pool to shrink")
    gate.open()
    job, records = service.finish(job)
    assert job.counts.succeeded == 100
    assert len({origin(record)["actor"] for record in records} - earlier) <= 1
    wait_until(lambda: len(service.actors()) == service.metric("keywright_actors") == 1, "one actor")
    assert service.command("pool").stdout.startswith("Size: 1.")


def test_sigterm_lets_documents_in_progress_finish(service, gate):
    job = service.client.submit([gate.row] * 4, SCRIPTED)
    wait_until(lambda: service.metric("keywright_batch_fill_ratio") == 4 / 16, "the documents to be in the batch")
    worker = service.roles["worker"]
    worker.send(signal.SIGTERM)
    wait_until(lambda: '"stopping"' in worker.output(), "the worker to drain")
    gate.open()
    assert worker.wait() == 0
    if service.kind == "embedded":
        service.serve("after", "--role", "api", "--port", service.url.rpartition(":")[2])
    assert service.client.get(job.id).counts.succeeded == 4


def test_the_logs_are_json_and_hold_no_text_or_secret(service):
    service.client.submit(rows(1), SCRIPTED)
    logs = service.logs()
    assert "job submitted" in [json.loads(line)["event"] for line in logs.splitlines()]
    assert [secret for secret in (SECRET_TEXT, KEY, PASSWORD) if secret in logs] == []
