"""How many actors there are, how large, and which one gets a document. Pure functions."""

from collections.abc import Mapping, Sequence
from math import floor
from typing import NamedTuple

from keywright.shared.actor_messages import ActorStatus
from keywright.shared.settings import Settings

LONE_CELLS, PAIRED_CELLS = 8_000, 2_000  # in a batch; with the shipped models the embedded stack then stays under 3 GB


class Layout(NamedTuple):
    actors: int
    cpus: float  # of each
    gpus: float

    def fits(self, node: Mapping[str, float]) -> bool:
        return self.cpus <= node.get("CPU", 0) and self.gpus <= node.get("GPU", 0)

    @property
    def names(self) -> list[str]:
        """The size is in the name, so that actors of an earlier layout are told apart and retired."""
        size = f"{self.gpus:g}gpu" if self.gpus else f"{self.cpus:g}cpu"
        return [f"actor-{size}-{number}" for number in range(self.actors)]


def plan_layout(
    settings: Settings, size: int | None, device: str, nodes: Sequence[Mapping[str, float]], paired: bool = False
) -> Layout:
    """`size` is what an operator asked for. Without it the actors fill the cluster, less what is reserved.

    `paired` gives the cores to two actors. They do more than one, whose threads all wait while its Python searches.
    """
    size = settings.actors if size is None else size
    gpus = [node.get("GPU", 0) for node in nodes]
    if device == "cuda" or (device == "auto" and any(gpus)):
        room = floor(sum(gpus) - settings.reserved_gpus) * floor(1 / settings.actor_gpus)
        return Layout(max(1, room) if size is None else size, settings.actor_cpus or 1, settings.actor_gpus)

    cores = [node.get("CPU", 0) for node in nodes]
    usable = max(1, sum(cores) - settings.reserved_cpus)
    cpus = settings.actor_cpus or min(max(1, *cores), usable)
    if size is None and paired and not settings.actor_cpus and usable % 2 == 0:
        size = 2
    if size is None:
        return Layout(max(1, _fitting(cores, usable, cpus)), cpus, 0)
    if not settings.actor_cpus:
        while cpus > 1 and _fitting(cores, usable, cpus) < size:
            cpus -= 1
        if size > usable:
            cpus = 1 / -(-size // usable)  # several to a core
    return Layout(size, floor(cpus * 100) / 100, 0)


def batch_cells(layout: Layout) -> int | None:
    """The cache that each actor of a private cluster may fill."""
    return None if layout.gpus else LONE_CELLS if layout.actors == 1 else PAIRED_CELLS


def _fitting(cores: Sequence[float], usable: float, cpus: float) -> int:
    return int(min(sum(count // cpus for count in cores), usable // cpus))


def routing_cost(actor: ActorStatus, load: int, held: str | None, base: str) -> int:
    """In documents to wait behind. An actor changes its base model only when the holders are far busier."""
    if held in (base, None):
        return load
    return load + (2 if load else 1) * actor.slots
