"""A part that is out of reach, and waiting for it."""

import threading
from collections.abc import Callable
from typing import TypeVar

import structlog

log = structlog.get_logger(__name__)

OUTAGE_PAUSE = 1.0  # seconds

T = TypeVar("T")


class Unavailable(ConnectionError):
    """The ledger, the storage or the broker is out of reach. Nothing was lost, and the same call may be made again."""


class Stopped(Exception):
    """The process was told to stop while it waited."""


def patiently(call: Callable[[], T], stop: threading.Event | None = None) -> T:
    """Repeats the call for as long as a part is out of reach. An outage is logged when its cause changes."""
    cause, stop = None, stop or threading.Event()
    while True:
        try:
            result = call()
        except Unavailable as outage:
            if cause != (cause := str(outage)):
                log.warning("waiting for an outage to end", cause=cause)
            if stop.wait(OUTAGE_PAUSE):
                raise Stopped from outage
        else:
            if cause:
                log.info("outage ended")
            return result
