"""Likeness to references, and of the texts to each other. Both run from 0 to 100, and ignore letter case."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from statistics import fmean

from sacrebleu.metrics.bleu import BLEU
from sacrebleu.metrics.helpers import extract_all_word_ngrams
from sacrebleu.tokenizers.tokenizer_13a import Tokenizer13a

_SELF_ORDER = 5


def bleu(texts: Sequence[str], references: Sequence[Sequence[str]]) -> float:
    """Corpus sacreBLEU. Each text has its own list of references; one with none is left out."""
    pairs = [(text, own) for text, own in zip(texts, references, strict=True) if own]
    if not pairs:
        return math.nan
    texts, references = zip(*pairs, strict=True)
    return BLEU(lowercase=True, force=True).corpus_score(texts, list(zip_longest(*references))).score


def self_bleu(texts: Sequence[str]) -> float:
    """The mean BLEU-5 of each text with all the others as its references, in linear time. Lower is more varied."""
    if len(texts) < 2:
        return math.nan
    tokenize = Tokenizer13a()
    counted = [extract_all_word_ngrams(tokenize(text.lower()), 1, _SELF_ORDER) for text in texts]
    lengths = Counter(length for _, length in counted)
    # A text's count of an n-gram, clipped by the most in any other text, is also its count clipped by the runner-up.
    most, runner_up = Counter[tuple[str, ...]](), Counter[tuple[str, ...]]()
    for counts, _ in counted:
        for gram, count in counts.items():
            runner_up[gram], most[gram] = sorted((runner_up[gram], most[gram], count))[1:]
    closest = {length: _closest_other(length, lengths) for length in lengths}
    return fmean(_score(counts, runner_up, length, closest[length]) for counts, length in counted)


def _closest_other(length: int, lengths: Counter[int]) -> int:
    return min(lengths - Counter([length]), key=lambda other: (abs(other - length), other))


def _score(counts: Counter[tuple[str, ...]], clip: Counter[tuple[str, ...]], length: int, reference: int) -> float:
    correct, total = [0] * _SELF_ORDER, [0] * _SELF_ORDER
    for gram, count in counts.items():
        correct[len(gram) - 1] += min(count, clip[gram])
        total[len(gram) - 1] += count
    return BLEU.compute_bleu(
        correct, total, length, reference, "floor", effective_order=True, max_ngram_order=_SELF_ORDER
    ).score
