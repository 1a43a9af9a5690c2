import json
import shutil
import socket
import stat
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

ROWS = {"documents": [{"id": "a", "keywords": ["harbour"]}, {"id": "b", "keywords": ["ferry"]}]}


def refusal(reply):
    problem = reply.json()
    assert reply.headers["content-type"] == "application/problem+json"
    assert problem["status"] == reply.status_code
    return f"{reply.status_code} {problem['detail']}"


def test_everything_but_the_health_checks_needs_the_key(api):
    paths = api.http.get("/openapi.json").json()["paths"] | {"/openapi.json": ["get"]}
    calls = [(method, path) for path, methods in paths.items() for method in methods]
    with httpx.Client(base_url=api.url, trust_env=False) as stranger:
        for headers in ({}, {"Authorization": "Bearer wrong"}, {"Authorization": "Bearer é".encode()}):
            statuses = {call: stranger.request(*call, headers=headers).status_code for call in calls}
            assert {path for (_, path), status in statuses.items() if status != 401} == {"/healthz", "/readyz"}


def test_without_a_key_one_is_made_for_the_owner_alone(start_api):
    first, second = start_api(api_key=None), start_api(api_key=None)
    path = first.jobs.settings.home / "api-key"
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    assert first.http.get("/v1/jobs").status_code == 401
    for api in (first, second):
        assert api.http.get("/v1/jobs", headers={"Authorization": f"Bearer {path.read_text()}"}).status_code == 200


def test_json_and_a_file_give_the_same_job(api):
    body = '{"documents": [{"sku": "007", "price": 19.90}], "options": {"columns": {"id": "sku"}}, "priority": 3}'
    form = {"options": '{"columns": {"id": "sku"}}', "priority": "3", "encoding": "utf-16"}
    inline = api.http.post("/v1/jobs", content=body)
    upload = api.http.post("/v1/jobs", data=form, files={"file": ("../A.CSV", "sku;price\n007;19.90".encode("utf-16"))})
    for reply in (inline, upload):
        job = api.http.get(reply.headers["location"]).json()
        assert (reply.status_code, job["status"], job["priority"], job["model"]) == (202, "queued", 3, "default@900")
        [document] = api.documents(job["id"])
        assert (document.id, document.facts[0].value) == ("007", "19.90")


def test_a_number_is_not_cut_where_the_body_is_read_in_pieces(api):
    for padding in range(65_515, 65_526):
        body = "{" + " " * padding + '"priority": -100, "documents": [{"a": 1}]}'
        assert api.http.post("/v1/jobs", content=body).json()["priority"] == -100


def test_an_idempotency_key_makes_one_job(api):
    def submit(body=ROWS):
        return api.http.post("/v1/jobs", json=body, headers={"Idempotency-Key": "k 1"})

    with ThreadPoolExecutor(4) as threads:
        [job_id] = {reply.json()["id"] for reply in threads.map(submit, [ROWS] * 4)}
    assert refusal(submit(ROWS | {"options": {"seed": 1}})).startswith("409")
    assert [job["id"] for job in api.http.get("/v1/jobs?idempotency_key=k 1").json()["jobs"]] == [job_id]
    assert api.http.get("/v1/jobs?idempotency_key=other").json()["jobs"] == []


def test_a_long_poll_ends_with_the_job_or_the_time(api):
    path = api.http.post("/v1/jobs", json=ROWS).headers["location"]
    assert api.http.get(f"{path}?wait=0.3").json()["status"] == "queued"
    with ThreadPoolExecutor(1) as threads:
        poll = threads.submit(api.http.get, f"{path}?wait=3000")
        with pytest.raises(TimeoutError):
            poll.result(0.3)
        api.http.post(f"{path}/cancel")
        assert poll.result().json()["status"] == "cancelled"


def test_cancel_results_retry_and_delete(api):
    path = api.http.post("/v1/jobs", json=ROWS).headers["location"]
    assert refusal(api.http.post(f"{path}/retry")).startswith("409")
    api.http.post(f"{path}/cancel")
    results = api.http.get(f"{path}/results")
    cancelled = {"status": "cancelled", "text": None, "spans": [], "model": "default@900", "error": None}
    assert [json.loads(line) for line in results.iter_lines()] == [{"id": name} | cancelled for name in "ab"]
    assert api.http.get(f"{path}/results", params={"after": results.headers["keywright-cursor"]}).text == ""
    assert "no option 'beem'" in refusal(api.http.post(f"{path}/retry", json={"options": {"beem": 1}}))
    assert api.http.post(f"{path}/retry", json={"options": {"model": "other"}}).json()["model"] == "other@900"
    assert api.http.delete(path).status_code == 204
    assert refusal(api.http.get(path)).startswith("404")


