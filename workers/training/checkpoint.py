"""A training's state in one safetensors file. The step is also the position in the data."""

from pathlib import Path

import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file

from keywright.shared.errors import Refused
from keywright.workers.engine.adapter import Adapter

_FORMAT = "1"
_MOMENTS = ("step", "exp_avg", "exp_avg_sq")


def save_checkpoint(path: Path, adapter: Adapter, optimiser: torch.optim.Optimizer, step: int) -> None:
    tensors = {name: weight.detach() for name, weight in adapter.weights.items()}
    for name, weight in adapter.weights.items():
        tensors |= {f"{name}/{moment}": optimiser.state[weight][moment] for moment in _MOMENTS}
    partial = path.with_suffix(".partial")
    save_file(tensors, partial, {"format": _FORMAT, "step": str(step)})
    partial.replace(path)


def load_checkpoint(path: Path, adapter: Adapter, optimiser: torch.optim.Optimizer) -> int:
    with safe_open(path, "pt") as file:
        metadata = file.metadata() or {}
    if metadata.get("format") != _FORMAT:
        raise Refused(f"{path} is not a checkpoint that this version can read. Train into another folder.")
    tensors = load_file(path)
    state = {}
    for index, (name, weight) in enumerate(adapter.weights.items()):
        weight.detach().copy_(tensors[name])
        state[index] = {moment: tensors[f"{name}/{moment}"] for moment in _MOMENTS}
    optimiser.load_state_dict({**optimiser.state_dict(), "state": state})
    return int(metadata["step"])
