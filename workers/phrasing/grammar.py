"""The sentences that a brief allows, as the paths through its states."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from keywright.shared.matcher import capitalised
from keywright.shared.sentences import ends_sentence
from keywright.workers.phrasing.clauses import Clause, State
from keywright.workers.phrasing.forms import IT, ITS, Form, Role
from keywright.workers.phrasing.joints import Gap, Joined, joined
from keywright.workers.phrasing.naming import introduced, referring
from keywright.workers.phrasing.subject import Subject

# All in nats.
_OTHER_TENSE = 6.0  # for a tense that the report has not used
_STILL_SO = 1.5  # but for a state in a report of the past: "Revenue was $4 million. The chief executive is Ana Li."
_SAME_VERB = 2.0  # for a verb that the sentence has used, unless it is "be" or "have"
_STALE = 1.5  # for the verb or the first words of the sentence before
_OPENS_WITH_FIGURE = 3.0

_PLAIN_VERBS = ("is", "are", "was", "were", "has", "had", "")
_NO_SENTENCE_ALONE = (Role.AFTERWORD, Role.ASIDE)


class Step(NamedTuple):
    text: str  # with the space or mark that leads to it
    cost: float
    state: State


class Grammar:
    def __init__(
        self, clauses: Sequence[Clause], subject: Subject, before: State, opening: bool, times: Sequence[str] = ()
    ) -> None:
        """`before` ended the last sentence. An `opening` one names the subject, and says one of the `times`."""
        self._clauses = [clause._replace(forms=list(_possessive_filled(clause.forms, subject))) for clause in clauses]
        self._subject, self._before, self._opening, self._times = subject, before, opening, times
        self._fronted = not any(form.subject.startswith(ITS) and "“" not in form.subject for form in clauses[0].forms)
        self.start = State(tense=before.tense)

    def is_final(self, state: State) -> bool:
        return state.done == len(self._clauses)

    def steps(self, state: State) -> Iterator[Step]:
        """Each way to add the next clause. The last brings the full stop."""
        clause, more = self._clauses[state.done], state.done + 1 < len(self._clauses)
        gap = Gap(state, self._clauses[state.done - 1], clause, more)
        for form in clause.forms:
            cost = form.cost + self._tense_cost(state, form, clause) + self._verb_cost(state, form)
            for joint, text, extra in self._continued(gap, form) if state.done else self._begun(form):
                stop = "" if more or ends_sentence(text) else "."
                yield Step(f"{joint} {text}{stop}", cost + extra, self._after(state, form, joint, text))

    def _continued(self, gap: Gap, form: Form) -> Iterator[Joined]:
        yield from joined(gap, form, self._subject)
        if gap.next.apart:
            stop = "" if ends_sentence(gap.state.subject) else "."
            yield from ((stop, _opened(text), cost) for text, cost in referring(form, self._subject, gap.state, True))

    def _begun(self, form: Form) -> Iterator[Joined]:
        if form.role in _NO_SENTENCE_ALONE:
            return
        if self._opening:
            choices = introduced(form, self._subject, self._times, self._fronted)
        else:
            choices = referring(form, self._subject, self._before, begins=True)
        for text, cost in choices:
            text = _opened(text)
            cost += _STALE * (_opener(text) == self._before.opener)
            yield "", text, cost + _OPENS_WITH_FIGURE * (not self._opening and not text[0].isupper())

    def _after(self, state: State, form: Form, joint: str, text: str) -> State:
        clause = self._clauses[state.done]
        subject, verb, role, tense = state.subject, state.verb, state.role, state.tense
        if joint.endswith("with"):
            verb, role = "with", Role.POSSESSION
        elif form.role not in _NO_SENTENCE_ALONE and (joint or not state.done) and (verb, joint) != ("with", " and"):
            subject, verb, role = form.subject, form.verb, form.role
            tense = tense or (form.tense if clause.figure or self._opening else None)
        joints = (joint,) if joint == ";" else (*state.joints, joint)
        distracted = clause.wordy and (form.subject != IT or form.role is Role.POSSESSION)
        opener, verbs = state.opener or _opener(text), state.verbs | {verb}
        return State(state.done + 1, subject, verb, form.lead, role, tense, joints, verbs, opener, distracted)

    def _tense_cost(self, state: State, form: Form, clause: Clause) -> float:
        if not (form.tense and state.tense) or form.tense == state.tense:
            return 0
        begins_state = form.tense == "present" and not (state.done or clause.figure) and self._before.done
        return _STILL_SO if begins_state else _OTHER_TENSE

    def _verb_cost(self, state: State, form: Form) -> float:
        if form.verb in _PLAIN_VERBS or (form.verb == state.verb and form.subject == state.subject):
            return 0
        return _SAME_VERB * (form.verb in state.verbs) + _STALE * (form.verb in self._before.verbs)


def _possessive_filled(forms: Sequence[Form], subject: Subject) -> Iterator[Form]:
    for form in forms:
        if ITS not in form.rest:
            yield form
        elif subject.fact:
            yield form._replace(rest=form.rest.replace(ITS, f"{subject.possessive} "))


def _opened(text: str) -> str:
    """With a capital, unless its first word has a case of its own, as "pH" has."""
    return capitalised(text) if text.partition(" ")[0].islower() else text


def _opener(text: str) -> str:
    return " ".join(text.split()[:2])
