"""A recipe that also names its model and mixes its own sources, as those of the shipped models do."""

import json
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, PositiveFloat, model_validator

from keywright.shared.recipe import Recipe, RecipeFile
from keywright.shared.records import Frozen


class Files(Frozen):
    files: tuple[str, ...] = ()  # JSON Lines under the data folder; for `reports`, patterns within the corpus
    credit: str

    def rows(self, folder: Path) -> list[dict[str, Any]]:
        return [json.loads(line) for name in self.files for line in (folder / name).read_bytes().splitlines()]


class Source(Files):
    kind: Literal["schemas", "reports", "records", "keywords", "prose"]


class Round(Recipe):
    steps: int = Field(ge=1)
    shares: dict[str, PositiveFloat]  # of the examples drawn, by source


class Build(RecipeFile):
    name: str
    version: int
    base: str
    sources: dict[str, Source]
    rounds: tuple[Round, ...] = Field(min_length=1)  # each continues from the one before
    prose_round: int | None = Field(None, ge=1)  # its adapter is kept beside the last, for documents without facts

    @model_validator(mode="after")
    def _has_that_round(self) -> Self:
        if (self.prose_round or 0) > len(self.rounds):
            raise ValueError("`prose_round` is past the last round")
        return self
