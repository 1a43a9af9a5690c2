from fastapi import APIRouter, Depends, FastAPI, Request, Response

from keywright.scheduler.api import create_api
from keywright.scheduler.api.bodies import ParsingLimit
from keywright.scheduler.api.guard import Guard
from keywright.scheduler.api.problems import Problem, answer_with_problems
from keywright.scheduler.jobs import Jobs
from keywright.scheduler.keys import service_key
from keywright.scheduler.web.job_pages import job_pages
from keywright.scheduler.web.list_pages import list_pages
from keywright.scheduler.web.rendering import ROOT, redirect, render
from keywright.scheduler.web.sessions import Sessions, refuse_other_sites, sign_in_pages
from keywright.scheduler.web.upload_pages import upload_pages


def create_app(jobs: Jobs) -> FastAPI:
    """The API and the pages, under one key and the same limits. Makes the key if there is none."""
    guard, parsing = Guard(service_key(jobs.settings), jobs.settings.requests_per_minute), ParsingLimit()
    app = create_api(jobs, guard, parsing)
    app.mount(ROOT, _pages(jobs, guard, parsing))

    @app.get("/", include_in_schema=False)
    async def front_door() -> Response:
        return redirect("/")

    return app


def _pages(jobs: Jobs, guard: Guard, parsing: ParsingLimit) -> FastAPI:
    """An application of their own, so that their cookie opens no call of the API and their errors are pages."""
    pages = FastAPI(openapi_url=None, dependencies=[Depends(refuse_other_sites)])
    answer_with_problems(pages, _problem_page)
    sessions = Sessions(guard)
    guarded = APIRouter(dependencies=[Depends(sessions.admit)])
    for router in (list_pages(jobs), upload_pages(jobs, parsing), job_pages(jobs)):
        guarded.include_router(router)
    pages.include_router(guarded)
    pages.include_router(sign_in_pages(sessions))
    return pages


def _problem_page(request: Request, problem: Problem) -> Response:
    return render(request, "problem.html", problem.status, problem=problem)
