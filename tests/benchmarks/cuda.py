"""`Generator` on one GPU, in one process and in several, beside batched transformers `generate`.

python -m tests.benchmarks.cuda DATA --model small
"""

import json
import multiprocessing
import os
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from random import Random
from typing import Annotated, NamedTuple
from unittest.mock import patch

import torch
import typer
from torch.nn.attention import SDPBackend, sdpa_kernel
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer

from keywright.shared.catalog import find_model
from keywright.workers.engine import engine
from keywright.workers.engine.families import load_decoder
from keywright.workers.engine.graphs import Graphs
from keywright.workers.engine.saving import read_adapter, save_model
from keywright.workers.generator import Generator
from tests.benchmarks.generation_peers import ask, load, three_examples

OPTIONS = {"match": "inflected", "sentences": 1, "sentence_length": 12}
WARM_UP_ROWS = 512
PEER_BEAMS_AT_ONCE = (1024, 2048, 4096, 8192)


class Run(NamedTuple):
    documents: int
    tokens: int
    began: float
    ended: float
    succeeded: int = 0

    @property
    def rate(self):
        return self.documents / (self.ended - self.began)


def main(
    data: Annotated[Path, typer.Argument(help="Holds keywords/commongen.train.jsonl.")],
    model: str = "default",
    shape: Annotated[Path | None, typer.Option(help="A base's config and tokenizer, to use random weights.")] = None,
    beams: Annotated[list[int] | None, typer.Option(help="Repeat for several. Default: 1 and 4.")] = None,
    processes: Annotated[int, typer.Option(help="That share the GPU, as actors do.")] = (os.cpu_count() or 2) - 1,
    rows: Annotated[int, typer.Option(help="For each process.")] = 2048,
):
    training = [json.loads(line) for line in (data / "keywords/commongen.train.jsonl").read_bytes().splitlines()]
    warm_up = draw(training, min(rows, WARM_UP_ROWS), "warm-up")
    shares = [draw(training, rows, seed) for seed in range(processes)]
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        chosen = with_random_weights(model, shape, Path(folder)) if shape else (model, None)
        spawn = multiprocessing.get_context("spawn")
        pools = [stack.enter_context(ProcessPoolExecutor(1, spawn)) for _ in shares]

        def together(parts, width):
            runs = [pool.submit(write, chosen, part, width) for pool, part in zip(pools, parts, strict=False)]
            documents, tokens, began, ended, succeeded = zip(*(run.result() for run in runs), strict=True)
            return Run(sum(documents), sum(tokens), min(began), max(ended), sum(succeeded))

        ours = {}
        for width in beams or [1, 4]:
            together([warm_up] * processes, width)
            ours[width] = {count: together(shares[:count], width) for count in (1, processes)}
            print(f"Beams {width}:", pools[0].submit(split_of_a_step, chosen, shares[-1], width).result(), flush=True)
        stack.close()

        peer = Peer(find_model(*chosen).card.base, training)
        print(f"\n{model}, {'random' if shape else 'real'} weights, {torch.cuda.get_device_name()}\n")
        print("| Beams | Engine | Documents/s | Tokens/s | Tokens each | Succeeded | Ratio |\n" + "|---" * 7 + "|")
        for width, runs in ours.items():
            size, theirs = peer.best(width, round(runs[1].tokens / runs[1].documents))
            report(width, f"transformers, batches of {size}", theirs, theirs)
            for count, run in runs.items():
                report(width, f"`Generator`, processes: {count}", run, theirs)


def draw(rows, count, seed):
    return [{"keywords": row["keywords"]} for row in Random(seed).sample(rows, count)]


