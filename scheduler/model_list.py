"""The prompt models as callers see them."""

from itertools import groupby

from pydantic import BaseModel, Field

from keywright.shared.errors import Refused
from keywright.shared.records import Frozen
from keywright.shared.registry import Origin, Registry, Version


class Model(BaseModel):
    name: str
    version: int
    live: bool  # the version that the name alone stands for
    origin: Origin = "shipped"
    base: str
    parent: str | None = None  # the version that it was fine-tuned from
    training: str | None = None  # the job that made it
    data_digest: str | None = None
    sources: dict[str, str] = {}
    scores: dict[str, float] = {}

    @property
    def ref(self) -> str:
        return f"{self.name}@{self.version}"


class ModelList(BaseModel):
    models: list[Model]


class Promotion(Frozen):
    version: int = Field(ge=0, lt=2**31)


def describe_models(registry: Registry) -> list[Model]:
    models = []
    for _, group in groupby(registry.versions(), key=lambda version: version.card.name):
        live = registry.live(versions := list(group))
        models += [_describe(version, live=version.card.ref == live) for version in versions]
    return models


def promote_model(registry: Registry, name: str, version: int) -> Model:
    return _describe(registry.promote(f"{name}@{version}"), live=True)


def split_ref(ref: str) -> tuple[str, int]:
    name, _, version = ref.rpartition("@")
    if not (name and version.isascii() and version.isdigit()):
        raise Refused("Name a version, as in NAME@2. `keywright models` lists them.")
    return name, int(version)


def _describe(version: Version, live: bool) -> Model:
    return Model(**version.card.model_dump(), live=live, origin=version.origin, training=version.training)
