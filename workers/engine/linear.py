"""A frozen linear layer."""

import platform
from functools import cached_property, reduce
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor

_TYPICAL_ROWS = 128  # a hint for the packed layout; any number of rows works
_INPUT_ZERO = 64  # inputs get 7 bits, as processors without VNNI add pairs of products in 16
_HADAMARD = reduce(torch.kron, [torch.tensor([[1.0, 1.0], [1.0, -1.0]])] * 6) / 8


class Linear:
    def __init__(self, name: str, weight: Tensor, bias: Tensor | None) -> None:
        """The weight is [out, in]. Where oneDNN can, it is laid out ahead of time, which is faster."""
        self.name = name
        self.outputs, self.inputs = weight.shape
        self._bias = bias
        self._weight = self._lay_out(weight.contiguous())

    def __call__(self, x: Tensor) -> Tensor:
        if not self._weight.is_mkldnn:
            return F.linear(x, self._weight, self._bias)
        if x.requires_grad and torch.is_grad_enabled():
            return _Packed.apply(x, self)
        return self._product(x)

    @cached_property
    def transposed(self) -> "Linear":
        return Linear(self.name, self._weight.to_dense().T, None)

    def _lay_out(self, weight: Tensor) -> Tensor:
        return torch.ops.mkldnn._reorder_linear_weight(weight, _TYPICAL_ROWS) if _can_pack(weight) else weight

    def _product(self, x: Tensor) -> Tensor:
        return torch.ops.mkldnn._linear_pointwise(x, self._weight, self._bias, "none", [], "")


class Int8Linear(Linear):
    """Multiplies in integers, with a scale for each row of the input and of the weight. All else stays in float32.

    A few channels are far larger than the rest, and would use up the range. So both sides are first turned by the same
    Hadamard matrix, which spreads them out and leaves the product as it was.
    """

    @cached_property
    def transposed(self) -> Linear:
        return int8_linear(self.name, _turned(self._weight.to_dense().T * self._scales[:, None]).T, None)

    def _lay_out(self, weight: Tensor) -> Tensor:
        weight = _turned(weight)
        self._scales = _row_scales(weight, 127).flatten()
        self._zero_points = torch.zeros(self.outputs, dtype=torch.long)
        return torch.ops.onednn.qlinear_prepack(weight.div_(self._scales[:, None]).round_().to(torch.int8), None)

    def _product(self, x: Tensor) -> Tensor:
        x = _turned(x)
        scales = _row_scales(x, _INPUT_ZERO - 1)
        rounded = x.div_(scales).add_(_INPUT_ZERO + 0.5).to(torch.uint8)
        weight = (self._weight, self._scales, self._zero_points)
        y = torch.ops.onednn.qlinear_pointwise(
            rounded, 1.0, _INPUT_ZERO, *weight, None, 1.0, 0, torch.float32, "none", [], ""
        ).mul_(scales)
        return y if self._bias is None else y.add_(self._bias)


def int8_linear(name: str, weight: Tensor, bias: Tensor | None) -> Linear:
    """In float32 if its width does not suit the Hadamard matrix."""
    return (Linear if weight.shape[1] % len(_HADAMARD) else Int8Linear)(name, weight, bias)


def _turned(rows: Tensor) -> Tensor:
    """Its own inverse."""
    return (rows.reshape(-1, len(_HADAMARD)) @ _HADAMARD).view(rows.shape)


def _row_scales(rows: Tensor, largest: int) -> Tensor:
    return rows.abs().amax(dim=1, keepdim=True).clamp_(min=1e-30).div_(largest)


class _Packed(torch.autograd.Function):
    """The packed product has no gradient of its own."""

    @staticmethod
    def forward(context: Any, x: Tensor, linear: Linear) -> Tensor:
        context.linear = linear
        return linear(x)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        return context.linear.transposed(gradient.contiguous()), None


def _can_pack(weight: Tensor) -> bool:
    if not (weight.is_cpu and torch.backends.mkldnn.is_available() and platform.machine() in ("x86_64", "AMD64")):
        return False
    return weight.dtype == torch.float32 or (
        weight.dtype == torch.bfloat16 and torch.ops.mkldnn._is_mkldnn_bf16_supported()
    )
