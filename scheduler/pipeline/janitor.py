"""A process that clears up after a private Ray cluster, however the cluster's owner ends.

Most of Ray's processes die with their parent, but its two agents spend a minute trying to report that.
"""

import os
import select
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

import psutil


@contextmanager
def cleared_up(folder: str) -> Iterator[Callable[[], object]]:
    """At the end, kills the children started from now until the yielded function is called, and removes `folder`."""
    command = [sys.executable, "-P", __file__, str(os.getpid()), folder]
    # In a session of its own, out of reach of a signal to the whole group.
    with subprocess.Popen(command, stdin=subprocess.PIPE, bufsize=0, start_new_session=True) as janitor:
        assert janitor.stdin
        yield partial(janitor.stdin.write, b".")


def _watch(owner_pid: int, folder: str) -> None:
    itself = psutil.Process()
    family: set[psutil.Process] = set()
    started = False
    while not started:
        started = bool(select.select([sys.stdin], [], [], 0.25)[0])
        with suppress(psutil.NoSuchProcess):
            if (owner := itself.parent()) and owner.pid == owner_pid:
                family.update(owner.children(recursive=True))
    sys.stdin.buffer.read()  # until the owner closes the pipe, or dies
    for process in family - {itself}:
        with suppress(psutil.NoSuchProcess):  # also if its number has been given to another
            if process.create_time() >= itself.create_time():
                process.kill()
    shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__":
    _watch(int(sys.argv[1]), sys.argv[2])
