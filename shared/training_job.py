"""What passes between a worker and the Ray job that trains."""

from keywright.shared.catalog import Card, Kind
from keywright.shared.recipe import Recipe
from keywright.shared.records import Frozen
from keywright.shared.training import Progress


class Plan(Frozen):
    """A training as it was accepted. Dump it with `exclude_unset=True`, so that the recipe stays as given."""

    name: str
    base: str
    parent: str | None  # pinned
    recipe: Recipe
    workers: int
    kind: Kind = "prompt"


class Seat(Frozen):
    """Where one worker of a training runs."""

    threads: int
    node: str | None = None  # None asks Ray for a GPU of its own, on any node
    gpu: int | None = None  # the number of a GPU that it shares on that node
    niceness: int = 0


class Attempt(Frozen):
    """One Ray job. It starts from the training's checkpoint, if there is one."""

    id: str
    job: str
    plan: Plan
    parent_stored: bool
    seats: tuple[Seat, ...]
    ray_address: str
    storage: str
    registry: str
    environment: dict[str, str]  # the engine's settings


class Trained(Frozen):
    card: Card
    weights: str  # their digest in the registry


class Outcome(Frozen):
    """One of `trained`, `refusal` and `crash` is set."""

    trained: Trained | None = None
    progress: Progress | None = None
    refusal: str | None = None
    crash: str | None = None  # may quote the data, so it is never logged
    trace: str | None = None  # where, for the log
