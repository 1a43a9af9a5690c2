"""Signing in. The cookie is a signed time: no process stores it, and a new key voids it."""

import hashlib
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, HTTPException, Query, Request, Response
from itsdangerous import TimestampSigner

from keywright.scheduler.api.bodies import receive_fields
from keywright.scheduler.api.guard import Guard
from keywright.scheduler.web.rendering import ROOT, redirect, render

COOKIE = "keywright_session"
SESSION_SECONDS = 12 * 3600


class Sessions:
    def __init__(self, guard: Guard) -> None:
        self.guard = guard
        self._signer = TimestampSigner(guard.key, "session", key_derivation="hmac", digest_method=hashlib.sha256)

    async def admit(self, request: Request) -> None:
        if not self._signer.validate(request.cookies.get(COOKIE, ""), SESSION_SECONDS):
            wanted = f"{request.url.path.removeprefix(ROOT)}?{request.url.query}".rstrip("?")
            query = f"?{urlencode({'next': wanted})}" if request.method == "GET" and wanted != "/" else ""
            raise HTTPException(303, "Sign in first.", {"Location": f"{ROOT}/sign-in{query}"})
        request.state.signed_in = True
        self.guard.count_request()

    def start(self, request: Request, response: Response) -> None:
        # The browser's own word for the scheme, since a proxy in front may be what speaks TLS.
        secure = request.headers.get("origin", str(request.url)).startswith("https:")
        cookie = self._signer.sign("session").decode()
        response.set_cookie(COOKIE, cookie, SESSION_SECONDS, path=ROOT, secure=secure, httponly=True, samesite="lax")


async def refuse_other_sites(request: Request) -> None:
    """Judges by headers that no page can set, so before any body is read. SameSite alone lets in other ports."""
    if request.method == "GET":
        return
    if site := request.headers.get("sec-fetch-site"):  # sent only over TLS or to loopback
        own = site == "same-origin"
    else:
        own = request.headers.get("origin", "").partition("://")[2] == request.url.netloc
    if not own:
        raise HTTPException(403, "This form was not sent from Keywright's own page. Open the page and send it again.")


def sign_in_pages(sessions: Sessions) -> APIRouter:
    router = APIRouter()

    @router.get("/sign-in")
    async def form(request: Request, wanted: Annotated[str, Query(alias="next")] = "/") -> Response:
        return render(request, "sign_in.html", wanted=wanted, wrong=False)

    @router.post("/sign-in")
    async def sign_in(request: Request) -> Response:
        fields = await receive_fields(request, 2)
        wanted = fields.get("next", "/")
        if not sessions.guard.is_key(fields.get("key", "").strip()):
            return render(request, "sign_in.html", 403, wanted=wanted, wrong=True)
        response = redirect(wanted if wanted.startswith("/") and ".." not in wanted else "/")
        sessions.start(request, response)
        return response

    @router.post("/sign-out")
    async def sign_out() -> Response:
        response = redirect("/sign-in")
        response.delete_cookie(COOKIE, ROOT)
        return response

    return router
