"""Choosing a table, trying its first rows, and submitting it. Each request brings the file, so nothing waits here."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import anyio
from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool

from keywright.scheduler import intake
from keywright.scheduler.api.bodies import ParsingLimit, Upload, receive_table
from keywright.scheduler.api.waiting import wait_for_end
from keywright.scheduler.inputs import open_table
from keywright.scheduler.inputs.table import READERS
from keywright.scheduler.job import Job, Submission
from keywright.scheduler.job_request import JobRequest
from keywright.scheduler.jobs import Jobs
from keywright.scheduler.web.kept_tables import keep_table
from keywright.scheduler.web.option_fields import COLUMN_FIELDS, MAX_FIELDS, option_fields, take_options
from keywright.scheduler.web.paging import read_page
from keywright.scheduler.web.rendering import redirect, render

PREVIEW_ROWS = 5
PREVIEW_SECONDS = 120

_READING = ("fields", "exclude", "subject", "paraphrase")
_WRITING = ("model", "keywords", "avoid", "attributes", "match", "sentences", "sentence_length", "temperature", "seed")


def upload_pages(jobs: Jobs, parsing: ParsingLimit) -> APIRouter:
    router = APIRouter()
    max_bytes = jobs.settings.max_upload_bytes

    @asynccontextmanager
    async def received(request: Request) -> AsyncIterator[tuple[Upload, JobRequest]]:
        with TemporaryDirectory(prefix="keywright-") as folder:
            upload = await receive_table(request, Path(folder), max_bytes, MAX_FIELDS)
            options, members = take_options(upload.form or {})
            asked = JobRequest.parse(members | {"metadata": {"file": upload.name}})
            yield upload, asked.model_copy(update={"options": options})

    @router.get("/new")
    def form(request: Request) -> Response:
        fields = {"reading": option_fields(jobs, _READING) + COLUMN_FIELDS, "writing": option_fields(jobs, _WRITING)}
        return render(request, "new.html", fields=fields, suffixes=READERS, max_bytes=max_bytes, rows=PREVIEW_ROWS)

    @router.post("/preview")
    async def preview(request: Request) -> Response:
        async with received(request) as (upload, asked):
            job, columns = await anyio.to_thread.run_sync(_try_out, jobs, asked, upload, limiter=parsing.of(upload))
        try:
            job = await wait_for_end(request, jobs, job.id, PREVIEW_SECONDS)
            page = await run_in_threadpool(read_page, jobs, job.id)
        finally:
            with anyio.CancelScope(shield=True):
                await run_in_threadpool(jobs.delete, job.id)
        return render(request, "preview.html", name=upload.name, columns=columns, job=job, page=page)

    @router.post("/jobs")
    async def submit(request: Request) -> Response:
        async with received(request) as (upload, asked):
            job = await anyio.to_thread.run_sync(_submit, jobs, asked, upload, limiter=parsing.of(upload))
        return redirect(f"/jobs/{job.id}")

    return router


def _try_out(jobs: Jobs, asked: JobRequest, upload: Upload) -> tuple[Job, str]:
    """A job of the first rows, ahead of other jobs since someone waits for it; and how the columns were understood."""
    table = open_table(upload.path, asked.options, asked.encoding, asked.sheet)
    columns = table.explain()
    submission = Submission(priority=100, metadata={"file": f"Preview of {upload.name}"})
    return jobs.submit(table.head(PREVIEW_ROWS), asked.options, submission), columns


def _submit(jobs: Jobs, asked: JobRequest, upload: Upload) -> Job:
    job = intake.submit(jobs, asked, upload.path)
    keep_table(jobs, job.id, upload.path, asked)
    return job
