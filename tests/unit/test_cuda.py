"""What only a GPU can show. Where there is one, the other engine tests use it too."""

import pytest
import torch

from keywright.workers.engine import engine
from keywright.workers.engine.batch import run_batch
from keywright.workers.generator import Generator

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")

ROWS = [{"id": str(n), "keywords": [word]} for n, word in enumerate(["ferry", "cargo", "wine", "music"] * 4)]


@pytest.mark.parametrize("precision", ["auto", "float16"])
def test_documents_succeed_and_the_model_never_makes_the_host_wait(tiny_models, monkeypatch, precision):
    formats = set()

    def strict(*arguments):
        torch.cuda.set_sync_debug_mode("error")
        try:
            logits = run_batch(*arguments)
        finally:
            torch.cuda.set_sync_debug_mode("default")
        formats.add((logits.device.type, logits.element_size()))
        return logits

    monkeypatch.setattr(engine, "run_batch", strict)
    records = Generator("tiny", models_dir=tiny_models, precision=precision).generate(ROWS)
    assert {record.status for record in records} == {"succeeded"}
    assert formats == {("cuda", 2)}


def test_float32_writes_what_the_cpu_does(tiny_models):
    on_cpu, on_gpu = (
        Generator("tiny", models_dir=tiny_models, precision="float32", device=device) for device in ("cpu", "cuda")
    )
    assert on_gpu.generate(ROWS) == on_cpu.generate(ROWS)


def test_the_batch_shrinks_until_it_fits_in_memory(tiny_models, caplog):
    expected = Generator("tiny", models_dir=tiny_models, precision="float32").generate(ROWS)
    greedy = Generator("tiny", models_dir=tiny_models, precision="float32", batch_size=2**14)  # a cache of 1.6 GB
    torch.cuda.empty_cache()
    allowed = torch.cuda.memory_reserved() + 400 * 2**20
    torch.cuda.set_per_process_memory_fraction(allowed / torch.cuda.mem_get_info()[1])
    try:
        assert greedy.generate(ROWS) == expected
    finally:
        torch.cuda.set_per_process_memory_fraction(1.0)
    assert "ran out of memory" in caplog.text