def with_random_weights(model, shape, folder):
    """The shipped adapter on a base of the same shape, whose logits are too flat to rule out any keyword."""
    torch.manual_seed(0)
    with torch.device("cuda"):
        random = AutoModelForCausalLM.from_config(AutoConfig.from_pretrained(shape), dtype=torch.bfloat16)
    random.base_model.norm.weight.data *= 0.03
    base = folder / "base"
    random.save_pretrained(base)
    AutoTokenizer.from_pretrained(shape).save_pretrained(base)
    shipped, fingerprint = find_model(model, None), load_decoder(base, random.device, random.dtype).fingerprint
    changes = {"name": "random", "base": str(base), "base_fingerprint": fingerprint, "prose_adapter": False}
    save_model(shipped.card.model_copy(update=changes), read_adapter(shipped, prose=True), folder / "models/random")
    return "random", folder / "models"


@cache
def open_generator(name, models_dir):
    torch.set_num_threads(1)
    return Generator(name, models_dir=models_dir, device="cuda")


def write(chosen, rows, beams):
    generator = open_generator(*chosen)
    tokens, began = generator.tokens_written, time.time()
    records = generator.generate(rows, beams=beams, **OPTIONS)
    succeeded = sum(record.status == "succeeded" for record in records)
    return Run(len(rows), generator.tokens_written - tokens, began, time.time(), succeeded)


def split_of_a_step(chosen, rows, beams):
    run_graph, run_batch, events, steps = Graphs.run, engine.run_batch, [], []

    def on_the_gpu(*arguments):
        events.append([torch.cuda.Event(enable_timing=True) for _ in range(2)])
        events[-1][0].record()
        logits = run_graph(*arguments)
        events[-1][1].record()
        return logits

    def counted(*arguments):
        logits = run_batch(*arguments)
        steps.append(len(logits))
        return logits

    with patch.object(Graphs, "run", on_the_gpu), patch.object(engine, "run_batch", counted):
        run = write(chosen, rows, beams)
    step = 1000 * (run.ended - run.began) / len(steps)
    model = sum(start.elapsed_time(end) for start, end in events) / len(steps)
    return f"a step of {sum(steps) / len(steps):.0f} beams takes {step:.1f} ms, of which the model has {model:.1f}."


class Peer:
    """Prompted with three examples. It writes a given number of tokens, so that no row waits for a longer one."""

    def __init__(self, base, training):
        self.tokenizer, self.model = load(base)
        self.training, self.preamble = training, three_examples(training)

    def best(self, beams, tokens):
        self.write(64, beams, tokens)
        runs = {}
        for size in (at_once // beams for at_once in PEER_BEAMS_AT_ONCE):
            try:  # twice, since the first run of a size also fills the allocator's cache
                runs[size] = max((self.write(size, beams, tokens) for _ in range(2)), key=lambda run: run.rate)
            except torch.OutOfMemoryError:
                break
        torch.cuda.empty_cache()
        return max(runs.items(), key=lambda pair: pair[1].rate)

    def write(self, size, beams, tokens):
        prompts, began = [self.preamble + ask(row) for row in draw(self.training, size, 0)], time.time()
        batch = self.tokenizer(prompts, padding=True, return_tensors="pt").to(self.model.device)
        # Without cuDNN's kernel, which is planned anew for each length.
        with sdpa_kernel([SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]):
            written = self.model.generate(
                **batch, max_new_tokens=tokens, do_sample=False, num_beams=beams, eos_token_id=None
            )[:, batch.input_ids.shape[1] :]
        self.tokenizer.batch_decode(written.tolist())
        return Run(size, written.numel(), began, time.time())


def report(beams, name, run, peer):
    each, each_of_peer = run.tokens / run.documents, peer.tokens / peer.documents
    succeeded = "" if run is peer else f"{run.succeeded / run.documents:.1%}"
    figures = f"{run.rate:,.0f} | {run.rate * each:,.0f} | {each:.1f} | {succeeded}"
    print(f"| {beams} | {name} | {figures} | {run.rate * each / (peer.rate * each_of_peer):.2f} |", flush=True)


if __name__ == "__main__":
    typer.run(main)
