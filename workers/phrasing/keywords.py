"""Forms for a keyword that no fact brings with it. They claim as little as its part of speech allows."""

from collections.abc import Iterator, Sequence

import regex

from keywright.workers.phrasing import lexicon
from keywright.workers.phrasing.english import (
    is_adjective,
    is_adverb,
    is_chiefly_adjective,
    is_noun,
    is_participle,
    is_statement,
    verb_stem,
    with_article,
)
from keywright.workers.phrasing.forms import IT, Form, Role, said
from keywright.workers.phrasing.label import Label, parse, preposition_of, sort_of
from keywright.workers.phrasing.lexicon import ARTICLES, PREPOSITIONS

_REPORT, _FIGURES = "this report", "these figures"
_COMPARISON = regex.compile(r"(\p{L}+)[ -](?:on|over|for)[ -]\1")  # "year on year"
_OF_FIGURES = regex.compile(
    r"(?:un)?audited|provisional|preliminary|estimated|approximate|indicative|final|(?:un)?adjusted|restated|revised"
    r"|rounded|interim|confidential|draft|subject to .*|seasonally .*|forward-looking"
)
_FORESEEN = regex.compile(r"expected|predicted|anticipated|planned|projected")
_SPAN = regex.compile(
    r"overnight|today|tonight|tomorrow|yesterday|\p{L}+wide|(?:loc|nation|glob|internation)ally|immediately"
    r"|(?:while|until|unless|when|where|if) .+"
)
_BIDDING = regex.compile(
    r"(?i)\S+ (?:now|today|here|online|more|early|you|your|us|our|an?|the)\b.*|congratulations|thanks"
)
_READERS = regex.compile(
    r"(?:share|stake|policy|bond)holders|(?:invest|don|credit|visit|regulat)ors|(?:lend|buy|memb|custom|manag|beginn"
    r"|travell?|walk|hik|runn|commut|teach|own|read)ers|(?:stud|resid|pati|par|cli)ents|trustees|employees|families"
    r"|couples|professionals|children|staff|management"
)
_OFFERS = regex.compile(
    r"viewings?|delivery|shipping|parking|financing|discounts?|warranty|guarantee|trial|tours?|drive"
)
_USES = regex.compile(r"use|travel|adventure|work|school|sport|leisure|summer|winter|holidays|(?!building)\p{L}{3,}ing")
_PRAISE = regex.compile(r"home|gem|getaway|retreat|choice|option|classic|favou?rite|bargain|gift|bestseller|essential")
_UNCOUNTED = regex.compile(
    r"(?:tion|[ae]nce|[aei]ncy|ity|ness|ment|ship|my|gy|ware|travel|safety|growth|health|research|water|use|progress)$"
)
_WOVEN = -5.0  # nats, for a form that spares the keyword a sentence of its own


def keyword_forms(keyword: str, described: bool) -> list[Form]:
    """A report is on something `described` if it says what that is or costs, as a listing does."""
    return list(_of_known_kind(keyword)) or list(_by_part_of_speech(keyword, described))


def woven(forms: list[Form], keywords: Sequence[str], is_change: bool, to_come: bool) -> list[Form]:
    """With those that take in a waiting keyword: "a lightweight backpack", "rose by 4% year on year"."""
    rests = ((form, _woven_rest(form, keyword, is_change, to_come)) for keyword in keywords for form in forms)
    return [*forms, *(form._replace(rest=rest, cost=form.cost + _WOVEN) for form, rest in rests if rest)]


def _woven_rest(form: Form, keyword: str, is_change: bool, to_come: bool) -> str | None:
    if _COMPARISON.fullmatch(keyword):
        return f"{form.rest} {keyword}" if is_change and form.rest.endswith("%") else None
    if _FORESEEN.fullmatch(keyword):
        level = to_come and form.verb in ("is", "are") and form.subject != IT and form.rest[:1].isdigit()
        return f"{keyword} to be {form.rest}" if level else None
    plain = (
        " " not in keyword
        and is_adjective(keyword)
        and not _UNCOUNTED.search(keyword)
        and not _OF_FIGURES.fullmatch(keyword)
    )
    if plain and form.role is Role.CLASS and " and " not in form.rest:
        return with_article(f"{keyword} {form.rest.partition(' ')[2]}")
    return None


