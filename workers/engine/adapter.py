"""A prompt model: a change to each linear layer of the frozen model, applied to prompt rows alone."""

from pathlib import Path

import torch
from torch import Tensor

from keywright.shared.catalog import Card, ModelFiles
from keywright.shared.errors import Refused
from keywright.workers.engine.decoder import Decoder
from keywright.workers.engine.linear import Linear
from keywright.workers.engine.saving import read_adapter, save_model

TRANSFORMATION = "transformation"


class Adapter:
    def __init__(self, weights: dict[str, Tensor]) -> None:
        """ "LAYER.a" [in, rank] and "LAYER.b" [rank, out]; in a clone, "LAYER.full" [in, out] and "LAYER.bias".

        Beside them may stand the paper's C, as TRANSFORMATION [layers, 2, kv_heads, d].
        """
        self.weights = weights

    @property
    def transformation(self) -> Tensor | None:
        return self.weights.get(TRANSFORMATION)

    @property
    def rank(self) -> int | None:
        """None for a clone."""
        return next((len(weight) for name, weight in self.weights.items() if name.endswith(".b")), None)

    def without_transformation(self) -> "Adapter":
        """Shares the other weights with this one."""
        return Adapter({name: weight for name, weight in self.weights.items() if name != TRANSFORMATION})

    @classmethod
    def blank(cls, decoder: Decoder, rank: int | None, seed: int) -> "Adapter":
        """One that changes nothing yet, so that the prompt model starts as the base. A clone has no `rank`."""
        random = torch.Generator().manual_seed(seed)
        *inner, last = decoder.blocks
        weights = {}
        for linear in [*(linear for block in inner for linear in block.linears), last.qkv]:
            if rank is None:
                weights[f"{linear.name}.full"] = torch.zeros(linear.inputs, linear.outputs)
                weights[f"{linear.name}.bias"] = torch.zeros(linear.outputs)
                continue
            weights[f"{linear.name}.a"] = (
                torch.randn(linear.inputs, rank, generator=random) / (3 * linear.inputs) ** 0.5
            )
            weights[f"{linear.name}.b"] = torch.zeros(rank, linear.outputs)
        return cls({name: weight.to(decoder.embedding.device) for name, weight in weights.items()})

    @classmethod
    def load(
        cls, model: ModelFiles, decoder: Decoder, dtype: torch.dtype | None = None, prose: bool = False
    ) -> "Adapter":
        """With `prose`, the adapter for documents without facts, where the model has one of its own."""
        if model.card.base_fingerprint != decoder.fingerprint:
            raise Refused(
                f"The prompt model {model.card.ref} was trained on {model.card.base}, and the base model that is "
                "loaded has other weights. Check KEYWRIGHT_BASE_MODEL_DIR."
            )
        weights = read_adapter(model, prose)
        return cls(
            {name: weight.to(decoder.embedding.device, dtype or decoder.dtype) for name, weight in weights.items()}
        )

    def save(self, card: Card, folder: Path) -> ModelFiles:
        return save_model(card, self.weights, folder)

    def __call__(self, linear: Linear, x: Tensor, y: Tensor) -> Tensor:
        """Adds the change to `y` in place."""
        if (full := self.weights.get(f"{linear.name}.full")) is not None:
            return y.addmm_(x, full.to(x.dtype)).add_(self.weights[f"{linear.name}.bias"])
        a, b = self.weights[f"{linear.name}.a"], self.weights[f"{linear.name}.b"]
        return y.addmm_(x @ a.to(x.dtype), b.to(x.dtype))

    def transform(self, layer: int, keys: Tensor, values: Tensor) -> tuple[Tensor, Tensor]:
        """A prompt's keys and values [T, kv_heads, d], as the steered stream reads them."""
        if self.transformation is None:
            return keys, values
        for_keys, for_values = self.transformation[layer].to(keys.dtype)
        return keys + for_keys, values + for_values

    def undo_transform(self, layer: int, attended: Tensor) -> None:
        """Mends in place what a prompt's own rows [T, heads, d] got from reading their transformed keys and values.

        The same shift in every key leaves the softmax as it was, and in every value it shifts the result by as much.
        """
        for_values = self.weights[TRANSFORMATION][layer, 1]
        attended -= for_values.repeat_interleave(attended.shape[1] // len(for_values), dim=0)
