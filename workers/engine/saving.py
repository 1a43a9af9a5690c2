"""Writing a model's folder."""

from collections.abc import Mapping
from pathlib import Path

from safetensors.torch import save_file
from torch import Tensor

from keywright.shared.catalog import CARD_FILE, WEIGHTS_FILE, Card, ModelFiles


def save_model(card: Card, weights: Mapping[str, Tensor], folder: Path) -> ModelFiles:
    folder.mkdir(parents=True, exist_ok=True)
    halved = {name: w.detach().bfloat16() if w.is_floating_point() else w for name, w in weights.items()}
    save_file(halved, folder / WEIGHTS_FILE)
    (folder / CARD_FILE).write_text(card.model_dump_json(indent=2) + "\n", encoding="utf-8")
    return ModelFiles(card=card, folder=folder)
