"""What one sentence must hold, and the tokens that lead there."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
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
        self._starts: dict[tuple[frozenset[int], bool], dict[int, list[Trail]]] = {}
        self._sought = [(need, phrase, *_signs(phrase)) for need, phrase in enumerate(self._keywords, len(exact))]
        self._trails = [self._encode(need, forms) for need, forms in enumerate(spellings)]
        self.needs = frozenset(range(len(spellings)))
        # A yes/no fact may need its longest spelling, which opens a clause of its own.
        self._answers = {need for need, statement in enumerate(self._statements) if isinstance(statement, Answer)}
        self._costs = [
            (max if need in self._answers else min)(len(trail.tokens) for trail in trails)
            for need, trails in enumerate(self._trails)
        ]

    def missing(self, text: str) -> frozenset[int]:
        words = text.split(" ")
        missing = [
            need
            for need, phrase, forms, cores in self._sought
            if forms.isdisjoint(words) and not (any(map(text.__contains__, cores)) and phrase.find(text))
        ]
        if self._statements:
            missing += (need for need, place in enumerate(locate(self._statements, text)) if not place)
        return frozenset(missing)

    def labels_missing(self, missing: frozenset[int]) -> int:
        return len(missing.intersection(self._label_of.values())) if self._label_of else 0

    def contradicted(self, text: str) -> bool:
        return bool(self._statements) and any(each.contradicted(text, finished=False) for each in self._statements)

    def next_steps(self, missing: frozenset[int], trails: Sequence[Trail], opening: bool) -> dict[int, list[Trail]]:
        """Each token that starts or continues a missing need, with the trails as they stand after it. Read only."""
        if (starts := self._starts.get((missing, opening))) is None:
            ready = sorted(need for need in missing if self._label_of.get(need) not in missing)
            fresh = [trail for need in ready for trail in (self._openers(need) if opening else self._trails[need])]
            starts = self._starts[missing, opening] = _followed(fresh, missing)
        if not (steps := _followed(trails, missing)):
            return starts
        return steps | {token: steps.get(token, []) + started for token, started in starts.items()}

    def known_tokens(self, trails: Sequence[Trail]) -> tuple[tuple[int, ...], list[Trail]]:
        """The tokens that must follow once a phrase has unmistakably begun, and the trails after them."""
        depth = max([trail.done for trail in trails])
        deepest = [trail for trail in trails if trail.done == depth]
        shared = 0
        for column in zip(*[trail.tokens[depth:] for trail in deepest], strict=False):
            if len(set(column)) > 1:
                break
            shared += 1
        # "%." and ")," are single tokens, so after a bare "%" a model expects the sentence to go on. Let it choose.
        if shared and self._vocabulary.pieces[deepest[0].rest[shared - 1]] in ("%", ")", "%)"):
            shared -= 1
        # A yes/no label is seldom English as it stands: "no refund" goes on with "was", not with "issued".
        if not shared or any(trail.need in self._answers for trail in deepest):
            return (), list(trails)
        if not self._is_unmistakable(deepest[0].tokens[:depth]):
            return (), list(trails)
        return deepest[0].rest[:shared], [trail._replace(done=depth + shared) for trail in deepest]

    def is_midway(self, trails: Sequence[Trail]) -> bool:
        """Through a value or keyword. The spellings of a yes/no fact are the sentence's own words."""
        return any(trail.rest and trail.need not in self._answers for trail in trails)

    def tokens_needed(self, missing: frozenset[int], trails: Sequence[Trail] = ()) -> int:
        """Room enough for what is missing and a full stop."""
        saved = 0
        for need, tokens, done in trails:
            if need in missing and done < len(tokens):
                saved = max(saved, self._costs[need] - len(tokens) + done)
        return sum(map(self._costs.__getitem__, missing)) - saved + 1

    def _is_unmistakable(self, tokens: tuple[int, ...]) -> bool:
        start = self._vocabulary.decode(tokens).strip()
        if start.lower() in STOPWORDS or f" {start}" in self._familiar:
            return False
        return len(tokens) > 1 or not (start.isascii() and start.islower())

    def _openers(self, need: int) -> list[Trail]:
        forms = [form for form in self._spellings[need] if not form.startswith(_NEW_CLAUSE)] or self._spellings[need]
        return self._encode(need, (capitalised(form) if form.islower() else form for form in forms))

    def _encode(self, need: int, forms: Iterable[str]) -> list[Trail]:
        return [Trail(need, _tokens(self._vocabulary, form)) for form in forms]


_NEW_CLAUSE = "and "
_SHORT_FORM = 4  # letters; a longer one is rare enough without its first, which may be a capital


@lru_cache(maxsize=20_000)
def _tokens(vocabulary: Vocabulary, form: str) -> tuple[int, ...]:
    return tuple(vocabulary.encode_words(form))


@lru_cache(maxsize=5_000)
def _signs(phrase: Phrase) -> tuple[frozenset[str], list[str]]:
    """What mostly spares the matcher: the forms, any of which is found between spaces, and what they cannot lack."""
    ends = dict.fromkeys(form[1:] if len(form) > _SHORT_FORM else form for form in phrase.forms)
    return frozenset(phrase.forms), [end for end in ends if not any(other in end for other in ends if other != end)]


def _followed(trails: Iterable[Trail], missing: frozenset[int]) -> dict[int, list[Trail]]:
    steps: dict[int, list[Trail]] = {}
    for need, tokens, done in trails:
        if done < len(tokens) and need in missing:
            steps.setdefault(tokens[done], []).append(Trail(need, tokens, done + 1))
    return steps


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
