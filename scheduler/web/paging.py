"""One page of a job's documents. Only the blocks that hold them are read, so any depth costs the same."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from keywright.scheduler.archive import Archive, current_document
from keywright.scheduler.job import Conflict
from keywright.scheduler.jobs import Jobs
from keywright.scheduler.ledger import blocks, jobs
from keywright.shared.records import Document, Record
from keywright.shared.storage import Missing

PAGE_ROWS = 25


class Shown(NamedTuple):
    row: int
    document: Document
    record: Record | None  # None until it is written


class Page(NamedTuple):
    rows: list[Shown]
    previous: int | None  # the rows at which the pages on either side start
    next: int | None


def read_page(service: Jobs, job_id: str, start: int = 0, *, only_failed: bool = False) -> Page:
    """Rows count from 0."""
    with service.ledger.begin() as db:
        job = jobs.get(db, job_id)
        start = min(start, job.total)
        ahead, behind = range(start, job.total), range(start - 1, -1, -1)
        later, earlier = (
            blocks.failed_rows(db, job, rows, limit) if only_failed else rows[:limit]
            for rows, limit in ((ahead, PAGE_ROWS + 1), (behind, PAGE_ROWS))
        )
    try:
        rows = list(_read(service.archive, job, later[:PAGE_ROWS]))
    except Missing:
        raise Conflict(jobs.LOST_FILES.message) from None
    return Page(rows, earlier[-1] if earlier else None, later[-1] if len(later) > PAGE_ROWS else None)


def _read(archive: Archive, job: jobs.JobRow, rows: Sequence[int]) -> Iterator[Shown]:
    for block, group in groupby(rows, lambda row: row // blocks.BLOCK_ROWS):
        lines, entries = archive.read_input(job.id, block), archive.entries(job, block)
        for row in group:
            record = Record.model_validate_json(entries[row].line) if row in entries else None
            yield Shown(row, current_document(job, lines[row % blocks.BLOCK_ROWS]), record)