def test_bad_requests_are_refused_with_their_cause_and_leave_nothing(start_api):
    api = start_api(s3_inputs="s3://inputs/ours", webhook_hosts="127.0.0.1:9", max_rows=2)
    for body, status, cause in [
        ({}, 422, "exactly one"),
        (ROWS | {"input": "s3://inputs/ours/a.csv"}, 422, "exactly one"),
        (ROWS | {"option": {}}, 422, "no 'option'"),
        (ROWS | {"options": {"model": "../models/other"}}, 422, "no prompt model"),
        (ROWS | {"options": {"subject": "\ud800"}}, 422, "half of a character"),
        (ROWS | {"priority": 101}, 422, "priority"),
        (ROWS | {"metadata": {"a": "x" * 20_000}}, 422, "longer than"),
        (ROWS | {"metadata": {"a": json.loads("[" * 200 + "]" * 200)}}, 422, "nested"),
        (ROWS | {"webhook": "http://127.0.0.1:10/"}, 403, "KEYWRIGHT_WEBHOOK_HOSTS"),
        (ROWS | {"webhook": "http://127.0.0.1:9@other.invalid/"}, 422, "user name"),
        (ROWS | {"webhook": "file:///a"}, 422, "http://"),
        ({"documents": {"a": 1}}, 422, "list of rows"),
        ({"documents": [{"id": 1}, {"id": "1"}]}, 422, "repeat the id"),
        ({"documents": [{"a": 1}] * 3}, 413, "2 rows"),
        ({"input": str(api.jobs.settings.home / "a.csv")}, 422, "s3://"),
        ({"input": "s3://inputs/ours-not/a.csv"}, 403, "KEYWRIGHT_S3_INPUTS"),
        ({"input": "s3://inputs/ours/../a.csv"}, 403, "KEYWRIGHT_S3_INPUTS"),
    ]:
        told = refusal(api.http.post("/v1/jobs", content=json.dumps(body)))
        assert told.startswith(str(status)) and cause in told, told
    assert "`wait`" in refusal(api.http.get("/v1/jobs/a?wait=soon"))
    assert refusal(api.http.put("/v1/jobs")).startswith("405")
    assert api.jobs.page().jobs == []
    assert not list(api.jobs.settings.home.glob("storage/jobs/*"))


def test_by_default_no_bucket_and_no_host_is_allowed(api):
    for body in ({"input": "s3://inputs/a.csv"}, ROWS | {"webhook": api.url}):
        assert refusal(api.http.post("/v1/jobs", json=body)).startswith("403")


def test_a_body_that_is_cut_off_anywhere_makes_no_job(api):
    for body in ({"json": ROWS}, {"files": {"file": ("a.csv", "keywords\nharbour\nferry\n")}}):
        whole = httpx.Request("POST", api.url, **body)
        data, headers = whole.read().rstrip(), {"content-type": whole.headers["content-type"]}
        for end in range(len(data) - 1, 0, -7):
            assert api.http.post("/v1/jobs", content=data[:end], headers=headers).status_code == 422
    assert api.jobs.page().jobs == []


def test_an_oversized_body_is_refused_without_waiting_for_it(start_api):
    api = start_api(max_upload_bytes=1_000)
    assert refusal(api.http.post("/v1/jobs", content=iter([b" " * 600] * 2))).startswith("413")
    with socket.create_connection(("127.0.0.1", api.http.base_url.port), timeout=60) as connection:
        head = f"POST /v1/jobs HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer {api.key}\r\nContent-Length: 1001\r\n\r\n"
        connection.sendall(head.encode())
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


def test_the_rate_limit_counts_only_callers_with_the_key(start_api):
    api = start_api(requests_per_minute=2)
    for _ in range(3):
        api.http.get("/v1/jobs", headers={"Authorization": ""})
    replies = [api.http.get("/v1/jobs") for _ in range(3)]
    assert [reply.status_code for reply in replies] == [200, 200, 429]
    assert 1 <= int(replies[2].headers["retry-after"]) <= 60
    assert api.http.get("/healthz").status_code == 200


def test_an_outage_is_a_503_that_names_no_place(api):
    assert api.http.get("/readyz").status_code == 200
    storage = api.jobs.settings.home / "storage"
    shutil.rmtree(storage)
    storage.touch()
    for reply in (api.http.get("/readyz"), api.http.post("/v1/jobs", json=ROWS)):
        assert refusal(reply).startswith("503")
        assert str(storage) not in reply.text
    assert api.http.get("/healthz").status_code == 200


def test_metrics_report_the_backlog(api):
    api.http.post("/v1/jobs", json=ROWS)
    assert "keywright_backlog_documents 2.0" in api.http.get("/metrics").text
