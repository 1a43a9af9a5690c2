"""Scoring a prompt model on held-out sentences."""

import math
from functools import partial
from itertools import chain, count, islice
from statistics import mean
from typing import NamedTuple

import torch

from keywright.shared.options import Options
from keywright.shared.records import Document
from keywright.workers.engine.adapter import Adapter
from keywright.workers.engine.unconstrained import Decoding, Task, write_unconstrained
from keywright.workers.evaluation.coverage import coverage
from keywright.workers.grouping import divide
from keywright.workers.training.examples import Data, Draw
from keywright.workers.training.forward import summed_loss
from keywright.workers.training.packing import Packer, shaped
from keywright.workers.training.stages import Shape
from keywright.workers.training.threads import Pool

_SENTENCES_FOR_PACK = 6  # written for coverage
_CONTEXT_CHARS = 400
_DECODING = Decoding(tokens=48)


class Scores(NamedTuple):
    losses: dict[str, float]  # per token, by source
    coverage: float

    @property
    def loss(self) -> float:
        return mean(self.losses.values())


def validate(packer: Packer, adapter: Adapter, data: Data, packs: int, shape: Shape, pool: Pool) -> Scores:
    measure = torch.no_grad()(partial(summed_loss, packer.decoder, adapter))
    write = partial(write_unconstrained, packer.decoder, packer.vocabulary, adapter, decoding=_DECODING)
    losses, tasks = {}, []
    for name, draw in data.held_out.items():
        filled, _ = packer.fill(draw, 0, packs, shape)
        losses[name] = sum(map(float, pool.map(measure, filled))) / sum(len(pack.targets) for pack in filled)
        tasks += _tasks(draw, packs * _SENTENCES_FOR_PACK, shape)
    texts = chain.from_iterable(pool.map(write, divide(tasks, pool.size)))
    covered = coverage(map(_document, tasks), texts)
    return Scores(losses, 1.0 if math.isnan(covered) else covered)  # nothing was asked for


def _tasks(draw: Draw, wanted: int, shape: Shape) -> list[Task]:
    examples = (example for position in count() for example in shaped(draw(position), shape))
    tasks = (Task(brief, context[-_CONTEXT_CHARS:]) for example in examples for context, brief, _ in example.briefed())
    return list(islice(tasks, wanted))


def _document(task: Task) -> Document:
    options = Options(match="inflected" if task.brief.inflected else "exact")
    return Document(id="", facts=task.brief.facts, keywords=task.brief.keywords, options=options)
