import pytest
import torch

from keywright.shared.errors import Refused
from keywright.workers.engine.linear import Int8Linear, int8_linear
from keywright.workers.engine.precision import uses_int8
from keywright.workers.settings import EngineSettings

needs_avx2 = pytest.mark.skipif(not torch.cpu.get_capabilities().get("avx2"), reason="needs an x86 processor with AVX2")


def error(found, expected):
    return ((found - expected).norm(dim=1) / expected.norm(dim=1)).max()


@needs_avx2
@pytest.mark.parametrize("outputs", [128, 100])
def test_products_and_gradients_are_close_to_float32_despite_huge_rows_and_channels(outputs):
    torch.manual_seed(0)
    weight, bias, x = torch.randn(outputs, 192), torch.randn(outputs), torch.randn(9, 192)
    x[0] *= 1000
    x[:, 5] *= 60
    weight[:, 5] /= 8
    linear = int8_linear("layer", weight.clone(), bias)
    assert isinstance(linear, Int8Linear)
    y, gradient = linear(x.requires_grad_()), torch.randn(9, outputs)
    assert error(y, x @ weight.T + bias) < 0.06
    assert error(torch.autograd.grad(y, x, gradient)[0], gradient @ weight) < 0.03


@needs_avx2
def test_a_row_does_not_depend_on_its_batch_and_may_be_all_zeros():
    torch.manual_seed(0)
    linear, x = int8_linear("layer", torch.randn(64, 64), None), torch.randn(40, 64)
    x[0] = 0
    assert torch.allclose(linear(x)[:2], linear(x[:2]))
    assert not linear(x)[0].any()


def test_int8_is_never_used_against_the_setting_or_on_a_gpu():
    assert not uses_int8(EngineSettings(precision="float32"), torch.device("cpu"))
    with pytest.raises(Refused, match="AVX2"):
        uses_int8(EngineSettings(precision="int8"), torch.device("cuda"))
