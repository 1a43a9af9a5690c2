"""Attention on a CPU: each row reads just the cells that it sees, where they lie. Nothing is copied or padded."""

import warnings

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from keywright.workers.engine.cache import PAGE, Cache
from keywright.workers.engine.decoder import Decoder
from keywright.workers.engine.layout import Layout


class SparseAttention:
    def __init__(self, decoder: Decoder, cache: Cache, layout: Layout, rows: int) -> None:
        """For the first `rows` of the layout. A layer of the cache is read as a list of vectors of one head's size."""
        self._cache, self._to_values = cache, decoder.kv_heads * PAGE
        readers, cells = layout.visible[:rows].nonzero()
        vectors = layout.pages[layout.lanes[readers], cells // PAGE] * (2 * self._to_values) + cells % PAGE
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
        """[rows, heads, d] -> the same."""
        rows, heads, size = queries.shape
        vectors, starts = self._cache.layers[layer].view(-1, size), self._bounds[:-1]
        by_head = queries.transpose(0, 1).reshape(-1, size).float()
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
