"""Dividing a document's facts and keywords between its sentences."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from typing import TypeVar

import regex

from keywright.shared.check import ban_phrases
from keywright.shared.labels import readable, truth
from keywright.shared.matcher import alternatives
from keywright.shared.records import Document, Fact
from keywright.workers.prompts import Brief
from keywright.workers.stopwords import STOPWORDS

Item = TypeVar("Item")
Unit = tuple[Fact, ...]  # facts that stay in one sentence: a single value, or some items of a list

_SIZE_COST = {1: 0.6, 2: 0.3, 3: 1.1}  # of a sentence with this many units
_OPENING_COST = {1: 3.0, 2: 0.8, 3: 0.3}  # the first sentence also holds the subject
_PARTING_COST = 1.0  # of a sentence break between neighbours whose labels share a word
# Beside an unrelated fact, a name is taken for its subject: "The top product has 719 employees."
_STRANGER_COST = 1.2
_NAME = regex.compile(r"\p{Lu}\p{Ll}")
_LIST_ITEMS = 4
_LONG_UNIT = 60  # characters; a longer unit counts double
_KEYWORDS_IN_ONE_SENTENCE = 5
_KEYWORDS_IN_EACH_OF_SEVERAL = 3
_SENTENCES_AFTER_BARE_CONTEXT = 2


def find_subject(document: Document) -> Fact | None:
    named = (document.options.subject or "").casefold()
    chosen = [fact for fact in document.facts if named in (fact.field.casefold(), fact.label.casefold())]
    titled = [fact for fact in document.facts if readable(fact.label) in ("name", "title", "full name")]
    return next(iter([*chosen, *titled, *_chained(document.facts)]), None)


def plan(document: Document, sentence_facts: int | None = None) -> list[Brief]:
    """`sentence_facts` is the most that the prompt model's own examples usually put in one sentence."""
    options = document.options
    blank = Brief(length=options.sentence_length, report=bool(document.facts), inflected=options.match == "inflected")
    keywords = _keywords(document)
    if not document.facts:
        count = options.sentences or _prose_sentences(len(keywords))
        return [replace(blank, keywords=tuple(part)) for part in divide(keywords, count)]
    units = _units(document)
    wanted = options.sentences or (sentence_facts and math.ceil(len(units) / sentence_facts))
    groups = divide(units, min(wanted, len(units))) if wanted else _group(units)
    briefs = [replace(blank, facts=tuple(fact for unit in group for fact in unit)) for group in groups]
    return _place_keywords(briefs, keywords, blank, options.sentences)


def split(brief: Brief) -> list[Brief]:
    """Two easier briefs in place of one that failed, or none if it cannot be divided."""
    if brief.facts and brief.keywords:
        return [replace(brief, keywords=()), replace(brief, facts=())]
    if len(brief.facts) > 1:
        return [replace(brief, facts=tuple(half)) for half in divide(brief.facts, 2)]
    if len(brief.keywords) > 1:
        return [replace(brief, keywords=tuple(half)) for half in divide(brief.keywords, 2)]
    return []


def _keywords(document: Document) -> list[str]:
    """Without their banned alternatives."""
    bans = ban_phrases(document)
    keywords = []
    for keyword in document.keywords:
        sides = alternatives(keyword)
        keywords.append("|".join([side for side in sides if not any(ban.find(side) for ban in bans)] or sides))
    return list(dict.fromkeys(keywords))


def _prose_sentences(keywords: int) -> int:
    if not keywords:
        return _SENTENCES_AFTER_BARE_CONTEXT
    return 1 if keywords <= _KEYWORDS_IN_ONE_SENTENCE else math.ceil(keywords / _KEYWORDS_IN_EACH_OF_SEVERAL)


def _units(document: Document) -> list[Unit]:
    subject = find_subject(document)
    units: list[Unit] = []
    for _, run in groupby(_chained(document.facts), key=lambda fact: (fact.label, fact.about)):
        facts = list(run)
        units += map(tuple, divide(facts, math.ceil(len(facts) / _LIST_ITEMS)))
    return sorted(units, key=lambda unit: subject not in unit)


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


def _group(units: list[Unit]) -> list[list[Unit]]:
    """The cheapest division into runs of neighbours."""
    weights = [1 + (len(unit) > 2 or sum(len(fact.value) for fact in unit) > _LONG_UNIT) for unit in units]
    words = [_content_words(readable(unit[0].label)) for unit in units]
    parting = [0.0, *(_PARTING_COST * bool(left & right) for left, right in pairwise(words))]

    def cost(start: int, end: int, size: int) -> float:
        if not start:
            return _OPENING_COST[size]
        named = any(_NAME.match(unit[0].value) and truth(unit[0]) is None for unit in units[start:end])
        return _SIZE_COST[size] + _STRANGER_COST * (named and not all(parting[start + 1 : end]))

    best: list[tuple[float, int]] = [(0.0, 0)]  # for each prefix: its cost, and where its last sentence starts
    for end in range(1, len(units) + 1):
        sizes = {start: sum(weights[start:end]) for start in range(max(0, end - len(_SIZE_COST)), end)}
        costs = [
            (best[start][0] + parting[start] + cost(start, end, size), start)
            for start, size in sizes.items()
            if size in _SIZE_COST
        ]
        best.append(min(costs, key=lambda pair: (round(pair[0], 6), -pair[1])))
    groups, end = [], len(units)
    while end:
        groups.append(units[best[end][1] : end])
        end = best[end][1]
    return groups[::-1]


def _place_keywords(briefs: list[Brief], keywords: list[str], blank: Brief, sentences: int | None) -> list[Brief]:
    """A keyword joins a sentence that shares a word with it. Others would bend the facts, so they come afterwards."""
    loose = []
    for keyword in keywords:
        words = _content_words(keyword)
        hosts = [index for index, brief in enumerate(briefs) if words & _content_words(_wording(brief))]
        if not hosts and len(briefs) != sentences:
            loose.append(keyword)
            continue
        index = min(hosts or range(len(briefs)), key=lambda at: len(briefs[at].facts) + 2 * len(briefs[at].keywords))
        briefs[index] = replace(briefs[index], keywords=(*briefs[index].keywords, keyword))
    count = min(len(loose), sentences - len(briefs)) if sentences else math.ceil(len(loose) / 2)
    return briefs + [replace(blank, keywords=tuple(part)) for part in divide(loose, count)]


def _wording(brief: Brief) -> str:
    return " ".join(f"{readable(fact.label)} {fact.value}" for fact in brief.facts)


def _content_words(text: str) -> set[str]:
    return {word.removesuffix("s") for word in text.casefold().replace("|", " ").split() if word not in STOPWORDS}


def divide(items: Sequence[Item], parts: int) -> list[list[Item]]:
    edges = [math.ceil(len(items) * part / max(1, parts)) for part in range(parts + 1)]
    return [list(items[start:end]) for start, end in pairwise(edges)]
