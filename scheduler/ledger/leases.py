"""A document's way through the ledger: sent, running under a lease, then finished."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from sqlalchemy import Connection, bindparam, func, insert, select, update

from keywright.scheduler.job import ACTIVE
from keywright.scheduler.ledger import jobs
from keywright.scheduler.ledger import tables as t
from keywright.scheduler.ledger.database import Now, upsert
from keywright.shared.records import Record

_columns = t.documents.c


class Hint(NamedTuple):
    """All that the broker carries. One that is lost is sent again, and one that is repeated finds nothing to claim."""

    job: str
    row: int


class Lease(NamedTuple):
    """The right to finish a document. A later claim or a retry of the job voids it."""

    job: str
    row: int
    round: int
    attempt: int


class Claim(NamedTuple):
    lease: Lease
    document: str  # JSON
    crashes: int
    job: jobs.JobRow


Keyed = TypeVar("Keyed", Hint, Lease)


def in_flight(db: Connection) -> int:
    return db.scalar(select(func.sum(t.jobs.c.in_flight)).where(~t.jobs.c.archived)) or 0


def send(db: Connection, job: jobs.JobRow, bodies: Mapping[int, str], next_row: int, seconds: float) -> list[Hint]:
    """Puts rows in flight, unless another feeder has moved the job on since `job` was read."""
    current = jobs.lock(db, job.id)
    if not current or current.status not in ACTIVE or (current.round, current.next_row) != (job.round, job.next_row):
        return []
    if bodies:
        statement = insert(t.documents).values(job=job.id, status="sent", lease_until=current.now + seconds)
        db.execute(statement, [{"row": row, "body": body} for row, body in bodies.items()])
    start = {} if current.started_at else {"started_at": current.now, "carried": current.succeeded + current.failed}
    flying = current.in_flight + len(bodies)
    jobs.change(db, job.id, status="running", next_row=next_row, in_flight=flying, fed_at=current.now, **start)
    return [Hint(job.id, row) for row in bodies]


def resend_expired(db: Connection, seconds: float) -> list[Hint]:
    expired = _columns.lease_until < Now()
    hints = []
    for job_id in sorted(db.scalars(select(_columns.job).where(expired).distinct())):
        jobs.lock(db, job_id)
        statement = update(t.documents).where(_columns.job == job_id, expired)
        rows = db.scalars(statement.values(status="sent", lease_until=Now() + seconds).returning(_columns.row))
        hints += [Hint(job_id, row) for row in sorted(rows)]
    return hints


def expire_all(db: Connection) -> None:
    """For a process that knows that it alone uses the ledger, and so need not wait for its forerunner's leases."""
    db.execute(update(t.documents).where(_columns.lease_until.is_not(None)).values(lease_until=0))
    db.execute(update(t.jobs).where(t.jobs.c.status.in_(ACTIVE)).values(started_at=None))
    db.execute(t.workers.delete())
    db.execute(update(t.trainings).values(lease_until=0))


def claim(db: Connection, hints: Iterable[Hint], seconds: float) -> dict[Hint, Claim]:
    claims = {}
    for job, wanted in _by_locked_job(db, hints):
        rows = db.execute(
            update(t.documents)
            .where(_columns.job == job.id, _columns.row.in_([hint.row for hint in wanted]), _columns.status == "sent")
            .values(status="running", attempt=_columns.attempt + 1, lease_until=job.now + seconds)
            .returning(_columns.row, _columns.attempt, _columns.body, _columns.crashes)
        )
        for row, attempt, body, crashes in rows:
            claims[Hint(job.id, row)] = Claim(Lease(job.id, row, job.round, attempt), body, crashes, job)
    return claims


def renew(db: Connection, leases: Iterable[Lease], seconds: float) -> set[Lease]:
    """Returns those that still hold."""
    held = set()
    for job, valid in _valid(db, leases):
        _change(db, job.id, valid, status="running", lease_until=job.now + seconds)
        held.update(valid)
    return held


def release(db: Connection, leases: Iterable[Lease], *, crashed: bool) -> None:
    """Gives documents back, to be sent again at once."""
    for job, valid in _valid(db, leases):
        counts = {"attempt": _columns.attempt + 1, "crashes": _columns.crashes + int(crashed)}
        _change(db, job.id, valid, status="sent", lease_until=0, **counts)


def commit(db: Connection, records: Mapping[Lease, Record]) -> None:
    """Idempotent: a record whose lease is void, or already used, is dropped."""
    outcomes: Counter[str] = Counter()
    for job, valid in _valid(db, records):
        accepted = {lease.row: records[lease] for lease in valid}
        db.execute(
            update(t.documents)
            .where(_columns.job == job.id, _columns.row == bindparam("at"))
            .values(lease_until=None, sequence=job.sequence + 1),
            [
                {"at": row, "status": record.status, "body": record.model_dump_json()}
                for row, record in accepted.items()
            ],
        )
        succeeded = sum(record.status == "succeeded" for record in accepted.values())
        jobs.change(
            db,
            job.id,
            succeeded=job.succeeded + succeeded,
            failed=job.failed + len(accepted) - succeeded,
            in_flight=job.in_flight - len(accepted),
            sequence=job.sequence + 1,
        )
        outcomes.update(record.error.code if record.error else "succeeded" for record in accepted.values())
    for code, count in sorted(outcomes.items()):
        statement = upsert(db, t.outcomes).values(code=code, documents=count)
        db.execute(
            statement.on_conflict_do_update(index_elements=["code"], set_={"documents": t.outcomes.c.documents + count})
        )


def _by_locked_job(db: Connection, items: Iterable[Keyed]) -> Iterator[tuple[jobs.JobRow, list[Keyed]]]:
    groups = defaultdict(list)
    for item in items:
        groups[item.job].append(item)
    for job_id in sorted(groups):
        if job := jobs.lock(db, job_id):
            yield job, groups[job_id]


def _valid(db: Connection, leases: Iterable[Lease]) -> Iterator[tuple[jobs.JobRow, list[Lease]]]:
    for job, offered in _by_locked_job(db, leases):
        query = select(_columns.row, _columns.attempt).where(
            _columns.job == job.id, _columns.row.in_([lease.row for lease in offered]), _columns.sequence.is_(None)
        )
        current = {Lease(job.id, row, job.round, attempt) for row, attempt in db.execute(query)}
        if valid := [lease for lease in offered if lease in current]:
            yield job, valid


def _change(db: Connection, job_id: str, leases: Sequence[Lease], **values: object) -> None:
    rows = _columns.row.in_([lease.row for lease in leases])
    db.execute(update(t.documents).where(_columns.job == job_id, rows).values(**values))
