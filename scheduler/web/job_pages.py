"""One job or training, and what can be done with it."""

from contextlib import suppress
from typing import Annotated, Literal

import anyio
from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool

from keywright.scheduler.api.bodies import receive_fields
from keywright.scheduler.job import Conflict
from keywright.scheduler.jobs import Jobs
from keywright.scheduler.training.display import findings
from keywright.scheduler.web.curves import curves
from keywright.scheduler.web.downloads import Format, download
from keywright.scheduler.web.option_fields import MAX_FIELDS, option_fields, take_options
from keywright.scheduler.web.paging import read_page
from keywright.scheduler.web.rendering import redirect, render

_RETRY_OPTIONS = ("beams", "temperature", "sentences", "max_tokens", "attributes")
_DOWNLOADS_AT_ONCE = 2  # being written; leaves the pages the other threads


def job_pages(jobs: Jobs) -> APIRouter:
    router = APIRouter(prefix="/jobs/{job_id}")
    writing = anyio.CapacityLimiter(_DOWNLOADS_AT_ONCE)

    @router.get("")
    def view(
        request: Request, job_id: str, row: Annotated[int, Query(ge=1)] = 1, show: Literal["all", "failed"] = "all"
    ) -> Response:
        job = jobs.get(job_id)
        if job.training:
            validations = job.training.progress.validations if job.training.progress else ()
            notes = list(findings(job))[: -len(validations) or None]  # the validations get a table instead
            shown = {"notes": notes, "validations": validations, "curves": curves(validations)}
            return render(request, "training.html", 200, job=job, **shown)
        page = None
        with suppress(Conflict):  # a job whose files are lost can still be seen and deleted
            page = read_page(jobs, job_id, row - 1, only_failed=show == "failed")
        # A retry's empty field keeps the job's own value, which need not be the default.
        fields = [field._replace(default="") for field in option_fields(jobs, _RETRY_OPTIONS)]
        return render(request, "job.html", job=job, page=page, show=show, retry_fields=fields)

    @router.get("/results.{kind}")
    async def results(job_id: str, kind: Format) -> Response:
        return await anyio.to_thread.run_sync(download, jobs, job_id, kind, limiter=writing)

    @router.post("/cancel")
    def cancel(job_id: str) -> Response:
        return redirect(f"/jobs/{jobs.cancel(job_id).id}")

    @router.post("/retry")
    async def retry(request: Request, job_id: str) -> Response:
        options, _ = take_options(await receive_fields(request, MAX_FIELDS))
        job = await run_in_threadpool(jobs.retry, job_id, options)
        return redirect(f"/jobs/{job.id}")

    @router.post("/delete")
    def delete(job_id: str) -> Response:
        job = jobs.get(job_id)
        jobs.delete(job_id)
        return redirect("/trainings" if job.training else "/")

    return router
