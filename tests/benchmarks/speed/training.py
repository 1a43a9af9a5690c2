"""Some steps of a new prompt model's training, with the default recipe."""

import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from keywright.shared.options import Options
from keywright.shared.recipe import Recipe
from keywright.shared.rows import to_documents
from keywright.shared.training import Sample
from keywright.workers.training.samples import open_samples
from keywright.workers.training.session import Session


class Steps(NamedTuple):
    batches: list[list]  # each step's examples
    seconds: float

    @property
    def rate(self):
        return sum(map(len, self.batches)) / self.seconds


class _Enough(Exception):
    pass


class _NoCheckpoints:
    def write(self, data):
        pass

    def read(self):
        return None


def train(base, rows, steps):
    """Leaves out the first step, and the validation before it."""
    documents = to_documents(rows, Options(match="inflected"))
    data = open_samples(
        [Sample(document=d, texts=row["references"]) for d, row in zip(documents, rows, strict=True)], 0
    )
    drawn, batches, ends = [], [], []

    def draw(position):
        drawn.append(data.train(position))
        return drawn[-1]

    def note(progress):
        ends.append(time.perf_counter())
        batches.append(drawn.copy())
        drawn.clear()
        if progress.step > steps:
            raise _Enough

    session = Session(Recipe(base=base, steps=1000, validation_packs=1), data._replace(train=draw, words=None))
    with suppress(_Enough):
        session.run(Path(), _NoCheckpoints(), note)
    return Steps(batches[-steps:], ends[-1] - ends[-steps - 1])
