"""Keeps a bounded window of documents on the broker. Any number of feeders may run at once."""

import time
from collections.abc import Callable, Sequence
from functools import lru_cache

import structlog

from keywright.scheduler.jobs import Jobs
from keywright.scheduler.ledger import blocks, jobs, leases, workers
from keywright.scheduler.ledger.leases import Hint
from keywright.scheduler.pipeline.shares import Demand, share_out
from keywright.shared.storage import Missing

log = structlog.get_logger(__name__)

SWEEP_SECONDS = 0.5  # between looks at the workers' capacity and for expired leases


class Feeder:
    def __init__(self, service: Jobs, publish: Callable[[Sequence[Hint]], None]) -> None:
        self._ledger = service.ledger
        self._lease_seconds = service.settings.lease_seconds
        self._read_input = lru_cache(maxsize=16)(service.archive.read_input)
        self._publish = publish
        self._window = 0
        self._next_sweep = 0.0

    def step(self) -> bool:
        if time.monotonic() >= self._next_sweep:
            self._sweep()
        with self._ledger.begin() as db:
            free = self._window - leases.in_flight(db)
            hungry = jobs.hungry(db, free) if free > 0 else ()
        demands = [Demand(j.priority, j.in_flight, j.total - j.succeeded - j.failed - j.in_flight) for j in hungry]
        for job, share in zip(hungry, share_out(free, demands), strict=True):
            if share:
                self._feed(job, share)
        return bool(hungry)

    def _sweep(self) -> None:
        with self._ledger.begin() as db:
            self._window = workers.capacity(db).window
            # With nobody to take them, hints sent again would only pile up.
            hints = leases.resend_expired(db, self._lease_seconds) if self._window else []
        self._next_sweep = time.monotonic() + (SWEEP_SECONDS if self._window else 0)
        if hints:
            log.info("documents sent again", documents=len(hints), jobs=sorted({hint.job for hint in hints}))
            self._publish(hints)

    def _feed(self, job: jobs.JobRow, share: int) -> None:
        rows = self._next_rows(job, share)
        try:
            bodies = {row: self._line(job.id, row) for row in rows}
        except Missing:
            with self._ledger.begin() as db:
                jobs.fail(db, job, jobs.LOST_FILES)
            return
        with self._ledger.begin() as db:
            hints = leases.send(db, job, bodies, rows[-1] + 1, self._lease_seconds) if rows else []
        self._publish(hints)

    def _line(self, job_id: str, row: int) -> str:
        block, offset = divmod(row, blocks.BLOCK_ROWS)
        return self._read_input(job_id, block)[offset]

    def _next_rows(self, job: jobs.JobRow, share: int) -> list[int]:
        if not job.round:
            return list(range(job.next_row, job.next_row + share))
        rows: list[int] = []
        for block in range(job.next_row // blocks.BLOCK_ROWS, blocks.block_count(job)):
            with self._ledger.begin() as db:
                finished, shard = blocks.read(db, job.id, block)
            candidates = shard.unsucceeded if shard else blocks.rows_of(job, block)
            rows += [row for row in candidates if row >= job.next_row and row not in finished]
            if len(rows) >= share:
                break
        return rows[:share]
