"""Which facts belong together, and in what order they are told."""

import math
from collections.abc import Callable, Sequence
from itertools import groupby, pairwise, takewhile
from typing import TypeVar

import regex

from keywright.shared.labels import readable, truth
from keywright.shared.records import Document, Fact
from keywright.workers.words import CLASSES, PERIODS, UNSPOKEN, label_stems

TITLES = ("name", "title", "full name")  # labels of the subject

Item = TypeVar("Item")
Unit = tuple[Fact, ...]  # facts that stay in one sentence: a single value, or some items of a list

_SIZE_COST = {1: 0.6, 2: 0.3, 3: 1.1}  # of a sentence with this many units
_OPENING_COST = {1: 3.0, 2: 0.8, 3: 0.3}  # the first sentence also holds the subject
_SHARED_WORD = 1.0  # the cost of a break between neighbours whose labels share a word
_SAME_KIND = 0.1  # and between values of one kind
# Before an unrelated fact, a name is taken for its subject: "The top product has 719 employees." So names come last.
_STRANGER_COST = 0.5  # for each other unit beside a name
_CROWDED_COST = 1.0
_LIST_ITEMS = 8
_LONG_UNIT = 60  # characters; a longer unit counts double
_SENTENCES_IN_PARAGRAPH = 4
_CODE_LABEL = regex.compile(r"sku|(?P<thing>\p{L}+ )?(?:id|code|number|no\.?|ref|reference)")
_NO_SUBJECTS = ("technician", "engineer", "inspector", "driver", "agent", "buyer", "author", "owner", "manager")
_KINDS = regex.compile(
    r"(?P<money>.*\p{Sc})|(?P<share>.*%)|(?P<count>[-−(]?[\d,.]+\)?$)|(?P<measure>[-−]?\d)|(?P<name>\p{Lu}.*\p{Ll})"
)


def kind(fact: Fact) -> str | None:
    """Values of one kind read well together, and are easily mistaken for each other."""
    found = _KINDS.match(fact.value)
    return "answer" if truth(fact) is not None else found.lastgroup if found else None


def is_wordy(fact: Fact) -> bool:
    """Its value is a name or a phrase, which only its label can tie to the subject."""
    return kind(fact) in ("name", None) and not label_stems(fact) <= UNSPOKEN


def find_subject(document: Document) -> Fact | None:
    named = (document.options.subject or "").casefold()
    chosen = [fact for fact in document.facts if named in (fact.field.casefold(), fact.label.casefold())]
    titled = [fact for fact in document.facts if readable(fact.label) in TITLES]
    return next(iter([*chosen, *titled]), None) or _leading(_chained(document.facts))


def _leading(facts: Sequence[Fact]) -> Fact | None:
    """The first fact, unless it is only a date or a code, and the next gives the name of the thing."""
    if len(facts) < 2 or facts[0].about or kind(facts[1]) != "name":
        return next(iter(facts), None)
    first, second = (readable(fact.label).lower() for fact in facts[:2])
    code = _CODE_LABEL.fullmatch(first)
    renamed = code and second.endswith(TITLES) and second.startswith(code["thing"] or "")
    dated = (
        first.endswith(("date", "month"))
        and not second.endswith(_NO_SUBJECTS)
        and (" " not in second or second.endswith(TITLES))
    )
    return facts[bool(renamed or dated)]


def name_of(subject: Fact | None) -> str:
    return (subject.about or subject.value) if subject else ""


def in_telling_order(facts: Sequence[Fact], subject: Fact | None) -> list[Unit]:
    """The subject comes first, then what it is. A fact such as "revenue growth" follows the one that it qualifies."""
    units: list[Unit] = []
    for _, items in groupby(_chained(facts), key=lambda fact: (fact.label, fact.about)):
        run = list(items)
        units += map(tuple, divide(run, math.ceil(len(run) / _LIST_ITEMS)))
    units.sort(key=lambda unit: subject not in unit)
    if any(fact.about for fact in facts):
        return units
    if units and subject in units[0]:
        units[1:] = sorted(units[1:], key=lambda unit: not _is_class(unit[0]))
    # A subject and a period lead up to a figure. A name there would give "reported Q2 as the chief executive of".
    if len(units) > 2 and subject in units[0] and PERIODS & label_stems(units[1][0]):
        names = list(takewhile(lambda unit: kind(unit[0]) == "name" and not UNSPOKEN & label_stems(unit[0]), units[2:]))
        units = [*units[:2], *units[2 + len(names) :], *names]
    words = [label_stems(unit[0]) for unit in units]
    heads = [
        next((head for head in range(1, at) if words[head] and words[head] < words[at]), at) for at in range(len(units))
    ]
    return [units[index] for index in sorted(range(len(units)), key=heads.__getitem__)]


