"""The weights that one stage trains, with their optimiser. Nothing else gets a gradient."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from typing import Any

import torch
from torch import Tensor

from keywright.shared.errors import Refused
from keywright.workers.training.contracts import Team

_MOMENTS = ("step", "exp_avg", "exp_avg_sq")


class Learner:
    def __init__(self, weights: Mapping[str, Tensor], loss: Callable[[Any], Tensor]) -> None:
        """`loss` is that of a pack, summed over its `targets`."""
        self._weights, self._loss = {name: weight.requires_grad_() for name, weight in weights.items()}, loss
        self._optimiser = torch.optim.AdamW(self._weights.values(), betas=(0.9, 0.98), weight_decay=0.0, fused=True)
        self.keep()

    def learn(self, packs: Sequence[Any], rate: float, team: Team, pool: Executor) -> float:
        """One step on this worker's share of the packs. Returns the loss per target of them all."""
        weights = list(self._weights.values())
        sizes = [weight.numel() for weight in weights]
        total = weights[0].new_zeros(sum(sizes) + 1)
        *gradients, loss = total.split([*sizes, 1])
        for own_loss, own_gradients in pool.map(self._differentiate, packs[team.rank :: team.size]):
            loss += own_loss
            for gradient, own in zip(gradients, own_gradients, strict=True):
                gradient += own.flatten()
        team.add_up(total)
        total /= sum(len(pack.targets) for pack in packs)
        for weight, gradient in zip(weights, gradients, strict=True):
            weight.grad = gradient.view_as(weight)
        if not torch.nn.utils.clip_grad_norm_(weights, 1.0).isfinite():
            raise Refused("The training diverged. Lower `learning_rate` in the recipe.")
        self._optimiser.param_groups[0]["lr"] = rate
        self._optimiser.step()
        return float(loss)

    def keep(self) -> None:
        self._kept = {name: weight.detach().clone() for name, weight in self._weights.items()}

    def return_to_kept(self) -> None:
        for name, weight in self._weights.items():
            weight.detach().copy_(self._kept[name])

    def tensors(self) -> dict[str, Tensor]:
        tensors = {f"{name}/kept": weight for name, weight in self._kept.items()}
        for name, weight in self._weights.items():
            tensors |= {f"{name}/{moment}": value for moment, value in self._optimiser.state[weight].items()}
        return tensors

    def restore(self, tensors: Mapping[str, Tensor]) -> None:
        state = {}
        for index, name in enumerate(self._weights):
            self._kept[name].copy_(tensors.get(f"{name}/kept", tensors[name]))
            state[index] = {moment: tensors[f"{name}/{moment}"] for moment in _MOMENTS}
        self._optimiser.load_state_dict({**self._optimiser.state_dict(), "state": state})

    def _differentiate(self, pack: Any) -> tuple[Tensor, tuple[Tensor, ...]]:
        loss = self._loss(pack)
        return loss.detach(), torch.autograd.grad(loss, list(self._weights.values()))
