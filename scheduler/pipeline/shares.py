"""Who gets the free places in the window."""

import heapq
from collections.abc import Sequence
from typing import NamedTuple


class Demand(NamedTuple):
    priority: int
    in_flight: int
    unfed: int


def share_out(free: int, demands: Sequence[Demand]) -> list[int]:
    """Each place goes to the highest priority, then to the job with the fewest in flight, then to the first listed."""
    shares = [0] * len(demands)
    queue = [(-demand.priority, demand.in_flight, index) for index, demand in enumerate(demands) if demand.unfed]
    heapq.heapify(queue)
    for _ in range(free):
        if not queue:
            break
        rank, in_flight, index = heapq.heappop(queue)
        shares[index] += 1
        if shares[index] < demands[index].unfed:
            heapq.heappush(queue, (rank, in_flight + 1, index))
    return shares
