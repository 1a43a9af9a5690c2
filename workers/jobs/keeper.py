"""Keeps one attempt's checkpoints, progress and outcome in storage, for as long as it is the current attempt."""

import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from math import isfinite

from keywright.shared.outage import Unavailable, patiently
from keywright.shared.training import Progress
from keywright.shared.training_files import TrainingFiles
from keywright.shared.training_job import Outcome

REPORT_SECONDS = 1


class Keeper:
    """The loop's `Checkpoints`. They wait out an outage of the storage; reports never hold a step up."""

    def __init__(self, files: TrainingFiles, attempt: str) -> None:
        self._files, self._attempt = files, attempt
        self._progress: Progress | None = None

    def start(self) -> None:
        threading.Thread(target=self._keep_reporting, name="report", daemon=True).start()

    def read(self) -> bytes | None:
        return patiently(self._files.read_checkpoint)

    def write(self, data: bytes) -> None:
        patiently(partial(self._if_current, partial(self._files.write_checkpoint, data)))

    def report(self, progress: Progress) -> None:
        # JSON has no way to write a loss that has diverged.
        self._progress = progress.model_copy(
            update={"validations": tuple(result for result in progress.validations if isfinite(result.loss))}
        )

    def conclude(self, outcome: Outcome) -> None:
        outcome = outcome.model_copy(update={"progress": self._progress})
        patiently(partial(self._if_current, partial(self._files.write_outcome, self._attempt, outcome)))

    def _keep_reporting(self) -> None:
        while True:
            with suppress(Unavailable):
                self._if_current(self._write_progress)
            time.sleep(REPORT_SECONDS)

    def _write_progress(self) -> None:
        if self._progress:
            self._files.write_progress(self._attempt, self._progress)

    def _if_current(self, write: Callable[[], None]) -> None:
        if not self._files.allows(self._attempt):  # cancelled, deleted or started again elsewhere
            os._exit(1)
        write()
