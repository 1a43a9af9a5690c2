"""Dividing a document's facts and keywords between its sentences, by itself or as the user's plan says."""

import math
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from keywright.shared.attributes import overlaid
from keywright.shared.cells import name_key
from keywright.shared.check import ban_phrases
from keywright.shared.labels import change, readable
from keywright.shared.matcher import Phrase, alternatives
from keywright.shared.plan import Part, parts
from keywright.shared.records import Document, Fact
from keywright.workers.grouping import Unit, divide, find_subject, in_telling_order, into_sentences, paragraph_starts
from keywright.workers.prompts import Brief
from keywright.workers.words import SPAN, stems

_KEYWORDS_IN_ONE_SENTENCE = 5
_KEYWORDS_IN_EACH_OF_SEVERAL = 3
_KEYWORDS_AFTER_FACTS = 2  # in each closing sentence of a report
_SENTENCES_AFTER_BARE_CONTEXT = 2
_NOISE = 0.6  # in the cost of each way to group facts, at a temperature of 1 or more


def plan(document: Document, sentence_facts: int | None = None, sentences: int | None = None) -> list[Brief]:
    """`sentence_facts` is the most that the prompt model's own examples usually put in one sentence."""
    planner = _Planner(document, sentence_facts)
    if document.options.plan and (briefs := list(planner.follow_plan())):
        return briefs
    briefs = planner.arrange(document.facts, document.keywords, sentences or document.options.sentences)
    starts = paragraph_starts([brief.facts for brief in briefs])
    return [replace(brief, paragraph=bisect_right(starts, index)) for index, brief in enumerate(briefs)]


def split(brief: Brief) -> list[Brief]:
    """Two easier briefs in place of one that failed, or none if it cannot be divided."""
    if brief.fixed:
        return []
    brief = replace(brief, spelled_out=())
    if brief.facts and brief.keywords:
        return [replace(brief, keywords=()), replace(brief, facts=(), offers=())]
    if len(brief.facts) > 1:
        return [replace(brief, facts=tuple(half)) for half in divide(brief.facts, 2)]
    if len(brief.keywords) > 1:
        return [replace(brief, keywords=tuple(half)) for half in divide(brief.keywords, 2)]
    return []


def set_apart(brief: Brief, unclear: Fact, subject: Fact | None) -> list[Brief]:
    """The other facts, then the unclear one with its label. Empty if the subject would be left alone, or nothing."""
    own = tuple(fact for fact in brief.facts if (fact.label, fact.about) == (unclear.label, unclear.about))
    others = tuple(fact for fact in brief.facts if fact not in own)
    if brief.fixed or unclear == subject or not set(others) - {subject}:
        return []
    apart = replace(brief, facts=own, spelled_out=(unclear,))
    follow = tuple(word for word in brief.keywords if _belongs(word, _wording(apart), apart=True))
    stay = tuple(word for word in brief.keywords if word not in follow)
    return [replace(brief, facts=others, keywords=stay, spelled_out=()), replace(apart, keywords=follow)]


