"""The numerics of non-residual attention, pinned on tiny models of both families."""

from types import SimpleNamespace

import pytest
import torch
from transformers import AutoModelForCausalLM

from keywright.shared.catalog import find_model
from keywright.workers.engine.adapter import TRANSFORMATION, Adapter
from keywright.workers.engine.batch import run_batch
from keywright.workers.engine.cache import PAGE, Cache
from keywright.workers.engine.families import load_decoder
from keywright.workers.engine.lane import Lane, Path
from keywright.workers.engine.linear import Linear
from keywright.workers.engine.vocabulary import Vocabulary
from keywright.workers.prompts import Brief, prompt_tokens
from keywright.workers.training.examples import Example, Pack
from keywright.workers.training.forward import steered_logits, summed_loss
from tests.tiny import build_tiny

DEVICES = ["cpu", pytest.param("cuda", marks=pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU"))]
EXAMPLE = Example(
    (
        (None, "The harbour opened."),
        (Brief(keywords=("ferry", "cargo")), "A ferry left with its cargo."),
        (Brief(length=4), "The price was high."),
    )
)


@pytest.fixture(scope="module", params=["llama", "gpt2"])
def models(request, tmp_path_factory):
    return build_tiny(tmp_path_factory.mktemp(request.param), request.param)


@pytest.fixture(params=DEVICES)
def parts(request, models):
    return open_parts(models, request.param, torch.float32)


def open_parts(models, device, dtype):
    base = models.parent / "base"
    decoder = load_decoder(base, torch.device(device), dtype)
    adapter = Adapter.load(find_model("tiny", models), decoder)
    plain = AutoModelForCausalLM.from_pretrained(base).to(device).requires_grad_(False)
    return SimpleNamespace(decoder=decoder, adapter=adapter, vocabulary=Vocabulary(base), plain=plain, device=device)


def decode(parts, example, stride=1, prompted=True):
    """Logits after every `stride` tokens of each sentence, fed through the cache as the engine feeds them."""
    cache = Cache(parts.decoder)
    lane = Lane(cache)
    (_, context), *sentences = example.sentences
    tokens = [*parts.vocabulary.opening, *parts.vocabulary.encode_words(context)]
    path, logits, places = Path(0, 0, tuple(tokens)), [], []
    for brief, sentence in sentences:
        words = parts.vocabulary.encode_words(sentence)
        cells = 0
        for start in range(0, len(words), stride):
            lane.begin_step(path.cells | cells)
            if start == 0 and prompted:
                prompt = prompt_tokens(brief, parts.vocabulary)
                cells = lane.add_prompt(prompt, parts.decoder.prompt_positions(len(prompt), path.length - 1))
            places.append(path.length - 1)
            path = lane.feed(path, cells).plus(tuple(words[start : start + stride]))
            logits.append(run_batch(parts.decoder, cache, [(lane, parts.adapter)])[0])
        tokens += words
    return SimpleNamespace(logits=torch.stack(logits), places=places, tokens=tokens, cache=cache, lane=lane, path=path)


def teacher_forced(parts, *examples):
    pack = Pack(parts.vocabulary, parts.decoder)
    for example in examples:
        pack.add(example)
    return steered_logits(parts.decoder, parts.adapter, pack)


def close(actual, expected):
    torch.testing.assert_close(actual, expected, atol=2e-4, rtol=2e-4)


@pytest.mark.parametrize("keywords", [("ferry",), ("wine", "market", "a much longer prompt than the other")])
def test_the_textual_stream_is_the_plain_model_whatever_the_prompts(parts, keywords):
    example = Example((EXAMPLE.sentences[0], (Brief(keywords=keywords), "A ferry left."), EXAMPLE.sentences[2]))
    run = decode(parts, example)
    plain = parts.plain(torch.tensor([run.tokens[: run.path.read]], device=parts.device)).past_key_values
    cells = [cell for cell in range(len(run.lane.pages) * PAGE) if run.path.cells >> cell & 1]
    address = run.cache.address(torch.tensor([run.lane.pages], device=parts.device))
    assert len(cells) == run.path.read > 10
    for layer, expected in enumerate(plain.layers):
        keys, values = (part[:, :, cells] for part in run.cache.read(layer, address))
        # Cells are in no order, so each position is paired with the cell of the nearest key.
        order = torch.cdist(expected.keys[0, 0], keys[0, 0]).argmin(dim=1)
        close(keys[:, :, order], expected.keys)
        close(values[:, :, order], expected.values)


def test_without_a_prompt_the_logits_are_the_plain_models(parts):
    run = decode(parts, EXAMPLE, prompted=False)
    close(run.logits, parts.plain(torch.tensor([run.tokens], device=parts.device)).logits[0, run.places])


def test_a_prompt_steers_its_own_sentence_and_leaves_no_trace(parts):
    context, (_, first), second = EXAMPLE.sentences
    other = Example((context, (Brief(keywords=("wine",)), first), second))
    count = len(parts.vocabulary.encode_words(first))
    one, two = decode(parts, EXAMPLE).logits, decode(parts, other).logits
    assert (one[:count] - two[:count]).abs().amax(dim=1).min() > 1e-2
    close(one[count:], two[count:])


@pytest.mark.parametrize("stride", [1, 3])
def test_cached_decoding_equals_the_teacher_forced_pass(parts, stride):
    run = decode(parts, EXAMPLE, stride)
    close(run.logits, teacher_forced(parts, EXAMPLE)[[place - run.places[0] for place in run.places]])


def test_cached_decoding_equals_the_teacher_forced_pass_under_a_transformation(parts):
    plain = teacher_forced(parts, EXAMPLE)
    shape = (len(parts.decoder.blocks), 2, parts.decoder.kv_heads, parts.decoder.head_size)
    parts.adapter.weights[TRANSFORMATION] = torch.randn(shape, generator=torch.manual_seed(0)).to(parts.device)
    transformed = teacher_forced(parts, EXAMPLE)
    assert (transformed - plain).abs().mean() > 0.05
    close(decode(parts, EXAMPLE).logits, transformed)


def test_a_clone_can_be_any_adapter(parts):
    expected, low_rank = teacher_forced(parts, EXAMPLE), parts.adapter.weights
    parts.adapter = Adapter.blank(parts.decoder, None, 0)
    for name in (name.removesuffix(".a") for name in low_rank if name.endswith(".a")):
        parts.adapter.weights[f"{name}.full"] += low_rank[f"{name}.a"] @ low_rank[f"{name}.b"]
    close(decode(parts, EXAMPLE).logits, expected)


def test_a_packed_layer_passes_the_gradient_of_a_plain_one():
    weight, bias, x = torch.randn(48, 32), torch.randn(48), torch.randn(5, 32, requires_grad=True)
    outputs = (Linear("layer", weight, bias)(x), torch.nn.functional.linear(x, weight, bias))
    close(*(torch.autograd.grad(output.square().sum(), x) for output in outputs))


def test_a_keywords_first_token_can_count_more_in_the_loss(parts):
    pack = Pack(parts.vocabulary, parts.decoder)
    pack.add(Example(((Brief(keywords=("music",)), "We saw music."), *EXAMPLE.sentences)))
    firsts = [parts.vocabulary.encode_words(word)[0] for word in ("music", "ferry", "cargo")]
    places = sorted(pack.keyword_starts)
    assert [pack.targets[place] for place in places] == firsts
    chances = steered_logits(parts.decoder, parts.adapter, pack).log_softmax(-1)[places, firsts]
    plain, weighted = (summed_loss(parts.decoder, parts.adapter, pack, weight) for weight in (1, 3))
    close(weighted - plain, -2 * chances.sum())


def test_packed_examples_do_not_see_each_other(parts):
    other = Example(((Brief(keywords=("music",)), "They drink coffee."),))
    close(
        teacher_forced(parts, other, EXAMPLE), torch.cat([teacher_forced(parts, other), teacher_forced(parts, EXAMPLE)])
    )


@pytest.mark.parametrize("device", DEVICES)
def test_bfloat16_follows_float32(models, device):
    exact, fast = (
        decode(open_parts(models, device, dtype), EXAMPLE).logits for dtype in (torch.float32, torch.bfloat16)
    )
    assert (exact - fast).abs().mean() < 0.05 * exact.std()
