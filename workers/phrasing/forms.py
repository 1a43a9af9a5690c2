"""A form is one true way to word a fact or a keyword: a clause, in the parts that joining needs."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import Literal, NamedTuple

Tense = Literal["present", "past"]
Choice = tuple[str, float]  # words, and their cost in nats

IT = "\0it"  # stands for the report's subject
ITS = "\0its "  # begins a noun phrase that belongs to it
LAST_RESORT = 12.0  # nats, for a clumsy form that the final check is sure to accept


class Role(Enum):
    CLAUSE = auto()
    POSSESSION = auto()  # "has 4 bedrooms", whose rest may also follow "with"
    CLASS = auto()  # "is a bungalow"
    MODIFIER = auto()  # "is made of canvas", whose rest may also follow a class
    ASIDE = auto()  # "40 cards sold", which only follows "with"
    AFTERWORD = auto()  # "up 4%", which only follows a comma


class Form(NamedTuple):
    subject: str
    verb: str
    rest: str
    tense: Tense | None = None  # None if it suits a report in either, as "was built in 1968" does
    cost: float = 0  # nats
    role: Role = Role.CLAUSE

    @property
    def lead(self) -> str:
        return self.rest.partition(" ")[0] if " " in self.rest else ""

    @property
    def text(self) -> str:
        return " ".join(filter(None, self[:3]))


_VERBS = {  # the present, its plural, the past and its plural
    "be": ("is", "are", "was", "were"),
    "have": ("has", "have", "had", "had"),
    "stand at": ("stands at", "stand at", "stood at", "stood at"),
    "come to": ("comes to", "come to", "came to", "came to"),
    "total": ("totals", "total", "totalled", "totalled"),
    "reach": ("", "", "reached", "reached"),
    "report": ("", "", "reported", "reported"),
    "record": ("", "", "recorded", "recorded"),
    "include": ("includes", "include", "included", "included"),
    "offer": ("offers", "offer", "offered", "offered"),
    "weigh": ("weighs", "weigh", "weighed", "weighed"),
    "last": ("lasts", "last", "lasted", "lasted"),
    "start": ("", "", "started", "started"),
    "end": ("", "", "ended", "ended"),
}


def said(
    subject: str, verb: str, rest: str, cost: float = 0, role: Role = Role.CLAUSE, plural: bool = False
) -> Iterator[Form]:
    """In each tense that the verb is used in."""
    if present := _VERBS[verb][plural]:
        yield Form(subject, present, rest, "present", cost, role)
    yield Form(subject, _VERBS[verb][2 + plural], rest, "past", cost, role)


def owned(noun: str, verb: str, rest: str, cost: float = 0, plural: bool = False) -> Iterator[Form]:
    """ "The NOUN is REST", and "its NOUN is REST"."""
    yield from said(f"the {noun}", verb, rest, cost, plural=plural)
    yield from said(ITS + noun, verb, rest, cost, plural=plural)


def possessed(thing: str, cost: float = 0, measured: bool = False) -> Iterator[Form]:
    for verb in ("have", "report", "record") if measured else ("have",):
        yield from said(IT, verb, thing, cost, Role.POSSESSION)
