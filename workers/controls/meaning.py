"""Whether a sentence says each value of the right thing. Its wording settles most cases, and the model the others."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import regex

from keywright.shared.facts import FactFinder, locate
from keywright.shared.labels import truth
from keywright.shared.records import Fact
from keywright.workers.engine.choices import Choices
from keywright.workers.engine.lane import Lane, Path
from keywright.workers.grouping import kind
from keywright.workers.prompts import Brief
from keywright.workers.words import label_stems, stems

_CLEARLY_BETTER = 2.0  # nats
# Words of labels that prose leaves out, as in "a flat in Leeds", unless two labels have them.
_CLASSES = stems("type kind category instance")
_UNSPOKEN = _CLASSES | stems("date day month quarter year period city town country location material")
_JOINT = regex.compile(r"[,;]|\b(?:and|but|while|with|against)\b")


class Meaning:
    def __init__(self, brief: Brief, row: Sequence[Fact], subject: Fact | None, finder: FactFinder) -> None:
        self._brief, self._row, self._subject = brief, row, subject
        self._exact = finder.required(brief.facts)
        self._statements = [finder.statement(fact) for fact in self._exact]

    def doubts(self, sentence: str) -> list[Fact]:
        """The facts that the wording does not tie to their labels. A list's first item stands for it."""
        places: dict[tuple[str, str | None], tuple[int, int, Fact]] = {}
        for fact, place in zip(self._exact, locate(self._statements, sentence), strict=True):
            if place:
                start, end, first = places.get((fact.label, fact.about), (*place, fact))
                places[fact.label, fact.about] = min(start, place[0]), max(end, place[1]), first
        ordered = sorted(places.values(), key=lambda place: place[0])
        # A label may stand before its value or after it. The words between two values are divided at their first joint.
        starts, ends = [0], []
        for (_, end, _), (start, _, _) in pairwise(ordered):
            joint = _JOINT.search(sentence, end, start)
            ends.append(joint.start() if joint else start)
            starts.append(joint.end() if joint else end)
        clauses = zip(ordered, starts, [*ends, len(sentence)], strict=False)
        loose = [fact for (_, _, fact), start, end in clauses if not self._is_named(fact, stems(sentence[start:end]))]
        reworded = [fact for fact in self._brief.facts if fact not in self._exact]
        return loose + [fact for fact in reworded if not _is_echoed(fact, sentence)]

    def rival(self, doubted: Fact) -> Brief:
        """A brief that means something else: without a reworded fact, or with the value under another label."""
        facts = self._brief.facts
        others = [fact for fact in (*facts, *self._row) if fact.label != doubted.label and fact != self._subject]
        other = min(others, key=lambda fact: kind(fact) != kind(doubted), default=None)
        if doubted not in self._exact:
            return replace(self._brief, facts=tuple(fact for fact in facts if fact != doubted))
        labels = {doubted.label: other.label if other else "note"}
        if other and kind(other) == kind(doubted):
            labels[other.label] = doubted.label
        relabelled = (fact.model_copy(update={"label": labels.get(fact.label, fact.label)}) for fact in facts)
        return replace(self._brief, facts=tuple(relabelled))

    def _is_named(self, fact: Fact, near: frozenset[str]) -> bool:
        """Whether the words `near` a value tell its label from the row's other labels."""
        own = label_stems(fact)
        labels = set(map(label_stems, self._row)) - {own}
        if truth(fact) is not None or not own:  # the final check finds a yes/no fact by its label
            return True
        if own & _UNSPOKEN and not any(own & _UNSPOKEN & other for other in labels):
            return own <= _UNSPOKEN or bool(own & _CLASSES or own & near)
        beside = {label_stems(other) for other in self._brief.facts} - {own}
        if fact == self._subject and not any(own & other and kind(fact) == "name" for other in beside):
            return True
        used = own & near
        if used == own:  # "new customers" is not "customers"
            return not any(own < other <= near for other in labels - beside)
        return bool(used) and not any(used <= other for other in labels)


def _is_echoed(fact: Fact, sentence: str) -> bool:
    words = stems(fact.value)
    return fact.value.casefold() in sentence.casefold() or 2 * len(words & stems(sentence)) > len(words)


class Trial:
    """One step, in which the model reads a finished sentence under its own prompt and under each rival."""

    def __init__(self, tokens: tuple[int, ...], history: Path, doubts: list[Fact], rivals: list[list[int]]) -> None:
        self._tokens, self._history, self._doubts = tokens, history, doubts
        self.rivals = rivals  # a prompt for each doubt

    def feed(self, lane: Lane, prompts: Sequence[int]) -> list[list[int]]:
        """`prompts` are the cells of the sentence's own prompt, then those of the rivals."""
        for prompt in prompts:
            for count in range(len(self._tokens)):
                lane.feed(self._history.plus(self._tokens[:count]), prompt)
        return [[token] for token in self._tokens] * len(prompts)

    def unclear(self, choices: Sequence[Choices]) -> list[Fact]:
        chances = [chance for row in choices for chance in row.wanted.values()]
        size = len(self._tokens)
        own, *rivals = (sum(chances[start : start + size]) for start in range(0, len(chances), size))
        return [fact for fact, rival in zip(self._doubts, rivals, strict=True) if own - rival < _CLEARLY_BETTER]
