"""Each side of a comparison runs in a process of its own, with every core."""

import os
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

CORES = os.cpu_count()
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "keywright-benchmarks")


class Run(NamedTuple):
    texts: list[str]  # empty where a document failed
    seconds: float  # without start-up

    @property
    def rate(self):
        return len(self.texts) / self.seconds


def apart(function, *arguments, variables=(), **options):
    with patch.dict(os.environ, variables), ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function, *arguments, **options).result()
