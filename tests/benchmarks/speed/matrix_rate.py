"""The most int8 operations a second that this machine does."""

import time
from concurrent.futures import ThreadPoolExecutor

import torch

from tests.benchmarks.speed.sides import CORES

ROWS, INPUTS, OUTPUTS = 512, 1024, 2048
PRODUCTS, TRIES = 20, 5


def int8_rate():
    """The best of several tries, in which each core multiplies by a packed matrix of its own in oneDNN."""
    torch.set_num_threads(1)
    multipliers, seconds = [_multiplier() for _ in range(CORES)], []
    with ThreadPoolExecutor(CORES) as pool:
        for _ in range(TRIES):
            started = time.perf_counter()
            list(pool.map(lambda multiply: multiply(), multipliers))
            seconds.append(time.perf_counter() - started)
    return 2 * ROWS * INPUTS * OUTPUTS * PRODUCTS * CORES / min(seconds)


def _multiplier():
    x = torch.randint(128, (ROWS, INPUTS), dtype=torch.uint8)
    packed = torch.ops.onednn.qlinear_prepack(torch.randint(-127, 128, (OUTPUTS, INPUTS), dtype=torch.int8), None)
    weight = (packed, torch.ones(OUTPUTS), torch.zeros(OUTPUTS, dtype=torch.long))

    def multiply():
        torch.set_num_threads(1)
        for _ in range(PRODUCTS):
            torch.ops.onednn.qlinear_pointwise(x, 1.0, 0, *weight, None, 1.0, 0, torch.float32, "none", [], "")

    return multiply
