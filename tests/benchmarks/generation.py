"""Speed and success of real generation, through the command and through Python, beside the peers."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import mean
from typing import Annotated

import typer

from keywright.shared.catalog import find_model
from keywright.shared.check import check_text
from keywright.shared.options import Options
from keywright.shared.rows import to_documents
from keywright.workers.evaluation.bleu import bleu
from keywright.workers.generator import Generator
from keywright.workers.settings import EngineSettings
from tests.benchmarks.generation_peers import TransformersPeer


def commongen(
    data: Annotated[Path, typer.Argument(help="Holds keywords/commongen.dev.jsonl and commongen.train.jsonl.")],
    rows: Annotated[int | None, typer.Option(help="Use a random sample of this size.")] = None,
    beams: Annotated[list[int] | None, typer.Option(help="Repeat for several. Default: 1 and 4.")] = None,
    model: str = "default",
):
    """CommonGen dev, one sentence a row, with the same base model, precision and beams on every side."""
    dev = read_rows(data / "keywords/commongen.dev.jsonl")
    dev = Random(0).sample(dev, rows or len(dev))
    peer = TransformersPeer(
        find_model(model, EngineSettings().models_dir).card.base, read_rows(data / "keywords/commongen.train.jsonl")
    )
    generator = Generator(model)
    print(f"{len(dev)} rows, {peer.model.name_or_path}, {peer.model.dtype}, {os.cpu_count()} cores\n")
    print("| Beams | Engine | Documents/s | Valid | Words | BLEU |\n|---|---|---|---|---|---|")
    for width in beams or [1, 4]:
        options = {"model": model, "match": "inflected", "sentences": 1, "beams": width}
        with tempfile.TemporaryDirectory() as folder:
            table = Path(folder, "dev.jsonl")
            table.write_text("".join(json.dumps({"keywords": row["keywords"]}) + "\n" for row in dev))
            records, seconds = run_command(table, options)
        report(width, "`keywright run`", dev, [record["text"] or "" for record in records], seconds)
        records, seconds = timed(generator.generate, dev, **options)
        report(width, "`Generator`", dev, [record.text or "" for record in records], seconds)
        batch = peer.best_batch_size(dev, width)
        report(width, f"transformers, batches of {batch}", dev, *timed(peer.generate, dev, width, batch))


def tables(files: list[Path], model: str = "default", keep: Path | None = None, spec: Path | None = None):
    """`keywright run` on each file. --keep saves the outputs in a folder, for reading."""
    print("| Table | Rows | Succeeded | Documents/s | Words |\n|---|---|---|---|---|")
    for file in files:
        records, seconds = run_command(file, {"model": model} | ({"spec": spec} if spec else {}), keep)
        texts = [record["text"] for record in records if record["status"] == "succeeded"]
        words = mean(len(text.split()) for text in texts or [""])
        print(
            f"| {file.stem} | {len(records)} | {len(texts)} | {len(records) / seconds:.2f} | {words:.0f} |", flush=True
        )


def run_command(table, options, keep=None):
    """The records, and the seconds from the model being loaded to the last record being durable."""
    with tempfile.TemporaryDirectory() as home:
        output = (keep or Path(home)) / f"{table.stem}.out.jsonl"
        flags = [f"--{name}={value}" for name, value in options.items()]
        command = [sys.executable, "-m", "keywright.scheduler.cli", "run", table, "-o", output, *flags]
        done = subprocess.run(command, env=os.environ | {"KEYWRIGHT_HOME": home}, capture_output=True, text=True)
        seconds = re.search(r"Wrote [\d,]+ in ([\d.]+) s", done.stderr)
        if not seconds:
            raise SystemExit(done.stderr)
        return read_rows(output), float(seconds[1])


def report(beams, engine, rows, texts, seconds):
    documents = to_documents(rows, Options(match="inflected"))
    valid = mean(not check_text(document, text).failure for document, text in zip(documents, texts, strict=True))
    score = bleu(texts, [row["references"] for row in rows])
    words = mean(len(text.split()) for text in texts)
    print(f"| {beams} | {engine} | {len(rows) / seconds:.1f} | {valid:.1%} | {words:.1f} | {score:.1f} |", flush=True)


def timed(function, *arguments, **options):
    started = time.perf_counter()
    return function(*arguments, **options), time.perf_counter() - started


def read_rows(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]
