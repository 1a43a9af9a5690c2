"""Whether a sentence says each value of the right thing. Its wording settles most cases, and the model the others."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, pairwise
from typing import NamedTuple

import regex

from keywright.shared.facts import FactFinder, locate
from keywright.shared.labels import change, readable, truth, without_change_words
from keywright.shared.matcher import Phrase
from keywright.shared.records import Fact
from keywright.workers.engine.choices import Choices, Query
from keywright.workers.engine.lane import Lane, Path
from keywright.workers.grouping import TITLES, is_wordy, kind
from keywright.workers.prompts import Brief
from keywright.workers.words import CLASSES, LETTERS, MOVEMENT, UNSPOKEN, label_stems, stems

_CLEARLY_BETTER = 5.0  # nats
_TRAILING_WORDS = 8  # after the last value, besides its label
# Parts of a label that must stand as they are.
_SMALL_WORD = regex.compile(
    r"\b(?:\p{Lu}{1,2}|\p{L}*\d[\w.,:/]*|by|per|against|before|after|over|under|not|without)\b|\([^()]+\)"
)
_PARAPHRASES = {  # a verb, and words of the labels that it may stand for
    "lasted": "duration length time runtime",
    "lasts": "duration length time runtime life",
    "born": "birth birthplace birthday",
    "aged": "age",
    "built": "construction builder",
    "made": "material fabric manufacturer maker origin",
    "located": "location address area region district headquarters",
}
_OF_PERIODS = stems("ending fiscal financial reporting statement contract")
_CLOCK = regex.compile(r"\d\d?:\d\d")
_JOINT = regex.compile(r"[,;]|\b(?:and|but|while|with|against)\b")
_PARTING = regex.compile(rf"{_JOINT.pattern}|\bto\b")  # as in "from Leeds to York"


class _Reading(NamedTuple):
    places: list[tuple[int, int, Fact]]
    stretches: list[tuple[Fact, str]]  # each value's own part of the sentence
    loose: list[tuple[Fact, str]]  # those that lack its label


class Meaning:
    def __init__(self, brief: Brief, row: Sequence[Fact], subject: Fact | None, finder: FactFinder) -> None:
        self._brief, self._row, self._subject, self._own_style = brief, row, subject, brief.own_style
        self._exact, self._reworded = finder.required(brief.facts), finder.reworded(brief.facts)
        self._statements = [finder.statement(fact) for fact in self._exact]
        self._readings: dict[str, _Reading] = {}

    def doubts(self, sentence: str) -> list[Fact]:
        """The facts that the wording does not tie to their labels. A list's first item stands for it."""
        loose = (fact for fact, _ in self._read(sentence).loose)
        return [*loose, *(fact for fact in self._reworded if not _is_echoed(fact, sentence))]

    def is_crossed(self, sentence: str) -> bool:
        """Whether a value stands by the label of another that lacks it, or is said of it. No score can excuse that."""
        places, stretches, loose = self._read(sentence)
        if self._run_together(sentence, places):
            return True
        labels = {label_stems(fact) for fact, _ in loose}
        return any(label - label_stems(fact) and label <= stems(near) for fact, near in stretches for label in labels)

    def is_lost(self, start: str) -> bool:
        """Whether no ending could save a sentence: two of its values run together, or it trails on past the last."""
        places = self._places(start)
        facts_only = not (self._reworded or self._brief.keywords or self._brief.names)
        if places and facts_only and not self._own_style:
            _, end, last = places[-1]
            if len(LETTERS.findall(start, end)) > _TRAILING_WORDS + len(readable(last.label).split()):
                return True
        return self._run_together(start, places)

    def strays(self, sentence: str) -> list[Fact]:
        """The doubted facts that the model is not asked about, as it vouches for them too easily."""
        loose = [] if self._own_style else self._read(sentence).loose
        return [fact for fact, near in loose if self._is_stray(fact, near)]

    def rival(self, doubted: Fact) -> Brief:
        """A brief that means something else: without a reworded fact, or with the value under another label."""
        facts = self._brief.facts
        others = [fact for fact in (*facts, *self._row) if fact.label != doubted.label and fact != self._subject]
        words = label_stems(doubted)
        other = max(
            others, key=lambda fact: (kind(fact) == kind(doubted), len(label_stems(fact) & words)), default=None
        )
        if doubted in self._reworded:
            return replace(self._brief, facts=tuple(fact for fact in facts if fact != doubted))
        labels = {doubted.label: other.label if other else "note"}
        if other and kind(other) == kind(doubted):
            labels[other.label] = doubted.label
        relabelled = (fact.model_copy(update={"label": labels.get(fact.label, fact.label)}) for fact in facts)
        return replace(self._brief, facts=tuple(relabelled))

    def _run_together(self, sentence: str, places: list[tuple[int, int, Fact]]) -> bool:
        """As in "22 out of 14", or "the software industry has its headquarters in Leeds"."""
        for (_, end, one), (start, _, other) in pairwise(places):
            apart = self._subject in (one, other) or one.about or _PARTING.search(sentence, end, start)
            labelled = all(map(is_wordy if self._own_style else _needs_label, (one, other)))
            if not apart and (labelled or (change(one) and truth(other) is not None)):
                return True
        return False

    def _is_stray(self, fact: Fact, words: str) -> bool:
        """It lacks some of its label, and has no verb such as "lasted" that might say the same."""
        meant = " ".join(_PARAPHRASES.get(word, "") for word in words.split())
        return not (fact.about or fact == self._subject or stems(meant) & label_stems(fact))

    def _read(self, sentence: str) -> _Reading:
        if sentence not in self._readings:
            places = self._places(sentence)
            stretches = list(_surroundings(sentence, places, self._subject))
            tagged = {fact for (level, _), (fact, near) in pairwise(stretches) if _is_tagged_on(level, fact, near)}
            loose = [(fact, near) for fact, near in stretches if not (fact in tagged or self._is_named(fact, near))]
            self._readings[sentence] = _Reading(places, stretches, loose)
        return self._readings[sentence]

    def _places(self, sentence: str) -> list[tuple[int, int, Fact]]:
        places: dict[tuple[str, str | None], tuple[int, int, Fact]] = {}
        for fact, place in zip(self._exact, locate(self._statements, sentence), strict=True):
            if place:
                start, end, first = places.get((fact.label, fact.about), (*place, fact))
                places[fact.label, fact.about] = min(start, place[0]), max(end, place[1]), first
        return sorted(places.values(), key=lambda place: place[0])

    def _is_named(self, fact: Fact, words: str) -> bool:
        """Whether the words around a value are its label, and not a longer one of the row."""
        own, near = label_stems(fact), stems(words)
        if change(fact) and MOVEMENT.search(words):  # "sales fell" says "sales change"
            near |= own - stems(without_change_words(fact.label))
        if len(own) > 1:
            near |= stems(_shown_by_value(fact))
        if truth(fact) is not None:  # the final check finds a yes/no fact by its label
            return True
        others, beside = (set(map(label_stems, facts)) - {own} for facts in (self._row, self._brief.facts))
        titled = readable(fact.label).lower().endswith((*TITLES, " id", " number"))
        twins = (other for other in self._brief.facts if other != fact and kind(other) == kind(fact))
        if fact == self._subject and (titled or not any(own & label_stems(other) for other in twins)):
            return True
        if not own:  # a label such as "GP" cannot be put in other words
            return bool(Phrase.keyword(readable(fact.label)).find(words)) or not any(map(str.isalpha, fact.label))
        unspoken = (own & UNSPOKEN).difference(*others)
        if unspoken & CLASSES:  # but not "the occupation was human"
            return not any(other & CLASSES and other <= near and not own <= near for other in beside)
        longer = others - beside if fact == self._subject or self._own_style else others
        said = own - unspoken <= near and all(
            Phrase.keyword(word).find(words) for word in _SMALL_WORD.findall(readable(fact.label))
        )
        return said and not any(own < other <= near for other in longer)


