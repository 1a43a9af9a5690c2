"""Which waiting documents join an actor's batch. Touches no model and reads no clock."""

from collections.abc import Hashable
from itertools import accumulate
from typing import NamedTuple

from keywright.shared.records import Document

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


def expected_cells(document: Document) -> int:
    """Roughly the most tokens that it will hold in the cache: a prompt, its beams, and a history of up to 256."""
    options = document.options
    facts = sum(len(fact.label) // 4 + len(fact.value) // 2 + 3 for fact in document.facts)  # a digit is a token
    history = facts + sum(len(text) // 4 + 2 for text in (document.context, *document.keywords))
    return 32 + 8 * options.beams + min(256, history + 20 * (options.sentences or 0))


class Admission:
    def __init__(self, cells: int | None = None) -> None:
        """A batch is also full once its documents expect that many `cells` between them."""
        self.running: set[Hashable] = set()
        self.group: Group | None = None
        self._waiting: dict[Hashable, tuple[Group, float]] = {}  # in order of arrival
        self._turn_began = 0.0
        self._budget = cells
        self._cells: dict[Hashable, int] = {}

    def slots(self, batch_size: int) -> int:
        """The size of a full batch of documents like those that are here."""
        expected = sum(self._cells.values())
        fitting = self._budget * len(self._cells) // expected if self._budget and expected else batch_size
        return max(1, min(batch_size, fitting))

    def wait(self, key: Hashable, group: Group, now: float, cells: int = 0) -> None:
        self._waiting[key] = (group, now)
        self._cells[key] = cells

    def leave(self, key: Hashable) -> None:
        self._waiting.pop(key, None)
        self._cells.pop(key, None)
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
        admitted = self._within_budget(own[: self.group.size - len(self.running)]) if self.group else []
        for key in admitted:
            del self._waiting[key]
        self.running.update(admitted)
        return admitted

    def _within_budget(self, keys: list[Hashable]) -> list[Hashable]:
        if not self._budget:
            return keys
        left = self._budget - sum(self._cells[key] for key in self.running)
        fitting = sum(total <= left for total in accumulate(self._cells[key] for key in keys))
        return keys[: fitting if self.running else max(1, fitting)]

    def _waiting_in(self, wanted: Group | None) -> list[Hashable]:
        return [key for key, (group, _) in self._waiting.items() if group == wanted]
