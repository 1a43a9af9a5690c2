"""Soft preferences between words that break no rule."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache

import regex

from keywright.shared.labels import readable
from keywright.workers.prompts import Brief
from keywright.workers.stopwords import STOPWORDS

# All in nats.
_LABEL = 1.5  # for a word of a label: a value beside its label is rarely said of the wrong thing
_UNGROUNDED = -1.5  # for any other content word in a report, where each may be a claim that the row does not make
_REPEATED = -3.5  # for a content word that the sentence has used as often as its labels do
_RUNNING_ON = -1.5  # for every word but a label's once a report's sentence has said all that it must
_STUB = -5.0  # for a full stop after one or two words
_UNLABELLED = -5.0  # for a full stop, for each bare figure whose label the sentence has not used
_SHORT = -2.0  # for a full stop, for each word that prose lacks of its length: about what a word costs the search
_LONG = -1.5  # for each word past that length
_DISAGREEMENT = -5.0  # a word that the search favours otherwise gives "1 bedrooms" or "an garage"

# An amount or a count, with no unit to say what it measures. Years and changes are clear from their verbs.
_BARE_FIGURE = regex.compile(r"(?!(?:19|20)\d\d$)\p{Sc}?[\d,.]+(?: [mb]illion)?")
_DISAGREES = regex.compile(r"a (?!one|eu)[aeio]|[Aa]n [b-dfgj-np-tv-z]|1 \p{Ll}{2,}[^s]s$")
_NEUTRAL_WORDS = """
amounted began came come counted stood stands reached recorded reported listed totalled totaled made located based
lasted started took place includes including measures weighs costs priced set due rated named called offers
fell rose grew dropped increased decreased
"""


@lru_cache(maxsize=100_000)
def _stem(word: str) -> str | None:
    word = word.strip(".,;:()").lower()
    return word.removesuffix("s")[:5] if word.isalpha() and len(word) > 2 and word not in STOPWORDS else None


# They tie a value to its label and claim nothing themselves.
_NEUTRAL = frozenset(map(_stem, _NEUTRAL_WORDS.split()))


class Diction:
    def __init__(self, brief: Brief, own_style: bool = False) -> None:
        """A prompt model has its `own_style` once it has learnt from example pairs how their facts are worded."""
        self._own_style = own_style and bool(brief.facts)
        labels = dict.fromkeys(readable(fact.label) for fact in brief.facts)
        self._labels = Counter(_stem(word) for label in labels for word in label.split())
        self._report = brief.report
        self.length = None if brief.report else brief.length  # padding a report would add claims
        figures = [readable(fact.label).split() for fact in brief.facts if _BARE_FIGURE.fullmatch(fact.value)]
        # A word that two labels share does not tell their figures apart.
        own = ({stem for stem in map(_stem, label) if stem and self._labels[stem] == 1} for label in figures)
        self._figures = [stems for stems in own if stems]

    def after(self, text: str, complete: bool) -> Callable[[str, bool], float]:
        """The bias of each token that might follow `text`, by its own text and whether it leads to a need."""
        words = text.split()
        used = [_stem(word) for word in words]
        other = _UNGROUNDED if self._report else 0.0
        running_on = _RUNNING_ON if self._report and complete and self._labels else 0.0
        short = max(0, self.length - len(words)) if self.length else 0
        long = _LONG if self.length and not short else 0.0
        last = words[-1] if words else ""

        def bias(piece: str, needed: bool) -> float:
            if last in ("a", "an", "An", "1") and _DISAGREES.match(last + piece):
                return _DISAGREEMENT
            if needed or self._own_style:
                return 0.0
            stem = _stem(piece[1:]) if piece.startswith(" ") else None
            if piece.endswith((".", "!", "?")):
                unlabelled = sum(stems.isdisjoint(used) for stems in self._figures)
                return _STUB * (len(words) < 3) + _UNLABELLED * unlabelled + _SHORT * short
            if stem is None:
                return running_on + long
            count = used.count(stem)
            if count < self._labels[stem]:
                return _LABEL
            return running_on + long + (_REPEATED if count else 0.0 if stem in _NEUTRAL else other)

        return bias
