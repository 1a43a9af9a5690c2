from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import anyio
from fastapi import APIRouter, Header, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse

from keywright.scheduler import intake
from keywright.scheduler.api import schemas
from keywright.scheduler.api.bodies import ParsingLimit, receive_job, receive_retry
from keywright.scheduler.api.waiting import wait_for_end
from keywright.scheduler.client import CURSOR_HEADER
from keywright.scheduler.job import IdempotencyKey, Job, JobPage
from keywright.scheduler.job_request import JobRequest
from keywright.scheduler.jobs import Jobs
from keywright.scheduler.outputs import record_line
from keywright.shared.records import Record

MAX_WAIT_SECONDS = 3_600

_RECORDS_PER_CHUNK = 200


def job_routes(jobs: Jobs, max_upload_bytes: int, parsing: ParsingLimit) -> APIRouter:
    router = APIRouter(prefix="/v1/jobs", tags=["jobs"])
    new_job = schemas.content({"application/json": schemas.NewJob, "multipart/form-data": schemas.NewJobForm})
    retry_body = schemas.content({"application/json": schemas.Retry})
    records = {
        "description": "One record on each line.",
        "content": schemas.content({schemas.JSON_LINES: Record}),
        "headers": {CURSOR_HEADER: {"description": "The next call's `after`.", "schema": {"type": "string"}}},
    }

    @router.post("", status_code=202, openapi_extra={"requestBody": {"required": True, "content": new_job}})
    async def submit(
        request: Request, response: Response, idempotency_key: Annotated[str | None, Header()] = None
    ) -> Job:
        """Submit rows, an S3 object or a file. The same request with the same key gives the same job."""
        with TemporaryDirectory(prefix="keywright-") as folder:
            upload = await receive_job(request, Path(folder), max_upload_bytes)
            limiter = parsing.of(upload)
            members, source = await anyio.to_thread.run_sync(upload.read, limiter=limiter)
            asked = JobRequest.parse(members | ({"idempotency_key": idempotency_key} if idempotency_key else {}))
            limiter = parsing.large if asked.input else limiter
            job = await anyio.to_thread.run_sync(intake.submit, jobs, asked, source, limiter=limiter)
        response.headers["Location"] = f"{router.prefix}/{job.id}"
        return job

    @router.get("")
    def list_jobs(
        limit: Annotated[int, Query(ge=1, le=500)] = 50,
        cursor: str | None = None,
        idempotency_key: IdempotencyKey | None = None,
    ) -> JobPage:
        """Jobs, newest first, or the one that has an idempotency key."""
        if idempotency_key:
            return JobPage(jobs=list(filter(None, [jobs.find(idempotency_key)])))
        return jobs.page(limit, cursor)

    @router.get("/{job_id}")
    async def get(request: Request, job_id: str, wait: Annotated[float, Query(ge=0, le=MAX_WAIT_SECONDS)] = 0) -> Job:
        """The job. `wait` holds the reply until the job ends or that many seconds have passed."""
        return await wait_for_end(request, jobs, job_id, wait)

    @router.get("/{job_id}/results", response_class=StreamingResponse, responses={200: records})
    def results(job_id: str, after: str | None = None) -> StreamingResponse:
        """The finished records in input order: all, or those that finished after the cursor."""
        found = jobs.results(job_id, after)
        chunks = _chunks(found.records())
        first = list(islice(chunks, 1))  # while an outage can still be told by the status
        return StreamingResponse(chain(first, chunks), 200, {CURSOR_HEADER: found.cursor}, schemas.JSON_LINES)

    @router.post("/{job_id}/cancel")
    def cancel(job_id: str) -> Job:
        """Stop the job. Its finished records stay."""
        return jobs.cancel(job_id)

    @router.post("/{job_id}/retry", status_code=202, openapi_extra={"requestBody": {"content": retry_body}})
    async def retry(request: Request, job_id: str) -> Job:
        """Run the documents that did not succeed again, with a new seed and any new options."""
        return await run_in_threadpool(jobs.retry, job_id, await receive_retry(request))

    @router.delete("/{job_id}", status_code=204)
    def delete(job_id: str) -> None:
        """Stop the job and remove its input and results."""
        jobs.delete(job_id)

    return router


def _chunks(records: Iterator[Record]) -> Iterator[str]:
    while chunk := "".join(map(record_line, islice(records, _RECORDS_PER_CHUNK))):
        yield chunk
