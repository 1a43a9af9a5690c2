"""A training's progress and outcome, in words."""

import time
from collections.abc import Callable, Iterator, Mapping
from datetime import timedelta
from itertools import filterfalse

from rich.console import Console
from rich.text import Text

from keywright.scheduler.job import Job
from keywright.scheduler.progress import LINE_SECONDS
from keywright.shared.training import Validation


def describe_training(job: Job) -> str:
    assert job.training
    parts = [job.model or f"training {job.training.name}"]
    if progress := job.training.progress:
        parts.append(f"{progress.share_done:.0%} done, step {progress.step:,} of the {progress.stage} stage")
        if progress.loss is not None:
            parts.append(f"loss {progress.loss:.3f}")
        for result in progress.validations[-1:]:
            parts += (f"held-out {name} {share:.0%}" for name, share in result.shares.items())
    elif not job.ended:
        parts.append("not yet at its first step")
    if job.eta_seconds is not None:
        parts.append(f"{timedelta(seconds=job.eta_seconds)} left")
    if job.training.attempts > 1:
        parts.append(f"attempt {job.training.attempts}")
    return ", ".join(parts)


def findings(job: Job) -> Iterator[str]:
    """What is known so far of the data and the held-out sentences, a line at a time."""
    assert job.training
    if job.training.skipped_rows:
        yield f"Rows left out: {_by_reason(job.training.skipped_rows)}."
    if progress := job.training.progress:
        unit = "Texts" if job.training.kind == "discriminator" else "Sentences"
        yield f"{unit}: {progress.data.trained:,} to train on, {progress.data.held_out:,} held out."
        if progress.data.dropped:
            yield f"Dropped: {_by_reason(progress.data.dropped)}."
        yield from map(_validation, progress.validations)


def _by_reason(counts: Mapping[str, int]) -> str:
    return "; ".join(f"{count:,} {reason}" for reason, count in sorted(counts.items(), key=lambda item: -item[1]))


def _validation(result: Validation) -> str:
    when = f"{result.stage}, step {result.step:,}, {timedelta(seconds=round(result.seconds))}"
    shares = "".join(f", {name} {share:.1%}" for name, share in result.shares.items())
    return f"Held out ({when}): loss {result.loss:.3f}{shares}."


def watch_training(job: Job, poll: Callable[[], Job]) -> Job:
    """Shows the job on stderr until it ends. `poll` sets the pace."""
    console, said = Console(stderr=True, highlight=False), set[str]()
    next_line = time.monotonic() + LINE_SECONDS
    with console.status("starting") as status:
        while True:
            for line in filterfalse(said.__contains__, findings(job)):
                console.out(line)
                said.add(line)
            if job.ended:
                return job
            status.update(Text(describe_training(job)))
            if not console.is_terminal and time.monotonic() >= next_line:
                console.out(describe_training(job))
                next_line += LINE_SECONDS
            job = poll()
