"""Every measure of one output, in one pass over it and in bounded memory."""

import hashlib
import heapq
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean, median
from typing import NamedTuple

from keywright.shared.records import Document
from keywright.workers.evaluation.bleu import bleu, self_bleu
from keywright.workers.evaluation.coverage import presence
from keywright.workers.evaluation.length import offsets

BLEU_ROWS = 10_000
_CONTROL_ROWS = 10

Case = tuple[Document, Sequence[str], str | None]  # a row, its references, and its text if it succeeded


class Measure(NamedTuple):
    value: float | None
    basis: str  # what it was measured on, or why it is absent


def evaluate(cases: Iterable[Case], judge: str | None, judged: int, reader: str | None = None) -> dict[str, Measure]:
    """Each model reads at most `judged` texts. The same rows give the same sample, in any order."""
    rows, needs, sentences = _Mean(), _Mean(), _Mean()

    def tallied() -> Iterator[Case]:
        for document, references, text in cases:
            rows.add([text is not None])
            needs.add(presence(document, text or ""))
            sentences.add(offsets(document, text or ""))
            yield document, references, text

    sample = heapq.nsmallest(max(BLEU_ROWS, judged), tallied(), key=lambda case: _lot(case[0].id))
    drawn = f", in a seeded sample of {len(sample):,} rows" if len(sample) < rows.count else ""
    written = [(text, document.context) for document, _, text in sample if text]
    references = [(text, document.context) for document, own, _ in sample for text in own]
    return {
        "success_rate": _measure(rows.value, f"{rows.total:,} of {rows.count:,} rows", "there are no rows"),
        "coverage": _measure(
            needs.value, f"{needs.total:,} of {needs.count:,} keywords and facts", "no row has keywords or facts"
        ),
        "bleu": _measure(
            bleu([text or "" for _, _, text in sample], [own for _, own, _ in sample]),
            f"{sum(bool(own) for _, own, _ in sample):,} rows with references{drawn}",
            f"no row has references{drawn}",
        ),
        "self_bleu_5": _measure(
            self_bleu([text for text, _ in written]), f"{len(written):,} texts{drawn}", "it needs two texts"
        ),
        "length_offset": _measure(
            sentences.value, f"words, over {sentences.count:,} sentences", "no text was given a `sentence_length`"
        ),
        **_read_back(reader, [(document, text) for document, _, text in sample if text and document.facts], judged),
        **_fluency(judge, judged, written, references, drawn),
    }


@dataclass
class _Mean:
    total: int = 0
    count: int = 0

    def add(self, values: Sequence[int]) -> None:
        self.total += sum(values)
        self.count += len(values)

    @property
    def value(self) -> float:
        return self.total / self.count if self.count else math.nan


def _lot(row_id: str) -> bytes:
    return hashlib.sha256(row_id.encode()).digest()


def _measure(value: float, basis: str, why_absent: str) -> Measure:
    return Measure(None, why_absent) if math.isnan(value) else Measure(value, basis)


def _read_back(name: str | None, written: list[tuple[Document, str]], limit: int) -> dict[str, Measure]:
    measures = ("read_back", "read_back_plain", "read_back_shifted")
    if not (name and written):
        return dict.fromkeys(measures, Measure(None, "no row with facts succeeded" if name else "there is no reader"))
    from keywright.workers.evaluation.read_back import Reader, control_texts  # loads torch

    reader = Reader(name)

    def read(pairs: Iterable[tuple[Document, str]], where: str) -> Measure:
        marks = _Mean()
        marks.add([reading.right for reading in reader.read_back(pairs)])
        return _measure(marks.value, f"{marks.total:,} of {marks.count:,} facts {where}", "too few facts can be asked")

    controls = [document for document, _ in written[: min(limit, _CONTROL_ROWS)]]
    values = (
        read(written[:limit], f"in {len(written[:limit]):,} texts, by {name}"),
        read(control_texts(controls, 0), "stated plainly: the most to expect"),
        read(control_texts(controls, 1), "under the wrong labels: what the reader guesses"),
    )
    return dict(zip(measures, values, strict=True))


def _fluency(
    name: str | None, limit: int, written: list[tuple[str, str]], references: list[tuple[str, str]], drawn: str
) -> dict[str, Measure]:
    measures = ("perplexity_median", "perplexity_mean", "reference_perplexity_median")
    if not (name and written):
        return dict.fromkeys(measures, Measure(None, "no row succeeded" if name else "there is no judge"))
    from keywright.workers.evaluation.perplexity import Judge  # loads torch

    judge = Judge(name)

    def judge_all(pairs: list[tuple[str, str]], kind: str) -> tuple[list[float], str]:
        chosen = Random(0).sample(pairs, min(limit, len(pairs)))
        values = judge.perplexities([text for text, _ in chosen], [context for _, context in chosen])
        sampled = f", a seeded sample of {len(pairs):,}" if len(chosen) < len(pairs) else ""
        basis = f"{len(chosen):,} {kind}{sampled}{drawn}, under {name}"
        return [value for value in values if not math.isnan(value)] or [math.nan], basis

    (own, basis), (theirs, their_basis) = judge_all(written, "texts"), judge_all(references, "references")
    values = (
        _measure(median(own), basis, "the texts are too short"),
        _measure(fmean(own), basis, "the texts are too short"),
        _measure(median(theirs), their_basis, f"no row has references{drawn}"),
    )
    return dict(zip(measures, values, strict=True))
