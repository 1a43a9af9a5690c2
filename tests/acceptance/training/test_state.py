"""The registry and the tending of trainings, on SQLite with a folder and on PostgreSQL with S3. The tests play Ray."""

import secrets
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, Table, insert

from keywright.scheduler.inputs.samples import DataFile
from keywright.scheduler.jobs import Jobs
from keywright.scheduler.ledger import database, tables
from keywright.scheduler.pipeline.archiver import Archiver
from keywright.scheduler.training.intake import submit_request
from keywright.scheduler.training.tender import Tender
from keywright.shared.catalog import Card
from keywright.shared.outage import Unavailable
from keywright.shared.settings import Settings
from keywright.shared.training_files import TrainingFiles
from keywright.shared.training_job import Outcome, Trained

CARD = Card(name="unnamed", version=0, base="base", base_fingerprint="")
TRAINED = Outcome(trained=Trained(card=CARD, weights="digest"))


@pytest.fixture(params=["sqlite", "postgresql"])
def settings(request, tmp_path, models, monkeypatch):
    usual = Settings(home=tmp_path / "home", models_dir=models, training_attempts=3)
    if request.param == "sqlite":
        return usual
    cluster, name = request.getfixturevalue("cluster"), f"t{secrets.token_hex(4)}"
    for setting in cluster.s3.settings.items():
        monkeypatch.setenv(*setting)
    places = {"database_url": cluster.database.new_database(name), "storage_url": f"s3://keywright/{name}"}
    return usual.model_copy(update=places)


class Bench:
    """Also the Ray cluster."""

    address = "ray"

    def __init__(self, service, folder):
        self.service, self._folder = service, folder
        self.attempts, self.running, self.down = [], set(), False
        self.tender = self.new_tender()

    def new_tender(self):
        return Tender(self.service, self, beside_actors=True)

    def nodes(self):
        return {"node": {"CPU": 2}}

    def submit(self, attempt):
        if self.down:
            raise Unavailable("down")
        self.attempts.append(attempt)
        self.running.add(attempt.id)

    def ending(self, attempt):
        return None if attempt in self.running else "gone"

    def stop(self, attempt):
        return attempt not in self.running

    def train(self, **members):
        (path := self._folder / "texts.txt").write_text("The ferry left.")
        return submit_request(self.service, {"name": "m", "from": "tiny"} | members, [DataFile(path.name, path)]).id

    def files(self, job_id):
        return TrainingFiles(self.service.storage, job_id)

    def end(self, outcome=None):
        attempt = self.attempts[-1]
        if outcome:
            self.files(attempt.job).write_outcome(attempt.id, outcome)
        self.running.discard(attempt.id)

    def tend(self, job_id=None):
        for _ in range(3):
            self.tender.step()
            Archiver(self.service).step()
        return job_id and self.service.get(job_id)


@pytest.fixture
def bench(settings, tmp_path):
    with closing(Jobs(settings)) as service:
        yield Bench(service, tmp_path)


def at_once(count, work):
    with ThreadPoolExecutor(count) as threads:
        return list(threads.map(work, range(count)))


def test_a_ledger_from_before_trainings_keeps_its_jobs(settings):
    settings.make_home()
    with closing(database.Ledger(settings.ledger_location)) as ledger, ledger.begin() as db:
        config = Config(attributes={"connection": db})
        config.set_main_option("script_location", str(Path(database.__file__).with_name("migrations")))
        command.upgrade(config, "0001")
        old = Table("jobs", MetaData(), autoload_with=db)
        defaults = {column.name: column.default.arg for column in tables.jobs.c if column.default}
        job = {"id": "a1", "status": "running", "fingerprint": "", "metadata": {}, "created_at": 1, "total": 7}
        db.execute(insert(old).values(defaults | job))
    with closing(Jobs(settings)) as service:
        job = service.get("a1")
    assert (job.kind, job.status, job.counts.total, job.training) == ("generation", "running", 7, None)


