import pytest
import torch

from keywright.shared.errors import Refused
from keywright.workers.engine.decoder import Block, Decoder
from keywright.workers.engine.linear import Int8Linear, _turned, int8_linear
from keywright.workers.engine.precision import uses_int8
from keywright.workers.settings import EngineSettings

needs_avx2 = pytest.mark.skipif(not torch.cpu.get_capabilities().get("avx2"), reason="needs an x86 processor with AVX2")


def error(found, expected):
    return ((found - expected).norm(dim=1) / expected.norm(dim=1)).max()


@needs_avx2
@pytest.mark.parametrize("outputs", [128, 100, 4096])
def test_products_and_gradients_are_close_to_float32_despite_huge_rows_and_channels(outputs):
    torch.manual_seed(0)
    weight, bias, x = torch.randn(outputs, 192), torch.randn(outputs), torch.randn(9, 192)
    x[0] *= 1000
    x[:, 5] *= 60
    weight[:, 5] /= 8
    linear = int8_linear("layer", weight.clone(), bias)
    assert isinstance(linear, Int8Linear)
    y, gradient = linear(x.requires_grad_()), torch.randn(9, outputs)
    assert error(y, x @ weight.T + bias) < 0.02
    assert error(torch.autograd.grad(y, x, gradient)[0], gradient @ weight) < 0.03


@needs_avx2
def test_the_gradient_of_a_loss_comes_through_the_head():
    torch.manual_seed(0)
    weight, x, targets = torch.randn(20_000, 64) / 8 + 0.2, torch.randn(4, 64).requires_grad_(), torch.arange(4)
    found, expected = (
        torch.autograd.grad(torch.nn.functional.cross_entropy(logits, targets), x)[0]
        for logits in (int8_linear("head", weight.bfloat16(), None)(x), x @ weight.T)
    )
    assert error(found, expected) < 0.05


@needs_avx2
def test_a_row_does_not_depend_on_its_batch_and_may_be_all_zeros():
    torch.manual_seed(0)
    linear, x = int8_linear("layer", torch.randn(64, 64), None), torch.randn(40, 64)
    x[0] = 0
    assert torch.allclose(linear(x)[:2], linear(x[:2]))
    assert not linear(x)[0].any()


@needs_avx2
def test_the_largest_inputs_and_weights_do_not_overflow():
    x = _turned(torch.ones(1, 64).index_fill_(1, torch.tensor([0]), 0))
    weight = _turned(torch.ones(8, 64))
    linear = int8_linear("layer", weight.clone(), None)
    linear(_turned(torch.ones(1, 64)))  # as the weight is, so that no channel is rescaled against another
    assert error(linear(x), x @ weight.T) < 0.02


@needs_avx2
def test_activations_may_be_in_bfloat16():
    torch.manual_seed(0)
    weight, x = torch.randn(64, 128).bfloat16(), torch.randn(9, 128).bfloat16()
    y = int8_linear("layer", weight.clone(), None)(x)
    assert y.dtype == torch.bfloat16
    assert error(y.float(), x.float() @ weight.float().T) < 0.02


@needs_avx2
def test_a_decoder_is_calibrated_before_its_first_document():
    def logits(*batches):
        torch.manual_seed(0)
        qkv, out, up, down, head = (int8_linear("", torch.randn(n, 64) / 8, None) for n in (128, 64, 64, 64, 50))
        block = Block(torch.tanh, qkv, out, torch.tanh, up, torch.relu, down)
        decoder = Decoder(torch.float32, torch.randn(50, 64), None, None, [block], torch.tanh, head, 2, 1, 32, 128, "")
        for tokens in map(torch.tensor, batches):
            last = decoder.run(tokens, tokens, lambda layer, queries, keys, values: queries, len(tokens))
        return last

    assert torch.equal(logits([1, 2]), logits([7, 8, 9], [1, 2]))


def test_int8_is_never_used_against_the_setting_or_on_a_gpu():
    assert not uses_int8(EngineSettings(precision="float32"), torch.device("cpu"))
    with pytest.raises(Refused, match="AVX2"):
        uses_int8(EngineSettings(precision="int8"), torch.device("cuda"))
