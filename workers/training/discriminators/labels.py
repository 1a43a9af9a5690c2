"""Lessons from texts that each have a label."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from random import Random

import torch
import torch.nn.functional as F

from keywright.shared.cells import shown
from keywright.shared.errors import Refused
from keywright.shared.sentences import split_sentences
from keywright.shared.training import DataReport, Sample
from keywright.workers.fudge.discriminator import Discriminator
from keywright.workers.training.discriminators.lessons import Lesson, Teacher, padded

MIN_TEXTS = 5  # of each label
TEXTS_IN_LESSON = 64

_TOKENS = 48
_HELD_OUT_SHARE, _MAX_HELD_OUT = 0.1, 500  # of each label
_NOISE = 0.5  # on the embedding, without which a small table is soon learnt by heart


class LabelTeacher(Teacher):
    def __init__(self, samples: Sequence[Sample]) -> None:
        texts: dict[str, set[str]] = defaultdict(set)
        for sample in samples:
            texts[str(sample.label)].update(sample.texts)
        self.labels = tuple(sorted(texts))
        self._train: list[list[str]] = []
        self._held_out: list[tuple[str, int]] = []
        for index, label in enumerate(self.labels):
            own = sorted(texts[label], key=lambda text: (zlib.crc32(text.encode()), text))
            if len(own) < MIN_TEXTS:
                raise Refused(
                    f"Each label needs at least {MIN_TEXTS} different texts, and {shown(label)} has {len(own)}. "
                    "Add some, or take its rows out."
                )
            count = min(_MAX_HELD_OUT, max(1, round(len(own) * _HELD_OUT_SHARE)))
            self._held_out += [(text, index) for text in own[:count]]
            self._train.append(own[count:])
        self.commonest_share = max(Counter(label for _, label in self._held_out).values()) / len(self._held_out)
        trained = sum(map(len, self._train))
        repeated = len(samples) - trained - len(self._held_out)
        dropped = {"repeated": repeated} if repeated > 0 else {}
        self.report = DataReport(trained=trained, held_out=len(self._held_out), dropped=dropped)

    def draw(self, discriminator: Discriminator, random: Random) -> Lesson:
        """Labels come equally often, so that a rare one steers as well. A text starts at any of its sentences."""
        labels = random.choices(range(len(self.labels)), k=TEXTS_IN_LESSON)
        sentences = (split_sentences(random.choice(self._train[label])) for label in labels)
        texts = [" ".join(own[random.randrange(len(own)) :]) for own in sentences]
        lesson = self._lesson(discriminator, list(zip(texts, labels, strict=True)))
        noise = torch.randn(lesson.features.shape, generator=torch.Generator().manual_seed(random.getrandbits(62)))
        lesson.features.add_(noise.to(lesson.features.device), alpha=_NOISE)
        return lesson

    def held_out(self, discriminator: Discriminator) -> list[Lesson]:
        starts = range(0, len(self._held_out), TEXTS_IN_LESSON)
        return [self._lesson(discriminator, self._held_out[start : start + TEXTS_IN_LESSON]) for start in starts]

    def _lesson(self, discriminator: Discriminator, pairs: list[tuple[str, int]]) -> Lesson:
        device, encode = discriminator.embedding.device, discriminator.vocabulary.encode_words
        tokens, counted = padded([encode(text[: 20 * _TOKENS])[:_TOKENS] for text, _ in pairs], device)
        targets = F.one_hot(torch.tensor([label for _, label in pairs], device=device), len(self.labels)).float()
        conditions = torch.eye(len(self.labels), device=device)[None]
        return Lesson(discriminator.features(tokens), counted, conditions, targets[:, None, None])
