"""Slips of English that a small model makes when it copies labels. They cost a sentence much, but break no rule."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

import regex

from keywright.shared.labels import change, readable, truth
from keywright.shared.matcher import Phrase, parts_of_speech
from keywright.shared.polarity import label_forms
from keywright.shared.records import Fact
from keywright.workers.controls.wordings import (
    BE,
    CHANGE,
    ITEM,
    MASKS,
    NAME,
    ONE,
    SEVERAL,
    SUBJECT,
    mask_of,
    wrong_phrases,
)
from keywright.workers.grouping import name_of
from keywright.workers.prompts import Brief
from keywright.workers.words import LETTERS, LINKING_WORDS, SPAN, label_stems, stem

_FIGURE = f"[{CHANGE}{ONE}{SEVERAL}]"
_AUXILIARY = r"(?:is|are|was|were|has|have|had|does|do|did|can|cannot)\b"
_HAS_AUXILIARY = regex.compile(rf"\b{_AUXILIARY}")
_CLAUSE_END = regex.compile(rf", (?:and|but) (?!{ITEM})|,? while |; |\.$")
_SLIPS = regex.compile(
    rf"""\b\L<be>(?:\ (?!(?:and|but|while)\b)[^\s,:;]+)+?\ \L<be>\b    # is a film editor is
       | ^the\ [^,{SUBJECT}]+\ {NAME},?\ (?:(?:and|while)\ it|with)\b  # the best seller is Emma, and it is open
       | \bthere\ (?:(?:are|were)\ {ONE}|(?:is|was)\ {SEVERAL})
       | ^{_FIGURE}
       | \bnot[,.]
       | \band\ (?:it\ )?\L<be>\ (?:located|based|made|built)\.
    """,
    regex.VERBOSE,
    be=BE,
)
_LIST_EXTRAS = regex.compile(r",(?= and\b)| (?:an?|the)\b")
_SIGNED_RISE = regex.compile(r"\b(?:by|up) \+")
_TAKES_ARTICLE = regex.compile(
    r"(?:United (?:States(?: of America)?|Kingdom|Nations|Arab Emirates)|Netherlands|Philippines|European Union)$"
    r"|(?:\p{Lu}\p{Ll}+(?:'s)? )?(?:Kingdom|Republic|Duchy|Empire|Province|Principality|University) of "
    r"|(?:\p{Lu}\p{Ll}+ )+(?:Empire|Republic)$"
)
_BARE_VERBS = LINKING_WORDS | {"cost", "hit", "put", "set", "spread"}
_PRONOUNS = ("it", "they", "he", "she")
_BEFORE_NOUNS = ("a", "an", "the", "its", "their", "no", "of", *(mask for mask in MASKS if mask != SUBJECT))


class Proofreader:
    def __init__(self, brief: Brief, row: Sequence[Fact], subject: Fact | None) -> None:
        runs = [list(run) for _, run in groupby(brief.facts, key=lambda fact: (fact.label, fact.about))]
        items = max(runs, key=len) if len(runs) < len(brief.facts) else []
        valued = [fact for fact in brief.facts if truth(fact) is None]
        masks = {fact.value: ITEM if fact in items else mask_of(fact) for fact in valued} | {name_of(subject): SUBJECT}
        masks |= {move[1]: CHANGE for move in map(change, valued) if move}
        self._masks = [(Phrase.value(value), masks[value]) for value in sorted(masks, key=len, reverse=True) if value]
        self._list = f"{', '.join([ITEM] * (len(items) - 1))} and {ITEM}"
        self._names = [fact.value for fact in valued if _TAKES_ARTICLE.match(fact.value)]
        keywords = [keyword.lower() for keyword in (*brief.keywords, *brief.offers)]
        labels = " ".join(readable(run[0].label) for run in runs)
        self._spans = list(filter(SPAN.fullmatch, keywords)) if CHANGE in masks.values() else []
        self._given = _stems_in(labels) | _stems_in(" ".join(keywords))
        self._label_stems = frozenset().union(*map(label_stems, brief.facts))
        self._has_facts = bool(brief.facts)
        self._label_forms = label_forms(f"{labels} {' '.join(keywords)}")
        self._phrases = wrong_phrases(brief, row, subject)

    def slips(self, text: str) -> int:
        """Of a sentence so far, which does not stop in the middle of a value."""
        count = len(_SIGNED_RISE.findall(text))
        count += sum(name in text and f"the {name}".lower() not in text.lower() for name in self._names)
        for value, mask in self._masks:
            for start, end in reversed(value.find(text)):
                text = text[:start] + mask + text[end:]
        text = text.lower()
        count += sum(map(f" ^ {text.replace(',', ' ,').removesuffix('.')} ".count, self._phrases))
        if not self._has_facts:  # a keyword such as "thank you" is a sentence of its own
            return count
        used = _stems_in(text)
        count += sum(used[root] > self._given[root] for root in self._label_stems)
        count += sum(map(self._is_lookalike, LETTERS.findall(text)))
        *clauses, _ = _CLAUSE_END.split(text)
        count += sum(span in clause and CHANGE not in clause for span in self._spans for clause in clauses)
        return count + len(_SLIPS.findall(text)) + self._breaks_list(text) + sum(map(_lacks_verb, clauses))

    def _is_lookalike(self, word: str) -> bool:
        """As "installments" is of "installs". A verb may stand for its noun, as "weighs" does."""
        if stem(word) not in self._label_stems or "VERB" in parts_of_speech(word) or word in LINKING_WORDS:
            return False
        return not any(form.startswith(word) for form in self._label_forms)

    def _breaks_list(self, text: str) -> bool:
        rest = _LIST_EXTRAS.sub("", "".join(text.partition(ITEM)[1:]))
        return not (self._list.startswith(rest) or rest.startswith(self._list))


def _stems_in(text: str) -> Counter[str | None]:
    return Counter(map(stem, LETTERS.findall(text)))


def _lacks_verb(clause: str) -> bool:
    words = clause.partition(", with ")[0].replace(":", "").split()
    return not (_HAS_AUXILIARY.search(clause) or any(map(_is_verb, words, words[1:], [*words[2:], None])))


def _is_verb(before: str, word: str, after: str | None) -> bool:
    """At the end of a clause, as in "no refund issued", a word is far more often a participle than its verb."""
    roots = parts_of_speech(word).get("VERB")
    if not roots or before in _BEFORE_NOUNS or word.endswith("ing"):
        return False
    return before in _PRONOUNS or bool(after and (word not in roots or word in _BARE_VERBS))
