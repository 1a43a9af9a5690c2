"""What the training loop needs from whoever runs it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from torch import Tensor


class Checkpoints(Protocol):
    """Holds the latest checkpoint of one training. A write is atomic."""

    def write(self, data: bytes) -> None: ...

    def read(self) -> bytes | None: ...


@dataclass(frozen=True)
class Team:
    """This worker's place among those that train one model."""

    rank: int = 0
    size: int = 1
    add_up: Callable[[Tensor], object] = lambda tensor: None  # in place, over all workers; every worker calls it


ALONE = Team()
