"""Forms for dates and times."""

from collections.abc import Iterator

import regex

from keywright.workers.phrasing import lexicon
from keywright.workers.phrasing.english import is_participle, verb_stem, with_article
from keywright.workers.phrasing.forms import IT, Form, owned, possessed, said
from keywright.workers.phrasing.label import Label, preposition_of, sort_of

_NAMES_A_TIME = regex.compile(r"\b(?:date|day|time|year|month|quarter|period|week|deadline|timestamp|maturity)\b")
_PERIOD = regex.compile(
    r"(?:(?:fiscal|financial|report|reporting|statement|billing|business|trading|survey|sample|count|inspection) )?"
    r"(?:date|day|week|month|quarter|year|period)"
)
_ENDING = regex.compile(r"(?:week|month|quarter|year|period) (?:ending|ended|starting|commencing|of)")
_OWN_TENSE = regex.compile(
    r"(?P<past>^(?:last|previous) )|(?P<present>\b(?:next|due|maturity|expir\w+|renewal|deadline|ETA|end date)\b)"
)


def time_forms(label: Label, value: str, preposition: str) -> list[Form]:
    """A time that is past or to come by its very label keeps its tense in any report."""
    forms = list(_in_any_tense(label, value, preposition))
    if own := _OWN_TENSE.search(label.text):
        return [form._replace(tense=None) for form in forms if form.tense in (None, own.lastgroup)]
    return forms


def settings(label: Label, value: str) -> list[str]:
    """The ways to say when the whole report holds, if that is what this fact tells."""
    preposition = preposition_of(sort_of(label, value))
    if preposition and _ENDING.fullmatch(label.text):
        return [f"{link} the {label.text} {value}" for link in ("in", "for")]
    if not (preposition and _PERIOD.fullmatch(label.text)):
        return []
    if label.noun == "quarter" or (len(label.words) > 1 and preposition == "in"):
        return [f"{link} the {value} {label.text}" for link in ("in", "for")]
    return [f"{preposition} {value}"]


def _in_any_tense(label: Label, value: str, preposition: str) -> Iterator[Form]:
    name, when = label.text, f"{preposition} {value}"
    if name == "as of":
        yield Form("the figures", "are", f"as of {value}")
    elif label.head is None:
        yield from _without_noun(label, value, preposition)
    elif label.participle and _NAMES_A_TIME.fullmatch(label.up_to_noun()):  # "year built"
        yield from _event(label.after_noun(), when)
    elif label.after_noun() == "due" or label.participle:  # "tool change due"
        state = label.after_noun().removesuffix(" on").removesuffix(" at")
        yield from said(f"the {label.up_to_noun()}", "be", f"{state} {when}", plural=label.plural)
    elif _NAMES_A_TIME.search(name) or label.after_noun() or preposition == "at":  # 06:42 may be a length of time
        yield from owned(name, "be", value, 0.5, label.plural)
        if not label.after_noun():
            yield from possessed(f"{with_article(name)} of {value}", 5)
    else:
        yield from owned(name, "be", when, 0, label.plural)


def _without_noun(label: Label, value: str, preposition: str) -> Iterator[Form]:
    *verb, last = label.words
    if verb and last in ("on", "at", "in"):
        last = preposition
    elif not verb or last not in ("from", "until", "since", "by", "to", "before", "after"):
        verb, last = list(label.words), preposition
    name, when = " ".join(verb), f"{last} {value}"
    if is_participle(verb[-1]):
        yield from _event(name, when)
    elif verb_stem(verb[0], "VBZ"):
        yield Form(IT, name, when)
    elif name in ("due", "available", "valid", "effective"):
        yield Form(IT, "is", f"{name} {when}")
    else:
        yield from owned(f"{label.text} {'time' if preposition == 'at' else 'date'}", "be", value)


def _event(done: str, when: str) -> Iterator[Form]:
    if done.split()[-1] in lexicon.DONE_BY_SUBJECT:
        yield Form(IT, done, when)
    else:
        yield Form(IT, "was", f"{done} {when}")
