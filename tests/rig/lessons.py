"""A small training, and ways to watch it from outside."""

import json
from contextlib import suppress
from itertools import product

from safetensors.torch import load_file

from keywright.shared.catalog import WEIGHTS_FILE
from keywright.workers.training.checkpoint import read_checkpoint
from tests.rig.processes import wait_until

NOUNS = ["ferry", "market", "garden", "harbour", "island"]
PARAGRAPHS = [f"The {one} opened. They saw the {two}." for one, two in product(NOUNS, NOUNS)]
TEXT = "\n\n".join(PARAGRAPHS)
RECIPE = {
    "steps": 48,
    "learning_rate": 0.005,
    "pack_tokens": 16,
    "validation_packs": 1,
    "checkpoint_steps": 4,
    "patience": None,
}


def write_lesson(folder, **changes):
    """Returns the arguments of `keywright train prompt` that fine-tune `tiny` on it."""
    (folder / "texts.txt").write_text(TEXT)
    (folder / "recipe.yaml").write_text(json.dumps(RECIPE | changes))
    return ["train", "prompt", folder / "texts.txt", "--from", "tiny", "--recipe", folder / "recipe.yaml"]


def weights(model):
    return load_file(model.folder / WEIGHTS_FILE)


class Steps:
    """The steps at which checkpoints were seen. They fall if a training starts afresh instead of resuming."""

    def __init__(self, read):
        self._read, self.seen = read, [0]

    def look(self):
        with suppress(FileNotFoundError):
            if data := self._read():
                self.seen.append(read_checkpoint(data)[0].step)
        return self.seen[-1]

    def wait_for(self, step):
        wait_until(lambda: self.look() >= step, f"a checkpoint at step {step}", interval=0.03)

    def wait_for_next(self):
        self.wait_for(self.look() + 1)

    @property
    def never_fell(self):
        return self.seen == sorted(self.seen)
