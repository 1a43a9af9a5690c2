"""A job's row in the ledger as the `Job` that callers get."""

from datetime import UTC, datetime

from keywright.scheduler.job import ACTIVE, Counts, Job, Training, Webhook
from keywright.scheduler.ledger.jobs import JobRow


def job_view(job: JobRow) -> Job:
    counts = Counts(total=job.total, succeeded=job.succeeded, failed=job.failed, cancelled=job.cancelled)
    written = job.succeeded + job.failed - job.carried
    seconds = (job.finished_at or job.now) - job.started_at if job.started_at else 0
    rate = written / seconds if written > 0 and seconds > 0 else None
    eta = round((job.total - counts.finished) / rate) if rate else (job.progress or {}).get("eta_seconds")
    return Job(
        id=job.id,
        kind=job.kind,
        status=job.status,
        counts=counts,
        documents_per_second=rate and round(rate, 2),
        eta_seconds=eta if job.status in ACTIVE else None,
        error=job.error,
        model=job.model,
        training=job.plan
        and Training(**job.plan, attempts=job.attempts, skipped_rows=job.skipped_rows, progress=job.progress),
        priority=job.priority,
        metadata=job.metadata,
        idempotency_key=job.idempotency_key,
        webhook=job.webhook_url
        and Webhook(url=job.webhook_url, status=job.webhook_status, attempts=job.webhook_attempts),
        retries=job.round,
        manifest=job.manifest,
        created_at=datetime.fromtimestamp(job.created_at, UTC),
        finished_at=job.finished_at and datetime.fromtimestamp(job.finished_at, UTC),
    )
