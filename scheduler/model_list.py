"""The prompt models and discriminators as callers see them."""

from itertools import groupby

from pydantic import BaseModel, Field

from keywright.shared.catalog import Kind
from keywright.shared.errors import Refused
from keywright.shared.records import Frozen
from keywright.shared.registry import Origin, Registry, Version


class Model(BaseModel):
    name: str
    version: int
    kind: Kind = "prompt"
    live: bool  # the version that the name alone stands for
    origin: Origin = "shipped"
    base: str
    task: str | None = None  # a discriminator's: label, topic or couplet
    labels: tuple[str, ...] = ()
    weight: float | None = None  # a discriminator's, unless a job gives one
    parent: str | None = None  # the version that it was fine-tuned from
    training: str | None = None  # the job that made it
    data_digest: str | None = None
    sources: dict[str, str] = {}
    scores: dict[str, float] = {}

    @property
    def ref(self) -> str:
        return f"{self.name}@{self.version}"

    @property
    def takes(self) -> str:
        """The values of a discriminator's attribute, in words."""
        return {"topic": "a list of words", "couplet": "true or false"}.get(str(self.task)) or " | ".join(self.labels)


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
    card = version.card
    steering = card.steering.model_dump() if card.steering else {}
    return Model(
        **card.model_dump(), **steering, kind=card.kind, live=live, origin=version.origin, training=version.training
    )
