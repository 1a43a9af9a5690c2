"""A model's folder, and how its weights are stored there."""

from collections.abc import Mapping
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor

from keywright.shared.catalog import CARD_FILE, WEIGHTS_FILE, Card, ModelFiles

_PROSE, _SCALE = "prose/", "/scale"


def save_model(card: Card, weights: Mapping[str, Tensor], folder: Path) -> ModelFiles:
    folder.mkdir(parents=True, exist_ok=True)
    halved = {name: w.detach().bfloat16() if w.is_floating_point() else w for name, w in weights.items()}
    save_file(halved, folder / WEIGHTS_FILE)
    (folder / CARD_FILE).write_text(card.model_dump_json(indent=2) + "\n", encoding="utf-8")
    return ModelFiles(card=card, folder=folder)


def save_pair(card: Card, main: ModelFiles, prose: ModelFiles, folder: Path) -> ModelFiles:
    """Two low-rank adapters as one prompt model. At eight bits a number they take the room of one."""
    weights = read_adapter(main) | {_PROSE + name: weight for name, weight in read_adapter(prose).items()}
    rounded: dict[str, Tensor] = {}
    for name, weight in weights.items():
        scale = (weight.float().abs().amax(dim=weight.shape.index(max(weight.shape)), keepdim=True) / 126).bfloat16()
        rounded |= {
            name: (weight.float() / scale.float().clamp(min=1e-30)).round().to(torch.int8),
            name + _SCALE: scale,
        }
    return save_model(card.model_copy(update={"prose_adapter": True}), rounded, folder)


def read_adapter(model: ModelFiles, prose: bool = False) -> dict[str, Tensor]:
    stored = load_file(model.folder / WEIGHTS_FILE)
    return {
        name.removeprefix(_PROSE): weight * stored[name + _SCALE].float() if name + _SCALE in stored else weight
        for name, weight in stored.items()
        if name.startswith(_PROSE) == (prose and model.card.prose_adapter) and not name.endswith(_SCALE)
    }
