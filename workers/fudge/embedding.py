"""The discriminators' embedding: the main directions of a base model's own, at four bits a number."""

import torch
import torch.nn.functional as F
from torch import Tensor

from keywright.workers.engine.vocabulary import Vocabulary

EMBEDDING = "embedding"

_WIDTH = 128
_STEP = 0.335  # standard deviations; the best even spacing of 16 levels for a normal variable


def compress(embedding: Tensor) -> Tensor:
    """[vocabulary, any width] -> bytes [vocabulary, width / 2]."""
    rows = F.normalize(embedding.float() - embedding.float().mean(dim=0), dim=1)
    _, directions = torch.linalg.eigh(rows.T @ rows)
    main = rows @ directions[:, -min(_WIDTH, len(directions) // 2 * 2) :]
    # Equal variances, or a token's frequency and spelling would drown its meaning.
    main = F.normalize(main / main.std(dim=0), dim=1) * main.shape[1] ** 0.5
    high, low = (main / _STEP + 8).clamp(0, 15).to(torch.uint8).chunk(2, dim=1)
    return high << 4 | low


def expand(packed: Tensor) -> Tensor:
    return (torch.cat([packed >> 4, packed & 15], dim=1) - 7.5) * _STEP


def word_vectors(words: list[str], embedding: Tensor, vocabulary: Vocabulary) -> Tensor:
    """[words, width], of about length 1. The pieces of a rare word cancel out, so it counts for less."""
    pieces = [vocabulary.encode_words(word) for word in words]
    tokens = torch.tensor([token for word in pieces for token in word], dtype=torch.long, device=embedding.device)
    starts = torch.tensor([0, *map(len, pieces)], device=embedding.device).cumsum(0)[:-1]
    return F.embedding_bag(tokens, embedding, starts) / embedding.shape[1] ** 0.5
