"""Masked attention, with the query heads that share a key head laid side by side as rows."""

import torch
import torch.nn.functional as F
from torch import Tensor

from keywright.workers.engine.decoder import Decoder


def additive_mask(visible: Tensor, decoder: Decoder) -> Tensor:
    """[B, Q, K] booleans -> [B, 1, Q * query heads for each key head, K]."""
    mask = decoder.embedding.new_zeros(visible.shape, dtype=decoder.dtype).masked_fill_(~visible, -torch.inf)
    return mask.repeat_interleave(decoder.heads // decoder.kv_heads, dim=1)[:, None]


def attention(queries: Tensor, keys: Tensor, values: Tensor, mask: Tensor) -> Tensor:
    """Queries [B, Q, heads, d] over keys and values [B, kv_heads, K, d] -> [B, Q, heads, d]."""
    batch, rows, heads, size = queries.shape
    kv_heads = keys.shape[1]
    q = queries.reshape(batch, rows, kv_heads, -1).transpose(1, 2).reshape(batch, kv_heads, -1, size)
    if q.is_cpu and q.dtype == torch.bfloat16:
        # The fused CPU kernel widens to float32, and takes up to three times as long.
        attended = ((q * size**-0.5) @ keys.mT).add_(mask).softmax(-1) @ values
    else:
        attended = F.scaled_dot_product_attention(q, keys, values, mask)
    return attended.reshape(batch, kv_heads, rows, -1).transpose(1, 2).reshape(batch, rows, heads, size)
