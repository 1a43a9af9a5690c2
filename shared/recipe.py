"""How a prompt model is trained. Every setting has a default, so a recipe file holds only what differs."""

from pathlib import Path
from typing import Any, Literal, Self

import yaml
from pydantic import ConfigDict, Field, ValidationError, field_validator

from keywright.shared.errors import Refused
from keywright.shared.records import Frozen
from keywright.shared.strict_yaml import UniqueKeys

MAX_MINUTES = 60 * 24 * 30


class RecipeFile(Frozen):
    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            return cls.model_validate(yaml.load(path.read_bytes(), UniqueKeys) or {})
        except ValidationError as error:
            causes = (f"{'.'.join(map(str, cause['loc']))}: {cause['msg']}." for cause in error.errors())
            raise Refused(f"The recipe {path} is not valid. {' '.join(causes)}") from None
        except (OSError, ValueError, RecursionError, yaml.YAMLError) as error:
            raise Refused(f"Cannot read the recipe {path}: {error}") from None


class Schedule(Frozen):
    model_config = ConfigDict(allow_inf_nan=False)

    steps: int | None = Field(None, ge=1)  # default: three passes over the data
    learning_rate: float | None = Field(None, gt=0, le=1)  # default: by what is trained
    warmup_steps: int = Field(20, ge=0)
    decay_share: float = Field(0.4, gt=0, le=1)  # the last share of the stage, over which the rate falls to zero


class Recipe(Schedule, RecipeFile):
    """Its own schedule is that of the prompt model."""

    base: str | None = None
    prompt_model: Literal["adapter", "clone"] = "adapter"
    rank: int = Field(16, ge=1, le=256)
    # "auto" trains one for a new model whose base has absolute positions. A model that has one keeps it.
    transformation: Schedule | Literal["auto", "off"] = "auto"
    max_minutes: float | None = Field(None, gt=0, le=MAX_MINUTES)
    packs_per_step: int = Field(2, ge=1, le=4096)  # over all workers
    pack_tokens: int = Field(128, ge=8, le=2048)  # a pack is closed once it has this many target tokens
    random_wording: float = Field(0.1, ge=0, le=1)  # the share of prompts whose wording is drawn at random
    keyword_weight: float = Field(1, ge=1, le=100)  # how many times a keyword's first token counts in the loss
    validation_steps: int = Field(100, ge=1)
    validation_packs: int = Field(4, ge=1, le=1024)  # for each source
    patience: int | None = Field(5, ge=1)  # validations without progress, after which a stage stops early
    checkpoint_steps: int = Field(25, ge=1)
    seed: int = 0

    @field_validator("transformation", mode="before")
    @classmethod
    def _bare_off(cls, given: Any) -> Any:
        return "off" if given is False else given  # as YAML reads it without quotes
