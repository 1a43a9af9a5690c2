"""Which waiting documents join an actor's batch. Touches no model and reads no clock."""

from collections.abc import Hashable
from typing import NamedTuple

TURN_SECONDS = 20  # how long one group may keep another waiting before it must make way


class Group(NamedTuple):
    """Only documents of one group share a batch."""

    base: str
    size: int


def group_of(base: str, crashes: int, batch_size: int) -> Group:
    """The documents of a crashed batch run a few at a time, and alone if that crashes too.

    So the one at fault is found, while a lost machine does not make a whole batch run one by one.
    """
    return Group(base, min(batch_size, (batch_size, 8, 1)[min(crashes, 2)]))


class Admission:
    def __init__(self) -> None:
        self.running: set[Hashable] = set()
        self.group: Group | None = None
        self._waiting: dict[Hashable, tuple[Group, float]] = {}  # in order of arrival
        self._turn_began = 0.0

    def wait(self, key: Hashable, group: Group, now: float) -> None:
        self._waiting[key] = (group, now)

    def leave(self, key: Hashable) -> None:
        self._waiting.pop(key, None)
        self.running.discard(key)

    def restart_turn(self, now: float) -> None:
        """Loading a model does not count towards a group's turn."""
        self._turn_began = now

    def admit(self, now: float) -> list[Hashable]:
        rival = next(((group, since) for group, since in self._waiting.values() if group != self.group), None)
        overdue = rival is not None and now - max(rival[1], self._turn_began) > TURN_SECONDS
        own = [] if overdue else self._waiting_in(self.group)
        if rival and not own and not self.running:
            self.group, self._turn_began = rival[0], now
            own = self._waiting_in(self.group)
        admitted = own[: self.group.size - len(self.running)] if self.group else []
        for key in admitted:
            del self._waiting[key]
        self.running.update(admitted)
        return admitted

    def _waiting_in(self, wanted: Group | None) -> list[Hashable]:
        return [key for key, (group, _) in self._waiting.items() if group == wanted]
