"""A batch of texts with what holds for each once it is finished, and a discriminator's loss on all their prefixes."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple, Protocol

import torch
import torch.nn.functional as F
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from keywright.shared.training import DataReport
from keywright.workers.fudge.discriminator import Discriminator

HELD_OUT_EVERY = 25  # passages of unlabelled text


class Lesson(NamedTuple):
    features: Tensor  # [B, T, features]
    counted: Tensor  # [B, T + 1]: which prefixes there are, by their length
    conditions: Tensor  # [B or 1, K, condition]
    targets: Tensor  # [B, networks, T + 1 or 1, K]


class Teacher(Protocol):
    report: DataReport
    labels: tuple[str, ...] = ()

    def draw(self, discriminator: Discriminator, random: Random) -> Lesson: ...

    def held_out(self, discriminator: Discriminator) -> list[Lesson]: ...


def padded(texts: Sequence[Sequence[int]], device: torch.device) -> tuple[Tensor, Tensor]:
    """The tokens [B, T], and which prefixes there are."""
    tokens = pad_sequence([torch.tensor(text, dtype=torch.long) for text in texts], batch_first=True)
    counted = torch.arange(tokens.shape[1] + 1) <= torch.tensor([len(text) for text in texts])[:, None]
    return tokens.to(device), counted.to(device)


def logits(discriminator: Discriminator, lesson: Lesson) -> Tensor:
    """[B, networks, T + 1, K]"""
    return torch.stack([net.logits(net.read(lesson.features), lesson.conditions) for net in discriminator.networks], 1)


def prefix_loss(discriminator: Discriminator, lesson: Lesson) -> Tensor:
    """Each text counts the same, however long."""
    predicted = logits(discriminator, lesson)
    losses = F.binary_cross_entropy_with_logits(predicted, lesson.targets.expand_as(predicted), reduction="none")
    return ((losses.sum(dim=(1, 3)) * lesson.counted).sum(dim=1) / lesson.counted.sum(dim=1)).sum()


def hits(discriminator: Discriminator, lesson: Lesson, length: int | None) -> Tensor:
    """[B]: whether it is right after `length` tokens, or all. Of several conditions, its first choice counts."""
    ends = lesson.counted.cumsum(dim=1).argmax(dim=1).clamp(max=length or lesson.counted.shape[1])
    every = logits(discriminator, lesson)
    predicted, targets = (part[torch.arange(len(ends)), :, ends] for part in (every, lesson.targets.expand_as(every)))
    if predicted.shape[-1] == 1:
        return ((predicted > 0) == targets.bool()).float().mean(dim=(1, 2))
    return targets.gather(-1, predicted.argmax(dim=-1, keepdim=True)).mean(dim=(1, 2))
