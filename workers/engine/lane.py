"""One document's share of the cache, and the rows it feeds to the model. This is where attention is non-residual.

A set of cells is an integer with one bit for each. Beams differ only in the cells they see, so nothing is copied.
"""

from collections.abc import Sequence
from typing import NamedTuple

from keywright.workers.engine.cache import PAGE, Cache


class Path(NamedTuple):
    """A sequence of tokens: those that the textual stream has read, and those still waiting."""

    cells: int
    read: int
    waiting: tuple[int, ...]  # never empty: the last token is read only once a beam has continued from it

    @property
    def length(self) -> int:
        return self.read + len(self.waiting)

    def plus(self, tokens: tuple[int, ...]) -> "Path":
        return Path(self.cells, self.read, self.waiting + tokens)


class Row(NamedTuple):
    token: int
    position: int
    cell: int
    sees: int


class Lane:
    def __init__(self, cache: Cache) -> None:
        self._cache = cache
        self.pages: list[int] = []
        self.begin_step(0)

    def begin_step(self, keep: int) -> None:
        """Frees every cell outside `keep`, among them the last step's non-residual ones."""
        self._used = keep
        self._shared: dict[tuple[int, int], int] = {}
        self.steered_rows: list[Row] = []
        self.textual_rows: list[Row] = []
        self.prompt_rows: list[Row] = []

    def add_prompt(self, tokens: Sequence[int], positions: range) -> int:
        """Returns its cells. A prompt sees nothing but itself."""
        cells = 0
        for token, position in zip(tokens, positions, strict=True):
            cells = self._add(self.prompt_rows, token, position, cells)
        return cells

    def feed(self, path: Path, prompt: int) -> Path:
        """Asks for the token that follows `path` under the `prompt` cells, and returns the path after this step."""
        cells, position = path.cells, path.read
        for token in path.waiting[:-1]:
            if (cells, token) not in self._shared:
                self._shared[cells, token] = self._add(self.textual_rows, token, position, cells)
            cells, position = self._shared[cells, token], position + 1
        self._add(self.steered_rows, path.waiting[-1], position, cells | prompt)
        return Path(cells, position, path.waiting[-1:])

    def place(self, cell: int) -> int:
        return self.pages[cell // PAGE] * PAGE + cell % PAGE

    def close(self) -> None:
        self._cache.take_back(self.pages)
        self.pages = []

    def _add(self, rows: list[Row], token: int, position: int, sees: int) -> int:
        bit = ~self._used & (self._used + 1)  # the lowest free cell
        cell = bit.bit_length() - 1
        while cell >= len(self.pages) * PAGE:
            self.pages.append(self._cache.lend())
        self._used |= bit
        rows.append(Row(token, position, cell, sees | bit))
        return sees | bit
