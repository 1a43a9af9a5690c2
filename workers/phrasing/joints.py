"""Joining a form to the clause before it. No joint says more than "and" does."""

from collections.abc import Iterator
from typing import NamedTuple

from keywright.workers.phrasing.clauses import Clause, State, words
from keywright.workers.phrasing.forms import IT, Form, Role
from keywright.workers.phrasing.naming import referring
from keywright.workers.phrasing.subject import Subject

Joined = tuple[str, str, float]  # the joint, the words after it, and their cost in nats

_SAME_SUBJECT = 4.0  # for naming it again in one sentence
_EARLY_AND = 3.0  # since what follows it may need a semicolon
_SEMICOLON = 6.0  # it always fits, so that no sentence is left without a way on


class Gap(NamedTuple):
    """The place between two clauses."""

    state: State
    last: Clause
    next: Clause
    more: bool  # clauses follow the next

    @property
    def in_series(self) -> bool:
        return self.state.joints[-1] == ","

    @property
    def after_class(self) -> bool:
        return self.state.role is Role.CLASS and len(self.state.joints) == 1 and not self.last.several

    @property
    def takes_and(self) -> bool:
        return " and" not in self.state.joints and not self.last.several and not self.next.several

    @property
    def takes_with(self) -> bool:
        return not self.in_series and not any(joint.endswith("with") for joint in self.state.joints)


def joined(gap: Gap, form: Form, subject: Subject) -> Iterator[Joined]:
    if form.role is Role.AFTERWORD:
        if not (gap.more or gap.in_series):
            yield ",", form.text, 0
    elif form.role is Role.ASIDE:
        if gap.state.verb == "with" and gap.takes_and and not gap.last.denies:
            yield " and", form.rest, 0
        elif gap.after_class and gap.next.wordy:
            yield " with", form.rest, 0
        elif gap.last.figure and gap.takes_with:
            yield ", with", form.rest, 1
    else:
        yield from _sharing(gap, form)
        yield from _leaning(gap, form)
        if not gap.next.apart:
            yield from _standing(gap, form, subject)


def _sharing(gap: Gap, form: Form) -> Iterator[Joined]:
    """With the subject of the last clause, or with its verb as well."""
    state = gap.state
    after_with = state.verb == "with"
    if not (gap.takes_and and form.verb and (_is_had(form) if after_with else form.subject == state.subject)):
        return
    possessions = state.role is form.role is Role.POSSESSION
    alike = possessions or (not gap.next.wordy and (form.verb not in ("is", "was") or form.lead == state.lead))
    if (after_with or form.verb == state.verb) and not gap.last.denies and (alike or form.subject == "there"):
        yield " and", form.rest, 0
        if gap.more and possessions and not after_with and not gap.next.denies:
            yield ",", form.rest, 0
    elif not (after_with or gap.in_series or form.subject == "there"):
        yield " and", words(form.verb, form.rest), 0


def _leaning(gap: Gap, form: Form) -> Iterator[Joined]:
    """Without a verb: "a flat with 2 bedrooms", "a bag made of canvas"."""
    state, last = gap.state, gap.last
    if form.role is Role.MODIFIER and gap.after_class:
        yield "", form.rest, -1
    elif _is_had(form) and gap.takes_with:
        if gap.after_class:
            yield " with", form.rest, 0
        elif gap.next.figure and not last.wordy and (last.figure or state.subject == IT):
            yield ", with", form.rest, 0.5


def _standing(gap: Gap, form: Form, subject: Subject) -> Iterator[Joined]:
    """As a whole clause."""
    state = gap.state
    for text, cost in referring(form, subject, state, begins=False):
        yield ";", text, cost + _SEMICOLON * (1 + gap.in_series)
        if gap.in_series and state.role is Role.POSSESSION:
            continue
        cost += _SAME_SUBJECT * (form.subject == state.subject)
        if ", and" not in state.joints:
            yield ", and", text, cost + _EARLY_AND * (gap.more and form.subject != IT)
            if gap.more and IT not in (form.subject, state.subject) and Role.POSSESSION not in (state.role, form.role):
                yield ",", text, cost
        if gap.last.figure and gap.next.figure and not gap.in_series and ", while" not in state.joints:
            yield ", while", text, cost


def _is_had(form: Form) -> bool:
    return form.role is Role.POSSESSION and form.verb in ("has", "had")
