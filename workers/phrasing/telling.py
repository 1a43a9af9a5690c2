"""One report's phrasing, sentence by sentence."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

import regex

from keywright.shared.facts import FactFinder
from keywright.shared.labels import change, truth
from keywright.shared.matcher import alternatives
from keywright.shared.records import Fact
from keywright.workers.phrasing.clauses import Clause, State
from keywright.workers.phrasing.forms import IT, Form, Tense
from keywright.workers.phrasing.grammar import Grammar
from keywright.workers.phrasing.keywords import keyword_forms, woven
from keywright.workers.phrasing.label import FIGURES, is_class, parse, sort_of
from keywright.workers.phrasing.subject import subject_of
from keywright.workers.phrasing.times import settings
from keywright.workers.phrasing.wording import fact_forms
from keywright.workers.prompts import Brief

_ON_OFFER = regex.compile(r"(?:(?:asking|list|unit|retail|sale|base|ticket) )?price|(?:nightly|monthly) (?:rate|rent)")
_TO_COME = regex.compile(r"forecast|outlook|prediction")


class Telling:
    def __init__(self, row: Sequence[Fact], subject: Fact | None, finder: FactFinder) -> None:
        self._subject, self._finder = subject_of(subject, row), finder
        self._in_row = Counter(fact.label for fact in row)
        self._told: Counter[str] = Counter()
        labels = list(map(parse, self._in_row))
        self._to_come = any(_TO_COME.fullmatch(label.text) for label in labels)
        self._described = any(is_class(label) or _ON_OFFER.fullmatch(label.text) for label in labels)
        self._last = State(tense="present" if self._to_come or self._described else _tense_of(row))
        self._paragraph = 0

    def grammar(self, brief: Brief, waiting: Sequence[str]) -> Grammar | None:
        """`waiting` are keywords that it may take from later sentences.

        None if a value may be reworded, a keyword must stand among the facts, or some part has no form.
        """
        if len(self._finder.required(brief.facts)) < len(brief.facts) or (brief.facts and brief.keywords):
            return None
        units = [list(items) for _, items in groupby(brief.facts, key=lambda fact: fact.label)]
        opening = len(units) > 1 and [self._subject.fact] in units
        if opening:
            units = [unit for unit in units if unit != [self._subject.fact]]
        waiting = [alternatives(keyword)[0] for keyword in waiting]
        previous = [None, *(unit[-1] for unit in units)]
        clauses = [self._clause(unit, before, waiting) for unit, before in zip(units, previous, strict=False)]
        for keyword in brief.keywords:
            clauses.append(Clause(keyword_forms(alternatives(keyword)[0], self._described), apart=not brief.fixed))
        if not clauses or not all(clause.forms for clause in clauses):
            return None
        times = _settings(units[0]) if opening else []
        if times and len(units) > 1 and (timed := [form for form in clauses[1].forms if form.tense]):
            clauses = [clauses[1]._replace(forms=timed), *clauses[2:]]
        elif times:
            clauses[0], times = Clause([Form("this report", "covers", f"{IT} {time}") for time in times]), []
        before = self._last._replace(distracted=self._last.distracted or brief.paragraph != self._paragraph)
        return Grammar(clauses, self._subject, before, opening, times)

    def write(self, brief: Brief, state: State | None) -> None:
        """`state` is None for a sentence that the free search wrote."""
        self._told.update(fact.label for fact in brief.facts)
        self._last, self._paragraph = state or State(tense=self._last.tense, distracted=True), brief.paragraph

    def _clause(self, unit: list[Fact], previous: Fact | None, waiting: Sequence[str]) -> Clause:
        fact, label = unit[0], parse(unit[0].label)
        if fact == self._subject.fact and label.text in ("name", "title"):
            return Clause([Form("this report", "covers", fact.value)])
        forms = fact_forms(unit, previous, self._told[fact.label], self._in_row[fact.label])
        periods = (
            time.removeprefix("in ") for time in _settings(unit) if time.startswith("in ") and not self._described
        )
        forms += [Form("the figures", "are", f"for {period}", cost=-2) for period in periods]
        statement = self._finder.statement(fact)
        forms = [form for form in forms if statement.find(form.text)]  # as the final check must
        sort = sort_of(label, fact.value)
        return Clause(
            woven(forms, waiting, bool(change(fact)), self._to_come),
            figure=sort in FIGURES and len(unit) == 1,
            wordy=sort in ("name", "words") and truth(fact) is None,
            several=len(unit) > 1,
            denies=truth(fact) is False,
        )


def _tense_of(row: Sequence[Fact]) -> Tense | None:
    """The past suits both what is there and what happened, as in 30 beds and 412 births. The present suits only one."""
    labels = [label for fact in row if sort_of(label := parse(fact.label), fact.value) == "count"]
    counts = sum(label.plural or label.head is None for label in labels) + any(label.participle for label in labels)
    return "past" if counts > 1 or any(change(fact) or _settings([fact]) for fact in row) else None


def _settings(unit: list[Fact]) -> list[str]:
    return settings(parse(unit[0].label), unit[0].value) if len(unit) == 1 else []
