"""On PYTHONPATH, makes every Python process note each host that it names, and stops it short of any but loopback."""

import os
import sys

LOOPBACK = ("127.0.0.1", "::1", "localhost", "::ffff:127.0.0.1")


def _watch(event, arguments):
    if event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    elif event in ("socket.getaddrinfo", "socket.gethostbyname") and arguments[0]:
        host = arguments[0]
    else:
        return
    if host not in LOOPBACK:
        _note(f"outside {host}")
        raise OSError(f"{host} is outside this machine")


def _note(line):
    with open(os.environ["WATCHFUL_LOG"], "a") as log:  # noqa: PTH123
        log.write(f"{line} {os.getpid()}\n")


_note("watching")
sys.addaudithook(_watch)
