"""Which webhooks are due, and how their deliveries went."""

from sqlalchemy import Connection, select, update

from keywright.scheduler.ledger import jobs
from keywright.scheduler.ledger import tables as t
from keywright.scheduler.ledger.database import Now


def claim(db: Connection, limit: int, seconds: float) -> list[jobs.JobRow]:
    due = select(t.jobs.c.id).where(t.jobs.c.webhook_due_at <= Now()).order_by(t.jobs.c.webhook_due_at)
    claimed = db.scalars(due.limit(limit).with_for_update(skip_locked=True)).all()
    for job_id in claimed:
        jobs.change(db, job_id, webhook_due_at=Now() + seconds, webhook_attempts=t.jobs.c.webhook_attempts + 1)
    return [jobs.get(db, job_id) for job_id in claimed]


def settle(db: Connection, job_id: str, round_: int, delivered: bool, retry_in: float | None) -> None:
    if delivered or retry_in is None:
        values: dict[str, object] = {"webhook_status": "delivered" if delivered else "failed", "webhook_due_at": None}
    else:
        values = {"webhook_due_at": Now() + retry_in}
    awaited = (t.jobs.c.id == job_id, t.jobs.c.round == round_, t.jobs.c.webhook_due_at.is_not(None))
    db.execute(update(t.jobs).where(*awaited).values(values))
