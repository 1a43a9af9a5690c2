"""A request for a training, and the plan that it comes to."""

import hashlib
import re
from collections.abc import Sequence
from pathlib import Path

from pydantic import Field

from keywright.scheduler.job_request import Request
from keywright.shared.cells import shown
from keywright.shared.errors import Refused
from keywright.shared.recipe import Recipe
from keywright.shared.registry import Registry
from keywright.shared.training_job import Plan

MAX_FILES = 1_000
READING_OPTIONS = ("match", "fields", "exclude", "columns", "subject", "paraphrase")

_NAME = "^[a-z0-9][a-z0-9_-]{0,63}$"  # lower case, since some file systems do not tell the cases apart


class TrainingRequest(Request):
    name: str = Field(description="Of the prompt model.", json_schema_extra={"pattern": _NAME})
    data: tuple[str, ...] = Field((), max_length=MAX_FILES, description="s3:// URIs of texts, or of tables.")
    base: str | None = Field(None, min_length=1, description="Train a new prompt model on this base model.")
    parent: str | None = Field(None, alias="from", min_length=1, description="Or fine-tune this one: `default`.")
    max_minutes: float | None = Field(None, gt=0, le=60 * 24 * 30)
    recipe: Recipe = Recipe()
    workers: int = Field(1, ge=1, description="Processes that share each step.")

    @property
    def new_base(self) -> str | None:
        return self.base or self.recipe.base

    @property
    def start(self) -> str | None:
        """The prompt model to fine-tune, if any."""
        return None if self.new_base else self.parent or "default"

    def check(self) -> None:
        if not re.fullmatch(_NAME, self.name):
            raise Refused(
                f"{shown(self.name)} cannot be a model's name. Use up to 64 lower-case letters, digits, - and _, "
                "starting with a letter or digit. The version is added for you."
            )
        if self.new_base and self.parent:
            raise Refused("Give `base` or `from`, not both: a model keeps its base. A recipe's `base` counts too.")
        if unused := ", ".join(sorted(self.options.model_fields_set - set(READING_OPTIONS))):
            raise Refused(f"A training has no use for {unused}. Its options are: {', '.join(READING_OPTIONS)}.")

    def plan(self, registry: Registry) -> Plan:
        """Pins the parent."""
        parent = registry.pin(self.start).card if self.start else None
        given = self.model_dump(include={"base", "max_minutes"}, exclude_none=True)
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