def _shown_by_value(fact: Fact) -> str:
    """The word of a label that "9 burials", "departs at 07:15" and "raised $4" can do without."""
    if readable(fact.label).startswith("number of "):
        return "number"
    return "time" if _CLOCK.match(fact.value) else "amount" if kind(fact) == "money" else ""


def _is_tagged_on(level: Fact, fact: Fact, words: str) -> bool:
    """As the change is in "Sales were $4, up 2%"."""
    of_level = change(fact) and stems(without_change_words(fact.label)) == label_stems(level)
    return bool(of_level) and words.lstrip().startswith(("up ", "down "))


def _needs_label(fact: Fact) -> bool:
    words = label_stems(fact)
    return not (words & CLASSES or (words & UNSPOKEN and words <= UNSPOKEN | _OF_PERIODS) or change(fact))


def _surroundings(
    sentence: str, values: list[tuple[int, int, Fact]], subject: Fact | None
) -> Iterator[tuple[Fact, str]]:
    """Each value's own stretch of the sentence. It ends at the joint before the next value, or at a like value."""
    starts, ends = [0] * len(values), [len(sentence)] * len(values)
    for (left, (_, end, one)), (right, (start, _, other)) in combinations(enumerate(values), 2):
        joint = _JOINT.search(sentence, end, start) if right == left + 1 else None
        if joint:
            ends[:right] = [min(stop, joint.start()) for stop in ends[:right]]
            starts[right:] = [max(begin, joint.end()) for begin in starts[right:]]
        elif kind(one) == kind(other) and one != subject:  # "the capital of Peru is Lima"
            ends[left], starts[right] = min(ends[left], start), max(starts[right], end)
    return ((fact, sentence[start:end]) for (_, _, fact), start, end in zip(values, starts, ends, strict=True))


def _is_echoed(fact: Fact, sentence: str) -> bool:
    words = stems(fact.value)
    return fact.value.casefold() in sentence.casefold() or 2 * len(words & stems(sentence)) > len(words)


class Trial:
    """One step, in which the model reads a finished sentence under its own prompt and under each rival."""

    def __init__(self, tokens: tuple[int, ...], history: Path, doubts: list[Fact], rivals: list[list[int]]) -> None:
        self._tokens, self._history, self._doubts = tokens, history, doubts
        self.rivals = rivals  # a prompt for each doubt

    def feed(self, lane: Lane, prompts: Sequence[int]) -> list[Query]:
        """`prompts` are the cells of the sentence's own prompt, then those of the rivals."""
        for prompt in prompts:
            for count in range(len(self._tokens)):
                lane.feed(self._history.plus(self._tokens[:count]), prompt)
        return [Query([token], closed=True) for token in self._tokens] * len(prompts)

    def unclear(self, choices: Sequence[Choices]) -> list[Fact]:
        chances = [chance for row in choices for chance in row.wanted.values()]
        size = len(self._tokens)
        own, *rivals = (sum(chances[start : start + size]) for start in range(0, len(chances), size))
        # The model cannot vouch for its own guess at a label without a word in it.
        margins = zip(self._doubts, (own - rival for rival in rivals), strict=True)
        return [fact for fact, margin in margins if margin < _CLEARLY_BETTER or not label_stems(fact)]
