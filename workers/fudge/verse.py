"""A line of iambic pentameter in the making, and the cues that the couplet's discriminators get about it."""

from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import regex

from keywright.workers.fudge.sounds import begins_word, rhyme_of, sound_of

SYLLABLES = 10

_FIRST_LINE = range(6, 14)  # syllables, with room for guessed ones
_PARTS = regex.compile(r"([\w'’]+)|[^\w'’]")
_IN_WORD, _NEW_WORD, _PAUSE, _STOP = range(4)
_MOST = SYLLABLES + 2
# Syllables before the last word and with it; how it is stressed; what came last; whether it rhymes.
_, *_OFFSETS, CUES = accumulate((0, _MOST + 1, _MOST + 1, 5, 4, 2))


class Rhyme(NamedTuple):
    word: str
    sound: str


class Line(NamedTuple):
    answers: Rhyme | None = None
    before: int = 0  # syllables before the last word
    regular: bool = True  # those are iambic
    word: str = ""  # the last, which may still grow
    last: int = _PAUSE

    def plus(self, text: str) -> "Line":
        answers, before, regular, word, last = self
        for letters, mark in _parts(text):
            if not letters:
                last = _STOP if mark in ".?!" or last == _STOP else _PAUSE
            elif last in (_IN_WORD, _NEW_WORD):
                word, last = word + letters, _IN_WORD
            else:
                sound = sound_of(word)
                before, regular = before + sound.syllables, regular and sound.starts[before % 2]
                word, last = letters, _NEW_WORD
        return Line(answers, before, regular, word, last)

    @property
    def syllables(self) -> int:
        return self.before + sound_of(self.word).syllables

    @property
    def iambic(self) -> bool:
        return self.regular and sound_of(self.word).starts[self.before % 2]

    @property
    def rhymes(self) -> bool:
        """No word rhymes with itself."""
        return bool(self.answers and self.word != self.answers.word and sound_of(self.word).rhyme == self.answers.sound)

    @property
    def stopped(self) -> bool:
        return self.last == _STOP

    @property
    def complete(self) -> bool:
        return self.syllables == SYLLABLES and self.iambic and (self.rhymes or not self.answers)

    @property
    def promising(self) -> bool:
        """Whether it may yet be complete. A last word that the dictionary lacks may be the start of one that it has."""
        if self.last in (_IN_WORD, _NEW_WORD) and not sound_of(self.word).rhyme:
            return self.regular and self.before < SYLLABLES and begins_word(self.word)
        return self.complete or (self.iambic and self.syllables < SYLLABLES)

    @property
    def cues(self) -> tuple[int, ...]:
        """Which of the CUES hold."""
        syllables, (weak, strong), known = sound_of(self.word)
        through, stress, last, rhymes = _OFFSETS
        return (
            min(self.before, _MOST),
            through + min(self.before + syllables, _MOST),
            stress + (weak + 2 * strong if known else 4),
            last + self.last,
            rhymes + self.rhymes,
        )

    @property
    def following(self) -> "Line":
        """The empty line after this one, which answers it unless that was an answer itself."""
        sound = None if self.answers else rhyme_of(self.word.strip("'’"))
        return Line(Rhyme(self.word.strip("'’"), sound) if sound else None)


def line_after(context: str) -> Line:
    """The first line to write. It answers a context that has an odd number of lines, the last as long as verse."""
    lines = list(filter(str.strip, context.splitlines()))
    last = Line().plus(lines[-1][-200:]) if len(lines) % 2 else Line()
    return last.following if last.syllables in _FIRST_LINE else Line()


@lru_cache(maxsize=100_000)
def _parts(text: str) -> list[tuple[str, str]]:
    return [(match[1] or "", match[0]) for match in _PARTS.finditer(text.lower())]
