"""What a report calls its subject: at first, and when it refers back."""

from collections.abc import Sequence
from dataclasses import dataclass

import regex

from keywright.shared.labels import truth
from keywright.shared.records import Fact
from keywright.workers.phrasing import lexicon
from keywright.workers.phrasing.english import is_noun, takes_the
from keywright.workers.phrasing.forms import Choice
from keywright.workers.phrasing.label import Label, is_class, parse, sort_of
from keywright.workers.words import label_stems

_NAMING = regex.compile(
    r"(?i)(?:^| )(?:full name|(?:host|user)?name|title|id|no\.?|number|#|code|key|ref|reference|sku|address|designation"
    r"|description)$"
)
_OF_PERSONS = regex.compile(r"\b(?:birth|born|gender|sex|citizenship|nationality|occupation|job title|spouse|salary)\b")
_OF_GENDER = regex.compile(r"\b(?:sex|gender)\b")
_GENDERS = {"female": ("she", "her"), "f": ("she", "her"), "male": ("he", "his"), "m": ("he", "his")}
_SIDES = regex.compile(r"(?:home|away|from|to|origin|source|first|last|given|family|winning|losing)\b")


@dataclass(frozen=True)
class Subject:
    fact: Fact | None = None  # None where the row is about nothing that it names, such as a day or a match
    introductions: tuple[Choice, ...] = ()
    references: tuple[Choice, ...] = ()  # besides the pronoun
    pronoun: Choice | None = ("it", 4)
    possessive: str = "the"

    @property
    def is_person(self) -> bool:
        return self.possessive not in ("the", "its")


def can_be_subject(fact: Fact, row: Sequence[Fact]) -> bool:
    """Not a date, a figure, a list, or one of two sides such as "home team"."""
    label = parse(fact.label)
    sort, others = sort_of(label, fact.value), [other for other in row if other != fact]
    if truth(fact) is not None or label.head is None or any(other.label == fact.label for other in others):
        return False
    if _SIDES.match(label.text) and any(label_stems(other) & label_stems(fact) for other in others):
        return False
    return sort in ("name", "code", "words") or (sort == "count" and fact.value.isdigit() and _is_numbered(label))


def subject_of(fact: Fact | None, row: Sequence[Fact]) -> Subject:
    if not (fact and can_be_subject(fact, row)):
        return Subject()
    label = parse(fact.label)
    noun, sort = _noun_of(label), sort_of(label, fact.value)
    person = noun.split(" ")[-1] in lexicon.PERSONS or any(_OF_PERSONS.search(parse(f.label).text) for f in row)
    if sort in ("code", "count"):
        introductions: list[Choice] = [(f"{noun or label.text} {fact.value}", 0)]
    else:
        introductions = [(fact.value, 0)] if person else _introductions(noun * (noun == label.text), fact.value)
    nouns = [(f"the {word}", 0.0) for word in dict.fromkeys([_kind_of(row), noun]) if word]
    name = introductions[0][0]
    if not person:
        return Subject(fact, tuple(introductions), (*nouns, (name, 2.5)), ("it", 0), "its")
    stated = (other.value.lower() for other in row if _OF_GENDER.search(parse(other.label).text))
    pronoun, possessive = _GENDERS.get(next(stated, ""), ("", "their"))
    return Subject(fact, tuple(introductions), (*nouns, (name, 0.5)), (pronoun, 0) if pronoun else None, possessive)


def _is_numbered(label: Label) -> bool:
    """As "room" is, and "rooms" and "area" are not."""
    return not label.plural and label.noun not in lexicon.QUANTITIES | lexicon.MASS_NOUNS


def _noun_of(label: Label) -> str:
    """The "order" of "order ID"."""
    noun = _NAMING.sub("", label.text)
    return noun if noun and is_noun(noun.split()[-1]) and not (label.plural or noun == "tracking") else ""


def _kind_of(row: Sequence[Fact]) -> str:
    kind = next((parse(fact.value) for fact in row if is_class(parse(fact.label))), None)
    return kind.noun if kind and kind.noun.islower() and kind.noun != "human" and not kind.plural else ""


def _introductions(noun: str, value: str) -> list[Choice]:
    """The plainest first."""
    if regex.match(r"(?i)(?:the|an?) ", value):
        return [(value, 0)]
    # The final check would not find "login API" with a capital.
    if takes_the(value) or (value.split()[0].islower() and not value.islower()):
        return [(f"the {value}", 0)]
    choices = [(value, 0.0), (f"the {value}", 2.0 * value[0].isupper())]
    if noun and " " not in noun and noun[:4].lower() not in value.lower():
        choices.append((f"the {value} {noun}", 3.0 if " " in value else 0.5))
    return choices
