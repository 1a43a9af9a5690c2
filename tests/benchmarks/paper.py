"""The experiments of the NRP paper (Carlsson et al. 2022)."""

import json
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from random import Random
from statistics import mean, median
from typing import Annotated

import typer

from keywright.shared.options import Options
from keywright.shared.registry import Registry
from keywright.shared.rows import to_documents
from keywright.shared.settings import load_settings
from keywright.workers.engine.adapter import Adapter
from keywright.workers.engine.families import load_decoder
from keywright.workers.engine.loading import fetch_base
from keywright.workers.engine.precision import choose_device, choose_dtype, uses_int8
from keywright.workers.engine.unconstrained import FREE_TEXT, SINGLE_SENTENCE, Task, write_unconstrained
from keywright.workers.engine.vocabulary import Vocabulary
from keywright.workers.evaluation.bleu import self_bleu
from keywright.workers.evaluation.coverage import coverage
from keywright.workers.evaluation.length import offsets
from keywright.workers.evaluation.perplexity import Judge
from keywright.workers.generator import Generator
from keywright.workers.prompts import Brief
from keywright.workers.settings import EngineSettings
from tests.benchmarks.generation import read_rows
from tests.benchmarks.generation_peers import ask, three_examples

Data = Annotated[Path, typer.Argument(help="Holds keywords/commongen.{dev,train}.jsonl and c2gen.sample.jsonl.")]


class System(StrEnum):
    PROMPTED = "prompted"
    NRP = "nrp"
    WITHOUT_C = "without-c"
    ADAPTIVE = "adaptive"
    KEYWORD2TEXT = "keyword2text"
    PRODUCT = "product"


def paper(
    data: Data,
    system: Annotated[list[System], typer.Option(help="Repeat for several.")],
    model: str = "default",
    rows: Annotated[int, typer.Option(help="A random sample of CommonGen's four- and five-word sets.")] = 100,
    judge: str = "openai-community/gpt2-large",
    keep: Annotated[Path | None, typer.Option(help="Adds every text to this JSON Lines file, for reading.")] = None,
):
    """Coverage in %, with median perplexity and Self-BLEU-5, for CommonGen and C2GEN in both decoding settings."""
    large = [row for row in read_rows(data / "keywords/commongen.dev.jsonl") if len(row["keywords"]) > 3]
    sets = {
        "CommonGen": Random(0).sample(large, min(rows, len(large))),
        "C2GEN": read_rows(data / "keywords/c2gen.sample.jsonl"),
    }
    writers = Writers(model, three_examples(read_rows(data / "keywords/commongen.train.jsonl")))
    reader = None if judge == "none" else Judge(judge)
    print("| | CommonGen free | CommonGen sentence | C2GEN free | C2GEN sentence |\n|---|---|---|---|---|")
    for chosen in system:
        cells = []
        for name, items in sets.items():
            documents = list(to_documents(items, Options(match="inflected")))
            for decoding in (FREE_TEXT, SINGLE_SENTENCE):
                if chosen == System.ADAPTIVE and decoding.one_sentence:  # the same as without it
                    cells.append("")
                    continue
                texts = writers.write(chosen, items, decoding)
                contexts = [document.context for document in documents]
                perplexity = median(reader.perplexities(texts, contexts)) if reader else float("nan")
                cells.append(f"{100 * coverage(documents, texts):.1f} ({perplexity:.0f}, {self_bleu(texts):.0f})")
                if keep:
                    setting = {"model": model, "system": chosen, "set": name, "one_sentence": decoding.one_sentence}
                    with keep.open("a") as file:
                        for row, text in zip(items, texts, strict=True):
                            print(json.dumps(setting | row | {"text": text}), file=file)
        print(f"| {chosen} | {' | '.join(cells)} |", flush=True)


def lengths(data: Data, model: str = "default", rows: int = 50):
    """The mean of words written less words asked for, in one sentence for each of a sample of CommonGen dev."""
    dev = Random(0).sample(read_rows(data / "keywords/commongen.dev.jsonl"), rows)
    generator = Generator(model)
    print("| Asked for | Succeeded | Mean offset | Mean absolute offset |\n|---|---|---|---|")
    for length in range(8, 25, 4):
        options = {"match": "inflected", "sentences": 1, "sentence_length": length}
        pairs = zip(to_documents(dev, Options(**options)), generator.generate(dev, **options), strict=True)
        found = [offset for document, record in pairs for offset in offsets(document, record.text or "")]
        print(f"| {length} | {len(found)} | {mean(found):+.2f} | {mean(map(abs, found)):.2f} |", flush=True)


class Writers:
    def __init__(self, model, examples):
        registry, settings = Registry(load_settings()), EngineSettings()
        found = registry.open(registry.find(model))
        base, device = fetch_base(found.card.base, settings), choose_device(settings)
        self.decoder = load_decoder(base, device, choose_dtype(settings, device), uses_int8(settings, device))
        self.vocabulary = Vocabulary(base)
        self.adapter = Adapter.load(found, self.decoder, prose=True)
        self.model, self.examples = model, examples

    def write(self, system, rows, decoding):
        if system == System.PRODUCT:  # it ends on a whole sentence, so its free text is two
            shape = {"sentences": 1 if decoding.one_sentence else 2, "sentence_length": decoding.length}
            records = Generator(self.model).generate(rows, match="inflected", beams=decoding.beams, **shape)
            return [record.text or "" for record in records]
        tasks = [
            Task(
                Brief(keywords=tuple(row["keywords"]), inflected=True),
                row.get("context", ""),
                self.examples + ask(row) if system == System.PROMPTED else "",
            )
            for row in rows
        ]
        adapter = self.adapter.without_transformation() if system == System.WITHOUT_C else self.adapter
        decoding = replace(decoding, adaptive=system == System.ADAPTIVE, keyword2text=system == System.KEYWORD2TEXT)
        return write_unconstrained(self.decoder, self.vocabulary, adapter, tasks, decoding)
