"""The discriminators' embedding: the main directions of a base model's own, at four bits a number."""

from collections.abc import Sequence

import torch
import torch.nn.functional as F
from torch import Tensor

from keywright.workers.engine.vocabulary import Vocabulary

EMBEDDING = "embedding"
TOPICAL = 96

_WIDTH = 128
_STEP = 0.335  # standard deviations; the best even spacing of 16 levels for a normal variable


def compress(embedding: Tensor, paragraphs: Sequence[Sequence[int]] = ()) -> Tensor:
    """[vocabulary, any width] -> bytes [vocabulary, width / 2]. The first TOPICAL tell any `paragraphs` apart."""
    rows = F.normalize(embedding.float() - embedding.float().mean(dim=0), dim=1)
    blocks = [_topical(rows, paragraphs)] if paragraphs else []
    blocks.append(_strongest(rows))
    main = torch.cat(blocks, dim=1)[:, : min(_WIDTH, rows.shape[1] // 2 * 2)]
    # Equal variances, or a token's frequency and spelling would drown its meaning.
    high, low = (main / main.std(dim=0) / _STEP + 8).clamp(0, 15).to(torch.uint8).chunk(2, dim=1)
    return high << 4 | low


def expand(packed: Tensor) -> Tensor:
    return (torch.cat([packed >> 4, packed & 15], dim=1) - 7.5) * _STEP


def word_vectors(words: list[str], embedding: Tensor, vocabulary: Vocabulary) -> Tensor:
    """[words, width], of about length 1. The pieces of a rare word cancel out, so it counts for less."""
    pieces = [vocabulary.encode_words(word) for word in words]
    tokens = torch.tensor([token for word in pieces for token in word], dtype=torch.long, device=embedding.device)
    starts = torch.tensor([0, *map(len, pieces)], device=embedding.device).cumsum(0)[:-1]
    return F.embedding_bag(tokens, embedding, starts) / embedding.shape[1] ** 0.5


def _strongest(rows: Tensor) -> Tensor:
    return rows @ torch.linalg.eigh(rows.T @ rows).eigenvectors.flip(1)[:, :_WIDTH]


def _topical(rows: Tensor, paragraphs: Sequence[Sequence[int]]) -> Tensor:
    """Linear discriminant analysis: the directions along which tokens vary most between paragraphs, not within them."""
    bags = [torch.tensor(sorted(set(tokens))) for tokens in paragraphs if tokens]
    shares = torch.bincount(torch.cat(bags), minlength=len(rows))[:, None] / sum(map(len, bags))
    rows = rows - (shares * rows).sum(dim=0)
    variances, axes = torch.linalg.eigh((shares * rows).T @ rows)
    even = rows @ (axes / (variances + variances.mean()).sqrt())
    means = torch.stack([even[bag].mean(dim=0) for bag in bags])
    sums = (means - means.mean(dim=0)) * torch.tensor([len(bag) ** 0.5 for bag in bags])[:, None]
    topical = even @ torch.linalg.eigh(sums.T @ sums).eigenvectors.flip(1)[:, :TOPICAL]
    return (topical / topical.std(dim=0)).renorm(2, 0, TOPICAL**0.5)  # or a few long vectors would suit every topic
