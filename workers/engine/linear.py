"""A frozen linear layer."""

import platform
from functools import cached_property
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor

_TYPICAL_ROWS = 128  # a hint for the packed layout; any number of rows works


class Linear:
    def __init__(self, name: str, weight: Tensor, bias: Tensor | None) -> None:
        """The weight is [out, in]. Where oneDNN can, it is laid out ahead of time, which is faster."""
        self.name = name
        self.outputs, self.inputs = weight.shape
        self._bias = bias
        self._weight = weight.contiguous()
        if _can_pack(weight):
            self._weight = torch.ops.mkldnn._reorder_linear_weight(self._weight, _TYPICAL_ROWS)

    def __call__(self, x: Tensor) -> Tensor:
        if not self._weight.is_mkldnn:
            return F.linear(x, self._weight, self._bias)
        if x.requires_grad and torch.is_grad_enabled():
            return _Packed.apply(x, self)
        return torch.ops.mkldnn._linear_pointwise(x, self._weight, self._bias, "none", [], "")

    @cached_property
    def transposed(self) -> "Linear":
        return Linear(self.name, self._weight.to_dense().T, None)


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
