"""The frozen language model, as one loop over flat rows of tokens. What each row attends to is the caller's choice."""

from collections.abc import Callable
from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor

from keywright.workers.engine.linear import Int8Linear, Linear

# (layer, queries [Q, heads, d], keys [T, kv_heads, d], values [T, kv_heads, d]) -> [Q, heads, d]. Q may be below T.
Attend = Callable[[int, Tensor, Tensor, Tensor], Tensor]
# (linear layer, its input [T, in], its output [T, out]) -> the output with a prompt model's change
Adapt = Callable[[Linear, Tensor, Tensor], Tensor]
Layer = Callable[[Tensor], Tensor]

_CALIBRATION_TOKENS = 96


@dataclass(frozen=True)
class Block:
    attention_norm: Layer
    qkv: Linear
    out: Linear
    mlp_norm: Layer
    up: Linear
    activation: Layer
    down: Linear

    @property
    def linears(self) -> tuple[Linear, ...]:
        return self.qkv, self.out, self.up, self.down


@dataclass(frozen=True)
class Decoder:
    dtype: torch.dtype  # of the activations
    embedding: Tensor  # [vocabulary, width], in any precision
    position_embedding: Tensor | None  # [positions, width], for absolute positions
    frequencies: Tensor | None  # [d / 2], for rotary positions
    blocks: list[Block]
    norm: Layer
    head: Linear
    heads: int
    kv_heads: int
    head_size: int
    max_positions: int
    fingerprint: str

    def __post_init__(self) -> None:
        if any(isinstance(linear, Int8Linear) for linear in (self.head, *self.blocks[0].linears)):
            self._calibrate()

    def prompt_positions(self, length: int, start: int) -> range:
        """Rotary positions let a prompt stand just before the token at `start`; absolute ones cannot go below 0."""
        return range(length) if self.frequencies is None else range(start - length, start)

    def run(
        self, tokens: Tensor, positions: Tensor, attend: Attend, outputs: int, adapt: Adapt | None = None
    ) -> Tensor:
        """Logits [outputs, vocabulary] of the first rows. The others only give keys and values in the last layer."""

        def project(linear: Linear, x: Tensor) -> Tensor:
            return adapt(linear, x, linear(x)) if adapt else linear(x)

        x = self.embedding[tokens].to(self.dtype)
        if self.position_embedding is not None:
            x = x + self.position_embedding[positions]
        turn = None if self.frequencies is None else _rotation(self.frequencies, positions, x.dtype)
        for layer, block in enumerate(self.blocks):
            qkv = project(block.qkv, block.attention_norm(x)).unflatten(1, (-1, self.head_size))
            qk, values = qkv.split([self.heads + self.kv_heads, self.kv_heads], dim=1)
            if turn:
                qk = torch.addcmul(qk * turn[0], qk.roll(self.head_size // 2, dims=-1), turn[1])
            queries, keys = qk.split([self.heads, self.kv_heads], dim=1)
            if block is self.blocks[-1]:
                x, queries = x[:outputs], queries[:outputs]
            attended = attend(layer, queries, keys, values)
            if not len(x):
                return x.new_empty(0, len(self.embedding))
            x = project(block.out, attended.flatten(1)).add_(x)
            x = project(block.down, block.activation(project(block.up, block.mlp_norm(x)))).add_(x)
        return self.head(self.norm(x))

    @torch.no_grad()
    def _calibrate(self) -> None:
        """Gives each int8 layer its first input. Common tokens at random serve nearly as well as real text."""

        def attend(layer: int, queries: Tensor, keys: Tensor, values: Tensor) -> Tensor:
            q, k, v = (rows.transpose(0, 1) for rows in (queries, keys, values))
            return F.scaled_dot_product_attention(q, k, v, is_causal=True, enable_gqa=True).transpose(0, 1)

        # A vocabulary lists its bytes, and then its tokens from common to rare.
        spread = torch.rand(_CALIBRATION_TOKENS, generator=torch.Generator().manual_seed(0))
        tokens = (200 * 50**spread).long() % len(self.embedding)
        self.run(tokens, torch.arange(len(tokens)), attend, len(tokens))


def _rotation(frequencies: Tensor, positions: Tensor, dtype: torch.dtype) -> tuple[Tensor, Tensor]:
    """Cosines and signed sines, each [T, 1, d]."""
    angles = positions[:, None, None].float() * frequencies
    cos, sin = angles.cos().to(dtype), angles.sin().to(dtype)
    return torch.cat([cos, cos], dim=-1), torch.cat([-sin, sin], dim=-1)
