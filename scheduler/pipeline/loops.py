"""Threads that repeat a step until told to stop, and outlast outages."""

import threading
from collections.abc import Callable

import structlog

from keywright.shared.outage import OUTAGE_PAUSE, Stopped, patiently

log = structlog.get_logger(__name__)

BUSY_PAUSE = 0.02  # seconds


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
