"""Terse column names, read as a person would read them aloud."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

import regex

from keywright.shared.cells import name_key
from keywright.shared.labels import change, readable, truth
from keywright.shared.matcher import Phrase, fold
from keywright.shared.numerals import KnownNumbers
from keywright.shared.plan import parts
from keywright.shared.polarity import Claim
from keywright.shared.records import Document, Fact
from keywright.workers.grouping import TITLES
from keywright.workers.header_neighbours import settled
from keywright.workers.header_nouns import as_answer, as_list
from keywright.workers.header_units import find_measure
from keywright.workers.header_words import spelled_out, with_capitals
from keywright.workers.unit_table import Unit

_SIGNS = "-−+"
_LONGEST_LABEL = 100  # characters; a longer one is prose already
_BARE = regex.compile(r"[-−+]?(?!0[0-9])[0-9]+(?:[.,][0-9]+)*")
_FRACTION = regex.compile(r"[-−+]?(?:0[.,]0*[1-9]\d*|1[.,]00+)")
_WRAPPER = regex.compile(r"(?i)^(?:(?:properties|attributes|fields|data|metadata|payload|_source)\.)+(?=\p{L})")
_SERIES = {  # an ending is no unit where a like column has one of these: "reach (L)" beside "reach (R)"
    "min": ("max", "avg", "mean", "median"),
    "m": ("f",),
    "f": ("m",),
    "c": ("a", "b"),
    "l": ("r", "s"),
    "s": ("l", "n"),
    "h": ("a",),
    "a": ("b", "f"),
    "w": ("m", "l"),
    "y": ("x", "n"),
    "d": ("c", "w"),
    "in": ("out",),
}


def spoken(document: Document) -> Document:
    """Units move from labels to values, and abbreviations are spelled out. A text for the result suits the original.

    Facts keep their order and their fields, and the options stay as they are.
    """
    columns: dict[str, list[Fact]] = {}
    for fact in document.facts:
        columns.setdefault(fact.label, []).append(fact)
    row = _Row(document)
    readings = {label: list(row.readings(facts)) for label, facts in columns.items()}
    claimed = Counter(
        key for label, found in readings.items() for key in {_key(label), *(_key(facts[0].label) for facts in found)}
    )
    new: dict[Fact, Fact] = {}
    for label, found in readings.items():
        if facts := next((facts for facts in found if claimed[_key(facts[0].label)] == 1), None):
            new.update(zip(columns[label], facts, strict=True))
    return document.model_copy(update={"facts": tuple(new.get(fact, fact) for fact in document.facts)})


class _Row:
    def __init__(self, document: Document) -> None:
        facts, options = document.facts, document.options
        self._labels = "\n".join(dict.fromkeys(_plain(fact.label) for fact in facts))
        self._endings = {_ending(fact.label) for fact in facts}
        self._values = Counter(fact.value for fact in facts)
        self._phrases = {*document.keywords, *(fact.about for fact in facts if fact.about)}
        self._falls = {fact.value for fact in facts if _direction(fact)}
        self._answers = [Claim(fact.label, (), ()) for fact in facts if truth(fact) is not None]
        self._bans = [Phrase.ban(entry, inflected=True) for entry in document.avoid]
        planned = (field for part in parts(options.plan) for field in part.fields)
        self._named = set(map(name_key, [options.subject or "", *options.paraphrase, *planned]))

    def readings(self, facts: Sequence[Fact]) -> Iterator[list[Fact]]:
        """The safe rewritings of the facts of one label, the best first."""
        header = facts[0].label
        if len(header) > _LONGEST_LABEL:
            return
        label = readable(header)
        if any(truth(fact) is not None for fact in facts):
            # The check looks for the header's own words, in any case.
            cased = [fact.model_copy(update={"label": as_answer(_cased(header))}) for fact in facts]
            if cased[0].label != label and self._keeps_names(facts[0], cased[0]):
                yield cased
            return
        for words, values in self._drafts(facts):
            if any(map(change, facts)) and not change(facts[0].model_copy(update={"label": words, "value": "0"})):
                words += " change"  # which "yoy" implied
            words = as_list(words) if len(facts) > 1 and not facts[0].about else words
            pairs = [(f, f.model_copy(update={"label": words, "value": v})) for f, v in zip(facts, values, strict=True)]
            if words != label and all(self._is_safe(old, new) for old, new in pairs):
                yield [new for _, new in pairs]

    def _drafts(self, facts: Sequence[Fact]) -> Iterator[tuple[str, list[str]]]:
        header, values = facts[0].label, [fact.value for fact in facts]
        numeric = [bool(_BARE.fullmatch(value)) for value in values]
        stem, last = _ending(header)
        in_series = any((stem, other) in self._endings for other in _SERIES.get(last, ()))
        label = _settled(_plain(header), self._labels)
        if not in_series and (found := _measure(label)):
            if all(numeric) and all(self._takes(fact, found.unit) for fact in facts):
                yield found.label, [self._with_unit(value, found.unit, found.scale) for value in values]
            elif not found.scale and all(_has_unit(value, found.unit) for value in values):
                yield found.label, values
        if in_series and last == "min":
            yield spelled_out(f"minimum {stem}"), values
        yield _words(label, text=not any(numeric)), values

    def _takes(self, fact: Fact, unit: Unit) -> bool:
        value, figure = fact.value, fact.value.lstrip(_SIGNS)
        # A share of 0.62 may be 62%. A change of 0.4 hardly is 40%.
        if unit.many == "%" and _FRACTION.fullmatch(value) and not (change(fact) and len(figure) == 3):
            return False
        if value in self._falls and self._values[value] > 1:
            return False
        # The check tells the 7 of "Dock 7" or of "fell 7" from a count of 7, and a unit would upset that.
        others = (other for other in (*self._values.keys() - {value}, *self._phrases) if figure in other)
        return not any(Phrase.value(figure).find(other.lstrip(_SIGNS)) for other in others)

    def _with_unit(self, value: str, unit: Unit, scale: str) -> str:
        # "-£5" does not hold "-5", and "£5 kg" would state two facts with one figure.
        if unit.symbol and value[0] not in _SIGNS and self._values[value] == 1:
            return unit.symbol + value + scale
        return value + scale + (unit.one if unit.one and value.lstrip(_SIGNS) == "1" and not scale else unit.many)

    def _keeps_names(self, old: Fact, new: Fact) -> bool:
        before, after = (self._named & {name_key(fact.field), name_key(fact.label)} for fact in (old, new))
        return before == after

    def _is_safe(self, old: Fact, new: Fact) -> bool:
        before, after = (f"{readable(fact.label)}\n{fact.value}" for fact in (old, new))
        # The 7 of "7-day" would pass for a value of 7.
        figures = (Phrase.value(value) for value in self._values if value in new.label and value[0].isdigit())
        return (
            self._keeps_names(old, new)
            and not any(figure.find(new.label) and not figure.find(readable(old.label)) for figure in figures)
            and _direction(old) == _direction(new)
            and truth(new) is None
            and readable(new.label) not in TITLES
            and not KnownNumbers([before]).invented(after)
            and not any(_holds(after, ban) and not _holds(before, ban) for ban in self._bans)
            and (old.value == new.value or not any(any(claim.mentions(new.value)) for claim in self._answers))
        )


# Every row of a table has the same headers.
_settled = lru_cache(maxsize=10_000)(settled)
_measure = lru_cache(maxsize=10_000)(find_measure)
_words = lru_cache(maxsize=10_000)(spelled_out)


def _plain(header: str) -> str:
    return readable(_WRAPPER.sub("", header))


@lru_cache(maxsize=10_000)
def _cased(header: str) -> str:
    label = readable(header)
    cased = with_capitals(label)
    return cased if fold(readable(cased)) == fold(label) else label


@lru_cache(maxsize=10_000)
def _ending(header: str) -> tuple[str, str]:
    stem, _, last = _key(header).rpartition(" ")
    return stem, last.strip("()[]")


def _has_unit(value: str, unit: Unit) -> bool:
    figure = value.removesuffix(unit.many.strip()).strip().replace(unit.symbol, "", 1)
    return figure != value and bool(_BARE.fullmatch(figure))


def _key(label: str) -> str:
    return readable(label).casefold()


def _direction(fact: Fact) -> bool | None:
    """True for a fall, and None for what is no change."""
    movement = change(fact)
    return movement[0] if movement else None


def _holds(text: str, ban: Phrase) -> bool:
    """A sign such as % is never a whole word beside its figure, but whoever avoids it means that too."""
    return bool(ban.find(text)) or any(form in fold(text) for form in ban.forms if not regex.search(r"\w", form))
