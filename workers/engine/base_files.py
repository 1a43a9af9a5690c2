"""A base model's configuration and weights, read without transformers, whose model classes take seconds to import."""

import json
from pathlib import Path
from typing import Any

import torch
from safetensors import safe_open
from torch import Tensor

from keywright.shared.errors import Refused


class BaseFiles:
    """Weights go by the names that they have in a model without its head."""

    def __init__(self, folder: Path, device: torch.device, dtype: torch.dtype) -> None:
        self.config: dict[str, Any] = json.loads((folder / "config.json").read_bytes())
        self._device, self._dtype = device, dtype
        self._places: dict[str, tuple[Path, str]] = {}
        for path in _weight_files(folder):
            with safe_open(path, "pt") as file:
                for name in file.keys():  # noqa: SIM118
                    self._places[name.removeprefix("transformer.").removeprefix("model.")] = path, name

    def __contains__(self, name: str) -> bool:
        return name in self._places

    def read(self, *names: str) -> Tensor:
        """A copy of these weights, one below the other, on the device and in its precision."""
        return self.stored(*names).to(self._device, self._dtype, copy=len(names) == 1)

    def stored(self, *names: str) -> Tensor:
        """The same in their own precision. A single one is a view of its file."""
        return torch.cat(list(map(self._mapped, names))) if len(names) > 1 else self._mapped(*names)

    def _mapped(self, name: str) -> Tensor:
        if name not in self:
            raise Refused(f"The base model's files lack the weight {name}. Download it again.")
        path, stored_name = self._places[name]
        with safe_open(path, "pt") as file:  # anew each time, or all that was read would stay in memory
            return file.get_tensor(stored_name)


def _weight_files(folder: Path) -> list[Path]:
    whole = folder / "model.safetensors"
    return [whole] if whole.exists() else sorted(folder.glob("model*.safetensors"))
