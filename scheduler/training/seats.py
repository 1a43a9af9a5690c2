"""Where the workers of a training run, and on how many cores. A pure function."""

from collections import Counter
from collections.abc import Mapping

from keywright.shared.settings import Settings
from keywright.shared.training_job import Seat

NICENESS = 5  # on a core that both want, an actor then gets three quarters of the time
THREADS_BESIDE_GPU = 2


def plan_seats(
    settings: Settings, workers: int, device: str, nodes: Mapping[str, Mapping[str, float]], *, beside_actors: bool
) -> tuple[Seat, ...]:
    """By default the actors hold every core and GPU, so a training shares them unless some are reserved."""
    gpus = [(node, number) for node, has in nodes.items() for number in range(int(has.get("GPU", 0)))]
    if device == "cuda" or (device == "auto" and gpus):
        if settings.reserved_gpus >= workers or not gpus:
            return (Seat(threads=THREADS_BESIDE_GPU),) * workers
        shared = (gpus[-1 - rank % len(gpus)] for rank in range(workers))
        return tuple(Seat(threads=THREADS_BESIDE_GPU, node=node, gpu=number) for node, number in shared)

    cores = {node: int(has.get("CPU", 0)) for node, has in nodes.items()}
    seated: Counter[str] = Counter()
    for _ in range(workers):
        seated[max(cores, key=lambda node: cores[node] / (seated[node] + 1))] += 1
    # Each step waits for the slowest worker, so all get what the most crowded node can give.
    threads = min(cores[node] // count for node, count in seated.items())
    if beside_actors and settings.reserved_cpus:
        threads = min(threads, settings.reserved_cpus // workers)
    niceness = NICENESS if beside_actors else 0
    return tuple(Seat(threads=max(1, threads), node=node, niceness=niceness) for node in seated.elements())
