"""Shared starts, and the logic of the GPU's path: padding, replay and backing off. All of it runs on a CPU."""

from functools import cache
from random import Random

import numpy as np
import pytest
import torch

from keywright.shared.catalog import find_model
from keywright.workers.engine import engine, graphs, starts
from keywright.workers.engine.adapter import TRANSFORMATION, Adapter
from keywright.workers.engine.backoff import Backoff
from keywright.workers.engine.batch import run_batch
from keywright.workers.engine.cache import Cache, pages_to_reserve
from keywright.workers.engine.families import load_decoder
from keywright.workers.engine.graphs import CudaRecorder, Graphs
from keywright.workers.engine.lane import Lane, Path
from keywright.workers.engine.layout import bucket
from keywright.workers.engine.starts import Starts
from keywright.workers.generator import Generator
from keywright.workers.settings import GPU_BATCH_SIZE, EngineSettings
from tests.tiny import build_tiny

CPU = torch.device("cpu")
GPU = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")
DEVICES = ["cpu", pytest.param("cuda", marks=GPU)]
OPENING = (0, 7)
ROWS = [{"id": word, "keywords": [word]} for word in ("ferry", "cargo", "wine", "music", "art", "city", "team", "tram")]


@pytest.fixture(scope="module", params=["llama", "gpt2"])
def models(request, tmp_path_factory):
    return build_tiny(tmp_path_factory.mktemp(request.param), request.param)


def open_models(models, device):
    """A decoder and three adapters, the last with a transformation."""
    decoder = load_decoder(models.parent / "base", torch.device(device), torch.float32)
    weights = Adapter.load(find_model("tiny", models), decoder).weights
    shape = (len(decoder.blocks), 2, decoder.kv_heads, decoder.head_size)
    shift = torch.randn(shape, generator=torch.manual_seed(0)).to(device)
    halved = {name: weight / 2 for name, weight in weights.items()}
    return decoder, [Adapter(weights), Adapter(halved), Adapter(weights | {TRANSFORMATION: shift})]


def traffic(decoder, adapters, share=False, replayer=None):
    """The logits of a dozen steps in which lanes of all sizes join, and the number of rows that were computed."""
    random, pool = Random(0), Cache(decoder)
    known = Starts(decoder, pool, len(OPENING))
    texts, logits, rows = [], [], 0

    def tokens(most):
        return [random.randrange(400) for _ in range(random.randrange(most))]

    for _ in range(12):
        texts += [[Lane(pool), random.choice(adapters), Path(0, 0, (*OPENING, *tokens(100))), 0] for _ in range(2)]
        for text in texts:
            lane, _, path, cells = text
            lane.begin_step(path.cells | cells)
            if not cells or random.random() < 0.1:
                prompt = [0, *random.choice([(3, 4, 5, 6), (3, 8)]), *tokens(20)]
                cells = lane.add_prompt(prompt, decoder.prompt_positions(len(prompt), path.length - 1))
            beams = [lane.feed(path.plus((token,)), cells) for token in (1, *tokens(6))]
            text[2:] = random.choice(beams), cells
        members = [(lane, adapter) for lane, adapter, *_ in texts]
        with known.shared(members if share else []):
            logits.append(run_batch(decoder, pool, members, replayer).cpu().clone())
        rows += sum(len(lane.prompt_rows) + len(lane.textual_rows) for lane, _ in members)
        assert len(known) <= starts.CELLS
    return torch.cat(logits), rows


@cache
def plain_traffic(models):
    return traffic(*open_models(models, "cpu"))


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize(("cells", "least_saved"), [(starts.CELLS, 80), (48, 30)])
def test_shared_starts_save_rows_and_change_nothing(models, monkeypatch, device, cells, least_saved):
    monkeypatch.setattr(starts, "CELLS", cells)
    (logits, rows), (expected, all_rows) = traffic(*open_models(models, device), share=True), plain_traffic(models)
    torch.testing.assert_close(logits, expected, atol=2e-4, rtol=2e-4)
    assert all_rows - rows > least_saved


@pytest.mark.parametrize("device", DEVICES)
def test_padded_and_replayed_passes_equal_plain_ones(models, device):
    record, recorded = CudaRecorder() if device == "cuda" else lambda work: work, []
    replayer = Graphs(torch.device(device), lambda work: recorded.append(work) or record(work))
    logits, _ = traffic(*open_models(models, device), replayer=replayer)
    torch.testing.assert_close(logits, plain_traffic(models)[0], atol=2e-4, rtol=2e-4)
    assert len(recorded) > 3


def test_sizes_fall_into_few_buckets_that_waste_under_half():
    assert sorted({bucket(count) for count in range(1, 513)}) == [64, 96, 128, 192, 256, 384, 512]
    assert all(count <= bucket(count, least=1) < 1.5 * count for count in range(1, 5000))


def test_a_shape_is_recorded_when_it_comes_again_and_the_stalest_is_dropped(monkeypatch):
    monkeypatch.setattr(graphs, "KEPT", 2)
    recorded, counts = [], []
    replayer = Graphs(CPU, lambda work: recorded.append(work) or work)
    for value, size in enumerate([1, 1, 1, 2, 2, 1, 3, 1, 2, 2]):
        assert replayer.run("negate", torch.neg, [np.full(size, value)]).tolist() == [-value] * size
        counts.append(len(recorded))
    assert counts == [0, 1, 1, 1, 2, 2, 2, 2, 2, 3]


def test_a_gpus_cache_is_sized_to_the_batch_or_to_free_memory():
    assert pages_to_reserve(10, page_bytes=100, free_bytes=10**9) == 240
    assert pages_to_reserve(10, page_bytes=100, free_bytes=40_000) == 100


def test_a_gpu_takes_a_larger_batch_unless_one_is_set(monkeypatch):
    assert [EngineSettings().batch_size_for(gpu) for gpu in (False, True)] == [48, GPU_BATCH_SIZE]
    monkeypatch.setenv("KEYWRIGHT_BATCH_SIZE", "48")
    assert EngineSettings().batch_size_for(gpu=True) == 48


def test_a_shrunken_batch_grows_back_as_documents_end():
    backoff, sizes = Backoff(8), []
    assert backoff.shrink()
    for _ in range(200):
        sizes.append(backoff.size)
        backoff.document_ended()
    assert list(dict.fromkeys(sizes)) == [4, 6, 8]
    assert sizes.count(4) == 32


def test_the_same_texts_come_from_a_smaller_batch_when_memory_runs_out(tiny_models, monkeypatch):
    generator = Generator("tiny", models_dir=tiny_models, precision="float32", batch_size=8)
    expected, sizes = generator.generate(ROWS, beams=1, sentences=1, max_tokens=10), []

    def cramped(decoder, pool, members, replayer):
        sizes.append(len(members))
        if len(sizes) > 3 and len(members) > room:
            raise torch.OutOfMemoryError
        return run_batch(decoder, pool, members, replayer)

    monkeypatch.setattr(engine, "run_batch", cramped)
    room = 3
    assert generator.generate(ROWS, beams=1, sentences=1, max_tokens=10) == expected
    assert sizes[:4] == [1, 8, 8, 8]
    assert sizes.count(4) == 1
    room = 0
    with pytest.raises(torch.OutOfMemoryError):
        generator.generate(ROWS)
