"""Batched `generate` of transformers, in the precision that suits the processor. It rereads the prefix for each row."""

import time

from tests.benchmarks.speed.peers.peer import Peer


def generate(base, prompts, beams, batch):
    from tests.benchmarks.generation_peers import load

    tokenizer, model = load(base)
    search = {"num_beams": beams, "early_stopping": True} if beams > 1 else {}
    search |= {"do_sample": False, "eos_token_id": prompts.ends, "pad_token_id": tokenizer.pad_token_id}

    def write(rests, room):
        inputs = tokenizer.pad({"input_ids": [prompts.prefix + rest for rest in rests]}, return_tensors="pt")
        tokens = model.generate(**inputs.to(model.device), max_new_tokens=room, **search)
        return tokens[:, inputs.input_ids.shape[1] :].tolist()

    write(prompts.rests[:1], 2)
    started, written = time.perf_counter(), []
    for first in range(0, len(prompts.rests), batch):
        written += write(prompts.rests[first : first + batch], prompts.room)
    return written, time.perf_counter() - started


PEER = Peer(
    "transformers",
    generate,
    lambda beams: {"batch": 32 if beams == 1 else 8},
    {"batch": (8, 16, 32, 64)},
    lambda: True,
)
