"""Reducing each row's logits to the few tokens that a search can use."""

from collections.abc import Sequence
from typing import NamedTuple

import regex
import torch
from torch import Tensor

from keywright.workers.engine.vocabulary import Vocabulary

# No line breaks, markup, quotes, opening brackets or parts of characters, which only a keyword or value may bring.
_PROSE_PIECE = regex.compile(r" ?[\p{L}\p{M}\p{Nd}\p{Sc}'’%&/°-]+|[ .,;:!?]|(?:%|\)|%\))[.,]")


class Choices(NamedTuple):
    """Log-probabilities of the next token."""

    likely: list[tuple[int, float]]  # the best ordinary tokens, best first
    wanted: dict[int, float]  # the tokens that the search asked about


class Chooser:
    def __init__(self, vocabulary: Vocabulary, size: int, device: torch.device) -> None:
        ordinary = [
            token
            for token, piece in enumerate(vocabulary.pieces)
            if _PROSE_PIECE.fullmatch(piece) and token not in vocabulary.special
        ]
        self._penalty = torch.full((size,), -torch.inf, device=device)
        self._penalty[ordinary] = 0

    @torch.inference_mode()
    def __call__(self, logits: Tensor, wanted: Sequence[list[int]], count: int) -> list[Choices]:
        scores = logits.log_softmax(dim=-1, dtype=torch.float32)
        places = [row * scores.shape[1] + token for row, tokens in enumerate(wanted) for token in tokens]
        asked = iter(scores.take(torch.tensor(places, dtype=torch.long, device=scores.device)).tolist())
        best = scores.add_(self._penalty).topk(count)
        return [
            Choices(list(zip(tokens, values, strict=True)), {token: next(asked) for token in row})
            for tokens, values, row in zip(best.indices.tolist(), best.values.tolist(), wanted, strict=True)
        ]
