"""Forms for a yes/no fact. A label may be read in several ways, and every reading keeps the polarity."""

from collections.abc import Iterator

from keywright.workers.phrasing import lexicon
from keywright.workers.phrasing.english import (
    is_adjective,
    is_adverb,
    is_noun,
    is_participle,
    is_plural,
    lemmas,
    verb_stem,
    with_article,
)
from keywright.workers.phrasing.forms import IT, LAST_RESORT, Form, Role, said
from keywright.workers.phrasing.label import Label, parse
from keywright.workers.phrasing.lexicon import ARTICLES, PREPOSITIONS

_HELPERS = {"can": "cannot", "will": "will not", "must": "does not have to", "may": "may not"}
_NO_OBJECT = ("is", "was", "has", "had", "offers", "offered", *_HELPERS, *_HELPERS.values())
_QUESTION_WORDS = ("are", "were", "do", "does", "did", "would", "should")


def answer_forms(label: Label, yes: bool) -> list[Form]:
    words = label.text.rstrip("?").split() or [label.text]
    no = "" if yes else "not "
    forms = list(_with_verb(words, no)) or list(_with_state(words, no))
    if not forms and words[0] not in _QUESTION_WORDS and (label := parse(" ".join(words))).head is not None:
        forms = list(_had(label, no))
    with_article_too = (form._replace(rest=rest, cost=form.cost - 1) for form in forms for rest in _unclipped(form))
    return [*forms, *with_article_too, *said(IT, "be", f"{no}marked “{' '.join(words)}”", LAST_RESORT)]


def _unclipped(form: Form) -> Iterator[str]:
    """With the article that a header leaves out, as in "exceeds limit" and "in conservation area"."""
    words = form.rest.split()
    at = max((index + 1 for index, word in enumerate(words) if word in PREPOSITIONS and word != "to"), default=0)
    if form.subject != IT or at == len(words) or words[at] in ARTICLES or (not at and form.verb in _NO_OBJECT):
        return
    thing = parse(" ".join(words[at:]))
    if thing.noun.islower() and not (thing.plural or thing.noun in lexicon.MASS_NOUNS or is_adverb(thing.noun)):
        yield from (" ".join([*words[:at], phrase]) for phrase in (f"the {thing.text}", with_article(thing.text)))


def _with_verb(words: list[str], no: str) -> Iterator[Form]:
    """The label has a verb of its own."""
    first, rest = words[0], " ".join(words[1:])
    if first in ("is", "was") and rest:
        yield from _being(words[1:], no)
    elif first in ("has", "have", "had", "been") and rest:
        if first == "been" or words[1] == "been":
            yield Form(IT, "has", no + " ".join(words[words.index("been") :]))
        else:
            yield from _had(parse(rest), no)
    elif first in _HELPERS and rest:
        yield Form(IT, _HELPERS[first] if no else first, rest)
    elif first == "auto" and (stem := verb_stem(rest, "VBZ")):
        yield Form(IT, f"does not auto {stem}" if no else f"auto {rest}", "")
    elif "is" in words[1:-1]:  # "supplier is local"
        at = words.index("is", 1)
        yield from (form._replace(subject="the " + " ".join(words[:at])) for form in _being(words[at + 1 :], no))
    elif rest and not _is_state(words[1]) and first not in lexicon.PLURALS_BEFORE_NOUNS and first != "does":
        if stem := verb_stem(first, "VBZ"):  # "accepts cash"
            yield Form(IT, f"does not {stem}" if no else first, rest)
        elif (stem := verb_stem(first, "VBD")) and first in lexicon.DONE_BY_SUBJECT:  # "met target"
            yield Form(IT, f"did not {stem}" if no else first, rest)
    elif (
        not rest
        and first in ("passed", "failed", "qualified", "won", "graduated", "attended", "responded")
        and (stem := verb_stem(first, "VBD"))
    ):
        yield Form(IT, f"did not {stem}" if no else first, "")
    elif not rest and first in ("pass", "fail"):
        yield Form(IT, f"did not {first}" if no else f"{first}ed", "")


def _with_state(words: list[str], no: str) -> Iterator[Form]:
    """The label describes the subject, as "gift wrapped" does, or a thing of its own, as "pets allowed" does."""
    name, label = " ".join(words), parse(" ".join(words))
    split = next((at for at in range(1, len(words)) if _is_state(words[at]) and _is_thing(words[at - 1])), None)
    describes = _describes(words)
    if split and not (describes and words[-1] in lexicon.COMPOUND_ENDS and not is_plural(words[split - 1])):
        yield from _of_thing(words[:split], " ".join(words[split:]), no)
    elif describes:
        yield from said(IT, "be", no + name)
        if label.head is not None and is_noun(words[-1]) and len(words) == 1:
            yield from _had(label, no, 1)
        if is_participle(words[0]):
            yield Form(IT, "has", f"{no}been {name}", cost=1)
    elif words[0] in lexicon.ONGOING:
        yield from said(IT, "be", no + name)


def _of_thing(thing: list[str], state: str, no: str) -> Iterator[Form]:
    noun, plural = " ".join(thing), is_plural(thing[-1])
    lasting = state.split()[0] in lexicon.LASTING or not is_participle(state.split()[0])
    subjects = [(noun, 0.0)] if plural else [(noun, 1.0), (f"the {noun}", 2.0 * lasting), (with_article(noun), 0.0)]
    forms = [form for subject, cost in subjects for form in said(subject, "be", no + state, cost, plural=plural)]
    if no and state in lexicon.HAPPENS_OR_NOT:
        forms = list(said(f"no {noun}", "be", state, plural=plural))
    yield from (form._replace(tense=None) for form in forms if (form.tense == "present") == lasting)


def _being(words: list[str], no: str) -> Iterator[Form]:
    name = " ".join(words)
    noun = not _describes(words) and words[0] not in lexicon.ONGOING
    if noun and (lemmas(words[-1]) or words[-1].isupper()) and not name.endswith(("vegan", "vegetarian")):
        name = with_article(name)
    yield from said(IT, "be", no + name)


def _describes(words: list[str]) -> bool:
    """Whether it can follow "is"."""
    first, last = words[0], words[-1]
    if first.partition("-")[0] in PREPOSITIONS or last.rpartition("-")[2] in lexicon.COMPOUND_ENDS:
        return True
    if len(words) > 1 and (is_participle(first) or is_adjective(first)):
        return words[1] in PREPOSITIONS or words[1] in lexicon.PARTICLES or first == "open"
    return len(words) == 1 and (is_participle(last) or is_adjective(last))


def _is_state(word: str) -> bool:
    return word in lexicon.STATES or is_participle(word)


def _is_thing(word: str) -> bool:
    return word not in PREPOSITIONS and (is_noun(word) or bool(verb_stem(word, "VB")))


def _had(label: Label, no: str, cost: float = 0) -> Iterator[Form]:
    name = label.text
    if not label.plural and label.noun in lexicon.WHAT_ONE_IS:
        yield from said(IT, "be", no + with_article(name), cost)
        return
    for thing in [f"no {name}"] if no else [name] if label.plural else [with_article(name), name]:
        yield from said(IT, "have", thing, cost, Role.POSSESSION)
        yield from said("there", "be", thing, cost + 0.5, plural=label.plural)
        if not no:
            yield from said(IT, "offer", thing, cost + 1)
