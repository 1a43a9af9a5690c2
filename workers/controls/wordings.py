"""Wordings that one sentence's own labels and keywords invite, and that are not English or not true."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from keywright.shared.labels import change, readable, truth
from keywright.shared.matcher import parts_of_speech
from keywright.shared.records import Fact
from keywright.workers.grouping import is_wordy, kind
from keywright.workers.prompts import Brief
from keywright.workers.pronouns import unsuitable_pronouns
from keywright.workers.words import PERIODS, STOPWORDS, label_stems, stem, stems

# Values are masked, so that their words are not taken for the sentence's own.
VALUE, ITEM, SUBJECT, NAME, CHANGE, ONE, SEVERAL = MASKS = list(map(chr, range(0xE000, 0xE007)))
BE = ("is", "are", "was", "were")
_SEATS = ("headquarters", "head office")  # they are in a place
_MOST_PAIRED = 6  # keywords; their pairs grow with the square


def wrong_phrases(brief: Brief, row: Sequence[Fact], subject: Fact | None) -> list[str]:
    """In lower case and between spaces, with values masked. A ^ is the start of the sentence."""
    valued = [fact for fact in brief.facts if truth(fact) is None]
    keywords = [keyword.lower() for keyword in (*brief.keywords, *brief.offers)]
    labels = " ".join(dict.fromkeys(readable(fact.label).lower() for fact in brief.facts))
    phrases = [*unsuitable_pronouns(row, subject), *_pair_slips(keywords[:_MOST_PAIRED])]
    phrases += (phrase for keyword in keywords for phrase in _keyword_slips(keyword, row) if not brief.facts)
    phrases += (f"not {verb}" for verb in ("reported", "recorded") if stem(verb) not in stems(labels))
    phrases += (phrase for fact in brief.facts if fact != subject for phrase in _label_slips(fact))
    if not any(kind(fact) == "share" and fact.value[0].isdigit() for fact in valued):
        phrases.append("share")
    if subject in valued and len(valued) > 1:
        phrases += _subject_slips(subject, valued)
    given = " ".join(["", labels, *keywords, ""])
    return [f" {phrase} " for phrase in phrases if not (f" {phrase} " in given or f" {phrase}s " in given)]


def mask_of(fact: Fact) -> str:
    if change(fact):
        return CHANGE
    if fact.value.replace(",", "").isdigit():
        return ONE if fact.value == "1" else SEVERAL
    return NAME if kind(fact) == "name" else VALUE


def _label_slips(fact: Fact) -> Iterator[str]:
    label = readable(fact.label).lower()
    first, *others = words = label.split() or [label]
    if truth(fact) is not None:
        if others[:1] == ["the"]:  # "made the final"
            yield from (f"{be}{denial} {label}" for be in BE for denial in ("", " not"))
        return
    # "A price of $4" is English, and "a region of Kent" is not.
    if (is_wordy(fact) or "date" in words) and words[-1] not in STOPWORDS:
        yield from (f"a {label}", f"an {label}")
    # The noun that counts is the first in "hours lost", but not in "sales growth".
    if not is_wordy(fact) and _is_plural(first) and not (others and "NOUN" in parts_of_speech(others[0])):
        yield from (f"{start} {label} {verb}" for start in ("^", "the", "its", "and") for verb in ("is", "was"))
    if label in _SEATS:
        yield from (f"{label} {be} {NAME}" for be in BE)
    if label == "month":
        yield f"{mask_of(fact)} month"
    for start in ("the", "its"):  # "its fee is $4 and has a pool"
        clauses = (f"^ {start} {label} {be} {mask_of(fact)} and" for be in ("is", "was"))
        yield from (f"{clause} {verb}" for clause in clauses for verb in ("is", "was", "has", "had"))


def _keyword_slips(keyword: str, row: Sequence[Fact]) -> Iterator[str]:
    """In a sentence of its own."""
    if "ADV" in parts_of_speech(keyword):
        yield from (f"{word} {keyword}" for word in ("for", "to", "forecast is"))
    if keyword.endswith("ed"):  # "as expected" compares
        yield f"as {keyword}"
    if stems(keyword) & PERIODS and any(label_stems(fact) <= PERIODS and label_stems(fact) for fact in row):
        yield from (f"{be} {word}" for be in BE for word in ("for", "a", "the", "in"))  # the row gives its period


def _pair_slips(keywords: Sequence[str]) -> Iterator[str]:
    """Two run together, or one is said to be the other. "The leak was repaired" is sound."""
    for one, other in permutations(keywords, 2):
        yield from (f"{be} {one} {other}" for be in BE)
        last = other.rpartition(" ")[2]
        if not last.endswith("ed") and set(parts_of_speech(last)) & {"ADJ", "NOUN"} == {"NOUN"}:
            yield from (f"{one} {be} {small}{other}" for be in BE for small in ("", "a ", "an ", "the ", "on "))


def _subject_slips(subject: Fact, facts: Sequence[Fact]) -> Iterator[str]:
    """It is given as the value of another label."""
    own = readable(subject.label).lower().split()[-1:]
    endings = {word for fact in facts for word in readable(fact.label).lower().split()[-1:]}.difference(own)
    return (
        f"{ending} {be} {SUBJECT}" for ending in (*endings, VALUE, NAME) for be in ("is", "was", "is the", "was the")
    )


def _is_plural(word: str) -> bool:
    return word.endswith("s") and word not in parts_of_speech(word).get("NOUN", (word,))
