"""A running service: embedded in one command, or each role and each server in a process of its own."""

import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx
from prometheus_client.parser import text_string_to_metric_families

from keywright.scheduler.client import Client
from tests.rig.processes import (
    KEYWRIGHT,
    PATIENCE,
    Process,
    clean_environment,
    command_line,
    free_port,
    is_listening,
    wait_until,
)
from tests.rig.servers import PostgreSQL, RabbitMQ, RayHead, Redis, SeaweedFS

KINDS = ("embedded", "redis", "rabbitmq")
KEY = "key-not-for-the-logs"


@contextmanager
def short_folder():
    """Short enough to hold sockets."""
    with tempfile.TemporaryDirectory(prefix="t", dir="/tmp", ignore_cleanup_errors=True) as folder:
        yield Path(folder)


@contextmanager
def deploy(kind, variables=None, **settings):
    """`settings` are Keywright's, in lower case and without their prefix. None leaves one at its default."""
    own = {f"KEYWRIGHT_{name.upper()}": str(value) for name, value in settings.items() if value is not None}
    with short_folder() as folder, ExitStack() as cleanup:
        yield Deployment(kind, folder, cleanup, own | (variables or {}))


class Deployment:
    def __init__(self, kind, folder, cleanup, settings):
        self.kind, self.folder, self._cleanup = kind, folder, cleanup
        port = free_port()
        self.url = f"http://127.0.0.1:{port}"
        own = {"KEYWRIGHT_HOME": str(folder / "home"), "KEYWRIGHT_API_KEY": KEY, "KEYWRIGHT_URL": self.url}
        self.environment = clean_environment() | {"TMPDIR": str(folder)} | own | settings
        self.roles = {}
        if kind == "embedded":
            self.roles = dict.fromkeys(("api", "scheduler", "worker"), self.serve("all", "--port", port))
        else:
            self._start_servers()
            self.roles = {
                role: self.serve(role, "--role", role, "--port", port) for role in ("api", "scheduler", "worker")
            }
        self.roles["api"].wait_until(lambda: is_listening(port), "the API")
        self.client = cleanup.enter_context(Client(self.url, KEY))
        headers = {"Authorization": f"Bearer {KEY}"}
        self.http = cleanup.enter_context(httpx.Client(base_url=self.url, headers=headers, timeout=PATIENCE))
        actors = int(settings.get("KEYWRIGHT_ACTORS", 1))
        self.roles["worker"].wait_until(lambda: self.metric("keywright_actors") >= actors, "the actors")

    def serve(self, name, *arguments):
        process = Process([KEYWRIGHT, "serve", *arguments], self.folder / f"keywright-{name}.log", self.environment)
        self._cleanup.callback(process.kill_all)
        return process.start()

    def command(self, *arguments):
        command = [KEYWRIGHT, *map(str, arguments)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True, timeout=PATIENCE)

    def metric(self, name, **labels):
        """The sum of the samples that have these labels."""
        families = text_string_to_metric_families(self.http.get("/metrics").raise_for_status().text)
        samples = [sample for family in families for sample in family.samples if sample.name == name]
        return sum(sample.value for sample in samples if labels.items() <= sample.labels.items())

    def finish(self, job):
        """The job once it has ended, and its records."""
        return self.client.wait(job.id, PATIENCE), list(self.client.results(job.id))

    def wait_for_documents(self, job, count):
        wait_until(lambda: self.client.get(job.id).counts.finished >= count, f"{count} documents")

    def actors(self, kind="DocumentActor"):
        host = self.roles["worker"] if self.kind == "embedded" else self.ray.process
        return [process for process in host.family() if command_line(process).startswith(f"ray::{kind}")]

    def logs(self):
        return "".join(path.read_text() for path in sorted(self.folder.glob("keywright-*.log")))

    def read(self, url):
        return Path(url).read_bytes() if self.kind == "embedded" else self.s3.read(url)

    def stored(self, job):
        """The names of the job's files."""
        if self.kind == "embedded":
            return [path.name for path in (self.folder / "home/storage/jobs" / job.id).rglob("*") if path.is_file()]
        return [Path(key).name for key in self.s3.keys(f"state/jobs/{job.id}/") if not key.endswith("/")]

    def _start_servers(self):
        self.broker = {"redis": Redis, "rabbitmq": RabbitMQ}[self.kind](self.folder)
        self.s3 = SeaweedFS(self.folder)
        self.database = PostgreSQL(self.folder)
        self.ray = RayHead(self.folder, self.environment | self.s3.settings)
        servers = (self.broker, self.s3, self.database, self.ray)
        for server in servers:
            self._cleanup.callback(server.stop)
            server.start()
        for server in servers:
            server.wait()
        self.environment |= self.broker.settings | self.s3.settings | self.ray.settings
        self.environment["KEYWRIGHT_DATABASE_URL"] = self.database.new_database("ledger")
        self.environment["KEYWRIGHT_STORAGE_URL"] = f"s3://{SeaweedFS.BUCKET}/state"
        self.environment["KEYWRIGHT_S3_INPUTS"] = f"s3://{SeaweedFS.BUCKET}/inputs"
