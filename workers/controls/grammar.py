"""Slips of English that a small model makes when it copies labels. They cost a sentence much, but break no rule."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

import regex

from keywright.shared.labels import readable, truth
from keywright.shared.matcher import parts_of_speech
from keywright.shared.records import Fact
from keywright.workers.grouping import is_wordy, name_of
from keywright.workers.prompts import Brief
from keywright.workers.pronouns import unsuitable_pronouns
from keywright.workers.words import LETTERS, STOPWORDS, label_stems, stem

# Values are masked, so that their words are not taken for the sentence's own.
_VALUE, _ITEM, _SUBJECT = "\ue000", "\ue001", "\ue002"
_SUBJECTS = ("it", "they", "he", "she", _SUBJECT)
_BEFORE_NOUNS = ("a", "an", "the", "its", "their", "no", "of", _VALUE)
_AUXILIARY = r"(?:is|are|was|were|has|have|had|does|do|did|can|cannot)\b"
_HAS_AUXILIARY = regex.compile(rf"\b{_AUXILIARY}")
_CLAUSE_END = regex.compile(rf", (?:and|but) (?!{_ITEM})|,? while |; |\.$")
_SLIPS = regex.compile(
    rf"""\b(?:is|are|was|were)(?:\ (?!(?:and|but|while)\b)[^\s,:;]+)+?\ (?:is|are|was|were)\b  # "is a film editor is"
       | ^(?:the|its|their)\ (?P<topic>[^,]+?)\ (?:is|was)\ {_VALUE}\ and\ {_AUXILIARY}  # "its price is $4 and has"
    """,
    regex.VERBOSE,
)
_MISCOUNTED = regex.compile(r"[Tt]here (?:are|were) 1(?= )")
_TAKES_ARTICLE = regex.compile(
    r"(?:United (?:States|Kingdom|Nations|Arab)|Netherlands|Philippines|European Union|Soviet Union)\b"
    r"|(?:\p{Lu}\p{Ll}+(?:'s)? )?(?:Kingdom|Republic|Duchy|Empire|Province|Principality|University) of "
    r"|(?:\p{Lu}\p{Ll}+ )+(?:Empire|Republic)$"
)


class Proofreader:
    def __init__(self, brief: Brief, row: Sequence[Fact], subject: Fact | None) -> None:
        runs = [list(run) for _, run in groupby(brief.facts, key=lambda fact: (fact.label, fact.about))]
        items = max(runs, key=len) if len(runs) < len(brief.facts) else []
        valued = [fact for fact in brief.facts if truth(fact) is None]
        masks = {name_of(subject): _SUBJECT}
        masks |= {fact.value: _ITEM if fact in items else _VALUE for fact in valued if fact != subject}
        self._masks = sorted((pair for pair in masks.items() if pair[0]), key=lambda pair: -len(pair[0]))
        self._list = f"{', '.join([_ITEM] * (len(items) - 1))} and {_ITEM}"
        self._keywords = [keyword.lower() for keyword in (*brief.keywords, *brief.offers) if " " in keyword]
        self._has_facts = bool(brief.facts)
        self._pronouns = unsuitable_pronouns(row, subject)
        self._names = [fact.value for fact in valued if _TAKES_ARTICLE.match(fact.value)]
        labels = [readable(run[0].label).lower() for run in runs]
        self._labels = set(labels) - {subject and readable(subject.label).lower()}
        self._given = _stems_in(" ".join(labels)) | _stems_in(" ".join([*brief.keywords, *brief.offers]))
        self._label_stems = frozenset().union(*map(label_stems, brief.facts))
        # "A price of $4" is English, and "a region of Kent" is not.
        named = (readable(fact.label).lower() for fact in valued if is_wordy(fact) or "date" in label_stems(fact))
        nouns = [label for label in named if label.split()[-1] not in STOPWORDS]
        self._not_had = tuple(f" {article} {noun} " for noun in nouns for article in ("a", "an"))

    def slips(self, text: str) -> int:
        """Of a sentence so far, which does not stop in the middle of a value."""
        count = len(_MISCOUNTED.findall(text))
        count += sum(name in text and f"the {name}".lower() not in text.lower() for name in self._names)
        for value, mask in self._masks:
            text = text.replace(value, mask)
        text = text.lower()
        words = LETTERS.findall(text)
        count += sum(word in self._pronouns and not any(word in own for own in self._keywords) for word in words)
        if not self._has_facts:
            return count
        used = _stems_in(text)
        count += sum(used[root] > self._given[root] for root in self._label_stems)
        count += sum(map(f"{text} ".count, self._not_had))
        count += sum(slip["topic"] in (None, *self._labels) for slip in _SLIPS.finditer(text))
        return count + self._breaks_list(text) + sum(map(_lacks_verb, _CLAUSE_END.split(text)[:-1]))

    def _breaks_list(self, text: str) -> bool:
        rest = "".join(text.partition(_ITEM)[1:]).replace(", and", " and")
        return not (self._list.startswith(rest) or rest.startswith(self._list))


def _stems_in(text: str) -> Counter[str | None]:
    return Counter(map(stem, LETTERS.findall(text)))


def _lacks_verb(clause: str) -> bool:
    words = clause.split()
    return not (_HAS_AUXILIARY.search(clause) or any(map(_is_verb, words, words[1:], [*words[2:], None])))


def _is_verb(before: str, word: str, after: str | None) -> bool:
    """At the end of a clause, as in "no refund issued", a word is far more often a participle than its verb."""
    stems = parts_of_speech(word).get("VERB")
    if not stems or before in _BEFORE_NOUNS:
        return False
    return before in _SUBJECTS or bool(after and (word not in stems or before.endswith("s")))
