"""Forms for counts, amounts, measures and changes."""

from collections.abc import Iterator

import regex

from keywright.workers.phrasing import lexicon
from keywright.workers.phrasing.english import is_participle, singular, verb_stem, with_article
from keywright.workers.phrasing.forms import IT, Form, Role, owned, possessed, said
from keywright.workers.phrasing.label import Label, Sort, parse
from keywright.workers.phrasing.lexicon import PREPOSITIONS

_STATISTICS = ("total", "average", "mean", "median", "maximum", "minimum", "peak")
_NOT_ADDED_UP = regex.compile(
    r"\b(?:per|rate|ratio|price|score|rating|rank|position|index|average|mean|median|m(?:ax|in)imum|age|total)\b"
)
_OPAQUE = regex.compile(r"[^\p{Ll}]{1,2}|[^\p{L}]*\p{L}?[^\p{L}]*")  # "W", "5w", "+/-"
_SPAN = r"(?:year|quarter|month|week)-on-\p{L}+"
_MOVING = regex.compile(
    rf"(?:(?P<span>{_SPAN}) )?"
    rf"(?:(?:change|growth) in (?P<what>.+)|(?P<what>.+?)(?: (?P<span>{_SPAN}))? (?:change|growth))"
)
_NOT_A_THING = regex.compile(r"(?i)net|total|overall|annual|\w+ly|percent\w*|\S+-on-\S+|\d.*|yoy|qoq|mom|wow|organic")
_RISES, _FALLS = ("rose by", "grew by", "increased by"), ("fell by", "declined by", "decreased by")
_HOW_LONG = regex.compile(r"(?:hours|days|weeks|months|years) (?:overdue|late|old|past due)")


def figure_forms(label: Label, value: str, sort: Sort) -> Iterator[Form]:
    if label.text.startswith("number of ") and sort == "count":
        counted = parse(label.text.removeprefix("number of "))
        yield from _counted(counted, value) if counted.plural else owned(label.text, "be", value)
    elif label.head is None or _OPAQUE.fullmatch(label.text):
        yield from _without_noun(label, value, sort)
    elif label.plural:
        yield from _plural(label, value, sort)
    elif label.participle and sort == "count":
        yield from said(f"the figure for {label.text}", "be", value)
    else:
        yield from _singular(label, value, sort)


def change_forms(label: Label, fall: bool, size: str, previous: Label | None) -> Iterator[Form]:
    """Where the label says what moved: "revenue fell by 6%". `previous` is the label of the clause before."""
    found = _MOVING.fullmatch(label.text)
    if not found or _NOT_A_THING.fullmatch(found["what"]) or not regex.search(r"[1-9]", size):
        return
    what = parse(found["what"])
    rest = f"{size} {(found['span'] or '').replace('-', ' ')}".strip()
    if previous and previous.text == what.text:
        yield Form("", "down" if fall else "up", rest, None, -1, Role.AFTERWORD)
    elif what.head is not None:
        mass = what.plural or what.noun in lexicon.MASS_NOUNS
        for subject, cost in ((f"the {what.text}", 1.0 * mass), (what.text, 1.0 * (not mass))):
            yield from (Form(subject, verb, rest, None, cost - 1) for verb in (_FALLS if fall else _RISES))


def _singular(label: Label, value: str, sort: Sort) -> Iterator[Form]:
    name, mass, quantity = label.text, label.noun in lexicon.MASS_NOUNS, label.noun in lexicon.QUANTITIES
    adds_up = (sort == "money" or (mass and "%" not in value)) and not _NOT_ADDED_UP.search(name)
    for verb, cost in (
        {"be": 0.5, "stand at": 0.3} | dict.fromkeys(("come to", "total", "reach") * adds_up, 0)
    ).items():
        yield from owned(name, verb, value, cost + 1.5 * mass)
        if mass or not (quantity or sort == "count"):
            yield from said(name, verb, value, cost + (not mass))
    if label.after_noun().split(" ")[0] in ("", "per", "of", "to"):
        if mass:
            yield from possessed(f"{name} of {value}", measured=True)
        if quantity or (not mass and label.noun.isupper() and "%" not in value):
            yield from possessed(f"{with_article(name)} of {value}", measured=True)


def _plural(label: Label, value: str, sort: Sort) -> Iterator[Form]:
    counts = sort == "count" and label.noun not in lexicon.SUMS and label.text[0].isalpha()
    adds_up = sort in ("count", "money") and not _NOT_ADDED_UP.search(label.text)
    for verb in ("stand at", "come to", "total" if adds_up else "be"):
        yield from said(label.text, verb, value, counts * (4 if verb == "be" else 1.5) + 0.3, plural=True)
    if counts:
        yield from _counted(label, value)
    elif label.participle and sort == "money":
        yield from possessed(f"{value} in {label.text}", 0.5, measured=True)
    elif label.noun in lexicon.SUMS:
        yield from possessed(f"{label.text} of {value}", measured=True)


def _counted(label: Label, value: str) -> Iterator[Form]:
    one = value == "1"
    if label.head and label.words[0] in _STATISTICS:
        label, value = parse(" ".join(label.words[1:])), f"{with_article(label.words[0])} of {value}"
    else:
        yield from owned(f"number of {label.text}", "be", value, 6)
    if label.after_noun().startswith("to ") or not label.noun:  # 34 "days to close" are not days that anyone has
        return
    things = f"{value} {label.with_noun(singular(label.noun)) if one else label.text}"
    if _HOW_LONG.fullmatch(label.text):
        yield from said(IT, "be", things, -5)
    elif label.participle and label.participle != "left":
        yield from _done(things.removesuffix(f" {label.after_noun()}"), label, one)
    else:
        yield from possessed(things, measured=True)
        yield from said("there", "be", things, -0.5, plural=not one)


def _done(things: str, label: Label, one: bool) -> Iterator[Form]:
    """For "cards sold": they were sold, or the subject sold them."""
    done = label.after_noun()
    if label.up_to_noun() == "times":
        yield Form(IT, "was", f"{done} {things}", cost=-3)
        return
    yield Form("", "", f"{things} {done}", role=Role.ASIDE)
    for subject in (things, f"a total of {things}"):
        yield Form(subject, "was" if one else "were", done, "past")
    if verb_stem(label.participle, "VBD"):
        yield Form(IT, label.participle, things + done.removeprefix(label.participle), "past", 0.5)


def _without_noun(label: Label, value: str, sort: Sort) -> Iterator[Form]:
    first, name = label.words[0], label.text
    what = "number" if sort == "count" else "share" if value.endswith("%") else "amount"
    if _OPAQUE.fullmatch(name) or "-" in first:
        yield from owned(f"{name} figure", "be", value)
    elif name in ("played", "won", "drawn", "lost", "scored", "conceded") and sort == "count":
        yield Form(IT, "has", f"{name} {value}")
    elif first in PREPOSITIONS or is_participle(first):
        for verb in ("be", "stand at", "come to"):
            yield from said(f"the {'change' if first in ('vs', 'versus') else what} {name}", verb, value)
        if sort == "count" and is_participle(first):
            yield Form("", "", f"{value} {name}", cost=-1, role=Role.ASIDE)
    elif name in ("sleeps", "holds", "serves", "fits", "carries", "employs"):
        yield Form(IT, name, value)
    else:
        yield from owned(f"{name} {'figure' if sort == 'count' else what}", "be", value)
