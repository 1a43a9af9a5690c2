"""Giving a form its subject: the report's subject by name at first, and by reference afterwards."""

from collections.abc import Iterator, Sequence

from keywright.workers.phrasing.clauses import State, words
from keywright.workers.phrasing.forms import IT, ITS, Choice, Form
from keywright.workers.phrasing.subject import Subject

# Both in nats.
_UNCLEAR = 1.5  # for a pronoun that might mean something else
_IMPERSONAL = 2.5  # for "the nationality" where "her nationality" can be said


def introduced(form: Form, subject: Subject, times: Sequence[str], fronted: bool) -> Iterator[Choice]:
    """With the subject's name and one of the `times`. Only if `fronted` may "the X is" follow "At NAME,"."""
    for name, cost in subject.introductions:
        for time in times or [""]:
            yield from ((text, cost + more) for text, more in _with_name(form, name, time, fronted))


def referring(form: Form, subject: Subject, before: State, begins: bool) -> Iterator[Choice]:
    """After the clause that led to `before`, which is in the last sentence if this form `begins` one."""
    for name, cost in (
        _pronouns_and_nouns(subject, before, begins) if form.subject == IT else _owners(form, subject, before, begins)
    ):
        yield words(name, form.verb, form.rest), cost


def _with_name(form: Form, name: str, time: str, fronted: bool) -> Iterator[Choice]:
    if IT in form.rest:
        yield form.text.replace(IT, name), 0
    elif form.subject == IT:
        yield words(name, form.verb, form.rest, time), 0
        if time:
            yield words(f"{time},", name, form.verb, form.rest), 0
    elif form.subject.startswith(ITS) and "“" not in form.subject:
        noun, coded = form.subject.removeprefix(ITS), any(map(str.isdigit, name)) and name[0].islower()
        for link in ("for",) if " of " in noun else ("of", "for"):
            yield words("the", noun, link, name, time, form.verb, form.rest), 2.5 if link == "of" and coded else 0.5
        if not time and _takes_apostrophe(name) and all(word[0].isupper() for word in name.split()):
            yield words(f"{name}'s", noun, form.verb, form.rest), 0.5
    elif not form.subject.startswith(ITS) and (fronted or not form.subject.startswith("the ")):
        for link in ("at", "for"):
            yield words(link, words(name, time) + ",", form.text), 1


def _pronouns_and_nouns(subject: Subject, before: State, begins: bool) -> Iterator[Choice]:
    yield from subject.references
    if not subject.pronoun:
        return
    pronoun, cost = subject.pronoun
    if pronoun != "it" or not subject.references:
        yield pronoun, cost
    elif not before.distracted and (begins or before.subject == IT):
        yield pronoun, cost + _UNCLEAR * (before.subject != IT)


def _owners(form: Form, subject: Subject, before: State, begins: bool) -> Iterator[Choice]:
    if not form.subject.startswith(ITS):
        yield form.subject, _IMPERSONAL * (subject.is_person and form.subject.startswith("the "))
        return
    noun, unclear = form.subject.removeprefix(ITS), before.distracted and subject.possessive == "its"
    yield f"{subject.possessive} {noun}", _UNCLEAR * unclear
    if unclear and begins and subject.references and _takes_apostrophe(name := subject.references[0][0]):
        yield f"{name}'s {noun}", -0.5


def _takes_apostrophe(name: str) -> bool:
    return name[-1].isalpha() and name[-1] != "s" and name.count(" ") < 3 and "'" not in name and "’" not in name
