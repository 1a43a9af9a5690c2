"""The key and the request rate, checked before any of a request's body is read."""

import hmac
import math
import time
from typing import Annotated

from fastapi import Depends, HTTPException
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

Credentials = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


class Guard:
    def __init__(self, key: str, requests_per_minute: int) -> None:
        self.key = key
        self._limiter = FixedWindowRateLimiter(MemoryStorage())
        self._rate = RateLimitItemPerMinute(requests_per_minute)

    async def admit(self, credentials: Credentials) -> None:
        if not (credentials and self.is_key(credentials.credentials)):
            detail = "The key is missing or wrong. Send `Authorization: Bearer KEY`, or set KEYWRIGHT_API_KEY."
            raise HTTPException(401, detail, {"WWW-Authenticate": "Bearer"})
        self.count_request()

    def is_key(self, offered: str) -> bool:
        return hmac.compare_digest(offered.encode(errors="surrogatepass"), self.key.encode())

    def count_request(self) -> None:
        """Only for a caller who has shown the key, so that a stranger cannot use up the allowance."""
        if not self._limiter.hit(self._rate):
            seconds = max(1, math.ceil(self._limiter.get_window_stats(self._rate).reset_time - time.time()))
            detail = f"Over the limit of {self._rate.amount:,} requests a minute. Poll with `?wait=SECONDS`."
            raise HTTPException(429, detail, {"Retry-After": str(seconds)})
