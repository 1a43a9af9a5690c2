"""Filling packs from an order of examples."""

from dataclasses import dataclass
from random import Random

from keywright.workers.engine.decoder import Decoder
from keywright.workers.engine.vocabulary import Vocabulary
from keywright.workers.prompts import USUAL, random_wording
from keywright.workers.training.examples import Draw, Example, Pack
from keywright.workers.training.stages import Shape


def shaped(example: Example, shape: Shape) -> list[Example]:
    return list(example.apart()) if shape == "single sentences" else [example]


@dataclass(frozen=True)
class Packer:
    vocabulary: Vocabulary
    decoder: Decoder
    tokens: int  # a pack is closed once it has this many targets

    def fill(self, draw: Draw, position: int, count: int, shape: Shape, rewording: float = 0) -> tuple[list[Pack], int]:
        """`count` packs, and the position after them."""
        packs = [Pack(self.vocabulary, self.decoder) for _ in range(count)]
        for pack in packs:
            while len(pack.targets) < self.tokens:
                random = Random(f"wording {position}")
                wording = random_wording(random) if random.random() < rewording else USUAL
                for example in shaped(draw(position), shape):
                    pack.add(example, wording, continues=shape == "one long text")
                position += 1
        return packs, position
