"""A running training's slot, and the lease of the one worker that tends it.

A slot outlasts its job, even a deleted one, until the Ray job is known to have stopped.
"""

from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, select, update

from keywright.scheduler.job import ACTIVE
from keywright.scheduler.ledger import jobs
from keywright.scheduler.ledger import tables as t
from keywright.scheduler.ledger.database import Now, upsert

_columns = t.trainings.c


class Slot(NamedTuple):
    job: str
    round: int
    attempt: str | None  # the Ray job that may be running
    losses: int  # attempts that ended without a model
    worker: str


def hold(db: Connection, worker: str, slots: int, seconds: float) -> list[Slot]:
    """This worker's slots, after it has taken over those of silent workers and filled the free ones."""
    lease = {"worker": worker, "lease_until": Now() + seconds}
    db.execute(update(t.trainings).where(_columns.lease_until < Now()).values(lease))
    if free := sorted(set(range(slots)) - set(db.scalars(select(_columns.slot)))):
        job = t.jobs.c
        waiting = select(job.id, job.round).where(
            ~job.archived, job.kind == "training", job.status.in_(ACTIVE), job.id.not_in(select(_columns.job))
        )
        first = db.execute(waiting.order_by(job.priority.desc(), job.id).limit(len(free))).all()
        for slot, (job_id, round_) in zip(free, first, strict=False):
            values = {"slot": slot, "job": job_id, "round": round_, **lease}
            db.execute(upsert(db, t.trainings).values(values).on_conflict_do_nothing())
    held = select(*(_columns[name] for name in Slot._fields)).where(_columns.worker == worker)
    return [Slot(*row) for row in db.execute(held)]


def renew(db: Connection, worker: str, seconds: float) -> None:
    db.execute(update(t.trainings).where(_columns.worker == worker).values(lease_until=Now() + seconds))


def active_job(db: Connection, slot: Slot) -> jobs.JobRow | None:
    """The slot's job, locked, unless it has ended or this worker has lost the slot."""
    job = jobs.lock(db, slot.job)
    held = db.execute(select(_columns.slot).where(_is(slot)).with_for_update()).first()
    return job if held and job and job.status in ACTIVE and job.round == slot.round else None


def change(db: Connection, slot: Slot, **values: Any) -> bool:
    """False if this worker has lost the slot."""
    return bool(db.execute(update(t.trainings).where(_is(slot)).values(**values)).rowcount)


def free(db: Connection, slot: Slot) -> None:
    db.execute(delete(t.trainings).where(_is(slot)))


def free_all(db: Connection) -> None:
    db.execute(delete(t.trainings))


def _is(slot: Slot) -> ColumnElement[bool]:
    same_attempt = _columns.attempt.is_not_distinct_from(slot.attempt)
    return (_columns.job == slot.job) & (_columns.worker == slot.worker) & same_attempt
