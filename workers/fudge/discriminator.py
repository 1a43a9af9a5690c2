"""A discriminator's weights, and what it is asked for one attribute."""

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
from safetensors.torch import load_file
from torch import Tensor

from keywright.shared.attributes import Attribute
from keywright.shared.catalog import WEIGHTS_FILE, Card, ModelFiles, shipped_folder
from keywright.shared.errors import Refused
from keywright.workers.engine.saving import save_model
from keywright.workers.engine.vocabulary import Vocabulary
from keywright.workers.fudge.embedding import EMBEDDING, TOPICAL, expand, word_vectors
from keywright.workers.fudge.network import Network
from keywright.workers.fudge.sounds import rhyming_words
from keywright.workers.fudge.verse import CUES, Line, Rhyme

# The networks of each task, with the size of their states.
PARTS = {"label": {"label": 64}, "topic": {"topic": TOPICAL}, "couplet": {"metre": 16, "rhyme": 32, "ending": 32}}

_PIECES_IN_WORD = 2


class Aim(NamedTuple):
    """One attribute, for one sentence."""

    discriminator: "Discriminator"
    condition: Tensor
    weights: tuple[float, ...]  # of each network


class Discriminator:
    def __init__(self, card: Card, weights: dict[str, Tensor], embedding: Tensor, vocabulary: Vocabulary) -> None:
        assert card.steering
        self.card, self.steering, self.weights = card, card.steering, weights
        self.embedding, self.vocabulary = embedding, vocabulary
        self.rhyme_tokens = lru_cache(1000)(self._rhyme_tokens)
        self._topic = lru_cache(100)(self._direction)

    @classmethod
    def blank(cls, card: Card, embedding: Tensor, vocabulary: Vocabulary, seed: int) -> "Discriminator":
        assert card.steering
        task, width, random = card.steering.task, embedding.shape[1], torch.Generator().manual_seed(seed)
        weights: dict[str, Tensor] = {}
        for part, size in PARTS[task].items():
            condition = len(card.steering.labels) or width
            network = Network.blank(width + CUES * (task == "couplet"), size, condition, random)
            if task == "topic":
                network.start_as_average()
            weights |= network.named(part)
        return cls(card, {name: weight.to(embedding.device) for name, weight in weights.items()}, embedding, vocabulary)

    @classmethod
    def load(cls, model: ModelFiles, vocabulary: Vocabulary, device: torch.device) -> "Discriminator":
        card = model.card
        if not card.steering or card.tokenizer != vocabulary.fingerprint:
            raise Refused(
                f"{card.ref} is not a discriminator for this tokenizer: it was trained for {card.base}. "
                "Train one with `keywright train discriminator --base`."
            )
        weights = load_file(model.folder / WEIGHTS_FILE, device=str(device))
        shared = card.steering.shared_embedding
        embedding = _shared(_find_embedding(model, shared), device) if shared else expand(weights.pop(EMBEDDING))
        return cls(card, {name: weight.float() for name, weight in weights.items()}, embedding, vocabulary)

    def save(self, card: Card, packed_embedding: Tensor, folder: Path) -> ModelFiles:
        own = {} if self.steering.shared_embedding else {EMBEDDING: packed_embedding}
        return save_model(card, self.weights | own, folder)

    @property
    def networks(self) -> list[Network]:
        return [Network.among(self.weights, part) for part in PARTS[self.steering.task]]

    @property
    def reads_verse(self) -> bool:
        return self.steering.task == "couplet"

    def aim(self, wish: Attribute, line: Line) -> Aim | None:
        """None if the wish steers nothing. `line` is the one that is about to be written, should it be verse."""
        weight = self.steering.weight if wish.weight is None else wish.weight
        if not weight:
            return None
        if self.steering.task == "label":
            labels = self.steering.labels
            condition = torch.eye(len(labels), device=self.embedding.device)[wish.label(self.card.name, labels)]
            return Aim(self, condition, (weight,))
        if self.steering.task == "topic":
            words = wish.words(self.card.name)
            direction, trust = self._topic(words) if words else (None, 0)
            return None if direction is None else Aim(self, direction, (weight * trust,))
        weights = weight, weight * bool(line.answers), weight
        return Aim(self, self.rhyme_vector(line.answers), weights) if wish.is_on(self.card.name) else None

    def features(self, tokens: Tensor, lines: Sequence[Line] = ()) -> Tensor:
        """[..., features]. For verse, `lines` are as they stand after each token."""
        embedded = F.embedding(tokens, self.embedding)
        if not self.reads_verse:
            return embedded
        cues = torch.from_numpy(np.array([line.cues for line in lines])).to(tokens.device).view(*tokens.shape, -1)
        return torch.cat([embedded, embedded.new_zeros(*tokens.shape, CUES).scatter_(-1, cues, 1.0)], dim=-1)

    def rhyme_vector(self, rhyme: Rhyme | None) -> Tensor:
        """A rhyme is known by the words that have it, so one that training never met needs no weights of its own."""
        tokens = self.rhyme_tokens(rhyme.sound) if rhyme else []
        return F.normalize(self.embedding[tokens].sum(dim=0), dim=0)

    def _rhyme_tokens(self, sound: str) -> list[int]:
        spellings = map(self.vocabulary.encode_words, rhyming_words().get(sound, ()))
        return [tokens[0] for tokens in spellings if len(tokens) == 1]

    def _direction(self, words: tuple[str, ...]) -> tuple[Tensor, float]:
        """The words' mean stands for them all. It says little if the tokenizer has only scraps of every one."""
        mean = word_vectors(list(words), self.embedding, self.vocabulary).mean(dim=0)
        pieces = min(len(self.vocabulary.encode_words(word)) / len(word.split()) for word in words)
        return F.normalize(mean, dim=0), min(1, _PIECES_IN_WORD / pieces) ** 2


def _find_embedding(model: ModelFiles, name: str) -> Path:
    """Its name holds its digest, so any file of that name will do."""
    for folder in (model.folder.parent, shipped_folder()):
        if (folder / name).is_file():
            return folder / name
    raise Refused(f"{model.card.ref} needs the embedding {name}. Put it beside the model's folder.")


@cache
def _shared(path: Path, device: torch.device) -> Tensor:
    return expand(load_file(path, device=str(device))[EMBEDDING])
