"""Lessons in which words a text will use later. Plain text labels itself."""

from collections.abc import Sequence
from random import Random

import torch

from keywright.shared.sentences import split_sentences
from keywright.shared.training import DataReport
from keywright.workers.fudge.discriminator import Discriminator
from keywright.workers.fudge.embedding import word_vectors
from keywright.workers.training.discriminators.lessons import HELD_OUT_EVERY, Lesson, Teacher, padded
from keywright.workers.words import stem

_TEXTS = 64  # in a lesson, where each is asked about the words drawn from them all
_WORDS_FROM_TEXT = 4
_TOKENS = 32  # of the longest prefix
_HORIZON = 70  # words from the start, within which one counts as used later


class TopicTeacher(Teacher):
    def __init__(self, texts: Sequence[str]) -> None:
        paragraphs = [split_sentences(text) for text in texts if len(text.split()) > _TOKENS // 2]
        self._held_out = paragraphs[::HELD_OUT_EVERY]
        self._train = [paragraph for index, paragraph in enumerate(paragraphs) if index % HELD_OUT_EVERY]
        self.report = DataReport(trained=sum(map(len, self._train)), held_out=sum(map(len, self._held_out)))

    def draw(self, discriminator: Discriminator, random: Random) -> Lesson:
        return _lesson(discriminator, self._train, random)

    def held_out(self, discriminator: Discriminator) -> list[Lesson]:
        return [_lesson(discriminator, self._held_out, Random(seed)) for seed in range(8)]


def _lesson(discriminator: Discriminator, paragraphs: list[list[str]], random: Random) -> Lesson:
    vocabulary, device = discriminator.vocabulary, discriminator.embedding.device
    texts, places, asked = [], [], []
    for paragraph in random.choices(paragraphs, k=_TEXTS):
        tokens: list[int] = []
        last: dict[str, int] = {}  # the longest prefix that each word still follows
        for word in " ".join(paragraph[random.randrange(max(1, len(paragraph) - 1)) :]).split()[:_HORIZON]:
            if stem(word):
                last[word.strip(".,;:()").lower()] = len(tokens)
            if len(tokens) < _TOKENS:
                tokens += vocabulary.encode_words(word)
        texts.append(tokens[:_TOKENS])
        places.append(last)
        # Drawn whether or not they are over by then, so that being asked about a word says nothing of the prefix.
        asked += random.sample(list(last), min(len(last), _WORDS_FROM_TEXT))
    prefixes, counted = padded(texts, device)
    until = torch.tensor([[last.get(word, -1) for word in asked] for last in places], device=device)
    targets = torch.arange(counted.shape[1], device=device)[:, None] <= until[:, None]
    conditions = word_vectors(asked, discriminator.embedding, vocabulary)[None]
    return Lesson(discriminator.features(prefixes), counted, conditions, targets[:, None].float())
