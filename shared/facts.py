"""Finding where a text states each fact."""

from collections.abc import Sequence

import regex

from keywright.shared.labels import change, truth
from keywright.shared.matcher import Phrase, Range
from keywright.shared.polarity import Claim
from keywright.shared.records import Document, Fact

# Up to three words may stand between ("a drop in revenue of 6%"), but none that makes the figure a level.
_AFTER_DECLINE = regex.compile(
    r"""(?<=\b(?:fell|fall(?:s|en|ing)?|drop(?:s|ped|ping)?|declin(?:e[sd]?|ing)|decreas(?:e[sd]?|ing)|down|lower(?:ed)?
        |shr[aiu]nks?|slip(?:s|ped)?|slid|dip(?:s|ped)?|contract(?:ed|ion)|reduc(?:ed|tion)|lost|loss|cut)
        (?:\ (?!(?:to|at|from|and|but|while|with|rose|grew|up)\ )\p{L}+){0,3}\ )""",
    regex.VERBOSE | regex.IGNORECASE,
)


def after_decline(text: str, start: int) -> bool:
    return bool(_AFTER_DECLINE.match(text, start))


class Value:
    """A fact that is stated by its value."""

    def __init__(self, fact: Fact, values: Sequence[Phrase]) -> None:
        self.phrase = Phrase.value(fact.value)
        movement = change(fact)
        self.is_change = movement is not None
        self.magnitude = Phrase.value(movement[1]) if movement and movement[0] else None
        # The 7 of "Dock 7" does not state a count of 7.
        self._longer = [other for other in values if fact.value in other.name and fact.value != other.name]

    def find(self, text: str) -> list[Range]:
        found = self.phrase.find(text)
        if found and self._longer:
            taken = [span for other in self._longer for span in other.find(text)]
            found = [(start, end) for start, end in found if not any(a <= start and end <= b for a, b in taken)]
        if self.is_change:
            found = [span for span in found if not after_decline(text, span[0])]
        if self.magnitude:
            found += [span for span in self.magnitude.find(text) if after_decline(text, span[0])]
        return found

    def contradicted(self, text: str, finished: bool) -> bool:
        """True for "fell -6.0%"."""
        return bool(self.magnitude) and any(after_decline(text, start) for start, _ in self.phrase.find(text))


class Answer:
    """A yes/no fact, which is stated by its label."""

    is_change = False

    def __init__(self, claim: Claim, yes: bool) -> None:
        self.claim = claim
        self.yes = yes

    def find(self, text: str) -> list[Range]:
        return [mention.span for mention in self.claim.mentions(text) if mention.affirmed is self.yes]

    def contradicted(self, text: str, finished: bool) -> bool:
        return any(
            mention.affirmed is not self.yes and (finished or mention.closed or self.yes)
            for mention in self.claim.mentions(text)
        )


class FactFinder:
    """Locates a document's facts. Those under `paraphrase` have no fixed wording, so it leaves them out."""

    def __init__(self, document: Document) -> None:
        self._values = [Phrase.value(fact.value) for fact in document.facts if truth(fact) is None]
        self._values += map(Phrase.value, dict.fromkeys(fact.about for fact in document.facts if fact.about))
        self._phrases = self._values + [Phrase.keyword(keyword) for keyword in document.keywords]
        self._answer_labels = [fact.label for fact in document.facts if truth(fact) is not None]
        self._reworded = {name.casefold() for name in document.options.paraphrase}
        self._statements: dict[Fact, Value | Answer] = {}

    def required(self, facts: Sequence[Fact]) -> list[Fact]:
        return [fact for fact in facts if not self._reworded & {fact.field.casefold(), fact.label.casefold()}]

    def reworded(self, facts: Sequence[Fact]) -> list[Fact]:
        required = self.required(facts)
        return [fact for fact in facts if fact not in required]

    def statement(self, fact: Fact) -> Value | Answer:
        if fact not in self._statements:
            yes = truth(fact)
            self._statements[fact] = (
                Value(fact, self._values)
                if yes is None
                else Answer(Claim(fact.label, self._answer_labels, self._phrases), yes)
            )
        return self._statements[fact]


def locate(statements: Sequence[Value | Answer], text: str) -> list[Range | None]:
    """A place of its own for each statement. Changes choose first, as fewer places suit them."""
    places: list[Range | None] = [None] * len(statements)
    taken: set[Range] = set()
    for index, statement in sorted(enumerate(statements), key=lambda pair: not pair[1].is_change):
        place = places[index] = next((span for span in statement.find(text) if span not in taken), None)
        if place:
            taken.add(place)
    return places
