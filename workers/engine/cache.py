"""Keys and values of every document in the batch, in one pool of small pages."""

import torch
from torch import Tensor

from keywright.workers.engine.decoder import Decoder

PAGE = 16  # cells; a cell holds one token's keys and values
_GROWTH = 1.25
_PAGES_A_DOCUMENT = 24  # a full history, a prompt and a sentence's beams
_SHARE_OF_FREE_MEMORY = 0.25  # the rest is for a step's own work, and for other actors on the GPU


def pages_to_reserve(documents: int, page_bytes: int, free_bytes: int) -> int:
    return min(documents * _PAGES_A_DOCUMENT, int(free_bytes * _SHARE_OF_FREE_MEMORY) // page_bytes)


class Cache:
    """A cell's place is its page times PAGE, plus its offset in the page."""

    def __init__(self, decoder: Decoder, documents: int = 0) -> None:
        """Growing moves the pool, so on a GPU the first page that is lent reserves room for all the `documents`."""
        self._heads, self._documents = decoder.kv_heads, documents
        self.device = decoder.embedding.device
        dtype = torch.float32 if self.device.type == "cpu" else decoder.dtype  # for the sparse products
        # Page 0 is never lent: padding reads it and writes to it.
        shape = (1, 2 * decoder.kv_heads, PAGE, decoder.head_size)
        self.layers = [torch.zeros(shape, dtype=dtype, device=self.device) for _ in decoder.blocks]
        self.size = 1  # pages
        self._free: list[int] = []

    @property
    def pages_lent(self) -> int:
        return self.size - 1 - len(self._free)

    def lend(self) -> int:
        if not self._free:
            self._grow(max(int(self.size * _GROWTH) + 64, self._reserve()))
        return self._free.pop()

    def take_back(self, pages: list[int]) -> None:
        self._free += pages

    def write(self, layer: int, pages: Tensor, offsets: Tensor, cells: Tensor) -> None:
        """Keys beside values [T, 2 * kv_heads, d] go to `pages` [T] and `offsets` [T]."""
        store = self.layers[layer]
        store[pages, :, offsets] = cells.to(store.dtype)

    def copy_out(self, places: Tensor) -> Tensor:
        """[layers, places, 2 * kv_heads, d]."""
        pages, offsets = places // PAGE, places % PAGE
        return torch.stack([store[pages, :, offsets] for store in self.layers])

    def copy_in(self, places: Tensor, copies: Tensor) -> None:
        pages, offsets = places // PAGE, places % PAGE
        for layer, cells in enumerate(copies):
            self.write(layer, pages, offsets, cells)

    def address(self, pages: Tensor) -> Tensor:
        """Page lists [B, P] -> what `read` takes, [2, B, kv_heads, P]."""
        heads = torch.arange(2 * self._heads, device=pages.device).view(2, 1, self._heads, 1)
        return pages[None, :, None, :] * (2 * self._heads) + heads

    def read(self, layer: int, address: Tensor) -> tuple[Tensor, Tensor]:
        """Keys and values, each [B, kv_heads, P * PAGE, d]."""
        store = self.layers[layer]
        keys, values = (
            store.flatten(0, 1).index_select(0, address.flatten()).view(*address.shape[:3], -1, store.shape[-1])
        )
        return keys, values

    def _reserve(self) -> int:
        if self.device.type == "cpu":
            return 0
        page_bytes = sum(store[0].nbytes for store in self.layers)
        return pages_to_reserve(self._documents, page_bytes, torch.cuda.mem_get_info(self.device)[0])

    def _grow(self, size: int) -> None:
        for index, store in enumerate(self.layers):
            self.layers[index] = torch.cat([store, store.new_zeros(size - len(store), *store.shape[1:])])
        self._free = list(range(size - 1, self.size - 1, -1))
        self.size = size
