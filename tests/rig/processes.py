"""Starting, watching and ending the processes of a test."""

import ipaddress
import os
import random
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil

KEYWRIGHT = str(Path(sys.executable).with_name("keywright"))
ROOT = Path(__file__).parents[2]
PATIENCE = 120  # seconds; far more than anything should take, so that a busy machine fails no test

# Below the range that the system hands out, so that a port stays free while its server is down.
# Each of the two pytest processes has every other one.
_ports = iter(random.sample(range(20_000 + (os.environ.get("PYTEST_XDIST_WORKER") == "gw1"), 30_000, 2), 5_000))


def free_port():
    for port in _ports:
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise RuntimeError("No port is free.")


def wait_until(condition, what, seconds=PATIENCE, interval=0.1):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Waited {seconds} s for {what}."
        time.sleep(interval)
    return result


def is_listening(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port), timeout=1):
        return True
    return False


def clean_environment():
    """Nothing of the developer's own services or accounts, and no question to a cloud's metadata address."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("KEYWRIGHT_", "AWS_", "RAY_"))}
    return kept | {
        "PYTHONPATH": str(ROOT),
        "AWS_EC2_METADATA_DISABLED": "true",
        "AWS_CONFIG_FILE": os.devnull,
        "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
        "HF_HUB_OFFLINE": "1",
        "no_proxy": "127.0.0.1,localhost",
    }


def watchful_environment(notes):
    """Every Python process notes in this file that it is watched, and each host beyond loopback that it names."""
    return {"PYTHONPATH": os.pathsep.join([str(ROOT / "tests/rig/watchful"), str(ROOT)]), "WATCHFUL_LOG": str(notes)}


def addresses_in_use(processes):
    pids = {process.pid for process in processes}
    sockets = (socket for socket in psutil.net_connections() if socket.pid in pids)
    return {ipaddress.ip_address(socket.laddr.ip.removeprefix("::ffff:")) for socket in sockets}


def command_line(process):
    """Empty once the process has ended, as any member of a family may have."""
    try:
        return " ".join(process.cmdline())
    except psutil.Error:
        return ""


def is_running(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class Process:
    """A command that can be started again. What it prints is added to `log`."""

    def __init__(self, command, log, env=None, **popen):
        self._command, self._env, self._popen = [str(part) for part in command], env or clean_environment(), popen
        self.log = log
        self._child = None

    def start(self):
        with self.log.open("ab") as log:
            streams = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
            self._child = psutil.Popen(self._command, env=self._env, start_new_session=True, **streams, **self._popen)
        return self

    def output(self):
        return self.log.read_text(errors="replace")

    def family(self):
        with suppress(psutil.NoSuchProcess):
            if self._child and self._child.poll() is None:
                return [self._child, *self._child.children(recursive=True)]
        return []

    def wait_until(self, condition, what):
        def met():
            assert self._child.poll() is None, f"{self._command[0]} ended."
            return condition()

        try:
            return wait_until(met, what)
        except AssertionError as error:
            error.add_note(self.output()[-6000:])
            raise

    def send(self, number):
        """To the first process only: the others must follow by themselves."""
        self._child.send_signal(number)

    def wait(self):
        return self._child.wait(PATIENCE)

    def end(self, number=signal.SIGKILL):
        """Returns the exit status, once every process that the command started is gone."""
        family = self.family()
        self.send(number)
        status = self.wait()
        wait_until(lambda: not any(map(is_running, family)), f"the children of {self._command[0]} to end", seconds=30)
        return status

    def kill_all(self):
        family = self.family()
        for process in family:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        wait_until(lambda: not any(map(is_running, family)), "killed processes to go")
        if self._child:
            self._child.wait()
