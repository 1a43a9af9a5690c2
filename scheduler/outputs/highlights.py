"""A text cut at the edges of its spans, which may overlap."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from keywright.shared.records import Record


class Piece(NamedTuple):
    text: str
    kinds: list[str]  # of the spans that cover it
    names: list[str]


def pieces(record: Record) -> Iterator[Piece]:
    text = record.text or ""
    edges = sorted({0, len(text), *(edge for span in record.spans for edge in (span.start, span.end))})
    for start, end in pairwise(edges):
        spans = [span for span in record.spans if span.start <= start and end <= span.end]
        yield Piece(text[start:end], sorted({span.kind for span in spans}), [span.name for span in spans])
