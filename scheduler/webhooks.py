"""Telling a job's submitter that it has ended, signed as the Standard Webhooks specification says."""

import base64
import hmac
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import httpx
import structlog

from keywright.scheduler.job import Job
from keywright.scheduler.jobs import Jobs
from keywright.scheduler.keys import service_key

log = structlog.get_logger(__name__)

RETRY_SECONDS = (1, 5, 30, 120, 600, 3_600, 21_600, 86_400)
TIMEOUT_SECONDS = 10


def deliver_webhooks(jobs: Jobs) -> int:
    """One attempt at each webhook that is due; returns how many. A receiver can make it slow, so give it a thread."""
    if due := jobs.claim_webhooks():
        chosen = jobs.settings.webhook_secret
        secret = chosen.get_secret_value() if chosen else service_key(jobs.settings)
        with ThreadPoolExecutor(len(due), thread_name_prefix="webhook") as threads:
            list(threads.map(partial(_attempt, jobs, secret), due))
    return len(due)


def signature(secret: str, event_id: str, timestamp: str, body: bytes) -> str:
    digest = hmac.digest(secret.encode(), f"{event_id}.{timestamp}.".encode() + body, "sha256")
    return "v1," + base64.b64encode(digest).decode()


def _attempt(jobs: Jobs, secret: str, job: Job) -> None:
    assert job.webhook
    body = job.model_dump_json().encode()
    event_id, timestamp = f"{job.id}-{job.retries}", str(int(time.time()))
    headers = {
        "content-type": "application/json",
        "webhook-id": event_id,
        "webhook-timestamp": timestamp,
        "webhook-signature": signature(secret, event_id, timestamp, body),
    }
    try:
        # A redirect could lead off the allow-list, so it counts as a failure. The reply's body is never read.
        with httpx.stream(
            "POST", job.webhook.url, content=body, headers=headers, timeout=TIMEOUT_SECONDS, follow_redirects=False
        ) as reply:
            delivered, outcome = reply.is_success, str(reply.status_code)
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        delivered, outcome = False, type(error).__name__
    retry_in = next(iter(RETRY_SECONDS[job.webhook.attempts - 1 :]), None)
    jobs.settle_webhook(job, delivered=delivered, retry_in=retry_in)
    log.info("webhook sent", job=job.id, attempt=job.webhook.attempts, delivered=delivered, outcome=outcome)
