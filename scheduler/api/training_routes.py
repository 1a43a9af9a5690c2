from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import anyio
from fastapi import APIRouter, Header, Request, Response

from keywright.scheduler.api import schemas
from keywright.scheduler.api.bodies import receive_training
from keywright.scheduler.job import Job
from keywright.scheduler.jobs import Jobs
from keywright.scheduler.training.intake import submit_request

_AT_ONCE = 2  # bounds the memory of parsing


def training_routes(jobs: Jobs, max_upload_bytes: int) -> APIRouter:
    router = APIRouter(prefix="/v1/trainings", tags=["trainings"])
    reading = anyio.CapacityLimiter(_AT_ONCE)
    body = schemas.content({"application/json": schemas.NewTraining, "multipart/form-data": schemas.NewTrainingForm})

    @router.post("", status_code=202, openapi_extra={"requestBody": {"required": True, "content": body}})
    async def train(
        request: Request, response: Response, idempotency_key: Annotated[str | None, Header()] = None
    ) -> Job:
        """Train a model of either kind on uploads or S3 objects. It is polled and cancelled under `/v1/jobs`."""
        with TemporaryDirectory(prefix="keywright-") as folder:
            members, uploads = await receive_training(request, Path(folder), max_upload_bytes)
            members |= {"idempotency_key": idempotency_key} if idempotency_key else {}
            job = await anyio.to_thread.run_sync(submit_request, jobs, members, uploads, limiter=reading)
        response.headers["Location"] = f"/v1/jobs/{job.id}"
        return job

    return router
