"""`Generator`, timed and with its work counted."""

import time
from collections import Counter
from contextlib import contextmanager
from typing import NamedTuple
from unittest.mock import patch

from keywright.workers.engine.decoder import Decoder
from keywright.workers.generator import Generator
from tests.benchmarks.speed.sides import Run


class Counted(NamedTuple):
    run: Run
    work: Counter  # rows, heads and operations


def generate(model, jobs, **settings):
    """Each job is its rows and its options."""
    generator, results = Generator(model, **settings), []
    for rows, options in jobs:
        generator.generate(rows[-1:], **options | {"beams": 1})
        with _counting() as work:
            started = time.perf_counter()
            records = generator.generate(rows, **options)
            results.append(Counted(Run([record.text or "" for record in records], time.perf_counter() - started), work))
    return results


@contextmanager
def _counting():
    work, run = Counter(), Decoder.run

    def counted(decoder, tokens, positions, attend, outputs, *more, **named):
        work.update(rows=len(tokens), heads=outputs, operations=operations(decoder, len(tokens), outputs))
        return run(decoder, tokens, positions, attend, outputs, *more, **named)

    with patch.object(Decoder, "run", counted):
        yield work


def operations(decoder, rows, heads):
    """Of the linear layers alone. A row without a head ends at the last layer's keys and values."""
    *inner, last = decoder.blocks
    for_all = [*(linear for block in inner for linear in block.linears), last.qkv]
    for_heads = [*last.linears[1:], decoder.head]
    return 2 * (rows * _weights(for_all) + heads * _weights(for_heads))


def _weights(linears):
    return sum(linear.inputs * linear.outputs for linear in linears)
