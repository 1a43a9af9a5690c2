"""One job without a service, in a ledger of its own.

The ledger's folder is named after the request. So different commands do not meet, the same command finds what it had
done, and the folder goes once the result is safe.
"""

import shutil
import signal
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

import typer
from filelock import FileLock, Timeout

from keywright.scheduler.job import Job
from keywright.scheduler.jobs import Jobs
from keywright.scheduler.progress import INTERRUPTED
from keywright.shared.errors import Refused
from keywright.shared.logging import configure_logging
from keywright.shared.outage import Unavailable
from keywright.shared.registry import Registry
from keywright.shared.settings import MEMORY_BROKER, Settings

KEY = "run"  # the idempotency key of the one job


class PrivateLedger:
    def __init__(self, settings: Settings, registry: Registry, digest: str) -> None:
        self._folder, self._registry = settings.make_home() / "runs" / digest[:24], registry
        private = {"home": self._folder, "database_url": None, "broker_url": MEMORY_BROKER}
        self.settings = settings.model_copy(update=private)

    @contextmanager
    def opened(self, command: str, how_to_continue: str) -> Iterator[Jobs]:
        """Ctrl-C and SIGTERM end the command from here."""
        level = self.settings.log_level if "log_level" in self.settings.model_fields_set else "warning"
        configure_logging(level, json=False)
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            with self._lock(command), closing(Jobs(self.settings, self._registry)) as service:
                yield service
        except KeyboardInterrupt:
            typer.echo(f"Interrupted. {how_to_continue}", err=True)
            raise typer.Exit(INTERRUPTED) from None

    def submitted(self, submit: Callable[[], Job]) -> Job:
        """A job that is not accepted leaves no folder."""
        try:
            return submit()
        except (Refused, Unavailable, KeyboardInterrupt):
            self.remove()
            raise

    def remove(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)

    @contextmanager
    def _lock(self, command: str) -> Iterator[None]:
        try:
            lock = FileLock(self.settings.make_home() / "lock").acquire(timeout=1)
        except Timeout:
            raise Refused(f"Another `{command}` is at work on the same input and options. Wait for it.") from None
        with lock:
            yield
