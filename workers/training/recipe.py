from pathlib import Path
from typing import Literal

import yaml
from pydantic import Field

from keywright.shared.records import Frozen


class Source(Frozen):
    kind: Literal["corpus", "records", "keywords", "prose"]
    files: tuple[str, ...] = ()  # JSON Lines, under the data folder
    share: float = Field(gt=0)  # of the examples drawn
    credit: str


class Recipe(Frozen):
    name: str
    version: int
    base: str
    sources: dict[str, Source]
    steps: int = Field(ge=1)
    rank: int = 16
    learning_rate: float = 1.5e-3
    warmup_steps: int = 20
    decay_share: float = 0.4  # the last share of the steps, over which the rate falls to zero
    packs_per_step: int = 2
    pack_tokens: int = 128  # a pack is closed once it has this many target tokens
    validation_packs: int = 4  # for each source
    checkpoint_steps: int = 25
    seed: int = 0

    @classmethod
    def read(cls, path: Path) -> "Recipe":
        return cls.model_validate(yaml.safe_load(path.read_bytes()))

    def rate(self, step: int) -> float:
        decay = (self.steps - step) / (self.decay_share * self.steps)
        return self.learning_rate * min(1.0, (step + 1) / max(1, self.warmup_steps), decay)
