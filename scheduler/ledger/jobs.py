"""A job's row, and the changes of its status."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, case, delete, select, update

from keywright.scheduler.job import ACTIVE, NoSuchJob
from keywright.scheduler.ledger.database import Now, upsert
from keywright.scheduler.ledger.tables import documents, jobs, shards
from keywright.shared.records import Failure

JobRow = Row[*tuple[Any, ...]]  # the columns of `jobs`, and `now`

LOST_FILES = Failure(code="files_lost", message="The job's stored files are missing or damaged. Submit it again.")

_ROWS = select(jobs, Now().label("now"))
_VISIBLE = _ROWS.where(jobs.c.status != "deleted")


def create(db: Connection, **values: Any) -> JobRow:
    """The new job, or the one that already holds its idempotency key."""
    db.execute(upsert(db, jobs).values(created_at=Now(), **values).on_conflict_do_nothing())
    key = values["idempotency_key"]
    return (key and find(db, key)) or get(db, values["id"])


def get(db: Connection, job_id: str) -> JobRow:
    # PostgreSQL raises on a NUL instead of finding nothing.
    if job_id.isalnum() and (job := db.execute(_VISIBLE.where(jobs.c.id == job_id)).first()):
        return job
    raise NoSuchJob(job_id)


def find(db: Connection, idempotency_key: str) -> JobRow | None:
    if "\0" in idempotency_key:
        return None
    return db.execute(_VISIBLE.where(jobs.c.idempotency_key == idempotency_key)).first()


def newest(db: Connection, limit: int, before: str | None, kind: str | None = None) -> Sequence[JobRow]:
    query = _VISIBLE.where(jobs.c.id < before) if before else _VISIBLE
    query = query.where(jobs.c.kind == kind) if kind else query
    return db.execute(query.order_by(jobs.c.id.desc()).limit(limit)).all()


def lock(db: Connection, job_id: str) -> JobRow | None:
    return db.execute(_VISIBLE.where(jobs.c.id == job_id).with_for_update()).first()


def change(db: Connection, job_id: str, **values: Any) -> None:
    db.execute(update(jobs).where(jobs.c.id == job_id).values(**values))


def hungry(db: Connection, limit: int) -> Sequence[JobRow]:
    """Jobs with rows left to feed, the most deserving first."""
    unfed = jobs.c.succeeded + jobs.c.failed + jobs.c.in_flight < jobs.c.total
    query = _ROWS.where(~jobs.c.archived, jobs.c.status.in_(ACTIVE), unfed)
    order = (jobs.c.priority.desc(), jobs.c.in_flight, jobs.c.fed_at, jobs.c.id)
    return db.execute(query.order_by(*order).limit(limit)).all()


def stop(db: Connection, job_id: str, error: Failure | None = None) -> None:
    """Cancels an active job, or fails it with `error`. Its finished documents stay."""
    job = lock(db, job_id)
    if not job or job.status not in ACTIVE:
        return
    db.execute(delete(documents).where(documents.c.job == job_id, documents.c.sequence.is_(None)))
    change(
        db,
        job_id,
        status="failed" if error else "cancelled",
        error=error and error.model_dump(),
        cancelled=job.total - job.succeeded - job.failed,
        in_flight=0,
        sequence=job.sequence + 1,  # that of the cancelled records
        finished_at=Now(),
    )


def fail(db: Connection, job: JobRow, error: Failure) -> None:
    """Unless it has been retried since `job` was read: the fault was then an earlier round's."""
    if (current := lock(db, job.id)) and current.round == job.round:
        stop(db, job.id, error)


def reopen(db: Connection, job: JobRow, **values: Any) -> None:
    """Starts the next round of a locked job that has ended."""
    db.execute(delete(documents).where(documents.c.job == job.id, documents.c.status != "succeeded"))
    progress = {"failed": 0, "cancelled": 0, "next_row": 0, "sealed": 0, "archived": False, "manifest": None}
    times = {"started_at": None, "finished_at": None}
    webhook = {"webhook_status": "pending", "webhook_attempts": 0, "webhook_due_at": None}
    change(db, job.id, status="queued", error=None, round=job.round + 1, **progress, **times, **webhook, **values)


def close(db: Connection, job: JobRow, manifest: str | None) -> bool:
    """Marks this round as stored. Only now is a job completed and its webhook due: the manifest is there to read."""
    current = lock(db, job.id)
    if not current or current.archived or current.round != job.round:
        return False
    due = case((jobs.c.webhook_url.is_not(None), Now()))
    ending = {"status": "completed", "finished_at": Now()} if current.status in ACTIVE else {}
    change(db, job.id, archived=True, manifest=manifest, webhook_due_at=due, **ending)
    return True


def unarchived(db: Connection, block_rows: int) -> Sequence[JobRow]:
    """Jobs that may have something to store, or to remove from storage."""
    block_fed = jobs.c.next_row >= (jobs.c.sealed + 1) * block_rows
    all_finished = (jobs.c.succeeded + jobs.c.failed == jobs.c.total) & (jobs.c.kind == "generation")
    return db.execute(_ROWS.where(~jobs.c.archived, block_fed | all_finished | jobs.c.status.not_in(ACTIVE))).all()


def hide(db: Connection, job_id: str) -> None:
    """The first half of a deletion. The row stays, unseen, as a reminder to clear the job's storage."""
    change(db, job_id, status="deleted", idempotency_key=None, in_flight=0, archived=False, webhook_due_at=None)
    for table in (documents, shards):
        db.execute(delete(table).where(table.c.job == job_id))


def forget(db: Connection, job_id: str) -> None:
    db.execute(delete(jobs).where(jobs.c.id == job_id))
