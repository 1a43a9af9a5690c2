"""Words that would make a report say more than its row does."""

from collections.abc import Sequence

import regex

from keywright.shared.labels import change, readable, truth
from keywright.shared.matcher import alternatives
from keywright.shared.polarity import label_forms
from keywright.shared.records import Fact
from keywright.shared.sentences import ends_sentence
from keywright.workers.prompts import Brief
from keywright.workers.pronouns import gendered_pronouns
from keywright.workers.words import (
    CLASSES,
    FRAMING,
    LETTERS,
    LINKING,
    MOVEMENT,
    OCCASIONS,
    PLAIN_WORDS,
    STOPWORDS,
    label_stems,
    stem,
    stems,
)

_WORDS_FOR_TRIPLES = 2  # of a sentence's own, since a triple's label is seldom English
_WORDS_FOR_REWORDING = 3
_REACH = 3  # words between a negation and what it denies

_LAST_WORD = regex.compile(r"(?r)\p{L}+\Z")
_NEGATION = regex.compile(r"(?i)\b(?:no|not|non|never|without|neither|nor|cannot|lacks?)\b|n['’]t\b")
_CAUSE = regex.compile(r"(?i)\b(?:because|despite|(?:due|thanks|owing) to)\b")
_LEAST = regex.compile(r"(?i)\b(?:min(?:imum)?|lowest|record low)\b")
_MOST = regex.compile(r"(?i)\b(?:max(?:imum)?|highest|record high)\b")
_HEDGE = regex.compile(
    r"(?i)\b(?:about|around|over|under|above|below|nearly|almost|approximately|roughly|only|just|than|up to|at least)"
    r" \p{Sc}?(?!(?:19|20)\d\d\b)\d"
)


class Claims:
    """A sentence may deny, compare, explain or hedge only as often as its brief does, and has no word of its own."""

    def __init__(self, brief: Brief, row: Sequence[Fact], subject: Fact | None, reworded: int = 0) -> None:
        facts = (
            f"{readable(fact.label)} {fact.value * (truth(fact) is None)} {fact.about or ''}" for fact in brief.facts
        )
        given = "\n".join([*facts, *brief.keywords, subject.value if subject else ""])
        denied = (fact.label for fact in brief.facts if truth(fact) is False)
        self._denied = {_root(word) for label in denied for word in label_forms(label)}
        self._offers = [side.casefold() for offer in brief.offers for side in alternatives(offer)]
        self._limits = {
            _NEGATION: reworded,
            MOVEMENT: sum(change(fact) is not None for fact in brief.facts) + reworded,
            _CAUSE: len(stems(given) & stems("cause reason")),
            **dict.fromkeys((_HEDGE, _LEAST, _MOST), 0),
        }
        for pattern in self._limits:
            self._limits[pattern] += len(pattern.findall(given))
        wording = " ".join([given, *brief.offers])
        framed = not brief.facts or subject in brief.facts
        self._grounded = harmless_words(row, subject) | stems(wording) | (FRAMING if framed else frozenset())
        # An inflected keyword or a reworded value may share no stem with what was given.
        spare = brief.inflected * len(brief.keywords) + _WORDS_FOR_REWORDING * reworded
        spare += _WORDS_FOR_TRIPLES * any(fact.about for fact in brief.facts)
        self._own_words = None if brief.own_style and brief.facts else spare
        self._words = {
            *(STOPWORDS if spare else ()),
            *PLAIN_WORDS,
            *gendered_pronouns(row),
            *LETTERS.findall(wording.lower()),
            *(form for fact in brief.facts if truth(fact) is not None for form in label_forms(fact.label)),
        }
        growable = self._grounded | (self._words - STOPWORDS)
        self._beginnings = {word[:end] for word in growable for end in range(1, len(word) + 1)}

    def allows(self, text: str, whole: bool) -> bool:
        """The last word may still grow into one of the row's, unless it is `whole`."""
        if not whole and (last := _LAST_WORD.search(text)) and last[0].lower() in self._beginnings:
            text = text[: last.start()]
        if any(self._count(pattern, text) > limit for pattern, limit in self._limits.items()):
            return False
        own = sum(
            word not in self._words and stem(word) not in self._grounded for word in LETTERS.findall(text.lower())
        )
        return self._own_words is None or own <= self._own_words

    def _count(self, pattern: regex.Pattern[str], text: str) -> int:
        return sum(
            not (self._is_offered(text, match) or (pattern is _NEGATION and self._denies_label(text, match)))
            for match in pattern.finditer(text)
        )

    def _is_offered(self, text: str, word: regex.Match[str]) -> bool:
        """Whether it is part of an offered keyword, as far as the text goes."""
        places = ((offer, word.start() - offer.find(word[0].casefold())) for offer in self._offers)
        return any(
            0 <= start <= word.start() and offer.startswith(text[start : start + len(offer)].casefold())
            for offer, start in places
        )

    def _denies_label(self, text: str, negation: regex.Match[str]) -> bool:
        """Whether it stands near the label of a fact that is no, or may yet."""
        before, after = LETTERS.findall(text[: negation.start()]), LETTERS.findall(text[negation.end() :])
        if self._denied and len(after) <= _REACH and not ends_sentence(text):
            return True
        return not self._denied.isdisjoint(map(_root, [*before[-_REACH:], *after[: _REACH + 1]]))


def _root(word: str) -> str:
    return stem(word) or word.lower()


def harmless_words(row: Sequence[Fact], subject: Fact | None) -> frozenset[str]:
    """Linking words, and what the subject may be called: "the company", or "the backpack" where that is its type."""
    nouns = stems(" ".join(fact.value for fact in row if label_stems(fact) & CLASSES))
    nouns |= OCCASIONS & frozenset().union(*map(label_stems, row))
    return LINKING | nouns | (label_stems(subject) if subject else frozenset())
