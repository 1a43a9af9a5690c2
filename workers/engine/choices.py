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

_BLOCK = 32  # tokens


class Query(NamedTuple):
    """What a search wants to know of one row, besides its likely tokens."""

    tokens: list[int]
    cursors: Cursors = ()
    factual: bool = False  # so no word that could make a claim is steered, lest a kettle become "the spacecraft"
    closed: bool = False  # only `tokens` matter, so `likely` is left empty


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
        open_rows = [row for row, query in enumerate(queries) if not query.closed]
        if len(open_rows) < len(queries):
            scores = scores[open_rows]
        values, tokens = _top(scores.add_(self._penalty), CANDIDATES if any(cursors) else count)
        if any(cursors):
            candidates = torch.cat([wanted.new_zeros(len(queries), CANDIDATES), wanted], dim=1)
            candidates[open_rows, :CANDIDATES] = tokens
            pulls, cursors = steer(cursors, candidates)
            free = torch.tensor([not query.factual for query in queries], device=scores.device)
            pulls *= free[:, None] | self._claims_nothing[candidates]
            asked += pulls[:, CANDIDATES:]
            values, order = (values + pulls[open_rows, :CANDIDATES]).topk(count)
            tokens = tokens.gather(1, order)
        likely = (list(zip(*row, strict=True)) for row in zip(tokens.tolist(), values.tolist(), strict=True))
        return [
            Choices([] if query.closed else next(likely), dict(zip(query.tokens, answers, strict=False)), moved)
            for query, answers, moved in zip(queries, asked.tolist(), cursors, strict=True)
        ]


def _top(scores: Tensor, count: int) -> tuple[Tensor, Tensor]:
    """As `topk`, which is slow on a CPU. The best tokens all lie in the `count` blocks with the greatest maxima."""
    blocks, rest = divmod(scores.shape[1], _BLOCK)
    if not scores.is_cpu or blocks < count:
        return scores.topk(count)
    # A block is every `blocks`th token, so that the maxima are taken a vector at a time.
    best = scores[:, rest:].unflatten(1, (_BLOCK, blocks)).amax(dim=1).topk(count, sorted=False).indices
    tokens = (best[:, :, None] + torch.arange(rest, scores.shape[1], blocks)).flatten(1)
    tokens = torch.cat([torch.arange(rest).expand(len(scores), rest), tokens], dim=1)
    values, order = scores.gather(1, tokens).topk(count)
    return values, tokens.gather(1, order)


def _is_neutral(piece: str) -> bool:
    word = piece.strip().lower()
    return word in STOPWORDS or word in LINKING_WORDS if piece.startswith(" ") else not word.isalnum()
