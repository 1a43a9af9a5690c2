"""The ledger, the feeder and the archiver, on SQLite with a folder and on PostgreSQL with S3. The tests play worker."""

import json
import secrets
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import func, select, text

from keywright.scheduler.archive import current_document
from keywright.scheduler.job import Conflict, NoSuchJob, Submission
from keywright.scheduler.jobs import Jobs
from keywright.scheduler.ledger import blocks, jobs, leases, tables, workers
from keywright.scheduler.pipeline import feeder
from keywright.scheduler.pipeline.archiver import Archiver
from keywright.shared.actor_messages import ActorStatus
from keywright.shared.errors import Refused
from keywright.shared.options import Options
from keywright.shared.records import Document, Failure, Record
from keywright.shared.settings import Settings
from tests.benchmarks.trivial import add_weightless_model
from tests.rig.deployment import short_folder
from tests.rig.servers import PostgreSQL, SeaweedFS, needing_servers

OPTIONS = Options(model="m")
WINDOW = 400


@pytest.fixture(scope="module")
def servers():
    with needing_servers(), short_folder() as folder, ExitStack() as cleanup:
        servers = SeaweedFS(folder), PostgreSQL(folder)
        for server in servers:
            cleanup.callback(server.start().stop)
        yield [server.wait() for server in servers]


@pytest.fixture(params=["sqlite", "postgresql"])
def settings(request, tmp_path, monkeypatch):
    places = {}
    if request.param == "postgresql":
        s3, database = request.getfixturevalue("servers")
        name = f"t{secrets.token_hex(4)}"
        places = {"database_url": database.new_database(name), "storage_url": f"s3://{s3.BUCKET}/{name}"}
        for variable, value in s3.settings.items():
            monkeypatch.setenv(variable, value)
    return Settings(home=tmp_path / "home", models_dir=add_weightless_model(tmp_path / "models", "m"), **places)


class Bench:
    def __init__(self, service):
        self.service, self.hints = service, []
        self.feeder = feeder.Feeder(service, self.hints.extend)
        self.do(workers.beat, "worker", WINDOW, [ActorStatus(name="actor", slots=WINDOW)], 600)

    def do(self, work, *arguments, **keywords):
        with self.service.ledger.begin() as db:
            return work(db, *arguments, **keywords)

    def submit(self, count, **submission):
        # The separator inside each id must not be taken for the end of a line.
        documents = (Document(id=f"{row}\u2028", options=OPTIONS) for row in range(count))
        return self.service.submit(documents, OPTIONS, Submission(**submission))

    def claim(self, seconds=600):
        self.feeder.step()
        hints, self.hints[:] = self.hints[:], []
        return list(self.do(leases.claim, hints, seconds).values())

    def commit(self, claims, failing=()):
        self.do(leases.commit, {claim.lease: record_for(claim, claim.lease.row in failing) for claim in claims})

    def finish(self, job, failing=()):
        while claims := self.claim():
            self.commit(claims, failing)
            self.archive()
        self.archive()
        return self.service.get(job.id), self.records(job)

    def archive(self):
        while Archiver(self.service).step():
            pass

    def records(self, job, after=None):
        return list(self.service.results(job.id, after).records())


def record_for(claim, fails):
    document = current_document(claim.job, claim.document)
    known = {"id": document.id, "model": document.options.model}
    if fails:
        return Record(status="failed", error=Failure(code="no", message="No."), **known)
    return Record(status="succeeded", text=f"{claim.lease.attempt} {document.options.seed}", **known)


def rows_of(records):
    return [int(record.id) for record in records]


@pytest.fixture
def bench(settings, monkeypatch):
    monkeypatch.setattr(feeder, "SWEEP_SECONDS", 0)
    with closing(Jobs(settings)) as service:
        yield Bench(service)


def test_the_migrations_make_the_tables_and_a_newer_ledger_is_refused(bench, settings):
    assert bench.do(lambda db: compare_metadata(MigrationContext.configure(db), tables.metadata)) == []
    bench.do(lambda db: db.execute(text("UPDATE alembic_version SET version_num = 'future'")))
    with pytest.raises(Refused, match="newer Keywright"):
        Jobs(settings)


def test_the_ledger_holds_a_window_and_finished_blocks_leave_it(bench):
    job = bench.submit(2500)
    claims = bench.claim()
    assert (len(claims), bench.claim()) == (WINDOW, [])
    bench.commit(claims)
    job, records = bench.finish(job)
    assert (job.status, rows_of(records)) == ("completed", list(range(2500)))
    assert bench.do(lambda db: db.scalar(select(func.count()).select_from(tables.documents))) == 0
    manifest = json.loads(bench.service.storage.get(f"jobs/{job.id}/manifest.json"))
    assert (manifest["format"], manifest["counts"]) == (1, job.counts.model_dump())


def test_only_the_latest_claim_commits_and_only_once(bench):
    job = bench.submit(1)
    [expired] = bench.claim(seconds=-1)
    [latest] = bench.claim()
    assert bench.do(leases.claim, [leases.Hint(job.id, 0)], 600) == {}
    assert bench.do(leases.renew, [expired.lease, latest.lease], 600) == {latest.lease}
    for claim in (expired, latest, latest):
        bench.commit([claim])
    job, [record] = bench.finish(job)
    assert (job.counts.succeeded, record.text, latest.crashes) == (1, "2 0", 0)


