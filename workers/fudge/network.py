"""One recurrent classifier of prefixes. A condition, such as a label or a word, chooses what it is asked."""

from collections.abc import Mapping
from typing import NamedTuple

import torch
from torch import Tensor


class Network(NamedTuple):
    """A gated recurrent unit with a bilinear head."""

    input: Tensor  # [features, 3 * size]
    bias: Tensor  # [3 * size]
    recurrent: Tensor  # [size, 3 * size]
    head: Tensor  # [condition + 1, size + 1]; the last row and column are biases

    @classmethod
    def blank(cls, features: int, size: int, condition: int, random: torch.Generator) -> "Network":
        def drawn(rows: int, columns: int) -> Tensor:
            return torch.randn(rows, columns, generator=random) / (3 * rows) ** 0.5

        bias = torch.zeros(3, size)
        bias[1] = torch.linspace(0, 3, size)  # some units start with a short memory and some with a long one
        return cls(
            drawn(features, 3 * size), bias.flatten(), drawn(size, 3 * size), torch.zeros(condition + 1, size + 1)
        )

    def start_as_average(self) -> None:
        """The state becomes a running mean of the first features, and the head its likeness to the condition."""
        size = min(self.size, len(self.input))
        self.input.mul_(0.1)[:size, 2 * self.size :][:, :size] = 0.5 * torch.eye(size)
        self.recurrent.mul_(0.1)
        self.bias[self.size : 2 * self.size] = 2
        self.head[:size, :size] = 2 * torch.eye(size)
        self.head[-1, -1] = -4  # most words never come

    @classmethod
    def among(cls, weights: Mapping[str, Tensor], part: str) -> "Network":
        return cls(*(weights[f"{part}.{name}"] for name in cls._fields))

    def named(self, part: str) -> dict[str, Tensor]:
        return {f"{part}.{name}": weight for name, weight in self._asdict().items()}

    @property
    def size(self) -> int:
        return len(self.recurrent)

    def gates(self, features: Tensor) -> Tensor:
        """[..., features] -> [..., 3 * size]"""
        return torch.nn.functional.linear(features, self.input.T, self.bias)

    def step(self, state: Tensor, gates: Tensor) -> Tensor:
        """States [..., size] after one token each. One state broadcasts over many tokens' gates."""
        (reset, keep, new), own = gates.chunk(3, dim=-1), (state @ self.recurrent).chunk(3, dim=-1)
        new = torch.addcmul(new, (reset + own[0]).sigmoid_(), own[2]).tanh_()
        return torch.lerp(new, state, (keep + own[1]).sigmoid_())

    def read(self, features: Tensor) -> Tensor:
        """[B, T, features] -> the state after every prefix, the empty one first: [B, T + 1, size]."""
        states = [features.new_zeros(len(features), self.size)]
        for gates in self.gates(features).unbind(1):
            states.append(self.step(states[-1], gates))
        return torch.stack(states, dim=1)

    def logits(self, states: Tensor, conditions: Tensor) -> Tensor:
        """States [B, T, size] under conditions [B or 1, K, condition] -> [B, T, K]."""
        questions = (conditions @ self.head[:-1] + self.head[-1]).mT
        return states @ questions[:, :-1] + questions[:, -1:]
