import shutil
import socket
import subprocess
import sys
import threading

import pytest

from keywright.scheduler.client import Client, ServiceRefused
from keywright.shared.outage import Unavailable

ROWS = [{"id": "line\u2028break", "price": 1.5, "gap": float("nan")}, {"id": "b", "keywords": ["ferry"]}]


@pytest.fixture
def client(api):
    with Client(api.url, api.key) as client:
        yield client


def test_it_imports_no_server_and_no_model():
    code = "import sys, keywright.scheduler.client; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"torch", "ray", "celery", "fastapi", "sqlalchemy", "boto3"} & set(modules)


def test_a_job_from_submission_to_deletion(client):
    job = client.submit(ROWS, {"model": "other"}, idempotency_key="clé", metadata={"team": "a"})
    assert (job.model, job.metadata, client.find("clé").id) == ("other@900", {"team": "a"}, job.id)
    with pytest.raises(TimeoutError):
        client.wait(job.id, timeout=0.1)
    client.cancel(job.id)
    assert client.wait(job.id).counts.cancelled == 2
    assert [record.id for record in client.results(job.id)] == [row["id"] for row in ROWS]
    assert list(client.follow(job.id)) == list(client.results(job.id))
    assert client.retry(job.id).status == "queued"
    client.delete(job.id)
    with pytest.raises(ServiceRefused, match="no job") as refusal:
        client.get(job.id)
    assert refusal.value.status == 404


def test_jobs_come_newest_first_across_pages(client):
    submitted = [client.submit(ROWS).id for _ in range(52)]
    assert [job.id for job in client.jobs()] == submitted[::-1]


def test_an_upload_outlasts_an_outage(api, client, tmp_path):
    (tmp_path / "a.csv").write_text("keywords\nharbour\n")
    api.jobs.check()
    storage = api.jobs.settings.home / "storage"
    shutil.rmtree(storage)
    storage.touch()
    with Client(api.url, api.key, patience=0) as hasty, pytest.raises(Unavailable):
        hasty.submit(tmp_path / "a.csv")
    threading.Timer(0.5, storage.unlink).start()
    job = client.submit(tmp_path / "a.csv")
    assert [document.keywords for document in api.documents(job.id)] == [("harbour",)]


def test_an_absent_service_is_named_at_once():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        client = Client(f"http://127.0.0.1:{closed.getsockname()[1]}", "key", patience=3_600)
        with client, pytest.raises(Unavailable, match="keywright serve"):
            client.models()
