"""How far sentences are from the length that was asked for."""

import math
from collections.abc import Iterable
from itertools import starmap
from statistics import fmean

from keywright.shared.records import Document
from keywright.shared.sentences import split_sentences


def length_offset(documents: Iterable[Document], texts: Iterable[str]) -> float:
    """The mean, over sentences, of their words less their document's `sentence_length`."""
    found = [offset for own in starmap(offsets, zip(documents, texts, strict=True)) for offset in own]
    return fmean(found) if found else math.nan


def offsets(document: Document, text: str) -> list[int]:
    wanted = document.options.sentence_length
    return [len(sentence.split()) - wanted for sentence in split_sentences(text)] if wanted else []
