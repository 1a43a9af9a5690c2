"""Runs this command again as a child, and starts it anew whenever it dies."""

import os
import signal
import subprocess
import sys
import threading
import time
from types import FrameType

import structlog

log = structlog.get_logger(__name__)

_MARK = "_KEYWRIGHT_SUPERVISED"
_FINAL = (0, 2)  # stopped on request, or refused


def is_supervised() -> bool:
    return _MARK in os.environ


def end_with_supervisor() -> None:
    """Its pipe closes however it dies, so a kill -9 of the supervisor is a kill of the whole."""

    def watch() -> None:
        os.read(sys.stdin.fileno(), 1)
        os._exit(1)

    if is_supervised():
        threading.Thread(target=watch, name="supervisor", daemon=True).start()


def supervise() -> int:
    command = [sys.executable, "-P", "-m", "keywright.scheduler.cli", *sys.argv[1:]]
    child: subprocess.Popen[bytes] | None = None
    stopping = False

    def forward(number: int, _frame: FrameType | None) -> None:
        nonlocal stopping
        stopping = True
        if child:
            child.send_signal(number)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, forward)
    while not stopping:
        child = subprocess.Popen(command, stdin=subprocess.PIPE, env=os.environ | {_MARK: "1"})
        with child:
            if stopping:
                child.terminate()
            if child.wait() in _FINAL:
                return child.returncode
        if not stopping:
            log.error("starting again", exit_status=child.returncode)
            time.sleep(1)
    return 0
