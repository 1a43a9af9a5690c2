"""Every error as RFC 9457 problem details."""

from collections.abc import Callable, Mapping
from http import HTTPStatus
from typing import Any

import structlog
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from keywright.scheduler.allow_lists import NotAllowed
from keywright.scheduler.job import Conflict, NoSuchJob
from keywright.scheduler.job_request import TooLarge
from keywright.shared.errors import Refused
from keywright.shared.outage import Unavailable

log = structlog.get_logger(__name__)

MEDIA_TYPE = "application/problem+json"

_STATUSES: dict[type, int] = {NotAllowed: 403, NoSuchJob: 404, Conflict: 409, TooLarge: 413}


class Problem(BaseModel):
    type: str = "about:blank"
    title: str
    status: int
    detail: str


DOCUMENTED: dict[int | str, dict[str, Any]] = {
    statuses: {"description": meaning, "content": {MEDIA_TYPE: {"schema": Problem.model_json_schema()}}}
    for statuses, meaning in (("4XX", "Refused. `detail` gives the cause."), ("503", "A part is down. Try again."))
}


def _as_json(_request: Request, problem: Problem) -> Response:
    return JSONResponse(problem.model_dump(), problem.status, media_type=MEDIA_TYPE)


def answer_with_problems(app: FastAPI, show: Callable[[Request, Problem], Response] = _as_json) -> None:
    async def answer(request: Request, error: Exception) -> Response:
        problem, headers = _explain(error)
        response = show(request, problem)
        response.headers.update(headers)
        return response

    for kind in (Refused, Unavailable, HTTPException, RequestValidationError, ClientDisconnect, Exception):
        app.add_exception_handler(kind, answer)


def _explain(error: Exception) -> tuple[Problem, Mapping[str, str]]:
    match error:
        case Refused():
            return _problem(_STATUSES.get(type(error), 422), str(error))
        case HTTPException():
            return _problem(error.status_code, error.detail, error.headers)
        case RequestValidationError():
            return _problem(422, " ".join(f"`{cause['loc'][-1]}`: {cause['msg']}." for cause in error.errors()))
        case ClientDisconnect():
            return _problem(400, "The request was cut off.")
        case Unavailable():
            log.warning("request met an outage", cause=str(error))
            return _problem(503, "The service cannot reach its ledger or storage. Try again.", {"Retry-After": "2"})
    return _problem(500, "The service has a fault. Its log says where.")


def _problem(status: int, detail: str, headers: Mapping[str, str] | None = None) -> tuple[Problem, Mapping[str, str]]:
    text = detail.encode(errors="backslashreplace").decode()
    return Problem(title=HTTPStatus(status).phrase, status=status, detail=text), headers or {}
