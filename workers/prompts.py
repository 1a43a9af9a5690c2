"""What one sentence is to say, and the prompt that asks for it."""

from dataclasses import dataclass
from itertools import groupby

from keywright.shared.labels import readable, truth
from keywright.shared.matcher import alternatives
from keywright.shared.records import Fact
from keywright.workers.engine.vocabulary import Vocabulary


@dataclass(frozen=True)
class Brief:
    facts: tuple[Fact, ...] = ()
    keywords: tuple[str, ...] = ()
    length: int | None = None  # words
    report: bool = False  # the document has facts, so the sentence must add nothing of its own
    inflected: bool = False


def prompt_text(brief: Brief) -> str:
    """Shipped and stored prompt models were trained on this wording: changing it needs a new card format."""
    lines = ["Facts" if brief.report else "Prose"]
    for label, facts in groupby(brief.facts, key=_label):
        lines.append(f"{label}: {', '.join(map(_value, facts))}")
    if brief.keywords:
        words = "; ".join(alternatives(keyword)[0] for keyword in brief.keywords)
        lines.append(f"{'Inflect' if brief.inflected else 'Use'}: {words}")
    if brief.length:
        lines.append(f"Length: {brief.length}")
    return "\n".join([*lines, "Sentence:"])


def prompt_tokens(brief: Brief, vocabulary: Vocabulary) -> list[int]:
    return [vocabulary.begin, *vocabulary.encode(prompt_text(brief))]


def _label(fact: Fact) -> str:
    return f"{readable(fact.label)} ({fact.about})" if fact.about else readable(fact.label)


def _value(fact: Fact) -> str:
    return {True: "yes", False: "no", None: fact.value}[truth(fact)]
