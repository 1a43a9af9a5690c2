"""CTranslate2 in int8."""

import time
from importlib.util import find_spec
from math import ceil

from tests.benchmarks.speed.peers.peer import Peer, atomically
from tests.benchmarks.speed.sides import CACHE, CORES


def generate(base, prompts, beams, batch, replicas):
    import ctranslate2
    from tokenizers import Tokenizer

    threads = {"inter_threads": replicas, "intra_threads": CORES // replicas}
    generator = ctranslate2.Generator(str(converted(base)), compute_type="int8", max_queued_batches=-1, **threads)
    piece = Tokenizer.from_file(str(base / "tokenizer.json")).id_to_token
    rests = [list(map(piece, rest)) for rest in prompts.rests]
    options = {
        "static_prompt": list(map(piece, prompts.prefix)),
        "include_prompt_in_result": False,
        "end_token": prompts.ends,
        "return_end_token": True,
        "beam_size": beams,
    }
    generator.generate_batch(rests[:replicas], max_batch_size=1, max_length=2, **options)
    rounds = ceil(len(rests) / replicas / batch)
    batch = ceil(len(rests) / replicas / rounds)  # so that each replica gets as many batches
    started = time.perf_counter()
    results = generator.generate_batch(rests, max_batch_size=batch, max_length=prompts.room, **options)
    return [result.sequences_ids[0] for result in results], time.perf_counter() - started


def converted(base):
    from ctranslate2.converters import TransformersConverter

    folder = CACHE / f"{base.name}-ctranslate2"
    if not folder.exists():
        with atomically(folder) as draft:
            TransformersConverter(str(base)).convert(str(draft), quantization="int8", force=True)
    return folder


def usual(beams):
    return {"batch": 32 if beams == 1 else 12, "replicas": CORES}


CHOICES = {
    "CT2_USE_MKL": ("0", "1"),
    "CT2_PACKED_GEMM": ("0", "1"),
    "replicas": (1, CORES),
    "batch": (4, 8, 16, 32, 48, 96),
}
PEER = Peer("CTranslate2 int8", generate, usual, CHOICES, lambda: find_spec("ctranslate2"))
