"""A document's attributes, sentence by sentence."""

import math
from collections.abc import Mapping, Sequence

from keywright.shared.attributes import overlaid
from keywright.shared.matcher import alternatives
from keywright.shared.records import Document
from keywright.workers.fudge.discriminator import Discriminator
from keywright.workers.fudge.sounds import sound_of
from keywright.workers.fudge.steering import MEMORY, Cursors, begin
from keywright.workers.fudge.verse import SYLLABLES, Line, line_after
from keywright.workers.prompts import Brief

VERSE_WORDS = 8  # the length that a line is prompted for

_KEYWORDS_IN_LINE = 2
_LEAST_RHYMES = 8


class Style:
    def __init__(self, document: Document, discriminators: Mapping[str, Discriminator]) -> None:
        self._document, self._discriminators = document, discriminators
        verse = any(discriminator.reads_verse for discriminator in discriminators.values())
        self._line = line_after(document.context) if verse else Line()
        self._begun: tuple[object, Cursors] | None = None  # the present sentence's attributes, and their cursors

    def is_verse(self, brief: Brief) -> bool:
        return bool(self._poet(brief))

    def lines_wanted(self) -> int | None:
        """Enough for the keywords and for whole couplets, if the document is verse and nothing else sets its length."""
        document, options = self._document, self._document.options
        if document.facts or options.plan or options.sentences or not self.is_verse(Brief()):
            return None
        count = max(1, math.ceil(len(document.keywords) / _KEYWORDS_IN_LINE))
        return count + (count + bool(self._line.answers)) % 2

    def fits_line(self, brief: Brief) -> bool:
        """Whether it is verse, and asks for less than a line holds."""
        return self.is_verse(brief) and sum(Line().plus(need).syllables for need in _needs(brief)) < SYLLABLES

    def controls(self, brief: Brief, versify: bool, history: Sequence[int]) -> tuple[Cursors, "Prosody | None"]:
        """A line is held to the dictionary unless a word that it needs is not there, or cannot be iambic."""
        cursors = tuple(cursor._replace(read=tuple(history[-MEMORY:])) for cursor in self._cursors(brief))
        poet = self._poet(brief)
        if not (poet and versify):
            return tuple(cursor for cursor in cursors if not cursor.aim.discriminator.reads_verse), None
        scans = all(Line().plus(need).iambic or Line(before=1).plus(need).iambic for need in _needs(brief))
        return cursors, Prosody(self._line, poet) if scans else None

    def write(self, sentence: str, verse: bool) -> None:
        self._line = self._line.plus(sentence).following if verse else Line()
        self._begun = None

    def _cursors(self, brief: Brief) -> Cursors:
        if not self._begun or self._begun[0] != brief.attributes:
            wishes = overlaid(self._document.options.attributes, dict(brief.attributes))
            self._begun = brief.attributes, begin(wishes, self._discriminators, self._line) if wishes else ()
        return self._begun[1]

    def _poet(self, brief: Brief) -> Discriminator | None:
        discriminators = (cursor.aim.discriminator for cursor in self._cursors(brief))
        return next((discriminator for discriminator in discriminators if discriminator.reads_verse), None)


def _needs(brief: Brief) -> list[str]:
    return [*(alternatives(keyword)[0] for keyword in brief.keywords), *(fact.value for fact in brief.facts)]


class Prosody:
    """The dictionary's check of one line, beside the discriminators' steering."""

    def __init__(self, line: Line, poet: Discriminator) -> None:
        self._line, self._poet = line, poet
        rhymes = poet.rhyme_tokens(line.answers.sound) if line.answers else []
        self._endings = [(token, sound_of(poet.vocabulary.pieces[token].strip()).syllables) for token in rhymes]

    def allows(self, text: str, finished: bool) -> bool:
        line = self._line.plus(text)
        if finished and not line.answers:  # the next line must be able to rhyme with it
            return line.complete and len(self._poet.rhyme_tokens(sound_of(line.word).rhyme or "")) >= _LEAST_RHYMES
        return line.complete if finished else line.promising

    def endings(self, text: str) -> list[int]:
        """The rhyming words that would fill the line. The model may rank none of them among its candidates."""
        left = SYLLABLES - self._line.plus(text).syllables
        return [token for token, syllables in self._endings if syllables == left]