def test_trainings_that_end_at_once_get_one_version_each(bench):
    registry = bench.service.registry
    made = at_once(8, lambda number: registry.register("m", CARD, "digest", f"job{number // 2}"))
    versions = registry.versions("m")
    assert [(version.card.version, version.first) for version in versions] == [(1, 1), (2, 0), (3, 0), (4, 0)]
    assert made[::2] == made[1::2]
    assert sorted(version.training for version in versions) == ["job0", "job1", "job2", "job3"]


def test_a_checkpoint_of_a_real_models_size_comes_back_whole(bench):
    files, checkpoint = bench.files("large"), secrets.token_bytes(2**20) * 70
    files.write_checkpoint(checkpoint)
    whole = files.read_checkpoint() == checkpoint  # not in the assertion, which would print both
    assert whole


def test_many_workers_run_one_training_at_a_time_and_by_priority(bench):
    low, high = bench.train(), bench.train(priority=1)
    tenders = [bench.new_tender() for _ in range(4)]
    for expected in ([high], [high, low]):
        at_once(4, lambda number: [tenders[number].step() for _ in range(3)])
        assert [attempt.job for attempt in bench.attempts] == expected
        bench.end(TRAINED)
    at_once(4, lambda number: tenders[number].step())
    assert [bench.service.get(job_id).model for job_id in (high, low)] == ["m@1", "m@2"]
    assert bench.service.registry.find("m").card.version == 1


def test_a_silent_workers_training_is_taken_over_and_its_attempt_shut_out(bench):
    job_id, silent = bench.train(), bench.tender
    bench.tend()
    with bench.service.ledger.begin() as db:
        db.execute(tables.trainings.update().values(lease_until=0))
    bench.tender, [first] = bench.new_tender(), bench.attempts
    assert bench.tend(job_id).training.attempts == 1

    bench.running.clear()  # as seen from another cluster
    bench.tend()
    silent.step()
    assert [bench.files(job_id).allows(attempt.id) for attempt in bench.attempts] == [False, True]
    bench.files(job_id).write_outcome(first.id, TRAINED)
    silent.step()
    assert (bench.tend(job_id).status, bench.service.registry.versions("m")) == ("running", [])


def test_attempts_are_bounded_but_outages_and_orderly_stops_cost_none(bench):
    job_id, bench.down = bench.train(), True
    for _ in range(4):
        with pytest.raises(Unavailable):
            bench.tender.step()
    bench.down = False
    for _ in range(4):
        assert bench.tend(job_id).status == "running"
        bench.tender.stop(leave_running=False)
        bench.end()
        bench.tender = bench.new_tender()
    bench.files(job_id).write_checkpoint(b"state")
    for outcome in (None, None, Outcome(crash="MemoryError()")):
        assert bench.tend(job_id).status == "running"
        bench.end(outcome)
    job = bench.tend(job_id)
    assert (job.status, job.error.code, "MemoryError" in job.error.message) == ("failed", "crashed", True)

    bench.service.retry(job_id)
    assert (bench.tend(job_id).status, bench.files(job_id).read_checkpoint()) == ("running", b"state")
    bench.end(TRAINED)
    assert (bench.tend(job_id).status, bench.files(job_id).read_checkpoint()) == ("completed", None)
    assert bench.service.retry(job_id).status == "completed"


def test_a_deleted_training_holds_its_slot_until_it_has_stopped_and_leaves_no_file(bench):
    deleted, waiting = bench.train(), bench.train()
    bench.tend()
    bench.service.delete(deleted)
    assert bench.tend(waiting).status == "queued"
    assert not bench.files(deleted).allows(bench.attempts[0].id)
    bench.files(deleted).write_checkpoint(b"late")
    bench.end(TRAINED)
    assert bench.tend(waiting).status == "running"
    assert (bench.files(deleted).read_checkpoint(), bench.service.registry.versions("m")) == (None, [])
