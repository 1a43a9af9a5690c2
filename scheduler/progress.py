"""A job's progress and outcome, on stderr."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import timedelta

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn

from keywright.scheduler.job import Job
from keywright.scheduler.outputs.causes import Causes
from keywright.shared.records import Record

LINE_SECONDS = 10  # between lines, where stderr is not a terminal
INTERRUPTED = 130  # the exit status after Ctrl-C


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
    """Passes the records on. After the last, `notes` has a line for each cause of failure."""
    causes = Causes()
    for record in records:
        if record.error and record.status == "failed":
            causes.add(record.id, record.error)
        yield record
    notes += causes.lines("failed")


def summary(job: Job, notes: list[str]) -> str:
    counts = job.counts
    cancelled = f", {counts.cancelled:,} cancelled" if counts.cancelled else ""
    return "\n".join([f"{counts.succeeded:,} succeeded, {counts.failed:,} failed{cancelled}.", *notes])