def test_a_claim_from_before_a_retry_is_void(bench):
    job = bench.submit(1)
    stale = bench.claim()
    bench.service.cancel(job.id)
    bench.service.retry(job.id)
    assert [claim.lease.attempt for claim in bench.claim()] == [stale[0].lease.attempt]
    bench.commit(stale)
    bench.do(jobs.fail, stale[0].job, jobs.LOST_FILES)
    assert (bench.records(job), bench.service.get(job.id).status) == ([], "running")


def test_a_cursor_gives_each_record_once_across_a_shard(bench):
    job = bench.submit(1100)
    straggler, *others = sorted(bench.claim())
    bench.commit(others)
    first = bench.service.results(job.id)
    bench.commit([straggler])
    bench.finish(job)
    assert rows_of(first.records()) == list(range(1, WINDOW))
    assert rows_of(bench.records(job, first.cursor)) == [0, *range(WINDOW, 1100)]
    assert bench.records(job, bench.service.results(job.id).cursor) == []


def test_a_retry_replaces_only_what_did_not_succeed(bench):
    job, before = bench.finish(bench.submit(2500), failing={3, 2100})
    cursor = bench.service.results(job.id).cursor
    assert bench.service.retry(job.id).counts.failed == 0
    assert len(bench.records(job)) == 2498
    with pytest.raises(Conflict):
        bench.service.retry(job.id)

    job, after = bench.finish(job)
    assert (job.status, job.counts.succeeded) == ("completed", 2500)
    assert [(row, new.text) for row, (old, new) in enumerate(zip(before, after, strict=True)) if old != new] == [
        (3, "1 1"),
        (2100, "1 1"),
    ]
    assert rows_of(bench.records(job, cursor)) == [3, 2100]


@pytest.mark.parametrize("archived", [False, True])
def test_a_cancelled_job_has_a_record_for_every_row_and_can_go_on(bench, archived):
    job = bench.submit(1200)
    claims = sorted(bench.claim())
    bench.commit(claims[:5])
    bench.service.cancel(job.id)
    bench.commit(claims[5:])
    if archived:
        bench.archive()
    assert [record.status for record in bench.records(job)] == ["succeeded"] * 5 + ["cancelled"] * 1195

    job, records = bench.finish(bench.service.retry(job.id))
    assert (job.status, [record.text for record in records]) == ("completed", ["1 0"] * 5 + ["1 1"] * 1195)


def test_failed_rows_are_found_from_either_side_in_shards_and_in_the_ledger(bench):
    def failed(rows, limit=9):
        return bench.do(lambda db: blocks.failed_rows(db, jobs.get(db, job.id), rows, limit))

    job, failing = bench.submit(1700), [3, 999, 1100]
    for _ in range(3):
        bench.commit(bench.claim(), failing)
    bench.claim()
    for change in (lambda _: None, bench.service.cancel):
        change(job.id)
        bench.archive()
        assert (failed(range(1700)), failed(range(4, 1700), 1)) == (failing, [999])
        assert (failed(range(1699, -1, -1), 2), failed(range(998, -1, -1))) == ([1100, 999], [3])
    bench.service.retry(job.id)
    bench.commit(bench.claim(), [999])
    assert failed(range(1700)) == [999]


def test_a_retry_adds_phrases_and_refuses_options_that_were_spent_on_reading(bench):
    job = bench.service.cancel(bench.submit(1).id)
    with pytest.raises(Refused, match="exclude"):
        bench.service.retry(job.id, Options(exclude=("a",)))
    bench.service.retry(job.id, Options(avoid=("cheap",), seed=9))
    [claim] = bench.claim()
    document = current_document(claim.job, claim.document)
    assert (document.avoid, document.options.seed) == (("cheap",), 9)


def test_a_model_is_pinned_at_submission(bench, settings):
    job = bench.submit(1, idempotency_key="key")
    add_weightless_model(settings.models_dir, "m", version=2)
    assert bench.submit(1, idempotency_key="key").id == job.id
    assert bench.finish(job)[1][0].model == "m@1"
    assert bench.submit(1).model == "m@2"


def test_submissions_with_one_key_at_once_make_one_job(bench):
    with ThreadPoolExecutor(6) as threads:
        ids = set(threads.map(lambda _: bench.submit(3, idempotency_key="key").id, range(6)))
    assert [job.id for job in bench.service.page().jobs] == list(ids)


def test_a_job_that_lost_its_files_fails_without_holding_up_another(bench):
    lost, damaged, other = (bench.submit(3) for _ in range(3))
    bench.service.storage.put(f"jobs/{damaged.id}/input-v1/000000.jsonl.gz", b"cut")
    bench.service.storage.delete_folder(f"jobs/{lost.id}")
    assert bench.finish(other)[0].status == "completed"
    assert [bench.service.get(job.id).error.code for job in (lost, damaged)] == ["files_lost"] * 2
    with pytest.raises(Conflict, match="missing or damaged"):
        bench.records(lost)


def test_a_deleted_job_frees_its_window_and_drops_late_records(bench):
    deleted, other = bench.submit(WINDOW, priority=1), bench.submit(2)
    late = bench.claim()
    bench.service.delete(deleted.id)
    bench.commit(late)
    assert bench.finish(other)[0].counts.succeeded == 2
    with pytest.raises(NoSuchJob):
        bench.service.get(deleted.id)
