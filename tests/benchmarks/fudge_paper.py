"""The experiments of the FUDGE paper (Yang and Klein 2021), with the discriminators as a transformers processor."""

import json
import tempfile
from pathlib import Path
from statistics import mean, median
from typing import Annotated

import regex
import torch
import typer
from transformers import AutoModelForCausalLM, AutoModelForSeq2SeqLM, AutoTokenizer

from keywright.shared.catalog import Steering, find_model
from keywright.shared.recipe import Recipe
from keywright.workers.evaluation.bleu import bleu
from keywright.workers.evaluation.perplexity import Judge
from keywright.workers.generator import Generator
from keywright.workers.logits_processor import AttributeProcessor
from keywright.workers.training.checkpoint import FileCheckpoints
from keywright.workers.training.discriminators.build import DiscriminatorBuild, rated
from keywright.workers.training.discriminators.labels import LabelTeacher
from keywright.workers.training.discriminators.session import DiscriminatorSession
from tests.benchmarks.fudge_measures import FormalityJudge, couplet_checks, distinct_trigrams, scoring_words
from tests.benchmarks.generation import read_rows

JUDGE = "openai-community/gpt2"
RECIPE = Path(__file__).parents[2] / "workers/training/recipes/discriminators.yaml"
Keep = Annotated[Path | None, typer.Option(help="Adds every text to this JSON Lines file, for reading.")]
Weights = Annotated[list[float], typer.Option("--weight", help="Repeat for several.")]


class Writer:
    def __init__(self, name, auto_class=AutoModelForCausalLM):
        self.model = auto_class.from_pretrained(name, dtype=torch.float32)
        side = "right" if self.model.config.is_encoder_decoder else "left"
        self.tokenizer = AutoTokenizer.from_pretrained(name, padding_side=side)
        self.tokenizer.pad_token = self.tokenizer.pad_token or self.tokenizer.eos_token

    def write(self, prompts, attributes, tokens, seed=0, batch=60, models_dir=None, **decoding):
        processor, texts = AttributeProcessor(self.tokenizer, attributes, models_dir=models_dir), []
        torch.manual_seed(seed)
        for start in range(0, len(prompts), batch):
            inputs = self.tokenizer(prompts[start : start + batch], padding=True, return_tensors="pt")
            decoding |= {"max_new_tokens": tokens, "pad_token_id": self.tokenizer.pad_token_id}
            written = self.model.generate(**inputs, logits_processor=[processor], **decoding)
            skipped = 0 if self.model.config.is_encoder_decoder else inputs["input_ids"].shape[1]
            texts += self.tokenizer.batch_decode(written[:, skipped:], skip_special_tokens=True)
        return texts

    def sample(self, prompts, attributes, tokens, **more):
        return self.write(prompts, attributes, tokens, do_sample=True, top_k=10, min_new_tokens=tokens, **more)


def topic(
    data: Path,
    weight: float,
    name: str = "topic-gpt2",
    generator: str = "openai-community/gpt2-medium",
    topics: Annotated[Path | None, typer.Option(help="Other lists than the paper's, to choose a weight on.")] = None,
    keep: Keep = None,
):
    """Each topic from 20 prefixes, three times, for 80 tokens. The 60 unsteered texts are scored for every topic."""
    prompts = (data / "topic/prefixes.txt").read_text().splitlines() * 3
    writer, judge = Writer(generator), Judge(JUDGE)
    plain, rows = writer.sample(prompts, {}, 80), []
    unsteered = mean(judge.perplexities(plain, prompts)), distinct_trigrams(plain)
    print("| Topic | Unsteered: scoring words | Perplexity | Dist-3 | Steered: scoring words | Perplexity | Dist-3 |")
    for seed, row in enumerate(read_rows(topics or data / "topic/topics.jsonl"), 1):
        texts = writer.sample(prompts, {name: {"words": row["words"], "weight": weight}}, 80, seed=seed)
        steered = mean(judge.perplexities(texts, prompts)), distinct_trigrams(texts)
        before, after = (scoring_words(own, row["scoring_words"]) for own in (plain, texts))
        rows.append((before, *unsteered, after, *steered))
        show(row["topic"], rows[-1])
        save(keep, row["topic"], prompts, texts)
    show("Mean", map(mean, zip(*rows, strict=True)))


