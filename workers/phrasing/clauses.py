"""The parts of a sentence, and how far one has got."""

from collections.abc import Sequence
from typing import NamedTuple

from keywright.workers.phrasing.forms import Form, Role, Tense


class Clause(NamedTuple):
    """What one fact, list or keyword of a brief may become."""

    forms: Sequence[Form]
    figure: bool = False
    wordy: bool = False  # it names another thing, which "it" or "with" after it would be taken to mean
    several: bool = False  # it has an "and" of its own
    denies: bool = False  # so its "no" or "not" would reach whatever shared its verb
    apart: bool = False  # it shares the subject of the clause before, or begins a sentence


class State(NamedTuple):
    done: int = 0  # clauses
    subject: str = ""  # of the last one, as in its form
    verb: str = ""
    lead: str = ""  # the first of several words after the verb
    role: Role = Role.CLAUSE
    tense: Tense | None = None  # of the report
    joints: tuple[str, ...] = ()  # since the last semicolon
    verbs: frozenset[str] = frozenset()
    opener: str = ""  # the sentence's first words
    distracted: bool = False  # another thing was named last


def words(*parts: str) -> str:
    return " ".join(filter(None, parts))
