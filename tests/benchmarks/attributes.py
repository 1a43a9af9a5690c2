"""Attributes in the product: together, beside keywords, and what they cost."""

import time
from pathlib import Path
from random import Random

from keywright.workers.engine.choices import Chooser, Query
from keywright.workers.generator import Generator
from tests.benchmarks.fudge_measures import FormalityJudge, scoring_words
from tests.benchmarks.fudge_paper import Keep, save, show
from tests.benchmarks.generation import read_rows, timed


def composed(data: Path, rows: int = 42, model: str = "default", keep: Keep = None):
    """CommonGen dev rows, which take the paper's topics in turn."""
    dev = Random(0).sample(read_rows(data / "keywords/commongen.dev.jsonl"), rows)
    topics = (read_rows(data / "topic/topics.jsonl") * rows)[:rows]
    generator, formality = Generator(model), FormalityJudge(data)
    print("| Attributes | Succeeded | Words of the topic's two lists | Formality |")
    for on_topic, formal in ((False, None), (True, None), (False, True), (False, False), (True, True)):
        items = [
            {"keywords": row["keywords"], "options": {"attributes": {"topic": topic["words"] if on_topic else None}}}
            for row, topic in zip(dev, topics, strict=True)
        ]
        records = generator.generate(items, match="inflected", attributes={"formal": formal})
        texts, name = [record.text or "" for record in records], f"topic: {on_topic}, formal: {formal}"
        hits = sum(
            scoring_words([text], t["words"] + t["scoring_words"]) for text, t in zip(texts, topics, strict=True)
        )
        show(name, [sum(map(bool, texts)), hits / rows, formality(texts)])
        save(keep, name, [topic["topic"] for topic in topics], texts)


def steering_cost(data: Path, rows: int = 48, model: str = "default"):
    """Attributes change the text, so each step is timed both with them and without, on the same logits."""
    dev = Random(0).sample(read_rows(data / "keywords/commongen.dev.jsonl"), rows)
    choose, seconds = Chooser.__call__, [0.0, 0.0]

    def both_ways(self, logits, queries, count):
        started = time.perf_counter()
        choose(self, logits, [Query(query.tokens) for query in queries], count)
        between = time.perf_counter()
        choices = choose(self, logits, queries, count)
        seconds[:] = seconds[0] + between - started, seconds[1] + time.perf_counter() - between
        return choices

    Chooser.__call__ = both_ways
    generator = Generator(model)
    wishes = {"topic": ["orbit", "launch"], "formal": True, "couplet": True}
    generator.generate(dev[:1], attributes=wishes)  # loads them
    for attributes in (wishes | {"couplet": None}, wishes):
        seconds[:] = 0, 0
        _, total = timed(generator.generate, dev, match="inflected", attributes=attributes)
        names = ", ".join(name for name, wish in attributes.items() if wish)
        print(f"{names}: {(seconds[1] - seconds[0]) / (total - seconds[0]):.1%} fewer tokens a second", flush=True)
