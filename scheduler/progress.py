"""A job's progress and outcome, on stderr."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import timedelta

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn

from keywright.scheduler.job import Job
from keywright.shared.records import Record

LINE_SECONDS = 10  # between lines, where stderr is not a terminal
FAILURES_SHOWN = 5


@contextmanager
def progress_display() -> Iterator[Callable[[Job], None]]:
    """Yields a function to call with the job, as often as it is polled."""
    console = Console(stderr=True)
    columns = (BarColumn(), TextColumn("{task.description}"))
    next_line = time.monotonic() + LINE_SECONDS
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("starting", total=None)

        def show(job: Job) -> None:
            nonlocal next_line
            bar.update(task, description=describe(job), total=job.counts.total, completed=job.counts.finished)
            if not console.is_terminal and time.monotonic() >= next_line:
                console.out(describe(job), highlight=False)
                next_line = time.monotonic() + LINE_SECONDS

        yield show


def describe(job: Job) -> str:
    parts = [f"{job.counts.finished:,}/{job.counts.total:,} documents"]
    if job.counts.failed:
        parts.append(f"{job.counts.failed:,} failed")
    if job.eta_seconds is not None:
        parts.append(f"{job.documents_per_second:,.1f} a second, {timedelta(seconds=job.eta_seconds)} left")
    return ", ".join(parts)


def noting_failures(records: Iterable[Record], notes: list[str]) -> Iterator[Record]:
    """Passes the records on, and adds a line to `notes` for each of the first that failed."""
    for record in records:
        if record.error and len(notes) < FAILURES_SHOWN:
            notes.append(f"  {record.id!r} failed ({record.error.code}): {record.error.message}")
        yield record


def summary(job: Job, notes: list[str]) -> str:
    counts = job.counts
    cancelled = f", {counts.cancelled:,} cancelled" if counts.cancelled else ""
    more = [f"  and {counts.failed - len(notes):,} more in the output"] if counts.failed > len(notes) else []
    return "\n".join([f"{counts.succeeded:,} succeeded, {counts.failed:,} failed{cancelled}.", *notes, *more])
