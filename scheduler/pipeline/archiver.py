"""Moves finished blocks from the ledger to shards, and ends jobs. Any number of archivers may run at once."""

import structlog

from keywright.scheduler.job import ACTIVE
from keywright.scheduler.jobs import Jobs
from keywright.scheduler.ledger import blocks, jobs
from keywright.shared.storage import Missing

log = structlog.get_logger(__name__)


class Archiver:
    def __init__(self, service: Jobs) -> None:
        self._ledger = service.ledger
        self._archive = service.archive

    def step(self) -> bool:
        """One block of each job, so that a large job does not keep a small one from ending."""
        with self._ledger.begin() as db:
            waiting = jobs.unarchived(db, blocks.BLOCK_ROWS)
        return sum(self._advance(job) for job in waiting) > 0

    def _advance(self, job: jobs.JobRow) -> bool:
        if job.status == "deleted":
            self._archive.purge(job.id)
            return True
        try:
            moved = self._seal(job) if job.sealed < blocks.block_count(job) else self._close(job)
        except Missing:
            log.error("a job's files are missing from storage", job=job.id)
            with self._ledger.begin() as db:
                jobs.fail(db, job, jobs.LOST_FILES)
                moved = jobs.close(db, job, manifest=None)
        with self._ledger.begin() as db:
            deleted_meanwhile = not moved and not jobs.lock(db, job.id)
        if deleted_meanwhile:
            self._archive.purge(job.id)  # of what was just written
        return moved

    def _seal(self, job: jobs.JobRow) -> bool:
        block, rows = job.sealed, blocks.rows_of(job, job.sealed)
        with self._ledger.begin() as db:
            if blocks.is_in_flight(db, job.id, block):
                return False
            if job.round and (shard := blocks.read(db, job.id, block)[1]) and not shard.unsucceeded:
                return blocks.seal(db, job, block, None)
        entries = self._archive.entries(job, block)
        if len(entries) < len(rows):  # cancelled since `job` was read
            return False
        self._archive.write_shard(job, block, (entry.line for entry in entries.values()))
        with self._ledger.begin() as db:
            return blocks.seal(db, job, block, entries)

    def _close(self, job: jobs.JobRow) -> bool:
        manifest = self._archive.write_manifest(job) if job.total else None
        with self._ledger.begin() as db:
            closed = jobs.close(db, job, manifest)
        if closed:
            status = "completed" if job.status in ACTIVE else job.status
            log.info("job ended", job=job.id, status=status, succeeded=job.succeeded, failed=job.failed)
        return closed