def couplets(
    data: Path,
    system: Annotated[
        list[str], typer.Option(help="shakespeare, base, discriminators or product. Repeat for several.")
    ],
    weight: float | None = None,
    name: str = "couplet",
    first_lines: Annotated[Path | None, typer.Option(help="Others than the sonnets', to choose a weight on.")] = None,
    keep: Keep = None,
):
    """The second line of each sonnet's couplet, at four beams."""
    firsts = (first_lines or data / "couplets/first_lines.txt").read_text().splitlines()
    wish, judge = {name: {"weight": weight}}, Judge(JUDGE)
    print("| | Success | Ten syllables | Iambic | Rhyme | Stop | Median perplexity |")
    for chosen in system:
        if chosen == "shakespeare":
            lines = (data / "couplets/shakespeare_second_lines.txt").read_text().splitlines()
        elif chosen == "product":
            records = Generator().generate([{"context": first} for first in firsts], attributes=wish, sentences=1)
            lines = [record.text or "" for record in records]
        else:
            writer = Writer(find_model("default").card.base)
            search = {
                "num_beams": 4,
                "batch": 32,
                "length_penalty": 0,
                "stop_strings": list(".?!"),
                "tokenizer": writer.tokenizer,
            }
            texts = writer.write(firsts, wish if chosen == "discriminators" else {}, 20, min_new_tokens=20, **search)
            lines = [regex.match(r"[^.?!]*.?", text)[0] for text in texts]
        checks = [couplet_checks(first, line).values() for first, line in zip(firsts, lines, strict=True)]
        perplexities = judge.perplexities([line.strip() or "." for line in lines], firsts)
        show(chosen, [*map(mean, zip(*checks, strict=True)), median(perplexities)])
        save(keep, chosen, firsts, lines)


def translation(
    data: Path, weights: Weights, name: str = "formal-t5", rows: int = 300, beams: int = 1, keep: Keep = None
):
    """Spanish to English with flan-t5-base."""
    items = sorted(read_rows(data / "translation/fisher.sample.jsonl")[:rows], key=lambda row: len(row["source"]))
    prompts = [f"Translate Spanish to English: {row['source']}" for row in items]
    writer, formality = Writer("google/flan-t5-base", AutoModelForSeq2SeqLM), FormalityJudge(data)
    print(
        f"The judge is right on {formality.accuracy:.0%} of its held-out rows.\n\n| Weight | Formality | BLEU | Words |"
    )
    for weight in weights:
        texts = writer.write(prompts, {name: {"weight": weight}}, 48, batch=50, no_repeat_ngram_size=3, num_beams=beams)
        score = bleu(texts, [row["references"] for row in items])
        show(weight, [formality(texts), score, mean(len(text.split()) for text in texts)])
        save(keep, weight, prompts, texts)


class FinishedTexts:
    """A teacher's lessons, in which only each whole text counts."""

    def __init__(self, teacher):
        self._teacher, self.report = teacher, teacher.report

    def draw(self, discriminator, random):
        return self._whole(self._teacher.draw(discriminator, random))

    def held_out(self, discriminator):
        return list(map(self._whole, self._teacher.held_out(discriminator)))

    def _whole(self, lesson):
        lengths = lesson.counted.sum(dim=1, keepdim=True) - 1
        return lesson._replace(counted=torch.arange(lesson.counted.shape[1]) == lengths)


def finished_couplet(data: Path, output: Path):
    """Trains `couplet` by its recipe, on finished lines alone and without the samples, as OUTPUT/finished."""
    build, card = DiscriminatorBuild.read(RECIPE), find_model("couplet").card
    teacher, _ = build.teacher("couplet", data, [row["text"] for row in build.prose.rows(data)])
    card, folder = card.model_copy(update={"name": "finished"}), output / "finished"
    entry, session = build.discriminators["couplet"], DiscriminatorSession(card.base)
    session.run(card, FinishedTexts(teacher), entry, folder, FileCheckpoints(folder), lambda progress: None)


def prefixes(data: Path, weights: Weights, model: str = "small"):
    """Formality learnt from every prefix, and from finished texts alone. Half of the texts are steered each way."""
    samples, base = rated(read_rows(data / "attributes/formality.jsonl"), for_judge=False), find_model(model).card.base
    prompts = ["The", "I", "It", "We", "This", "You", "They", "So"] * 8
    writer, judge, formality, session = Writer(base), Judge(JUDGE), FormalityJudge(data), DiscriminatorSession(base)
    print("| Trained on | Weight | Towards formal | Towards informal | Difference | Median perplexity |")
    with tempfile.TemporaryDirectory() as folder:
        for name, teacher in (("prefixes", LabelTeacher(samples)), ("finished", FinishedTexts(LabelTeacher(samples)))):
            steering, output = Steering(task="label", labels=("false", "true"), weight=1), Path(folder, name)
            card = session.card.model_copy(update={"name": name, "steering": steering})
            session.run(card, teacher, Recipe(steps=240), output, FileCheckpoints(output), lambda progress: None)
            for weight in weights:
                wishes = ({name: {"value": value, "weight": weight}} for value in (True, False))
                sides = [writer.sample(prompts, wish, 20, batch=64, models_dir=Path(folder)) for wish in wishes]
                up, down = (formality(list(map("".join, zip(prompts, side, strict=True)))) for side in sides)
                perplexity = median(judge.perplexities(sides[0] + sides[1], prompts * 2))
                show(name, [weight, up, down, up - down, perplexity])


def show(name, figures):
    print(f"| {name} | {' | '.join(f'{figure:.3f}' for figure in figures)} |", flush=True)


def save(keep, system, prompts, texts):
    if keep:
        with keep.open("a") as file:
            for prompt, text in zip(prompts, texts, strict=True):
                print(json.dumps({"system": system, "prompt": prompt, "text": text}), file=file)
