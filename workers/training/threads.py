"""How a worker spends its cores."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import torch


class Pool(ThreadPoolExecutor):
    def __init__(self, size: int) -> None:
        super().__init__(size)
        self.size = size


@contextmanager
def side_by_side(most: int) -> Iterator[Pool]:
    """Whole packs side by side keep cores busier than threads within each small operation.

    Those wait for each other thousands of times a step, which beside other busy programs takes many times as long.
    """
    cores = torch.get_num_threads()
    size = min(cores, most)
    torch.set_num_threads(cores // size)
    try:
        with Pool(size) as pool:
            yield pool
    finally:
        torch.set_num_threads(cores)
