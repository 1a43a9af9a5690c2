"""How much of what was asked for is in the texts. Light enough for a training loop."""

import math
from collections.abc import Iterable
from itertools import starmap

from keywright.shared.check import keyword_phrases
from keywright.shared.facts import FactFinder, locate
from keywright.shared.records import Document


def coverage(documents: Iterable[Document], texts: Iterable[str]) -> float:
    """The share of all keywords and facts that are present, from 0 to 1."""
    marks = [mark for marks in starmap(presence, zip(documents, texts, strict=True)) for mark in marks]
    return sum(marks) / len(marks) if marks else math.nan


def presence(document: Document, text: str) -> list[bool]:
    """Whether each keyword is there, then each fact that is not under `paraphrase`."""
    finder = FactFinder(document)
    statements = list(map(finder.statement, finder.required(document.facts)))
    facts = zip(statements, locate(statements, text), strict=True)
    return [
        *(bool(phrase.find(text)) for phrase in keyword_phrases(document)),
        *(bool(place) and not statement.contradicted(text, finished=True) for statement, place in facts),
    ]
