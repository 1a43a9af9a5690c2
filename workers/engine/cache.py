"""Keys and values of every document in the batch, in one pool of small pages."""

import torch
from torch import Tensor

from keywright.workers.engine.decoder import Decoder

PAGE = 16  # cells; a cell holds one token's keys and values
_GROWTH = 1.25


class Cache:
    def __init__(self, decoder: Decoder) -> None:
        self._heads = decoder.kv_heads
        # Page 0 is never lent, and pads the shorter page lists.
        shape = (1, 2 * decoder.kv_heads, PAGE, decoder.head_size)
        self._layers = [decoder.embedding.new_zeros(shape) for _ in decoder.blocks]
        self._free: list[int] = []

    @property
    def pages_lent(self) -> int:
        return len(self._layers[0]) - 1 - len(self._free)

    def lend(self) -> int:
        if not self._free:
            size = len(self._layers[0])
            grown = int(size * _GROWTH) + 64
            for index, layer in enumerate(self._layers):
                self._layers[index] = torch.cat([layer, layer.new_zeros(grown - size, *layer.shape[1:])])
            self._free = list(range(grown - 1, size - 1, -1))
        return self._free.pop()

    def take_back(self, pages: list[int]) -> None:
        self._free += pages

    def write(self, layer: int, pages: Tensor, offsets: Tensor, keys: Tensor, values: Tensor) -> None:
        """Keys and values [T, kv_heads, d] go to the cells at `pages` [T] and `offsets` [T]."""
        self._layers[layer][pages, :, offsets] = torch.cat([keys, values], dim=1)

    def address(self, pages: Tensor) -> Tensor:
        """Page lists [B, P] -> what `read` takes, [2, B, kv_heads, P]."""
        heads = torch.arange(2 * self._heads, device=pages.device).view(2, 1, self._heads, 1)
        return pages[None, :, None, :] * (2 * self._heads) + heads

    def read(self, layer: int, address: Tensor) -> tuple[Tensor, Tensor]:
        """Keys and values, each [B, kv_heads, P * PAGE, d]."""
        store = self._layers[layer]
        keys, values = (
            store.flatten(0, 1).index_select(0, address.flatten()).view(*address.shape[:3], -1, store.shape[-1])
        )
        return keys, values
