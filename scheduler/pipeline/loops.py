"""Threads that repeat a step until told to stop, and outlast outages."""

import threading
from collections.abc import Callable
from typing import TypeVar

import structlog

from keywright.shared.outage import Unavailable

log = structlog.get_logger(__name__)

BUSY_PAUSE = 0.02  # seconds
OUTAGE_PAUSE = 1.0

T = TypeVar("T")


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


class Loops:
    def __init__(self) -> None:
        self._stop = threading.Event()
        self._threads: list[threading.Thread] = []

    def start(self, name: str, step: Callable[[], object], idle_pause: float) -> None:
        """The pause between steps grows to `idle_pause` while they return something false."""
        self._threads.append(threading.Thread(target=self._repeat, args=(step, idle_pause), name=name, daemon=True))
        self._threads[-1].start()

    def stop(self) -> None:
        self._stop.set()
        for thread in self._threads:
            thread.join(5)

    def _repeat(self, step: Callable[[], object], idle_pause: float) -> None:
        pause = 0.0
        while not self._stop.wait(pause):
            try:
                pause = BUSY_PAUSE if patiently(step, self._stop) else min(max(2 * pause, BUSY_PAUSE), idle_pause)
            except Stopped:
                return
            except Exception:
                log.exception("step failed", loop=threading.current_thread().name)
                pause = OUTAGE_PAUSE
