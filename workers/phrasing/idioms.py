"""Common labels that English says with a verb of their own."""

from collections.abc import Iterator
from typing import NamedTuple

import regex

from keywright.workers.phrasing.forms import IT, Form, Role, owned, said
from keywright.workers.phrasing.label import Label, Sort, preposition_of


class Idiom(NamedTuple):
    labels: str  # a pattern
    sorts: str
    verb: str  # one that `said` knows, or else as it is in a report of either tense
    lead: str = ""  # to the value; "@" is the preposition of a time
    role: Role = Role.CLAUSE


_TIMES = "day period time"
_AGENTS = {
    "developer": "developed",
    "distributor": "distributed",
    "funder": "funded",
    "grower": "grown",
    "manager": "managed",
    "manufacturer": "manufactured",
    "operator": "operated",
    "organi[sz]er": "organised",
    "owner": "owned",
    "producer": "produced",
    "publisher": "published",
    "sponsor": "sponsored",
    "supplier": "supplied",
}
_IDIOMS = (
    Idiom("weight", "measure", "weigh"),
    Idiom("age", "count measure", "be", "aged"),
    Idiom("duration", "measure", "last"),
    Idiom("price", "money", "be", "priced at", Role.MODIFIER),
    Idiom("material", "words name", "be", "made of", Role.MODIFIER),
    Idiom("location|city|town", "name", "be", "located in", Role.MODIFIER),
    Idiom("headquarters|head office", "name", "be", "headquartered in", Role.MODIFIER),
    Idiom("author", "name", "was", "written by", Role.MODIFIER),
    *(Idiom(agent, "name", "be", f"{done} by", Role.MODIFIER) for agent, done in _AGENTS.items()),
    Idiom("place of birth|birth ?place", "name", "was", "born in"),
    Idiom("place of death", "name", "died", "in"),
    Idiom("date of birth|birth (?:date|year)", _TIMES, "was", "born @"),
    Idiom("date of death", _TIMES, "died", "@"),
    Idiom("start time", "time", "start", "at"),
    Idiom("end time", "time", "end", "at"),
)


def idiom_forms(label: Label, value: str, sort: Sort) -> Iterator[Form]:
    if label.text == "headquarters" and sort == "name":
        yield from owned(label.text, "be", f"in {value}", -2, plural=True)
    for labels, sorts, verb, lead, role in _IDIOMS:
        if sort in sorts.split() and regex.fullmatch(labels, label.text):
            rest = f"{lead.replace('@', preposition_of(sort) or '')} {value}".lstrip()
            yield from [Form(IT, verb, rest, role=role)] if verb in ("was", "died") else said(IT, verb, rest, 0, role)
