"""Attention on a CPU, with no padding. Most rows read just the cells that they see, where those lie in the cache."""

import warnings

import numpy as np
import torch
import torch.nn.functional as F
from numpy import ndarray
from torch import Tensor

from keywright.workers.engine.attention import additive_mask, attention
from keywright.workers.engine.cache import PAGE, Cache
from keywright.workers.engine.decoder import Decoder
from keywright.workers.engine.layout import Layout

_MOST_SPARSE = 1200  # cells that a lane's rows see between them; beyond, a copy and a dense product are faster


class CpuAttention:
    def __init__(self, decoder: Decoder, cache: Cache, layout: Layout, count: int) -> None:
        """For the first `count` rows of the layout."""
        lanes = layout.lanes[:count]
        dense = np.bincount(lanes, weights=np.count_nonzero(layout.visible[:count], axis=1)) > _MOST_SPARSE
        self._parts: list[tuple[Tensor, _Dense | _Sparse]] = []
        for lane in np.flatnonzero(dense):
            rows = np.flatnonzero(lanes == lane)
            self._parts.append((torch.from_numpy(rows), _Dense(decoder, cache, layout, rows)))
        if len(rows := np.flatnonzero(~dense[lanes])):
            self._parts.append((torch.from_numpy(rows), _Sparse(decoder, cache, layout, rows)))

    def __call__(self, layer: int, queries: Tensor) -> Tensor:
        """[count, heads, d] -> the same."""
        if len(self._parts) == 1:
            return self._parts[0][1](layer, queries.float()).to(queries.dtype)
        attended = queries.new_empty(queries.shape)
        for rows, part in self._parts:
            attended.index_copy_(0, rows, part(layer, queries.index_select(0, rows).float()).to(queries.dtype))
        return attended


class _Dense:
    def __init__(self, decoder: Decoder, cache: Cache, layout: Layout, rows: ndarray) -> None:
        """The `rows` are all of one lane."""
        visible = layout.visible[rows]
        width = np.flatnonzero(visible.any(axis=0))[-1] // PAGE + 1
        self._cache = cache
        self._address = cache.address(torch.from_numpy(layout.pages[layout.lanes[rows[:1]], :width]))
        self._mask = additive_mask(torch.from_numpy(visible[None, :, : width * PAGE]), decoder).float()

    def __call__(self, layer: int, queries: Tensor) -> Tensor:
        return attention(queries[None], *self._cache.read(layer, self._address), self._mask)[0]


class _Sparse:
    def __init__(self, decoder: Decoder, cache: Cache, layout: Layout, rows: ndarray) -> None:
        """A layer of the cache is read as a list of vectors of one head's size."""
        self._cache, self._to_values = cache, decoder.kv_heads * PAGE
        readers, cells = layout.visible[rows].nonzero()
        vectors = layout.pages[layout.lanes[rows[readers]], cells // PAGE] * (2 * self._to_values) + cells % PAGE
        heads = np.arange(decoder.heads) // (decoder.heads // decoder.kv_heads)
        self._keys = torch.from_numpy((heads[:, None] * PAGE + vectors).ravel())  # by head, then by row
        self._counts = np.tile(np.bincount(readers), decoder.heads)
        self._bounds = np.append(0, self._counts.cumsum())
        with warnings.catch_warnings(action="ignore"):  # torch calls the format a beta
            self._pattern = torch.sparse_csr_tensor(
                torch.from_numpy(self._bounds),
                self._keys,
                torch.zeros(len(self._keys)),
                (len(self._counts), cache.size * 2 * self._to_values),
                check_invariants=False,
            )

    def __call__(self, layer: int, queries: Tensor) -> Tensor:
        rows, heads, size = queries.shape
        vectors, starts = self._cache.layers[layer].view(-1, size), self._bounds[:-1]
        by_head = queries.transpose(0, 1).reshape(-1, size)
        weights = torch.sparse.sampled_addmm(self._pattern, by_head, vectors.T, alpha=size**-0.5).values()
        scores = weights.numpy()
        scores -= np.maximum.reduceat(scores, starts).repeat(self._counts)
        weights.exp_()
        values = vectors[self._to_values :]
        sums = F.embedding_bag(self._keys, values, torch.from_numpy(starts), mode="sum", per_sample_weights=weights)
        totals = torch.from_numpy(np.add.reduceat(scores, starts))
        attended = queries.new_empty(rows, heads, size)
        torch.div(sums.view(heads, rows, size), totals.view(heads, rows, 1), out=attended.transpose(0, 1))
        return attended
