"""The prompt models as callers see them."""

from pathlib import Path

from pydantic import BaseModel

from keywright.shared.catalog import find_model, list_models


class Model(BaseModel):
    name: str
    version: int
    live: bool  # the version that the name alone stands for
    base: str
    sources: dict[str, str] = {}
    scores: dict[str, float] = {}

    @property
    def ref(self) -> str:
        return f"{self.name}@{self.version}"


class ModelList(BaseModel):
    models: list[Model]


def describe_models(models_dir: Path | None) -> list[Model]:
    cards = [model.card for model in list_models(models_dir)]
    live = {find_model(name, models_dir).card.ref for name in {card.name for card in cards}}
    return [Model(**card.model_dump(), live=card.ref in live) for card in cards]
