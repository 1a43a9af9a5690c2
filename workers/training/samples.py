"""A user's own texts and pairs as training data: shuffled passes, a held-out part, and a count of what is dropped."""

import hashlib
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from random import Random
from typing import NamedTuple

from keywright.shared.errors import Refused
from keywright.shared.sentences import split_sentences
from keywright.shared.training import DataReport, Sample
from keywright.workers.prompts import Brief
from keywright.workers.training.alignment import Drop, align
from keywright.workers.training.examples import Data, Draw, Example
from keywright.workers.training.prose import label_prose, maybe_length, unusable_prose

MIN_PASSAGES = 10
_PASSAGE_SENTENCES = 4
_MAX_SENTENCE_FACTS = 6
_HELD_OUT_SHARE, _MIN_HELD_OUT, _MAX_HELD_OUT = 0.05, 2, 200  # rows, or passages of plain text


class Passage(NamedTuple):
    key: str  # passages with one key are held out together
    usable: list[str]
    dropped: list[Drop]
    example: Callable[[Random], Example]
    facts: int = 0


def open_samples(samples: Sequence[Sample], seed: int) -> Data:
    digest = hashlib.sha256()
    groups: dict[bytes, list[Passage]] = defaultdict(list)
    dropped: Counter[str] = Counter()
    for sample in samples:
        digest.update(sample.model_dump_json(exclude_defaults=True).encode())
        for passage in _passages(sample):
            dropped.update(map(str, passage.dropped))
            if passage.usable:
                groups[hashlib.sha256(passage.key.encode()).digest()].append(passage)
    if len(groups) < MIN_PASSAGES:
        causes = "".join(f" Sentences dropped, {reason}: {count}." for reason, count in dropped.most_common(3))
        raise Refused(
            f"Training needs at least {MIN_PASSAGES} different rows or passages with a usable sentence, and the data "
            f"has {len(groups)}.{causes} Add more text."
        )
    ordered = [groups[key] for key in sorted(groups)]
    count = min(_MAX_HELD_OUT, max(_MIN_HELD_OUT, round(len(ordered) * _HELD_OUT_SHARE)))
    held_out, train = ([p for group in part for p in group] for part in (ordered[:count], ordered[count:]))
    report = DataReport(
        trained=sum(len(passage.usable) for passage in train),
        held_out=sum(len(passage.usable) for passage in held_out),
        dropped=dict(dropped.most_common()),
    )
    words = sum(len(sentence.split()) for passage in train for sentence in passage.usable)
    draws = _passes(train, seed), {"own data": _passes(held_out, 0)}
    return Data(*draws, digest.hexdigest(), words, report=report, sentence_facts=_sentence_facts(train))


def _sentence_facts(passages: list[Passage]) -> int | None:
    """The limit of facts in a sentence that best explains how many sentences the references have."""
    shapes = Counter((p.facts, len(p.usable) + len(p.dropped)) for p in passages if p.facts)

    def error(limit: int) -> int:
        return sum(count * abs(math.ceil(facts / limit) - sentences) for (facts, sentences), count in shapes.items())

    return min(range(1, _MAX_SENTENCE_FACTS + 1), key=error) if shapes else None


def _passes(passages: list[Passage], seed: int) -> Draw:
    @lru_cache(maxsize=2)
    def order(number: int) -> list[Passage]:
        return Random(f"{seed}/pass {number}").sample(passages, len(passages))

    def draw(position: int) -> Example:
        number, index = divmod(position, len(passages))
        return order(number)[index].example(Random(f"{seed}/{position}"))

    return draw


def _passages(sample: Sample) -> Iterator[Passage]:
    document = sample.document
    for text in sample.texts:
        if document and document.problem:
            yield Passage("", [], [Drop.ROW] * len(split_sentences(text)), partial(label_prose, ()))
        elif document and (document.facts or document.keywords):
            aligned = list(align(document, text))
            usable = [sentence for brief, sentence in aligned if isinstance(brief, Brief)]
            dropped = [reason for reason, _ in aligned if isinstance(reason, Drop)]
            key = repr((document.facts, document.keywords))
            yield Passage(key, usable, dropped, partial(_from_pair, document.context, aligned), len(document.facts))
        else:
            sentences = split_sentences(text)
            for start in range(0, len(sentences), _PASSAGE_SENTENCES):
                run = sentences[start : start + _PASSAGE_SENTENCES]
                usable = [sentence for sentence in run if not unusable_prose(sentence)]
                dropped = list(filter(None, map(unusable_prose, run)))
                yield Passage(" ".join(usable), usable, dropped, partial(label_prose, run))


def _from_pair(context: str, aligned: list[tuple[Brief | Drop, str]], random: Random) -> Example:
    def vary(brief: Brief, sentence: str) -> Brief:
        keywords = tuple(random.sample(brief.keywords, len(brief.keywords)))
        inflected = brief.inflected or random.random() < 0.4
        return replace(brief, keywords=keywords, inflected=inflected, length=maybe_length(sentence, random, 0.25))

    sentences = [(vary(brief, text) if isinstance(brief, Brief) else None, text) for brief, text in aligned]
    return Example((*([(None, context.strip())] if context.strip() else []), *sentences))
