"""The API on a real socket, over a real ledger and storage. No worker runs, so jobs stay queued."""

import socket
import sys
import threading
from contextlib import ExitStack
from dataclasses import dataclass

import httpx
import pytest
import uvicorn
from structlog.testing import capture_logs

from keywright.scheduler.cli import main
from keywright.scheduler.jobs import Jobs
from keywright.scheduler.web.app import create_app
from keywright.shared.catalog import CARD_FILE, Card
from keywright.shared.records import Document
from keywright.shared.settings import Settings

KEY = "test-key"


@dataclass
class Api:
    jobs: Jobs
    url: str
    http: httpx.Client
    key: str = KEY

    def documents(self, job_id):
        return [Document.model_validate_json(line) for line in self.jobs.archive.read_input(job_id, 0)]


@pytest.fixture
def cards(tmp_path):
    """A models folder with `default` and `other`. Their cards are all that a submission reads."""
    for name in ("default", "other"):
        (tmp_path / "models" / name).mkdir(parents=True)
        card = Card(name=name, version=900, base="base", base_fingerprint="")
        (tmp_path / "models" / name / CARD_FILE).write_text(card.model_dump_json())
    return tmp_path / "models"


@pytest.fixture
def open_jobs(tmp_path, cards):
    """Takes settings. The log is captured, since here it would share stdout with the commands."""
    with capture_logs(), ExitStack() as cleanup:

        def open_jobs(**settings):
            usual = {"home": tmp_path / "home", "models_dir": cards, "api_key": KEY}
            jobs = Jobs(Settings(**usual | settings))
            cleanup.callback(jobs.close)
            return jobs

        yield open_jobs


@pytest.fixture
def start_api(open_jobs):
    with ExitStack() as cleanup:

        def start_api(**settings):
            jobs = open_jobs(**settings)
            listener = cleanup.enter_context(socket.create_server(("127.0.0.1", 0)))
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # as `serve` does; saves 40 ms a reply
            server = uvicorn.Server(uvicorn.Config(create_app(jobs), log_config=None))
            thread = threading.Thread(target=server.run, args=([listener],))
            thread.start()
            cleanup.callback(thread.join)
            cleanup.callback(setattr, server, "should_exit", True)
            url = f"http://127.0.0.1:{listener.getsockname()[1]}"
            http = httpx.Client(base_url=url, headers={"Authorization": f"Bearer {KEY}"}, timeout=60, trust_env=False)
            return Api(jobs, url, cleanup.enter_context(http))

        yield start_api


@pytest.fixture
def keywright(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in.csv").write_text("id,keywords,avoid\na,harbour,\nb,red wine,wine\n")

    def keywright(*arguments):
        monkeypatch.setattr(sys, "argv", ["keywright", *arguments])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, *capsys.readouterr()

    return keywright


@pytest.fixture
def api(start_api):
    return start_api()
