"""Slips of English that a small model makes when it copies labels. They cost a sentence much, but break no rule."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, permutations

import regex

from keywright.shared.labels import change, readable, truth
from keywright.shared.matcher import Phrase, parts_of_speech
from keywright.shared.polarity import label_forms
from keywright.shared.records import Fact
from keywright.workers.grouping import is_wordy, kind, name_of
from keywright.workers.prompts import Brief
from keywright.workers.pronouns import unsuitable_pronouns
from keywright.workers.words import LETTERS, LINKING_WORDS, PERIODS, SPAN, STOPWORDS, label_stems, stem, stems

# Values are masked, so that their words are not taken for the sentence's own.
_VALUE, _ITEM, _SUBJECT, _NAME, _CHANGE, _ONE, _SEVERAL = _MASKS = list(map(chr, range(0xE000, 0xE007)))
_FIGURE = f"[{_CHANGE}{_ONE}{_SEVERAL}]"
_BE = ("is", "are", "was", "were")
_AUXILIARY = r"(?:is|are|was|were|has|have|had|does|do|did|can|cannot)\b"
_HAS_AUXILIARY = regex.compile(rf"\b{_AUXILIARY}")
_CLAUSE_END = regex.compile(rf", (?:and|but) (?!{_ITEM})|,? while |; |\.$")
_SLIPS = regex.compile(
    rf"""\b\L<be>(?:\ (?!(?:and|but|while)\b)[^\s,:;]+)+?\ \L<be>\b     # is a film editor is
       | ^the\ [^,{_SUBJECT}]+\ {_NAME},?\ (?:(?:and|while)\ it|with)\b  # the best seller is Emma, and it is open
       | \bthere\ (?:(?:are|were)\ {_ONE}|(?:is|was)\ {_SEVERAL})
       | ^{_FIGURE}
       | \bnot[,.]
       | \band\ (?:it\ )?\L<be>\ (?:located|based|made|built)\.
    """,
    regex.VERBOSE,
    be=_BE,
)
_LIST_EXTRAS = regex.compile(r",(?= and\b)| (?:an?|the)\b")
_SIGNED_RISE = regex.compile(r"\b(?:by|up) \+")
_TAKES_ARTICLE = regex.compile(
    r"(?:United (?:States(?: of America)?|Kingdom|Nations|Arab Emirates)|Netherlands|Philippines|European Union)$"
    r"|(?:\p{Lu}\p{Ll}+(?:'s)? )?(?:Kingdom|Republic|Duchy|Empire|Province|Principality|University) of "
    r"|(?:\p{Lu}\p{Ll}+ )+(?:Empire|Republic)$"
)
_BARE_VERBS = LINKING_WORDS | {"cost", "hit", "put", "set", "spread"}
_SEATS = ("headquarters", "head office")  # they are in a place
_PRONOUNS = ("it", "they", "he", "she")
_BEFORE_NOUNS = ("a", "an", "the", "its", "their", "no", "of", *(mask for mask in _MASKS if mask != _SUBJECT))


class Proofreader:
    def __init__(self, brief: Brief, row: Sequence[Fact], subject: Fact | None) -> None:
        runs = [list(run) for _, run in groupby(brief.facts, key=lambda fact: (fact.label, fact.about))]
        items = max(runs, key=len) if len(runs) < len(brief.facts) else []
        valued = [fact for fact in brief.facts if truth(fact) is None]
        masks = {fact.value: _ITEM if fact in items else _mask(fact) for fact in valued} | {name_of(subject): _SUBJECT}
        masks |= {move[1]: _CHANGE for move in map(change, valued) if move}
        self._masks = [(Phrase.value(value), masks[value]) for value in sorted(masks, key=len, reverse=True) if value]
        self._list = f"{', '.join([_ITEM] * (len(items) - 1))} and {_ITEM}"
        self._names = [fact.value for fact in valued if _TAKES_ARTICLE.match(fact.value)]
        keywords = [keyword.lower() for keyword in (*brief.keywords, *brief.offers)]
        labels = " ".join(readable(run[0].label) for run in runs)
        self._spans = list(filter(SPAN.fullmatch, keywords)) if _CHANGE in masks.values() else []
        self._given = _stems_in(labels) | _stems_in(" ".join(keywords))
        self._label_stems = frozenset().union(*map(label_stems, brief.facts))
        self._has_facts = bool(brief.facts)
        self._label_forms = label_forms(f"{labels} {' '.join(keywords)}")
        phrases = [*unsuitable_pronouns(row, subject), *_pair_slips(keywords)]
        phrases += (phrase for keyword in keywords for phrase in _keyword_slips(keyword, row) if not brief.facts)
        phrases += (f"not {verb}" for verb in ("reported", "recorded") if stem(verb) not in self._label_stems)
        phrases += (phrase for fact in brief.facts if fact != subject for phrase in _label_slips(fact))
        if not any(kind(fact) == "share" and fact.value[0].isdigit() for fact in valued):
            phrases.append("share")
        if subject in valued and len(valued) > 1:
            phrases += _subject_slips(subject, valued)
        given = " ".join(["", labels.lower(), *keywords, ""])
        self._phrases = [f" {phrase} " for phrase in phrases if not (f" {phrase} " in given or f" {phrase}s " in given)]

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
        count += sum(span in clause and _CHANGE not in clause for span in self._spans for clause in clauses)
        return count + len(_SLIPS.findall(text)) + self._breaks_list(text) + sum(map(_lacks_verb, clauses))

    def _is_lookalike(self, word: str) -> bool:
        """As "installments" is of "installs". A verb may stand for its noun, as "weighs" does."""
        if stem(word) not in self._label_stems or "VERB" in parts_of_speech(word) or word in LINKING_WORDS:
            return False
        return not any(form.startswith(word) for form in self._label_forms)

    def _breaks_list(self, text: str) -> bool:
        rest = _LIST_EXTRAS.sub("", "".join(text.partition(_ITEM)[1:]))
        return not (self._list.startswith(rest) or rest.startswith(self._list))


def _mask(fact: Fact) -> str:
    if change(fact):
        return _CHANGE
    if fact.value.replace(",", "").isdigit():
        return _ONE if fact.value == "1" else _SEVERAL
    return _NAME if kind(fact) == "name" else _VALUE


def _label_slips(fact: Fact) -> Iterator[str]:
    """A ^ is the start of the sentence."""
    label = readable(fact.label).lower()
    first, *others = words = label.split() or [label]
    if truth(fact) is not None:
        if others[:1] == ["the"]:  # "made the final"
            yield from (f"{be}{denial} {label}" for be in _BE for denial in ("", " not"))
        return
    # "A price of $4" is English, and "a region of Kent" is not.
    if (is_wordy(fact) or "date" in words) and words[-1] not in STOPWORDS:
        yield from (f"a {label}", f"an {label}")
    # The noun that counts is the first in "hours lost", but not in "sales growth".
    if not is_wordy(fact) and _is_plural(first) and not (others and "NOUN" in parts_of_speech(others[0])):
        yield from (f"{start} {label} {verb}" for start in ("^", "the", "its", "and") for verb in ("is", "was"))
    if label in _SEATS:
        yield from (f"{label} {be} {_NAME}" for be in _BE)
    if label == "month":
        yield f"{_mask(fact)} month"
    for start in ("the", "its"):  # "its fee is $4 and has a pool"
        clauses = (f"^ {start} {label} {be} {_mask(fact)} and" for be in ("is", "was"))
        yield from (f"{clause} {verb}" for clause in clauses for verb in ("is", "was", "has", "had"))


def _keyword_slips(keyword: str, row: Sequence[Fact]) -> Iterator[str]:
    """In a sentence of its own."""
    if "ADV" in parts_of_speech(keyword):
        yield from (f"{word} {keyword}" for word in ("for", "to", "forecast is"))
    if keyword.endswith("ed"):  # "as expected" compares
        yield f"as {keyword}"
    if stems(keyword) & PERIODS and any(label_stems(fact) <= PERIODS and label_stems(fact) for fact in row):
        yield from (f"{be} {word}" for be in _BE for word in ("for", "a", "the", "in"))  # the row gives its period


def _pair_slips(keywords: Sequence[str]) -> Iterator[str]:
    """Two run together, or one is said to be the other. "The leak was repaired" is sound."""
    for one, other in permutations(keywords, 2):
        yield from (f"{be} {one} {other}" for be in _BE)
        last = other.rpartition(" ")[2]
        if not last.endswith("ed") and set(parts_of_speech(last)) & {"ADJ", "NOUN"} == {"NOUN"}:
            yield from (f"{one} {be} {small}{other}" for be in _BE for small in ("", "a ", "an ", "the ", "on "))


def _subject_slips(subject: Fact, facts: Sequence[Fact]) -> Iterator[str]:
    """It is given as the value of another label."""
    own = readable(subject.label).lower().split()[-1:]
    endings = {word for fact in facts for word in readable(fact.label).lower().split()[-1:]}.difference(own)
    return (
        f"{ending} {be} {_SUBJECT}" for ending in (*endings, _VALUE, _NAME) for be in ("is", "was", "is the", "was the")
    )


def _is_plural(word: str) -> bool:
    return word.endswith("s") and word not in parts_of_speech(word).get("NOUN", (word,))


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
