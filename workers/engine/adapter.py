"""A prompt model: a low-rank change to each linear layer of the frozen model, applied to prompt rows alone."""

from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor

from keywright.shared.catalog import CARD_FILE, WEIGHTS_FILE, Card, PromptModel
from keywright.shared.errors import Refused
from keywright.workers.engine.decoder import Decoder
from keywright.workers.engine.linear import Linear


class Adapter:
    def __init__(self, weights: dict[str, Tensor]) -> None:
        self.weights = weights  # "LAYER.a" [in, rank] and "LAYER.b" [rank, out]

    @classmethod
    def blank(cls, decoder: Decoder, rank: int, seed: int) -> "Adapter":
        """One that changes nothing yet, so that the prompt model starts as a clone of the base."""
        random = torch.Generator().manual_seed(seed)
        *inner, last = decoder.blocks
        weights = {}
        for linear in [*(linear for block in inner for linear in block.linears), last.qkv]:
            weights[f"{linear.name}.a"] = (
                torch.randn(linear.inputs, rank, generator=random) / (3 * linear.inputs) ** 0.5
            )
            weights[f"{linear.name}.b"] = torch.zeros(rank, linear.outputs)
        return cls({name: weight.to(decoder.embedding.device) for name, weight in weights.items()})

    @classmethod
    def load(cls, model: PromptModel, decoder: Decoder) -> "Adapter":
        if model.card.base_fingerprint != decoder.fingerprint:
            raise Refused(
                f"The prompt model {model.card.ref} was trained on {model.card.base}, and the base model that is "
                "loaded has other weights. Check KEYWRIGHT_BASE_MODEL_DIR."
            )
        weights = load_file(model.folder / WEIGHTS_FILE)
        return cls({name: weight.to(decoder.embedding) for name, weight in weights.items()})

    def save(self, card: Card, folder: Path) -> PromptModel:
        folder.mkdir(parents=True, exist_ok=True)
        save_file({name: weight.detach().bfloat16() for name, weight in self.weights.items()}, folder / WEIGHTS_FILE)
        (folder / CARD_FILE).write_text(card.model_dump_json(indent=2) + "\n", encoding="utf-8")
        return PromptModel(card=card, folder=folder)

    def __call__(self, linear: Linear, x: Tensor, y: Tensor) -> Tensor:
        """Adds the change to `y` in place."""
        a, b = self.weights[f"{linear.name}.a"], self.weights[f"{linear.name}.b"]
        return y.addmm_(x @ a.to(x.dtype), b.to(x.dtype))
