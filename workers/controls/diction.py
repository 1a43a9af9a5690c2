"""Soft preferences between words that break no rule."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache

from keywright.shared.labels import readable
from keywright.workers.prompts import Brief
from keywright.workers.stopwords import STOPWORDS

# All in nats.
_LABEL = 1.0  # for a word of a label: a value beside its label is rarely said of the wrong thing
_UNGROUNDED = -0.5  # for any other content word in a report, where each may be a claim that the row does not make
_REPEATED = -2.5  # for a content word that the sentence has used as often as its labels do
_PLURAL_AFTER_ONE = -5.0  # a plural label otherwise gives "1 bedrooms"


@lru_cache(maxsize=100_000)
def _stem(word: str) -> str | None:
    word = word.strip(".,;:()").lower()
    return word.removesuffix("s")[:5] if word.isalpha() and len(word) > 2 and word not in STOPWORDS else None


class Diction:
    def __init__(self, brief: Brief) -> None:
        labels = dict.fromkeys(readable(fact.label) for fact in brief.facts)
        self._labels = Counter(_stem(word) for label in labels for word in label.split())
        self._other = _UNGROUNDED if brief.report else 0.0

    def after(self, text: str) -> Callable[[str], float]:
        """The bias of each token that might follow `text`, by the token's own text."""
        words = text.split()
        used = [_stem(word) for word in words]

        def bias(piece: str) -> float:
            stem = _stem(piece[1:]) if piece.startswith(" ") else None
            if stem is None:
                return 0.0
            if words[-1:] == ["1"] and piece.endswith("s") and not piece.endswith("ss"):
                return _PLURAL_AFTER_ONE
            count = used.count(stem)
            return _LABEL if count < self._labels[stem] else _REPEATED if count else self._other

        return bias
