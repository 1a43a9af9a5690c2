"""A frozen linear layer."""

import platform
from functools import cached_property, reduce
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor

_TYPICAL_ROWS = 128  # a hint for the packed layout; any number of rows works
_HADAMARD = reduce(torch.kron, [torch.tensor([[1.0, 1.0], [1.0, -1.0]])] * 5) / 32**0.5
_LEAST_INT8_INPUTS = 64
_HAS_VNNI = any(torch.cpu.get_capabilities().get(name) for name in ("avx512_vnni", "avx_vnni"))
_CLASHING_WIDTH, _PADDING = 4096, 64  # rows of output this far apart evict each other from the processor's cache
_PIECE = 256  # rows of a weight that are rounded at once, so that they stay in the processor's cache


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
    """Multiplies in integers, with a scale for each row of the input and of the weight.

    A few channels are far larger than the rest, and would use up the range. So each channel's size is shared evenly
    between the input and the weight (SmoothQuant, Xiao et al. 2023), and both are then turned by the same Hadamard
    matrix. Neither changes the product. The sizes are taken from the first input, so that should be a typical one.
    """

    @cached_property
    def transposed(self) -> Linear:
        weight = (self._weight.to_dense().T * self._scales[:, None])[: self.outputs]
        weight = (_turned(weight) * self._evening).T.to(self._dtype)
        if self.name == "head":  # the gradient of a row of logits is one spike, beside which 8 bits lose all the rest
            return Linear(self.name, weight, None)
        linear = int8_linear(self.name, weight, None)
        linear(weight.new_ones(1, self.outputs))  # no gradient is typical
        return linear

    def __call__(self, x: Tensor) -> Tensor:
        if not self._weight.is_mkldnn:
            self._dtype = x.dtype
            self._round_weight(x.detach().float())
        return super().__call__(x)

    def _lay_out(self, weight: Tensor) -> Tensor:
        return weight.bfloat16()  # it waits for the first input, in little memory

    def _round_weight(self, typical: Tensor) -> None:
        pieces = self._weight.split(_PIECE)
        of_weight = torch.stack([piece.float().square_().sum(dim=0) for piece in pieces]).sum(dim=0)
        of_input = F.normalize(typical).square().mean(dim=0)
        self._evening = (_floored(of_weight) / _floored(of_input)) ** 0.25
        parts = [_rounded(_turned(piece / self._evening)) for piece in pieces]
        integers, scales, self._sums = map(torch.cat, zip(*parts, strict=True))
        self._padding = 0 if self.outputs % _CLASHING_WIDTH else _PADDING
        self._scales = F.pad(scales, (0, self._padding))
        self._zero_points = torch.zeros(len(self._scales), dtype=torch.long)
        self._weight = torch.ops.onednn.qlinear_prepack(F.pad(integers, (0, 0, 0, self._padding)), None)

    def _product(self, x: Tensor) -> Tensor:
        # One fused pass gives each row as bytes from 0 to 255, and after them its step and its least value.
        packed = torch.ops.quantized.embedding_bag_byte_prepack(_turned(x * self._evening))
        step, least = packed[:, self.inputs :].view(torch.float32).chunk(2, dim=1)
        weight = (self._weight, self._scales, self._zero_points)
        y = torch.ops.onednn.qlinear_pointwise(
            packed[:, : self.inputs].contiguous(), 1.0, 0, *weight, None, 1.0, 0, torch.float32, "none", [], ""
        )
        y = y[:, : self.outputs] * step if self._padding else y.mul_(step)
        y.addcmul_(least, self._sums)
        return (y if self._bias is None else y.add_(self._bias)).to(x.dtype)


def int8_linear(name: str, weight: Tensor, bias: Tensor | None) -> Linear:
    """A plain layer if it is too narrow to gain, or its width does not suit the Hadamard matrix."""
    inputs = weight.shape[1]
    return (Linear if inputs < _LEAST_INT8_INPUTS or inputs % len(_HADAMARD) else Int8Linear)(name, weight, bias)


def _floored(squares: Tensor) -> Tensor:
    """A channel that is quiet in the sample may not always be."""
    return squares + squares.median() / 2 + 1e-12


def _turned(rows: Tensor) -> Tensor:
    """Its own inverse."""
    return (rows.reshape(-1, len(_HADAMARD)) @ _HADAMARD).view(rows.shape)


def _rounded(weight: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """The integers, each row's scale, and each row's sum as rounded."""
    largest = weight.abs().amax(dim=1)
    if not _HAS_VNNI:  # neighbouring products are added in 16 bits, which hold 255 * 128
        largest = largest.maximum((weight[:, ::2] + weight[:, 1::2]).abs_().amax(dim=1))
    scales = largest.clamp_(min=1e-30) / 127
    weight.div_(scales[:, None]).round_()
    return weight.to(torch.int8), scales, weight.sum(dim=1) * scales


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
