"""What one sentence must hold, and the tokens that lead there."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from keywright.shared.facts import Answer, FactFinder, Value, locate
from keywright.shared.labels import readable
from keywright.shared.matcher import Phrase, capitalised
from keywright.workers.engine.vocabulary import Vocabulary
from keywright.workers.prompts import Brief
from keywright.workers.words import STOPWORDS


class Trail(NamedTuple):
    """One spelling of a need, as tokens, and how many of them the text now ends with."""

    need: int
    tokens: tuple[int, ...]
    done: int = 0

    @property
    def rest(self) -> tuple[int, ...]:
        return self.tokens[self.done :]


def name_phrase(name: str) -> Phrase:
    """What follows a name in brackets only tells it from others, and may be left out."""
    return Phrase(name, tuple(dict.fromkeys([*Phrase.value(name).forms, *Phrase.value(name.split(" (")[0]).forms])))


class Goal:
    """A need is a fact, keyword or name, by its index. Trails only guide: a need is met when the matcher finds it."""

    def __init__(self, brief: Brief, finder: FactFinder, vocabulary: Vocabulary, subject: str = "") -> None:
        self._vocabulary = vocabulary
        exact = finder.required(brief.facts)
        self._statements = [finder.statement(fact) for fact in exact]
        self._keywords = [Phrase.keyword(keyword, brief.inflected) for keyword in brief.keywords]
        self._keywords += map(name_phrase, brief.names)
        # A label that is spelled out comes before its value: after it, it would be tacked on.
        self._label_of: dict[int, int] = {}
        for fact in brief.spelled_out:
            if fact in exact:
                self._label_of[exact.index(fact)] = len(exact) + len(self._keywords)
            words = readable(fact.label)  # as a keyword, "net ARR" could not open the sentence
            label = Phrase.keyword(words if words.islower() else f"{words}|{capitalised(words)}", fact.value == "1")
            self._keywords.append(label if fact in exact else Phrase.value(fact.value))
        # Words that the sentence may use freely, so that starting one of them commits it to nothing.
        again = "" if any(fact.value == subject for fact in brief.facts) else subject
        self._familiar = " ".join(["", again, *(readable(fact.label) for fact in brief.facts)])
        spellings = [*map(_spellings, self._statements), *(_as_typed(phrase) for phrase in self._keywords)]
        self._spellings = spellings
        self._trails = [self._encode(need, forms) for need, forms in enumerate(spellings)]
        self.needs = frozenset(range(len(spellings)))
        # A yes/no fact may need its longest spelling, which opens a clause of its own.
        answers = {need for need, statement in enumerate(self._statements) if isinstance(statement, Answer)}
        self._costs = [
            (max if need in answers else min)(len(trail.tokens) for trail in trails)
            for need, trails in enumerate(self._trails)
        ]

    def missing(self, text: str) -> frozenset[int]:
        found = [*locate(self._statements, text), *(phrase.find(text) for phrase in self._keywords)]
        return frozenset(need for need, place in enumerate(found) if not place)

    def labels_missing(self, missing: frozenset[int]) -> int:
        return len(missing.intersection(self._label_of.values()))

    def contradicted(self, text: str) -> bool:
        return any(statement.contradicted(text, finished=False) for statement in self._statements)

    def next_steps(self, missing: frozenset[int], trails: Sequence[Trail], opening: bool) -> dict[int, list[Trail]]:
        """Each token that starts or continues a missing need, with the trails as they stand after it."""
        steps: dict[int, list[Trail]] = {}
        ready = sorted(need for need in missing if self._label_of.get(need) not in missing)
        starts = [trail for need in ready for trail in (self._openers(need) if opening else self._trails[need])]
        for need, tokens, done in [*trails, *starts]:
            if done < len(tokens) and need in missing:
                steps.setdefault(tokens[done], []).append(Trail(need, tokens, done + 1))
        return steps

    def known_tokens(self, trails: Sequence[Trail]) -> tuple[tuple[int, ...], list[Trail]]:
        """The tokens that must follow once a phrase has unmistakably begun, and the trails after them."""
        depth = max(trail.done for trail in trails)
        deepest = [trail for trail in trails if trail.done == depth]
        shared = 0
        for column in zip(*(trail.rest for trail in deepest), strict=False):
            if len(set(column)) > 1:
                break
            shared += 1
        # "%." and ")," are single tokens, so after a bare "%" a model expects the sentence to go on. Let it choose.
        if shared and self._vocabulary.pieces[deepest[0].rest[shared - 1]] in ("%", ")", "%)"):
            shared -= 1
        if not shared or not self._is_unmistakable(deepest[0].tokens[:depth]):
            return (), list(trails)
        return deepest[0].rest[:shared], [trail._replace(done=depth + shared) for trail in deepest]

    def tokens_needed(self, missing: frozenset[int], trails: Sequence[Trail] = ()) -> int:
        """Room enough for what is missing and a full stop."""
        saved = [self._costs[trail.need] - len(trail.rest) for trail in trails if trail.need in missing and trail.rest]
        return sum(self._costs[need] for need in missing) - max([0, *saved]) + 1

    def _is_unmistakable(self, tokens: tuple[int, ...]) -> bool:
        start = self._vocabulary.decode(tokens).strip()
        if start.lower() in STOPWORDS or f" {start}" in self._familiar:
            return False
        return len(tokens) > 1 or not (start.isascii() and start.islower())

    def _openers(self, need: int) -> list[Trail]:
        forms = [form for form in self._spellings[need] if not form.startswith(_NEW_CLAUSE)] or self._spellings[need]
        return self._encode(need, (capitalised(form) if form.islower() else form for form in forms))

    def _encode(self, need: int, forms: Iterable[str]) -> list[Trail]:
        return [Trail(need, tuple(self._vocabulary.encode_words(form))) for form in forms]


_NEW_CLAUSE = "and "


def _spellings(statement: Value | Answer) -> list[str]:
    if isinstance(statement, Value):
        return [statement.phrase.name, *([statement.magnitude.name] if statement.magnitude else [])]
    label = statement.claim.wording
    forms = [label] if statement.yes else [f"not {label}", f"no {label}"]
    return [*forms, _NEW_CLAUSE + forms[0]]


def _as_typed(phrase: Phrase) -> list[str]:
    """The forms without the capitals that only the start of a sentence calls for."""
    capitals = {capitalised(form) for form in phrase.forms if form.islower()} - {f for f in phrase.forms if f.islower()}
    return [form for form in phrase.forms if form not in capitals]
