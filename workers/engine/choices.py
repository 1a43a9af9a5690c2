"""Reducing each row's logits to the few tokens that a search can use."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import regex
import torch
from torch import Tensor

from keywright.workers.engine.vocabulary import Vocabulary
from keywright.workers.fudge.steering import CANDIDATES, Cursors, steer
from keywright.workers.words import LINKING_WORDS, STOPWORDS

# No line breaks, markup, quotes, opening brackets or parts of characters, which only a keyword or value may bring.
_PROSE_PIECE = regex.compile(r" ?[\p{L}\p{M}\p{Nd}\p{Sc}'’%&/°-]+|[ .,;:!?]|(?:%|\)|%\))[.,]")


class Query(NamedTuple):
    """What a search wants to know of one row, besides its likely tokens."""

    tokens: list[int]
    cursors: Cursors = ()
    factual: bool = False  # so no word that could make a claim is steered, lest a kettle become "the spacecraft"


class Choices(NamedTuple):
    """Log-probabilities of the next token, as the row's discriminators steer them."""

    likely: list[tuple[int, float]]  # the best ordinary tokens, best first
    wanted: dict[int, float]  # the tokens that the search asked about
    cursors: Cursors = ()


class Chooser:
    def __init__(self, vocabulary: Vocabulary, size: int, device: torch.device) -> None:
        ordinary = [
            token
            for token, piece in enumerate(vocabulary.pieces)
            if _PROSE_PIECE.fullmatch(piece) and token not in vocabulary.special
        ]
        self._penalty = torch.full((size,), -torch.inf, device=device)
        self._penalty[ordinary] = 0
        self._pieces = vocabulary.pieces

    @cached_property
    def _claims_nothing(self) -> Tensor:
        neutral = [token for token, piece in enumerate(self._pieces) if _is_neutral(piece)]
        return self._penalty.new_zeros(len(self._penalty), dtype=torch.bool).index_fill_(
            0, torch.tensor(neutral, device=self._penalty.device), True
        )

    @torch.inference_mode()
    def __call__(self, logits: Tensor, queries: Sequence[Query], count: int) -> list[Choices]:
        scores = logits.log_softmax(dim=-1, dtype=torch.float32)
        width = max(len(query.tokens) for query in queries)
        padded = [query.tokens + [0] * (width - len(query.tokens)) for query in queries]
        wanted = torch.tensor(padded, dtype=torch.long, device=scores.device)
        asked = scores.gather(1, wanted)
        cursors = [query.cursors for query in queries]
        values, tokens = scores.add_(self._penalty).topk(CANDIDATES if any(cursors) else count)
        if any(cursors):
            candidates = torch.cat([tokens, wanted], dim=1)
            pulls, cursors = steer(cursors, candidates)
            free = torch.tensor([not query.factual for query in queries], device=scores.device)
            pulls *= free[:, None] | self._claims_nothing[candidates]
            asked += pulls[:, CANDIDATES:]
            values, order = (values + pulls[:, :CANDIDATES]).topk(count)
            tokens = tokens.gather(1, order)
        rows = zip(tokens.tolist(), values.tolist(), queries, asked.tolist(), cursors, strict=True)
        return [
            Choices(list(zip(best, chances, strict=True)), dict(zip(query.tokens, answers, strict=False)), moved)
            for best, chances, query, answers, moved in rows
        ]


def _is_neutral(piece: str) -> bool:
    word = piece.strip().lower()
    return word in STOPWORDS or word in LINKING_WORDS if piece.startswith(" ") else not word.isalnum()
