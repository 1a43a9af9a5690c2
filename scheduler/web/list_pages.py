"""The lists of jobs, trainings and models."""

from fastapi import APIRouter, Request, Response

from keywright.scheduler.jobs import Jobs
from keywright.scheduler.model_list import describe_models
from keywright.scheduler.web.rendering import render

_JOBS_PER_PAGE = 25


def list_pages(jobs: Jobs) -> APIRouter:
    router = APIRouter()

    def listing(request: Request, cursor: str | None, kind: str) -> Response:
        return render(request, "jobs.html", page=jobs.page(_JOBS_PER_PAGE, cursor, kind), cursor=cursor, kind=kind)

    @router.get("/")
    def generations(request: Request, cursor: str | None = None) -> Response:
        return listing(request, cursor, "generation")

    @router.get("/trainings")
    def trainings(request: Request, cursor: str | None = None) -> Response:
        return listing(request, cursor, "training")

    @router.get("/models")
    def models(request: Request) -> Response:
        return render(request, "models.html", models=describe_models(jobs.registry))

    return router
