"""Forms for any fact. Each holds its label beside its value, or words that can mean nothing else."""

from collections.abc import Iterator, Sequence

import regex

from keywright.shared.labels import change, truth
from keywright.shared.records import Fact
from keywright.workers.phrasing import english, lexicon
from keywright.workers.phrasing.answers import answer_forms
from keywright.workers.phrasing.english import is_participle, verb_stem, with_article
from keywright.workers.phrasing.figures import change_forms, figure_forms
from keywright.workers.phrasing.forms import IT, ITS, LAST_RESORT, Form, Role, owned, possessed, said
from keywright.workers.phrasing.idioms import idiom_forms
from keywright.workers.phrasing.label import FIGURES, Label, Sort, is_class, parse, preposition_of, sort_of
from keywright.workers.phrasing.lexicon import ARTICLES, PREPOSITIONS
from keywright.workers.phrasing.times import time_forms
from keywright.workers.phrasing.values import as_class, quoted, with_articles

_LONGEST_LABEL = 9  # words; a longer one is a question or an instruction
_IDIOM_FIRST = 2.0  # nats against the general forms of a label that has an idiom
_SORTED_BY = regex.compile(r"warranty|guarantee|plan|contract|licen[cs]e|membership|finish|transmission|roof|design")
_DEGREE = regex.compile(r"low|medium|moderate|high|critical|good|poor|average|excellent")
_NAME_OF = regex.compile(r"(?<=\b(?:customer|client|company|account|applicant|supplier|vendor|product|service)) name$")


def fact_forms(unit: Sequence[Fact], previous: Fact | None, listed_before: int, in_row: int) -> list[Form]:
    """`unit` is one fact, or items of a list that has `in_row` in all. `previous` ends the clause before."""
    fact, label = unit[0], parse(unit[0].label)
    if (yes := truth(fact)) is not None and len(unit) == 1:
        return answer_forms(label, yes)
    sort, values = sort_of(label, fact.value), [item.value for item in unit]
    value = english.listed(values) if len(unit) > 1 else quoted(label, fact.value)
    if len(label.words) > _LONGEST_LABEL or label.words[0] in ("how", "what", "which", "why", "when", "where", "who"):
        return list(said(f"the answer to “{label.text}”", "be", value))
    special = [*idiom_forms(label, english.listed(values), sort), *_class_forms(label, values, sort)]
    if in_row > 1:
        general = _several(label, value, sort, listed_before, partial=len(unit) < in_row)
    else:
        general = _single(label, value, sort)
        if moved := change(fact):
            special += change_forms(label, *moved, previous and parse(previous.label))
    forms = [*special, *(form._replace(cost=form.cost + _IDIOM_FIRST * bool(special)) for form in general)]
    forms += owned(f"entry for “{label.text}”", "be", value, LAST_RESORT)
    return [_also(form) if listed_before and form.subject == IT else form for form in forms]


def _also(form: Form) -> Form:
    if form.verb in ("is", "was"):
        return form._replace(rest=f"also {form.rest}", role=Role.CLAUSE)
    return form._replace(verb=f"also {form.verb}")


def _single(label: Label, value: str, sort: Sort) -> Iterator[Form]:
    leads_on = len(label.words) > 1 and label.words[-1] in PREPOSITIONS
    if preposition := preposition_of(sort):
        yield from time_forms(label, value, preposition)
    elif leads_on and sort == "count" and english.is_plural(label.words[0]):  # "votes for"
        yield from said("there", "be", f"{value} {label.text}", plural=True)
    elif leads_on and (forms := list(_relation(label, value, sort))):
        yield from forms
    elif sort in FIGURES:
        yield from figure_forms(label, value, sort)
    elif label.head is None:
        yield from _without_noun(label, value)
    else:
        yield from _named(label, value, sort)


def _several(label: Label, value: str, sort: Sort, listed_before: int, partial: bool) -> Iterator[Form]:
    if label.head is None or label.words[-1] in PREPOSITIONS:
        yield from _single(label, value, "name" if sort in FIGURES else sort)
        return
    nouns = english.plural(label.noun)
    name = label.with_noun(nouns) if nouns else f"entries for {label.text}"
    if listed_before:
        for others in ("other", "further"):
            yield from said(f"{others} {name}", "include", value, plural=True)
    else:
        yield from owned(name, "include" if partial else "be", value, plural=True)


def _named(label: Label, value: str, sort: Sort) -> Iterator[Form]:
    name, simple = _NAME_OF.sub("", label.text), not (label.plural or label.after_noun())
    for phrase, cost in with_articles(value, sort):
        yield from owned(name, "be", phrase, cost + 0.5, label.plural)
        if simple and sort == "name" and " " in value and value[0] != "“":
            yield from said(phrase, "be", f"the {name}", cost + 1.5)
            if label.noun.endswith(("er", "or", "capital", "executive", "host")):
                yield Form("", "", f"{phrase} as {ITS}{name}", cost=cost + 1, role=Role.ASIDE)
    if simple and sort == "code":
        yield from possessed(f"the {name} {value}", 1)
        if label.noun in lexicon.QUANTITIES or label.noun in ("grade", "number", "ID"):
            yield from possessed(f"{with_article(name)} of {value}", 1)
    elif simple and _DEGREE.fullmatch(value):
        yield from (form for thing in (f"{value} {name}", with_article(f"{value} {name}")) for form in possessed(thing))
    elif simple and _SORTED_BY.fullmatch(label.noun) and regex.fullmatch(r"(?!none)\p{Ll}+(?<!ed|s)", value):
        yield from possessed(with_article(f"{value} {name}"))


def _relation(label: Label, value: str, sort: Sort) -> Iterator[Form]:
    """A label that ends in a preposition leads straight to its value."""
    first, name = label.words[0], label.text
    for phrase, cost in with_articles(value, sort):
        if label.head is None and (verb_stem(first, "VBZ") or (first in lexicon.DONE_BY_SUBJECT and "by" not in name)):
            yield Form(IT, name, phrase, cost=cost)
        elif label.head is None or first == "part":
            yield from (form._replace(tense=None) for form in said(IT, "be", f"{name} {phrase}", cost))
        elif label.participle:
            noun, state = f"the {label.up_to_noun()}", f"{label.after_noun()} {phrase}"
            yield from said(noun, "be", state, cost, plural=label.plural)
        elif label.words[-1] == "of":
            for role in (with_article(name), f"the {name}"):
                yield from said(IT, "be", f"{role} {phrase}", cost)


def _without_noun(label: Label, value: str) -> Iterator[Form]:
    first, name = label.words[0], label.text
    inner = next((index for index, word in enumerate(label.words[:-1]) if word in PREPOSITIONS), None)
    if verb_stem(first, "VBZ"):
        yield Form(IT, name, value)
    elif inner and is_participle(first):  # "listed in index"
        noun = " ".join(word for word in label.words[inner + 1 :] if word not in ARTICLES)
        yield from said(IT, "be", f"{' '.join(label.words[: inner + 1])} the {noun} {value}")


def _class_forms(label: Label, values: list[str], sort: Sort) -> Iterator[Form]:
    classes = list(filter(None, map(as_class, values))) if is_class(label) and sort in ("name", "words") else []
    if len(classes) == len(values):
        yield from (form._replace(tense=None) for form in said(IT, "be", english.listed(classes), -3, Role.CLASS))
