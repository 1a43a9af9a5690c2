"""A frozen linear layer."""

import platform

import torch
import torch.nn.functional as F
from torch import Tensor

_TYPICAL_ROWS = 128  # a hint for the packed layout; any number of rows works


class Linear:
    def __init__(self, name: str, weight: Tensor, bias: Tensor | None, packed: bool) -> None:
        """`packed` lays the weight [out, in] out for oneDNN, which is faster but passes no gradient."""
        self.name = name
        self.outputs, self.inputs = weight.shape
        self._bias = bias
        self._weight = weight.contiguous()
        if packed and _can_pack(weight):
            self._weight = torch.ops.mkldnn._reorder_linear_weight(self._weight, _TYPICAL_ROWS)

    def __call__(self, x: Tensor) -> Tensor:
        if self._weight.is_mkldnn:
            return torch.ops.mkldnn._linear_pointwise(x, self._weight, self._bias, "none", [], "")
        return F.linear(x, self._weight, self._bias)


def _can_pack(weight: Tensor) -> bool:
    if not (weight.is_cpu and torch.backends.mkldnn.is_available() and platform.machine() in ("x86_64", "AMD64")):
        return False
    return weight.dtype == torch.float32 or (
        weight.dtype == torch.bfloat16 and torch.ops.mkldnn._is_mkldnn_bf16_supported()
    )
