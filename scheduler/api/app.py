from importlib.metadata import version
from typing import Any

from fastapi import APIRouter, Depends, FastAPI
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST

from keywright.scheduler.api import problems, schemas
from keywright.scheduler.api.guard import make_guard
from keywright.scheduler.api.job_routes import job_routes
from keywright.scheduler.api.model_routes import model_routes
from keywright.scheduler.api.training_routes import training_routes
from keywright.scheduler.jobs import Jobs
from keywright.scheduler.keys import service_key
from keywright.scheduler.metrics import render_metrics
from keywright.shared.settings import Settings


def create_app(jobs: Jobs, settings: Settings) -> FastAPI:
    """Makes the key, if the settings have none and the home folder holds none."""
    # FastAPI's own schema route would need no key, and its docs pages load scripts from other sites.
    app = FastAPI(
        title="Keywright",
        version=version("keywright"),
        openapi_url=None,
        responses=problems.DOCUMENTED,
        generate_unique_id_function=lambda route: route.name,
    )
    problems.answer_with_problems(app)
    guarded = APIRouter(dependencies=[Depends(make_guard(service_key(settings), settings.requests_per_minute))])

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

    guarded.include_router(job_routes(jobs, settings.max_upload_bytes))
    guarded.include_router(training_routes(jobs, settings.max_upload_bytes))
    guarded.include_router(model_routes(jobs.registry))
    app.include_router(guarded)
    return app
