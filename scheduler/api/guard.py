"""The key and the request rate, checked before any of a request's body is read."""

import hmac
import math
import time
from collections.abc import Awaitable, Callable
from typing import Annotated

from fastapi import Depends, HTTPException
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

Credentials = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


def make_guard(key: str, requests_per_minute: int) -> Callable[[Credentials], Awaitable[None]]:
    limiter, rate = FixedWindowRateLimiter(MemoryStorage()), RateLimitItemPerMinute(requests_per_minute)

    async def guard(credentials: Credentials) -> None:
        if not (credentials and hmac.compare_digest(credentials.credentials.encode(), key.encode())):
            detail = "The key is missing or wrong. Send `Authorization: Bearer KEY`, or set KEYWRIGHT_API_KEY."
            raise HTTPException(401, detail, {"WWW-Authenticate": "Bearer"})
        # Counted after the key, so that a stranger cannot use up the allowance.
        if not limiter.hit(rate):
            seconds = max(1, math.ceil(limiter.get_window_stats(rate).reset_time - time.time()))
            detail = f"Over the limit of {requests_per_minute:,} requests a minute. Poll with `?wait=SECONDS`."
            raise HTTPException(429, detail, {"Retry-After": str(seconds)})

    return guard
