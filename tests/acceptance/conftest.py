import os
from contextlib import contextmanager

import pytest

from tests.benchmarks.trivial import add_weightless_model
from tests.rig import scripted
from tests.rig.deployment import KINDS, deploy
from tests.rig.servers import needing_servers

BATCH_SIZE = 16


@pytest.fixture(scope="session")
def models(tmp_path_factory):
    """`tiny` runs on the real engine. `scripted` and `other`, each with a base of its own, run on the scripted one."""
    from tests.tiny import build_tiny

    folder = build_tiny(tmp_path_factory.mktemp("models"))
    for name in ("scripted", "other", "broken", "deadly"):
        add_weightless_model(folder, name)
    (folder / "broken-1/broken").touch()
    (folder / "deadly-1/deadly").touch()
    return folder


@pytest.fixture(scope="session")
def start_service(models):
    @contextmanager
    def start_service(kind, **settings):
        usual = {"models_dir": models, "engine": scripted.ENGINE, "actors": 2, "batch_size": BATCH_SIZE}
        lease = {"lease_seconds": os.environ.get("KEYWRIGHT_LEASE_SECONDS", 4), "webhook_hosts": "127.0.0.1"}
        without_dashboard = {"trainings": 0}
        with needing_servers(), deploy(kind, **usual | lease | without_dashboard | settings) as service:
            yield service

    return start_service


@pytest.fixture(scope="module", params=KINDS)
def service(request, start_service):
    with start_service(request.param) as service:
        yield service


class Gate:
    """Keeps rows in their batch until it is opened. A full batch of them holds up even earlier rows."""

    def __init__(self, path):
        self._path = path
        path.touch()
        self.row = {"keywords": ["hold"], "context": str(path)}

    def open(self):
        self._path.unlink(missing_ok=True)


@pytest.fixture
def gate(tmp_path):
    gate = Gate(tmp_path / "gate")
    yield gate
    gate.open()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.failed and (service := getattr(item, "funcargs", {}).get("service")):
        report.sections.append(("service logs", service.logs()[-12_000:]))
    return report
