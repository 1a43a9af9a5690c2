"""Soft preferences between words that break no rule."""

from collections import Counter
from collections.abc import Callable, Sequence

import regex

from keywright.shared.labels import readable
from keywright.shared.polarity import label_forms
from keywright.shared.records import Fact
from keywright.workers.controls.claims import harmless_words
from keywright.workers.prompts import Brief
from keywright.workers.words import UNSPOKEN, stem, stems

# All in nats.
_LABEL = 1.0  # for a word of a label, as it stands there: a value beside its label is rarely said of the wrong thing
_GLUE = 0.5  # for a small word such as "the" in a report: a search favours short texts, and would drop them
_SPOKEN = -1.0  # for one that prose leaves out, if it is the whole label
_UNGROUNDED = -1.5  # for any other content word in a report, where each may be a claim that the row does not make
_REPEATED = -3.5  # for a content word that the sentence has used as often as its labels do
_RUNNING_ON = -1.5  # for every word but a label's once a report's sentence has said all that it must
_STUB = -5.0  # for a full stop after one or two words
_DOUBT = -4.0  # for each fact that a finished sentence does not tie to its label
_TENSE = -4.0  # for the past, beside a label of something to come
_SHORT = -2.0  # for a full stop, for each word that prose lacks of its length: about what a word costs the search
_LONG = -1.5  # for each word past that length
_DISAGREEMENT = -5.0  # a word that the search favours otherwise gives "1 bedrooms" or "an garage"

_SMALL_WORDS = (" a", " an", " the", " it", " of", " was", " were", " has", " had")
_PAST = (" was", " were", " had", " came", " stood")
_UNFINISHED = ("is", "are", "was", "were", "not")
_FORECASTS = ("forecast", "outlook")  # as a whole label, it puts all of its row in the future
_TO_COME = regex.compile(r"\b(?:forecast|outlook|next)\b")
_DISAGREES = regex.compile(r"a (?!one|eu)[aeio]|[Aa]n [b-dfgj-np-tv-z]|1 \p{Ll}{2,}[^s]s$")


class Diction:
    def __init__(self, brief: Brief, row: Sequence[Fact] = (), subject: Fact | None = None) -> None:
        harmless = harmless_words(row, subject)
        self._own_style = brief.own_style and bool(brief.facts)
        labels = dict.fromkeys(readable(fact.label) for fact in brief.facts)
        self._labels = Counter(stem(word) for label in labels for word in label.split())
        words = (word for label in labels for word in label.lower().split())
        self._label_words = {word: 0.0 if stem(word) in harmless else _LABEL for word in words}
        self._label_words |= {label: _SPOKEN for label in labels if _is_left_out(label)}
        self._label_forms = frozenset().union(*map(label_forms, labels))
        self._is_forecast = any(readable(fact.label) in _FORECASTS for fact in row)
        self._offers = stems(" ".join(brief.offers))
        self._harmless = harmless
        self.report = brief.report
        self.length = None if brief.report else brief.length  # padding a report would add claims
        self.greatest = _LABEL if brief.report else 0.0  # of all biases
        self.doubt = 0.0 if self._own_style else _DOUBT

    def after(self, text: str, complete: bool) -> Callable[[str, bool], float]:
        """The bias of each token that might follow `text`, by its own text and whether it leads to a need."""
        words = text.split()
        used = list(map(stem, words))
        other = _UNGROUNDED if self.report else 0.0
        running_on = _RUNNING_ON if self.report and complete and self._labels else 0.0
        short = max(0, self.length - len(words)) if self.length else 0
        long = _LONG if self.length and not short else 0.0
        unfinished = self.report and not complete
        last = words[-1] if words else ""
        to_come = self._is_forecast or (self._labels and _TO_COME.search(text.rpartition(",")[2]))

        def bias(piece: str, needed: bool) -> float:
            if last in ("a", "an", "An", "1") and _DISAGREES.match(last + piece):
                return _DISAGREEMENT
            if needed or self._own_style:
                return 0.0
            if to_come and piece in _PAST:
                return _TENSE
            if piece.endswith((".", "!", "?")):
                return _STUB * (len(words) < 3 or (self.report and last in _UNFINISHED)) + _SHORT * short
            root = stem(piece[1:]) if piece.startswith(" ") else None
            if root is None:
                return running_on + long + _GLUE * (unfinished and piece in _SMALL_WORDS)
            count = used.count(root)
            if count < self._labels.get(root, 0):
                word = piece[1:].lower()
                is_form = any(form.startswith(word) for form in self._label_forms)
                return self._label_words.get(word, 0.0 if is_form else other)  # not "terminal" for "terminus"
            if not count and any(offer.startswith(root) for offer in self._offers):
                return 0.0
            return running_on + long + (_REPEATED if count else 0.0 if root in self._harmless else other)

        return bias


def _is_left_out(label: str) -> bool:
    return label in ("address", "name", "title") or (stem(label) in UNSPOKEN and label != "quarter")
