"""The tokens that prompts and histories begin with, encoded once and then copied into every lane."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager

import torch
from torch import Tensor

from keywright.workers.engine.adapter import Adapter
from keywright.workers.engine.cache import Cache
from keywright.workers.engine.decoder import Decoder
from keywright.workers.engine.lane import Lane, Row

CELLS = 512  # when they are full, all is forgotten
_NEW_A_STEP = 32
_FIRST_TOKENS = 12  # kept of the first prompt. Each later one adds a single token, so only common starts grow long.


class Starts:
    def __init__(self, decoder: Decoder, cache: Cache, opening: int) -> None:
        """Every history must begin with the same `opening` tokens."""
        self._decoder, self._cache, self._opening = decoder, cache, opening
        self._copies: Tensor | None = None  # [layers, CELLS, 2 * kv_heads, d]
        self._known: dict[Hashable, tuple[int, int]] = {}  # which copy, and the position that it was encoded at
        self._new: dict[Hashable, tuple[int, int]] = {}  # in this step: the place in the cache, and the position
        self._reused: list[tuple[int, int, int]] = []  # in this step: which copy, its new place, how far it moves

    def __len__(self) -> int:
        return len(self._known)

    def forget(self) -> None:
        self._known.clear()

    @contextmanager
    def shared(self, members: Sequence[tuple[Lane, Adapter]]) -> Iterator[None]:
        """Around a step: takes the rows that are known out of the lanes, and learns from the others."""
        if len(self._known) + _NEW_A_STEP > CELLS:
            self.forget()
        self._new, self._reused = {}, []
        for lane, adapter in members:
            if lane.prompt_rows and adapter.transformation is None:  # its shift is added after keys are turned
                lane.prompt_rows = list(self._unknown_in_prompts(lane, adapter))
            if lane.textual_rows and lane.textual_rows[0].position < self._opening:
                lane.textual_rows = [
                    row
                    for row in lane.textual_rows
                    if row.position >= self._opening or not self._reuse(row.position, lane, row)
                ]
        if self._reused:
            self._copy_in()
        yield
        if self._new:
            self._copy_out()

    def _unknown_in_prompts(self, lane: Lane, adapter: Adapter) -> Iterator[Row]:
        start: Hashable = adapter
        enough = 0
        for row in lane.prompt_rows:
            if row.sees.bit_count() == 1:  # a prompt's first token
                start, enough = adapter, max(len(self._new) + 1, _FIRST_TOKENS - len(self._known))
            start = (start, row.token) if start and len(self._new) < enough else None
            if not (start and self._reuse(start, lane, row)):
                yield row

    def _reuse(self, start: Hashable, lane: Lane, row: Row) -> bool:
        """Whether the row's cell can be copied. If not, it will be kept while there is room."""
        if known := self._known.get(start):
            copy, position = known
            self._reused.append((copy, lane.place(row.cell), row.position - position))
        elif len(self._new) < _NEW_A_STEP:
            self._new.setdefault(start, (lane.place(row.cell), row.position))
        return bool(known)

    @torch.inference_mode()
    def _copy_in(self) -> None:
        assert self._copies is not None
        which, places, moves = torch.tensor(self._reused).to(self._cache.device, non_blocking=True).T
        copies = self._copies.index_select(1, which)
        if self._decoder.frequencies is not None:
            _turn(copies[:, :, : self._decoder.kv_heads], moves[:, None, None] * self._decoder.frequencies)
        self._cache.copy_in(places, copies)

    @torch.inference_mode()
    def _copy_out(self) -> None:
        places = torch.tensor([place for place, _ in self._new.values()]).to(self._cache.device, non_blocking=True)
        copies = self._cache.copy_out(places)
        if self._copies is None:
            self._copies = copies.new_empty(len(copies), CELLS, *copies.shape[2:])
        self._copies[:, len(self._known) : len(self._known) + len(places)] = copies
        for start, (_, position) in self._new.items():
            self._known[start] = len(self._known), position


def _turn(keys: Tensor, angles: Tensor) -> None:
    """Moves rotary keys [..., T, kv_heads, d] on by `angles` [T, 1, d / 2], in place."""
    (first, second), cos, sin = keys.chunk(2, dim=-1), angles.cos(), angles.sin()
    first[:], second[:] = (first * cos).addcmul_(second, sin, value=-1), (second * cos).addcmul_(first, sin)
