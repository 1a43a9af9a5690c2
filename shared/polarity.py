"""Whether a text affirms or denies the label of a yes/no fact."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import regex

from keywright.shared.labels import readable
from keywright.shared.matcher import Phrase, Range, fold, parts_of_speech, word_inflections

_FILLERS = frozenset(
    ["is", "are", "was", "were", "be", "has", "have", "had", "does", "do", "can", "a", "an", "the", "and", "or"]
)
_WORD = regex.compile(r"\w+")
_DOES_NOT, _DENIED = regex.compile(r"\b(?:do|does|did)(?: not|n't) "), "not "
_CLAUSE_BREAK = regex.compile(
    r"[,;:.!?](?!\w)|[()—\n]|\b(?:and|but|while|whereas|although|though|which|because|however)\b"
)
NEGATION = regex.compile(r"\b(?:no|not|non|never|none|neither|nor|without|cannot|yet to|lack(?:s|ed|ing)?)\b|n't\b")
_NEGATION_AFTER = regex.compile(r"(?: \w+){0,2}(?: not\b|n't\b| no longer\b| never\b| cannot\b)")


class Mention(NamedTuple):
    span: Range
    affirmed: bool | None  # None where a negation in its clause may belong to something else
    closed: bool  # its clause has ended, so no negation can still follow


def label_words(label: str) -> list[str]:
    words = _WORD.findall(readable(label))
    return [word for word in words if word.lower() not in _FILLERS] or words


def label_forms(label: str) -> frozenset[str]:
    """Every word that may state a part of the label."""
    forms = _forms(list(map(fold, label_words(label))))
    return frozenset(form.removeprefix(_DENIED) for choices in forms for form in choices)


class Claim:
    """A yes/no label, told apart from the row's other labels and from phrases that only happen to hold its words."""

    def __init__(self, label: str, other_labels: Sequence[str], phrases: Sequence[Phrase]) -> None:
        self.wording = " ".join(label_words(label))
        self._words = fold(self.wording).split()
        self._label = fold(readable(label))
        self._forms = _forms(self._words)
        self._own_negations = len(NEGATION.findall(" ".join(self._words)))
        # "free parking" is no mention of "parking".
        others = [list(map(fold, label_words(other))) for other in other_labels]
        self._longer = [_forms(words) for words in others if set(words) > set(self._words)]
        self._quoted = [phrase for phrase in phrases if self._is_distraction(fold(phrase.name))]

    def mentions(self, text: str) -> Iterator[Mention]:
        for start, clause, closed in self._clauses(text):
            span = _cover(self._forms, clause)
            if span and not any(_cover(forms, clause) for forms in self._longer):
                yield Mention((start + span[0], start + span[1]), self._affirmed(clause, span[1]), closed)

    def _affirmed(self, clause: str, label_end: int) -> bool | None:
        if len(NEGATION.findall(clause)) <= self._own_negations:
            return True
        before = len(NEGATION.findall(clause[:label_end])) > self._own_negations
        return False if before or _NEGATION_AFTER.match(clause, label_end) else None

    def _is_distraction(self, phrase: str) -> bool:
        """True for "Garage Lane" or "no fees", but not for "garage" or "no garage", when the label is "garage"."""
        if _cover(self._forms, phrase):
            return len(_WORD.findall(NEGATION.sub("", phrase))) > len(self._words) - self._own_negations
        return bool(NEGATION.search(phrase))

    def _clauses(self, text: str) -> Iterator[tuple[int, str, bool]]:
        masked = fold(text)
        for phrase in self._quoted:
            for start, end in phrase.find(text):
                masked = masked[:start] + "_" * (end - start) + masked[end:]
        masked = masked.replace(self._label, _CLAUSE_BREAK.sub(lambda gap: " " * len(gap[0]), self._label))
        start = 0
        for gap in _CLAUSE_BREAK.finditer(masked):
            yield start, masked[start : gap.start()], True
            start = gap.end()
        yield start, masked[start:], False


def _forms(words: list[str]) -> list[frozenset[str]]:
    """ "Needs" and "heating" are words of their own, so their bare verbs count only after "does not"."""
    verbs = ((_DENIED + verb for verb in parts_of_speech(word).get("VERB", ())) for word in words)
    return [frozenset([*word_inflections(word), *own]) for word, own in zip(words, verbs, strict=True)]


def _cover(forms: list[frozenset[str]], clause: str) -> Range | None:
    """The stretch of the clause that holds one form of every word."""
    words = list(_WORD.finditer(clause))
    denied = {found.end() for found in _DOES_NOT.finditer(clause)}
    spans = []
    for choices in forms:
        found = (w for w in words if w[0] in choices or (w.start() in denied and _DENIED + w[0] in choices))
        span = next((word.span() for word in found), None)
        if span is None:
            return None
        spans.append(span)
    return min(spans)[0], max(spans)[1]
