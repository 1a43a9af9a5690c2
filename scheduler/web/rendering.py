"""A template as a reply, under a policy that lets the page load nothing and run only its own script."""

import base64
import hashlib
from datetime import timedelta
from functools import cache
from typing import Any

from fastapi import Request, Response
from fastapi.responses import RedirectResponse
from jinja2 import ChoiceLoader, Environment, PackageLoader

from keywright.scheduler.job import Job
from keywright.scheduler.outputs.templating import templates
from keywright.scheduler.progress import describe, summary
from keywright.scheduler.training.display import describe_training

ROOT = "/ui"


def render(request: Request, template: str, status: int = 200, **values: Any) -> Response:
    signed_in = getattr(request.state, "signed_in", False)
    page = _environment().get_template(template).render(signed_in=signed_in, **values)
    return Response(page.encode(errors="replace"), status, safety_headers(), "text/html")


def redirect(path: str) -> Response:
    return RedirectResponse(ROOT + path, 303)


@cache
def safety_headers() -> dict[str, str]:
    policy = (
        f"default-src 'none'; style-src {_digest('style')}; script-src {_digest('script')}; img-src data:; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    )
    return {
        "Content-Security-Policy": policy,
        "Cache-Control": "no-store",
        "Referrer-Policy": "same-origin",  # `no-referrer` would also blank the Origin of the page's own posts
        "X-Content-Type-Options": "nosniff",
    }


def _digest(tag: str) -> str:
    """Of the one inline element in the template of that name."""
    element = _environment().get_template(f"{tag}.html").render()
    content = element.removeprefix(f"<{tag}>").removesuffix(f"</{tag}>")
    return f"'sha256-{base64.b64encode(hashlib.sha256(content.encode()).digest()).decode()}'"


@cache
def _environment() -> Environment:
    output = templates()
    assert output.loader
    environment = output.overlay(loader=ChoiceLoader([PackageLoader("keywright.scheduler.web"), output.loader]))
    environment.globals = output.globals | {"root": ROOT}
    environment.filters = output.filters | {
        "progress": _progress,
        "moment": "{:%Y-%m-%d %H:%M} UTC".format,
        "duration": lambda seconds: timedelta(seconds=round(seconds)),
    }
    return environment


def _progress(job: Job) -> str:
    if job.training:
        return describe_training(job)
    return summary(job, []) if job.ended else describe(job)
