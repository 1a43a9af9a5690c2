from importlib.metadata import version
from typing import Any

from fastapi import APIRouter, Depends, FastAPI
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST

from keywright.scheduler.api import problems, schemas
from keywright.scheduler.api.bodies import ParsingLimit
from keywright.scheduler.api.guard import Guard
from keywright.scheduler.api.job_routes import job_routes
from keywright.scheduler.api.model_routes import model_routes
from keywright.scheduler.api.training_routes import training_routes
from keywright.scheduler.jobs import Jobs
from keywright.scheduler.metrics import render_metrics


def create_api(jobs: Jobs, guard: Guard, parsing: ParsingLimit) -> FastAPI:
    # FastAPI's own schema route would need no key, and its docs pages load scripts from other sites.
    app = FastAPI(
        title="Keywright",
        version=version("keywright"),
        openapi_url=None,
        responses=problems.DOCUMENTED,
        generate_unique_id_function=lambda route: route.name,
    )
    problems.answer_with_problems(app)
    guarded = APIRouter(dependencies=[Depends(guard.admit)])

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        """The process is up."""
        return {"status": "ok"}

    @app.get("/readyz")
    def readiness() -> dict[str, str]:
        """The ledger and the storage answer."""
        jobs.check()
        return {"status": "ok"}

    @guarded.get("/metrics", response_class=PlainTextResponse)
    def metrics() -> PlainTextResponse:
        """For Prometheus."""
        return PlainTextResponse(render_metrics(jobs), media_type=CONTENT_TYPE_LATEST)

    @guarded.get("/openapi.json", include_in_schema=False)
    def openapi() -> dict[str, Any]:
        description = app.openapi()
        return description | {
            "components": description["components"]
            | {"schemas": schemas.components() | description["components"]["schemas"]}
        }

    guarded.include_router(job_routes(jobs, jobs.settings.max_upload_bytes, parsing))
    guarded.include_router(training_routes(jobs, jobs.settings.max_upload_bytes))
    guarded.include_router(model_routes(jobs.registry))
    app.include_router(guarded)
    return app
