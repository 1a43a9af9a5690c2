"""A recipe that also names its model and mixes its own sources, as those of the shipped models do."""

from typing import Literal

from pydantic import Field

from keywright.shared.recipe import Recipe
from keywright.shared.records import Frozen


class Source(Frozen):
    kind: Literal["corpus", "records", "keywords", "prose"]
    files: tuple[str, ...] = ()  # JSON Lines, under the data folder
    share: float = Field(gt=0)  # of the examples drawn
    credit: str


class Build(Recipe):
    name: str
    version: int
    base: str
    sources: dict[str, Source]
    steps: int = Field(ge=1)