def _is_class(fact: Fact) -> bool:
    words = label_stems(fact)
    return bool(words) and words <= CLASSES


def _chained(facts: Sequence[Fact]) -> list[Fact]:
    """Triples in an order that can be told: a thing's own facts, then each link, followed by what it leads to."""
    by_thing: dict[str | None, list[Fact]] = {}
    for fact in facts:
        by_thing.setdefault(fact.about, []).append(fact)
    values = {fact.value for fact in facts}
    things = sorted(by_thing, key=lambda thing: (thing in values, -len(by_thing[thing])))
    ordered: list[Fact] = []
    pending: list[Fact | str | None] = [*reversed(things)]
    while pending:
        if isinstance(item := pending.pop(), Fact):
            ordered.append(item)
            pending.append(item.value)
        else:
            pending += sorted(by_thing.pop(item, ()), key=lambda fact: fact.value in by_thing)[::-1]
    return ordered


def into_sentences(
    units: list[Unit], subject: Fact | None, noise: Callable[[], float] = lambda: 0.0
) -> list[list[Unit]]:
    """The cheapest division into runs of neighbours. `noise` varies the costs, and the order within a sentence."""
    weights = [1 + (len(unit) > 2 or sum(len(fact.value) for fact in unit) > _LONG_UNIT) for unit in units]
    bonds = [0.0, *(_bond(left[0], right[0]) for left, right in pairwise(units))]

    def cost(start: int, end: int, size: int) -> float:
        wordy = [unit for unit in units[start:end] if is_wordy(unit[0]) and subject not in unit]
        # "The languages are Basque and Spanish and politician."
        crowded = len(wordy) > 2 or (len(wordy) == 2 and max(map(len, wordy)) > 1)
        if subject in units[start]:
            # "Case 9 is a Duplicate charge channel for Live chat."
            crowded |= size > 2 and any(not _is_class(unit[0]) for unit in wordy) and len(wordy) == end - start - 1
            crowded |= size > 2 and any(len(unit) > 1 for unit in units[start:end])
            return _OPENING_COST[size] + _CROWDED_COST * crowded
        named = any(kind(unit[0]) == "name" for unit in units[start:end])
        strangers = named * sum(bond < _SHARED_WORD for bond in bonds[start + 1 : end])
        return _SIZE_COST[size] + _STRANGER_COST * strangers + _CROWDED_COST * crowded

    best: list[tuple[float, int]] = [(0.0, 0)]  # for each prefix: its cost, and where its last sentence starts
    for end in range(1, len(units) + 1):
        sizes = {start: sum(weights[start:end]) for start in range(max(0, end - len(_SIZE_COST)), end)}
        costs = [
            (best[start][0] + bonds[start] + cost(start, end, size) + noise(), start)
            for start, size in sizes.items()
            if size in _SIZE_COST
        ]
        best.append(min(costs, key=lambda pair: (round(pair[0], 6), -pair[1])))
    groups, end = [], len(units)
    while end:
        groups.append(units[best[end][1] : end])
        end = best[end][1]
    return [group if subject in group[0] else _in_order(group, noise) for group in groups[::-1]]


def _in_order(group: list[Unit], noise: Callable[[], float]) -> list[Unit]:
    related = any(_bond(left[0], right[0]) >= _SHARED_WORD for left, right in pairwise(group))
    return sorted(group, key=lambda unit: (kind(unit[0]) == "name", 0 if related else noise()))


def paragraph_starts(sentences: Sequence[Sequence[Fact]]) -> list[int]:
    """Even parts, but that a break moves by a sentence to where the facts on either side have less in common."""

    def bond(start: int) -> float:
        return max((_bond(left, right) for left in sentences[start - 1] for right in sentences[start]), default=0)

    even = divide(range(len(sentences)), len(sentences) // _SENTENCES_IN_PARAGRAPH)
    return [min((part[0], part[0] - 1, part[0] + 1), key=bond) for part in even[1:]]


def _bond(left: Fact, right: Fact) -> float:
    return _SHARED_WORD * bool(label_stems(left) & label_stems(right)) + _SAME_KIND * (kind(left) == kind(right))


def divide(items: Sequence[Item], parts: int) -> list[list[Item]]:
    edges = [math.ceil(len(items) * part / max(1, parts)) for part in range(parts + 1)]
    return [list(items[start:end]) for start, end in pairwise(edges)]
