"""Lessons in metre, rhyme and sentence ends, from lines of verse and from stretches of prose about as long."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from random import Random
from typing import NamedTuple

import torch

from keywright.shared.sentences import split_sentences
from keywright.shared.training import DataReport
from keywright.workers.fudge.discriminator import Discriminator
from keywright.workers.fudge.sounds import sound_of
from keywright.workers.fudge.verse import SYLLABLES, Line, Rhyme
from keywright.workers.training.discriminators.lessons import HELD_OUT_EVERY, Lesson, Teacher, padded

_LINES = 128  # in a lesson
_VERSE_SHARE = 0.3
_TRIES = 12  # for a stretch of prose that scans, as few do


class Stretch(NamedTuple):
    text: str  # up to a stop, or to the word that overfills the line
    full: Line | None  # as it stood with ten syllables, if it ever did


class LineTeacher(Teacher):
    def __init__(self, prose: Sequence[str], poems: Sequence[Sequence[str]]) -> None:
        sentences = [words for text in prose for line in split_sentences(text) if len(words := line.split()) > 4]
        verse = [f"{line} {following}".split() for poem in poems for line, following in pairwise(poem)]
        self._held_out = sentences[::HELD_OUT_EVERY], verse[::HELD_OUT_EVERY]
        del sentences[::HELD_OUT_EVERY], verse[::HELD_OUT_EVERY]
        self._train = sentences, verse
        self.report = DataReport(trained=sum(map(len, self._train)), held_out=sum(map(len, self._held_out)))

    def draw(self, discriminator: Discriminator, random: Random) -> Lesson:
        return _lesson(discriminator, *self._train, random)

    def held_out(self, discriminator: Discriminator) -> list[Lesson]:
        return [_lesson(discriminator, *self._held_out, Random(seed)) for seed in range(4)]


def _lesson(discriminator: Discriminator, prose: list[list[str]], verse: list[list[str]], random: Random) -> Lesson:
    vocabulary, device = discriminator.vocabulary, discriminator.embedding.device
    stretches = [
        _stretch(random.choice(verse)) if random.random() < _VERSE_SHARE else _from_prose(prose, random)
        for _ in range(_LINES)
    ]
    ends = [sound_of(stretch.full.word).rhyme if stretch.full else None for stretch in stretches]
    sounds = list(filter(None, ends))
    rhymes = [Rhyme("", end if end and random.random() < 0.5 else random.choice(sounds)) for end in ends]
    tokens, counted = padded([vocabulary.encode_words(stretch.text) for stretch in stretches], device)
    lines = [
        line
        for rhyme, row in zip(rhymes, tokens.tolist(), strict=True)
        for line in list(accumulate((vocabulary.pieces[token] for token in row), Line.plus, initial=Line(rhyme)))[1:]
    ]
    targets = [
        (bool(full and full.iambic), end == rhyme.sound, bool(full and full.stopped))
        for (_, full), end, rhyme in zip(stretches, ends, rhymes, strict=True)
    ]
    conditions = torch.stack([discriminator.rhyme_vector(rhyme) for rhyme in rhymes])[:, None]
    features = discriminator.features(tokens, lines)
    return Lesson(features, counted, conditions, features.new_tensor(targets)[..., None, None])


def _from_prose(prose: list[list[str]], random: Random) -> Stretch:
    """Half are the ends of sentences, most of them with ten syllables to go. Half are picked for their metre."""
    closing, tries = random.random() < 0.5, random.choice((1, _TRIES))
    wanted = SYLLABLES if random.random() < 0.7 else random.randint(1, SYLLABLES + 2)
    for _ in range(tries):
        words = random.choice(prose)
        left = accumulate(Line().plus(word).syllables for word in reversed(words))
        tail = next((count for count, syllables in enumerate(left, 1) if syllables >= wanted), len(words))
        stretch = _stretch(words[-tail:] if closing else words[random.randrange(len(words) // 2) :])
        if stretch.full and stretch.full.iambic:
            break
    return stretch


def _stretch(words: list[str]) -> Stretch:
    line, full, taken = Line(), None, []
    for word in words:
        line = line.plus(f" {word}")
        taken.append(word)
        if line.syllables == SYLLABLES:
            full = line
        if line.stopped or line.syllables > SYLLABLES:
            break
    return Stretch(" ".join(taken), full)
