"""A request for a training, and the plan that it comes to."""

import hashlib
import re
from collections.abc import Sequence
from pathlib import Path

from pydantic import Field

from keywright.scheduler.job_request import Request
from keywright.scheduler.training.reading import READING_OPTIONS
from keywright.shared.catalog import Kind
from keywright.shared.cells import shown
from keywright.shared.errors import Refused
from keywright.shared.recipe import MAX_MINUTES, Recipe
from keywright.shared.registry import Registry
from keywright.shared.training_job import Plan

MAX_FILES = 1_000
DISCRIMINATOR_SETTINGS = (
    "base",
    "steps",
    "learning_rate",
    "warmup_steps",
    "decay_share",
    "max_minutes",
    "validation_steps",
    "patience",
    "checkpoint_steps",
    "seed",
)

_NAME = "^[a-z0-9][a-z0-9_-]{0,63}$"  # lower case, since some file systems do not tell the cases apart


class TrainingRequest(Request):
    name: str = Field(description="Of the model.", json_schema_extra={"pattern": _NAME})
    kind: Kind = Field("prompt", description="A discriminator learns from tables of `text` and `label`.")
    data: tuple[str, ...] = Field((), max_length=MAX_FILES, description="s3:// URIs of texts, or of tables.")
    base: str | None = Field(None, min_length=1, description="Train a new model for this base model.")
    parent: str | None = Field(
        None,
        alias="from",
        min_length=1,
        description="Or fine-tune this prompt model; a discriminator takes its base. Default: `default`.",
    )
    max_minutes: float | None = Field(None, gt=0, le=MAX_MINUTES)
    recipe: Recipe = Recipe()
    workers: int = Field(1, ge=1, description="Processes that share each step.")

    @property
    def new_base(self) -> str | None:
        return self.base or self.recipe.base

    @property
    def start(self) -> str | None:
        """The prompt model to fine-tune, or whose base a discriminator is for, if any."""
        return None if self.new_base else self.parent or "default"

    def check(self) -> None:
        if not re.fullmatch(_NAME, self.name):
            raise Refused(
                f"{shown(self.name)} cannot be a model's name. Use up to 64 lower-case letters, digits, - and _, "
                "starting with a letter or digit. The version is added for you."
            )
        if self.new_base and self.parent:
            raise Refused("Give `base` or `from`, not both: a model keeps its base. A recipe's `base` counts too.")
        if self.kind == "discriminator":
            self._check_discriminator()
        if unused := ", ".join(sorted(self.options.model_fields_set - set(READING_OPTIONS))):
            raise Refused(f"A training has no use for {unused}. Its options are: {', '.join(READING_OPTIONS)}.")

    def plan(self, registry: Registry) -> Plan:
        """Pins the parent."""
        registry.check_kind(self.name, self.kind)
        given = self.model_dump(include={"base", "max_minutes"}, exclude_none=True)
        if self.kind == "discriminator":
            base = registry.find(self.start, "prompt").card.base if self.start else str(self.new_base)
            recipe = self.recipe.model_copy(update=given | {"base": base})
            return Plan(name=self.name, kind=self.kind, base=base, parent=None, recipe=recipe, workers=1)
        parent = registry.pin(self.start, "prompt").card if self.start else None
        return Plan(
            name=self.name,
            base=parent.base if parent else str(self.new_base),
            parent=parent.ref if parent else None,
            recipe=self.recipe.model_copy(update=given),
            workers=self.workers,
        )

    def key(self, files: Sequence[Path], parent: str | None) -> str:
        """The same for the same request, file contents and version of the parent."""
        digest = hashlib.sha256(f"{parent}{self.model_dump_json(exclude_defaults=True)}".encode())
        for path in files:
            with path.open("rb") as file:
                digest.update(path.suffix.lower().encode() + hashlib.file_digest(file, "sha256").digest())
        return digest.hexdigest()

    def _check_discriminator(self) -> None:
        if self.workers > 1:
            raise Refused("A discriminator is trained by one worker. Leave out `workers`.")
        if unused := ", ".join(sorted(self.options.model_fields_set)):
            raise Refused(f"A discriminator reads only the columns `text` and `label`. Leave out {unused}.")
        if unused := ", ".join(sorted(self.recipe.model_fields_set - set(DISCRIMINATOR_SETTINGS))):
            raise Refused(
                f"A discriminator's recipe has no use for {unused}. "
                f"Its settings are: {', '.join(DISCRIMINATOR_SETTINGS)}."
            )
