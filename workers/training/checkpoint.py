"""A training's state as one safetensors file."""

import json
from collections.abc import Mapping
from pathlib import Path

from pydantic import BaseModel
from safetensors.torch import load, save
from torch import Tensor

from keywright.shared.errors import Refused
from keywright.shared.training import Validation

_FORMAT = "2"


class State(BaseModel):
    """What a checkpoint holds besides tensors."""

    stage: int = 0
    step: int = 0  # within the stage
    position: int = 0  # in the data
    seconds: float = 0
    stage_began: float = 0  # in those seconds
    loss: float | None = None  # a moving average
    validations: list[Validation] = []
    stale: int = 0  # validations since the last that made progress


def write_checkpoint(state: State, tensors: Mapping[str, Tensor]) -> bytes:
    """Weights go by their names, and what belongs to one by "NAME/PART"."""
    return save(
        {name: tensor.detach() for name, tensor in tensors.items()},
        {"format": _FORMAT, "state": state.model_dump_json()},
    )


def read_checkpoint(data: bytes) -> tuple[State, dict[str, Tensor]]:
    header = json.loads(data[8 : 8 + int.from_bytes(data[:8], "little")])  # safetensors reads metadata only from files
    metadata = header.get("__metadata__", {})
    if metadata.get("format") == "1":  # knew only its step, so it goes on with examples that it cannot have seen
        return State(step=int(metadata["step"]), position=2**32), load(data)
    if metadata.get("format") != _FORMAT:
        raise Refused("The checkpoint is not one that this version can read. Start the training anew.")
    return State.model_validate_json(metadata["state"]), load(data)


class FileCheckpoints:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._path = folder / "checkpoint.safetensors"

    def write(self, data: bytes) -> None:
        partial = self._path.with_suffix(".partial")
        partial.write_bytes(data)
        partial.replace(self._path)

    def read(self) -> bytes | None:
        return self._path.read_bytes() if self._path.exists() else None
