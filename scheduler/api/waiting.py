"""Holding a reply until a job ends, without holding a thread."""

import time

import anyio
from fastapi import Request
from fastapi.concurrency import run_in_threadpool

from keywright.scheduler.job import Job
from keywright.scheduler.jobs import Jobs

_POLL_SECONDS = 0.2


async def wait_for_end(request: Request, jobs: Jobs, job_id: str, seconds: float) -> Job:
    """The job once it has ended, the time is up, or the caller has gone."""
    deadline = time.monotonic() + seconds
    while not (job := await run_in_threadpool(jobs.get, job_id)).ended:
        left = deadline - time.monotonic()
        if left <= 0 or await request.is_disconnected():
            break
        await anyio.sleep(min(left, _POLL_SECONDS))
    return job