def _of_known_kind(keyword: str) -> Iterator[Form]:
    first, _, rest = keyword.partition(" ")
    preposition = preposition_of(sort_of(parse(keyword), keyword))
    bidding = _BIDDING.fullmatch(keyword) and (not rest or verb_stem(first.lower(), "VB"))
    if rest and first in ("may", "can", "will", "is", "has", "contains", "includes"):
        yield Form(IT, first, rest)
    elif preposition or _SPAN.fullmatch(keyword):
        when = f"{preposition} {keyword}" if preposition else keyword
        yield from (Form("this", "applies", when, "present"), Form("this", "was", when, "past"))
    elif is_statement(keyword) or keyword[-1] in ".!?" or bidding:
        keeps_case = first.islower() and not keyword.islower()  # the final check would not find it with a capital
        yield Form(f"note that {keyword}" if keeps_case else keyword, "", "")
    elif _COMPARISON.fullmatch(keyword):
        yield from (Form("the comparison", "is", keyword), Form(_FIGURES, "are", f"compared {keyword}"))
    elif _OF_FIGURES.fullmatch(keyword):
        yield from (Form(_FIGURES, "are", keyword), Form(_REPORT, "is", keyword))
    elif keyword in ("daily", "weekly", "monthly", "quarterly", "yearly", "annual"):
        yield Form("this", "is", f"the {keyword} report")
    elif _FORESEEN.fullmatch(keyword):
        yield from said("this", "be", f"as {keyword}")


def _by_part_of_speech(keyword: str, described: bool) -> Iterator[Form]:
    words, label = keyword.split(), parse(keyword)
    if _is_state(words, described):
        yield from said(IT, "be", keyword)
        yield from said("this", "be", keyword, 1)
        if is_participle(words[0]):
            yield Form(IT, "has", f"been {keyword}", cost=0.5)
    elif keyword.endswith("ly") and is_adverb(words[-1]):
        yield Form("this", "was", f"done {keyword}")
    elif verb_stem(words[0], "VB") and (words[-1] in lexicon.PARTICLES or not is_noun(words[-1])):
        yield Form("the aim", "is", f"to {keyword}")
    else:
        yield from _as_noun(keyword, label, described)


def _is_state(words: list[str], described: bool) -> bool:
    first, last = words[0], words[-1]
    if first in PREPOSITIONS:
        return True
    if len(words) > 1 and (words[1] in PREPOSITIONS or words[1] in lexicon.PARTICLES):
        return (is_adjective(first) and words[1] != "of") or is_participle(first) or first in ("top", "ahead", "out")
    adjective = is_adjective(last) if described else is_chiefly_adjective(last)
    describes = last.islower() and (adjective or is_participle(last)) and not _UNCOUNTED.search(last)
    return describes and (len(words) == 1 or (len(words) == 2 and not is_noun(last)))


def _as_noun(keyword: str, label: Label, described: bool) -> Iterator[Form]:
    first, noun = keyword.split()[0], label.noun
    bare = first.lower() in ARTICLES | {"no"} or not first.islower()
    countable = not (bare or label.plural or noun.endswith("ing") or _UNCOUNTED.search(noun) or " of " in keyword)
    countable &= noun not in lexicon.MASS_NOUNS
    one = with_article(keyword) if countable else keyword
    if noun in ("figures", "results", "estimates", "numbers", "data"):
        yield Form("these", "are", keyword)
    elif _READERS.fullmatch(noun):
        yield Form(IT if described else _REPORT, "is", f"intended for {keyword}")
    elif first in ("free", "complimentary") or (described and _OFFERS.fullmatch(noun)):
        yield Form(one, "are" if label.plural else "is", "available")
    elif described and _USES.fullmatch(noun):
        yield from (Form(IT, "is", f"{fit} {keyword}") for fit in ("intended for", "suited to"))
    elif countable and _PRAISE.fullmatch(noun):
        yield Form(IT, "is", one)
    else:
        phrase = f"the {keyword}" if countable else keyword
        yield from (Form(_REPORT, verb, phrase) for verb in ("covers", "relates to"))
