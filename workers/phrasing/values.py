"""Fitting a value that is words into a clause. The value itself never changes."""

from collections.abc import Iterator

import regex

from keywright.workers.phrasing import english
from keywright.workers.phrasing.english import is_adjective, is_noun, verb_stem
from keywright.workers.phrasing.forms import Choice
from keywright.workers.phrasing.label import Label, Sort, parse, sort_of
from keywright.workers.phrasing.lexicon import ARTICLES, PREPOSITIONS

_REMARK = regex.compile(r"notes?|comments?|remarks?|feedback|description|summary|message|subject|quote|motto|slogan")
_DETERMINERS = ARTICLES | {"no", "not", "none", "all", "some", "any", "each", "other", "its", "our", "their"}
_HAS_STOP = regex.compile(r"\p{Ll}{4}[.!?](?: |$)")


def quoted(label: Label, value: str) -> str:
    """In quotation marks if it is a remark or a phrase of its own, which would derail the clause around it."""
    first, _, rest = value.partition(" ")
    if not rest or value[0] in "\"'“‘":
        return value
    opens_with_verb = verb_stem(first, "VBZ") or (verb_stem(first, "VB") and not is_noun(first))
    phrase = (
        (opens_with_verb and first.islower() and not is_adjective(first))
        or (first.istitle() and english.lemmas(first.lower()) and any(map(_is_common_word, rest.split())))
        or (sort_of(label, value) == "words" and english.is_statement(value))
    )
    return f"“{value}”" if phrase or _REMARK.fullmatch(label.noun) or _HAS_STOP.search(value) else value


def _is_common_word(word: str) -> bool:
    """One that a name would give a capital."""
    return word.islower() and word not in ARTICLES | PREPOSITIONS and word != "and" and bool(english.lemmas(word))


def with_articles(value: str, sort: Sort) -> Iterator[Choice]:
    if value[0] == "“" or value.split()[0].lower() in _DETERMINERS:
        yield value, 0
        return
    yield f"the {value}" if sort == "name" and english.takes_the(value) else value, 0
    if sort == "words" and (label := parse(value)).noun and not label.plural and not is_adjective(value):
        for phrase in (f"the {value}", english.with_article(value)) if " " in value else ():
            yield phrase, -1  # the model leans to copying a value as it stands


def as_class(value: str) -> str | None:
    """With its article, if it can say what one thing is."""
    noun = parse(value).noun or value.split()[-1]
    if not is_noun(noun) or english.is_plural(noun) or _HAS_STOP.search(value):
        return None
    return value if value.split()[0].lower() in ARTICLES else english.with_article(value)
