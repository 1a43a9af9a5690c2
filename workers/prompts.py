"""What one sentence is to say, and the prompt that asks for it."""

from dataclasses import dataclass
from itertools import groupby
from random import Random
from typing import NamedTuple

from keywright.shared.attributes import Attribute
from keywright.shared.labels import readable, truth
from keywright.shared.matcher import alternatives
from keywright.shared.records import Fact
from keywright.workers.engine.vocabulary import Vocabulary

MAX_OFFERS = 4


@dataclass(frozen=True)
class Brief:
    facts: tuple[Fact, ...] = ()
    keywords: tuple[str, ...] = ()
    length: int | None = None  # words
    report: bool = False  # the document has facts, so the sentence must add nothing of its own
    inflected: bool = False
    own_style: bool = False  # the prompt model has learnt from example pairs how their facts are worded
    names: tuple[str, ...] = ()  # subjects of its triples that it must introduce; the prompt has them already
    offers: tuple[str, ...] = ()  # keywords that it may use if they fit; later sentences get the rest
    spelled_out: tuple[Fact, ...] = ()  # facts that must come with their labels, or unchanged if they could be reworded
    fixed: bool = False  # the user asked for this sentence, so it is neither divided nor left out
    paragraph: int = 0
    heading: str | None = None  # of its paragraph
    attributes: tuple[tuple[str, Attribute], ...] = ()  # that the plan lays over the document's


class Wording(NamedTuple):
    """Generation uses the defaults. Stored prompt models were trained on them: a change needs a new card format."""

    report: str = "Facts"
    prose: str = "Prose"
    exact: str = "Use"
    inflected: str = "Inflect"
    separator: str = "; "
    length: str = "Length"
    cue: str = "Sentence:"
    offers: str = "Maybe"


USUAL = Wording()
_OTHER_WORDINGS = (
    ("Report", "State these facts", "Data"),
    ("Text", "Write a sentence", "Free writing"),
    ("Include", "With the words", "Must contain"),
    ("In any form", "Any form of", "Use or inflect"),
    (", ", " / ", " | "),
    ("Words", "Word count", "Sentence length"),
    ("Text:", "Result:", "Write it:"),
    ("Optional", "If they fit", "May use"),
)


def random_wording(random: Random) -> Wording:
    return Wording(*(random.choice((usual, *others)) for usual, others in zip(USUAL, _OTHER_WORDINGS, strict=True)))


def prompt_text(brief: Brief, wording: Wording = USUAL) -> str:
    lines = [wording.report if brief.report else wording.prose]
    for label, facts in groupby(brief.facts, key=_label):
        lines.append(f"{label}: {', '.join(map(_value, facts))}")
    must = wording.inflected if brief.inflected else wording.exact
    for name, keywords in ((must, brief.keywords), (wording.offers, brief.offers)):
        if keywords:
            lines.append(f"{name}: {wording.separator.join(alternatives(keyword)[0] for keyword in keywords)}")
    if brief.length:
        lines.append(f"{wording.length}: {brief.length}")
    return "\n".join([*lines, wording.cue])


def prompt_tokens(brief: Brief, vocabulary: Vocabulary, wording: Wording = USUAL) -> list[int]:
    return [vocabulary.begin, *vocabulary.encode(prompt_text(brief, wording))]


def _label(fact: Fact) -> str:
    return f"{readable(fact.label)} ({fact.about})" if fact.about else readable(fact.label)


def _value(fact: Fact) -> str:
    return {True: "yes", False: "no", None: fact.value}[truth(fact)]
