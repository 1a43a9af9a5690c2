from pathlib import Path
from typing import Literal

from pydantic import Field
from pydantic_settings import BaseSettings, SettingsConfigDict

GPU_BATCH_SIZE = 256


class EngineSettings(BaseSettings):
    """How one worker runs its models. Each field is also an environment variable, such as KEYWRIGHT_PRECISION."""

    model_config = SettingsConfigDict(env_prefix="KEYWRIGHT_", env_ignore_empty=True, frozen=True)

    device: Literal["auto", "cpu", "cuda"] = "auto"
    precision: Literal["auto", "float32", "bfloat16", "float16", "int8"] = "auto"
    batch_size: int = Field(48, ge=1)  # documents written at once
    base_model_dir: Path | None = None  # a local copy of the base model, used instead of the hub
    models_dir: Path | None = None  # holds prompt models besides the shipped ones, one in each subfolder

    def batch_size_for(self, gpu: bool) -> int:
        return GPU_BATCH_SIZE if gpu and "batch_size" not in self.model_fields_set else self.batch_size
