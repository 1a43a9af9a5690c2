"""What the benchmark needs of another engine."""

from collections.abc import Callable
from contextlib import contextmanager
from typing import NamedTuple

from tests.benchmarks.speed.sides import CACHE

KEEP_FREED_MEMORY = {"MALLOC_MMAP_THRESHOLD_": str(2**30), "MALLOC_TRIM_THRESHOLD_": str(2**32)}


class Prompts(NamedTuple):
    prefix: list[int]  # common to all, so a peer may cache it
    rests: list[list[int]]
    ends: list[int]
    room: int  # tokens

    @property
    def one_line(self):
        return len(self.ends) > 1


class Peer(NamedTuple):
    name: str
    # (base's folder, prompts, beams, **settings) -> each prompt's new tokens, and the seconds without start-up
    generate: Callable
    usual: Callable  # beams -> settings
    choices: dict[str, tuple]  # that tuning tries. A name in capitals is an environment variable.
    is_installed: Callable
    has_beams: bool = True


@contextmanager
def atomically(path):
    """Yields where to write, so that an interrupted conversion is not taken for a model."""
    CACHE.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"draft-{path.name}")
    yield draft
    draft.rename(path)