class _Planner:
    def __init__(self, document: Document, sentence_facts: int | None) -> None:
        self._document, self._sentence_facts = document, sentence_facts
        self._subject = find_subject(document)
        self._bans = ban_phrases(document)
        options = document.options
        self._blank = Brief(
            length=options.sentence_length,
            report=bool(document.facts),
            inflected=options.match == "inflected",
            own_style=bool(sentence_facts),
        )
        self._random = Random(f"plan/{options.seed}/{document.id}")

    def follow_plan(self) -> Iterator[Brief]:
        """What the plan leaves out is stated too: the subject at the start, and the rest at the end."""
        paragraphs = self._document.options.plan
        places = self._places(list(parts(paragraphs)))
        in_turn = iter(places)
        for number, paragraph in enumerate(paragraphs):
            for part in paragraph.sentences or (paragraph,):
                own = next(in_turn)
                if paragraph.sentences and (own or part.keywords or not (part.fields or self._blank.report)):
                    briefs = [replace(self._blank, facts=tuple(own), keywords=self._lawful(part.keywords), fixed=True)]
                else:
                    briefs = self.arrange(own, part.keywords) if own or part.keywords else []
                length = part.sentence_length or paragraph.sentence_length or self._blank.length
                attributes = tuple(overlaid(paragraph.attributes, part.attributes).items())
                for brief in briefs:
                    yield replace(
                        brief, length=length, attributes=attributes, paragraph=number, heading=paragraph.heading
                    )
        placed = {fact for own in places for fact in own}
        planned = {keyword for part in parts(paragraphs) for keyword in part.keywords}
        other_facts = [fact for fact in self._document.facts if fact not in placed]
        other_keywords = [keyword for keyword in self._document.keywords if keyword not in planned]
        if other_facts or other_keywords:
            yield from (replace(b, paragraph=len(paragraphs)) for b in self.arrange(other_facts, other_keywords))

    def arrange(self, facts: Sequence[Fact], keywords: Sequence[str], sentences: int | None = None) -> list[Brief]:
        blank, keywords = replace(self._blank, fixed=bool(sentences)), self._lawful(keywords)
        if not blank.report:
            count = sentences or _prose_sentences(len(keywords))
            return [replace(blank, keywords=tuple(part)) for part in divide(keywords, count)]
        units = in_telling_order(facts, self._subject)
        wanted = sentences or (self._sentence_facts and math.ceil(len(units) / self._sentence_facts))
        groups = divide(units, min(wanted, len(units))) if wanted else self._into_sentences(units)
        briefs = [replace(blank, facts=tuple(fact for unit in group for fact in unit)) for group in groups]
        return _place_keywords(briefs, keywords, blank, sentences, apart=not (sentences or self._sentence_facts))

    def _into_sentences(self, units: list[Unit]) -> list[list[Unit]]:
        """A temperature varies all but the opening, for which a second-best choice of facts reads badly."""
        groups = into_sentences(units, self._subject)
        if not (groups and (spread := _NOISE * min(1, self._document.options.temperature))):
            return groups
        others = units[len(groups[0]) :]
        return [groups[0], *into_sentences(others, self._subject, partial(self._random.gauss, 0, spread))]

    def _places(self, planned: list[Part]) -> list[list[Fact]]:
        """The facts of each part, in the order in which it names them."""
        numbers = {name_key(field): number for number, field in enumerate(f for part in planned for f in part.fields)}
        owners = [index for index, part in enumerate(planned) for _ in part.fields]
        found = [
            (numbers.get(name_key(fact.field), numbers.get(name_key(fact.label))), fact)
            for fact in self._document.facts
        ]
        places: list[list[Fact]] = [[] for _ in planned]
        for number, fact in sorted(((n, fact) for n, fact in found if n is not None), key=lambda pair: pair[0]):
            places[owners[number]].append(fact)
        if self._subject and not self._subject.about and (None, self._subject) in found:
            next(filter(None, places), places[0]).insert(0, self._subject)
        return places

    def _lawful(self, keywords: Sequence[str]) -> tuple[str, ...]:
        """Without their banned alternatives."""
        lawful = (
            [side for side in sides if not any(ban.find(side) for ban in self._bans)] or sides
            for sides in map(alternatives, keywords)
        )
        return tuple(dict.fromkeys(map("|".join, lawful)))


def _prose_sentences(keywords: int) -> int:
    if not keywords:
        return _SENTENCES_AFTER_BARE_CONTEXT
    return 1 if keywords <= _KEYWORDS_IN_ONE_SENTENCE else math.ceil(keywords / _KEYWORDS_IN_EACH_OF_SEVERAL)


def _place_keywords(
    briefs: list[Brief], keywords: Sequence[str], blank: Brief, sentences: int | None, apart: bool
) -> list[Brief]:
    """A keyword joins a sentence that shares a word with it. Others would bend the facts, so they come afterwards.

    One that is kept `apart` joins only a sentence whose labels or values hold all its words.
    """
    loose = []
    for keyword in keywords:
        hosts = [index for index, brief in enumerate(briefs) if _belongs(keyword, _wording(brief), apart)]
        if SPAN.fullmatch(keyword):
            hosts = hosts or [index for index, brief in enumerate(briefs) if any(map(change, brief.facts))]
        if not hosts and len(briefs) != sentences:
            loose.append(keyword)
            continue
        index = min(hosts or range(len(briefs)), key=lambda at: len(briefs[at].facts) + 2 * len(briefs[at].keywords))
        briefs[index] = replace(briefs[index], keywords=(*briefs[index].keywords, keyword))
    count = min(len(loose), sentences - len(briefs)) if sentences else math.ceil(len(loose) / _KEYWORDS_AFTER_FACTS)
    return briefs + [replace(blank, keywords=tuple(part)) for part in divide(loose, count)]


def _belongs(keyword: str, wording: str, apart: bool) -> bool:
    if not stems(keyword) & stems(wording):
        return False
    return not apart or all(Phrase.ban(word, inflected=True).find(wording) for word in keyword.split())


def _wording(brief: Brief) -> str:
    return " ".join(f"{readable(fact.label)} {fact.value}" for fact in brief.facts)
