"""How good reports are: read-back, variety, polarity and the cost of long rows, beside the base model prompted."""

import json
import re
from collections import Counter
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from keywright.scheduler.inputs import open_table
from keywright.shared.catalog import find_model
from keywright.shared.check import check_text
from keywright.shared.labels import readable
from keywright.shared.options import Options
from keywright.shared.sentences import split_sentences
from keywright.workers.evaluation.read_back import Reader, askable
from keywright.workers.generator import Generator
from keywright.workers.settings import EngineSettings
from tests.benchmarks.generation import read_rows, timed
from tests.benchmarks.generation_peers import ReportPeer

READER = "google/flan-t5-base"
LABELS = json.loads((Path(__file__).parents[1] / "cases/polarity.json").read_bytes())
NEGATION = re.compile(r"\b(?:no|not|non|without|lacks?|neither|nor|never|cannot)\b|n't")
FALL = re.compile(r"\b(?:fell|f[ae]ll\w*|down|declin\w+|decreas\w+|drop\w*|shrank|lower|negative|reduc\w+|loss)\b")
RISE = re.compile(r"\b(?:rose|rise\w*|up|grew|increas\w+|climb\w+|higher)\b")


def quality(
    outputs: Annotated[Path, typer.Argument(help="The folder that `tables --keep` or `prompted` filled.")],
    files: list[Path],
    rows: Annotated[int | None, typer.Option(help="Read back only this many rows of each file.")] = None,
):
    """Measures the reports written from each file. The misread facts go to misread.txt in the folder."""
    reader, total, frames = Reader(READER), Counter(), Counter()
    print("| Table | Rows | Succeeded | Read back | Bare facts | Masked texts |\n|---|---|---|---|---|---|")
    for file in files:
        texts = {record["id"]: record["text"] for record in read_rows(outputs / f"{file.stem}.out.jsonl")}
        pairs = [
            (document, texts[document.id] or "") for document in open_table(file, Options()) if document.id in texts
        ]
        readings = reader.read_back(pairs[:rows])
        bare = [is_bare(fact, text) for document, text in pairs for fact in askable(document)]
        masks = [masked(document, text) for document, text in pairs]
        frames.update(sentence for mask in masks for sentence in split_sentences(mask))
        counts = Counter(rows=len(pairs), valid=sum(not check_text(*pair).failure for pair in pairs))
        counts.update(asked=len(readings), right=sum(reading.right for reading in readings))
        counts.update(facts=len(bare), bare=sum(bare), masks=len(set(masks)))
        show(file.stem, counts)
        total += counts
        with (outputs / "misread.txt").open("a") as log:
            log.writelines(
                f"{file.stem}: {r.fact.label}: {r.fact.value} -> {r.answer}\n" for r in readings if not r.right
            )
    show("All", total)
    [(frame, count)] = frames.most_common(1)
    print(f"\nThe commonest of {frames.total()} sentences, {count / frames.total():.1%}: {frame}")


def prompted(outputs: Path, files: list[Path], rows: int = 5, model: str = "default"):
    """Asks the base model for reports on the first rows of each file, for `quality` to measure."""
    peer = ReportPeer(find_model(model, EngineSettings().models_dir).card.base)
    for file in files:
        documents = list(open_table(file, Options()))[:rows]
        records = [{"id": d.id, "text": text} for d, text in zip(documents, peer.write(documents), strict=True)]
        (outputs / f"{file.stem}.out.jsonl").write_text("".join(json.dumps(record) + "\n" for record in records))


def polarity(keep: Path, trials: int = 500, model: str = "default"):
    """Yes/no fields and changes under labels that the corpus lacks. KEEP gets each distinct clause, for reading."""
    random, rows = Random(0), []
    for _ in range(trials // 2):
        noun, name = random.choice(LABELS["subjects"])
        facts = [
            (label, random.choice(("yes", "no", "Y", "N", "TRUE", "false")))
            for label in random.sample(LABELS["answers"], 2)
        ]
        facts += [
            (label, f"{random.choice(('-', '-', '+', ''))}{random.uniform(1, 30):.1f}%")
            for label in random.sample(LABELS["changes"], 2)
        ]
        rows.append({"data": {noun: name} | dict(random.sample(facts, 4))})
    records = Generator(model).generate(rows)
    wrong, clauses = Counter(), set()
    for row, record in zip(rows, records, strict=True):
        for span in record.spans:
            value = row["data"][span.name]
            before = re.split(r"[,.;] |\b(?:and|but|while|with)\b", record.text[: span.start])[-1]
            clause = before + re.split(r"[,.;](?: |$)|\b(?:and|but|while|with)\b", record.text[span.start :])[0]
            if span.name in LABELS["answers"]:
                wrong["polarity"] += bool(NEGATION.search(clause.lower())) != (value[0] in "nNf")
            elif span.name in LABELS["changes"]:
                signed, said = "-" in record.text[span.start : span.end], before.replace(readable(span.name), "")
                wrong["direction"] += (signed or bool(FALL.search(said))) != (value[0] == "-")
                wrong["direction"] += signed and bool(FALL.search(said) or RISE.search(said))
            clauses.add(re.sub(r"\d[\d.]*", "#", f"{span.name}: {value[0].lower()} -> {clause.strip()}\n"))
    keep.write_text("".join(sorted(clauses)))
    failed = sum(record.status != "succeeded" for record in records)
    print(f"{len(rows)} rows, {failed} failed. Of {trials} each, wrong: {dict(wrong)}")


def long_rows(model: str = "default", rows: int = 4):
    """Time for each fact in rows of 10 and 100 facts, with as many documents in the batch."""
    generator, random = Generator(model), Random(0)
    labels = [f"{place} {what}" for place in LABELS["places"] for what in LABELS["amounts"]]
    generator.generate([{"data": {"depot": "Harlow", labels[0]: "12"}}])
    for size, batches in ((10, 3), (100, 1)):
        seconds = succeeded = 0
        for _ in range(batches):
            data = [{label: f"{random.randrange(20, 90_000):,}" for label in labels[: size - 1]} for _ in range(rows)]
            records, taken = timed(generator.generate, [{"data": {"depot": "Harlow"} | facts} for facts in data])
            seconds, succeeded = seconds + taken, succeeded + sum(record.status == "succeeded" for record in records)
        print(
            f"{size} facts: {succeeded} of {rows * batches} succeeded, {seconds / rows / batches / size:.3f} s a fact"
        )


def is_bare(fact, text):
    label, value = re.escape(readable(fact.label)), re.escape(fact.value)
    return bool(
        re.search(rf"{label}(?: of [^,.]+?)?(?::| is| are| was| were) (?:an? |the )?{value}", text, re.IGNORECASE)
    )


def masked(document, text):
    masks = {readable(fact.label): "LABEL" for fact in document.facts}
    masks |= {value: "VALUE" for fact in document.facts for value in (fact.value, fact.value.lstrip("-"))}
    masks |= dict.fromkeys(document.keywords, "KEYWORD")
    for phrase in sorted(masks, key=len, reverse=True):
        text = re.sub(rf"(?<!\w){re.escape(phrase)}(?!\w)", masks[phrase], text, flags=re.IGNORECASE)
    return text


def show(name, n):
    read, bare = n["right"] / n["asked"], n["bare"] / n["facts"]
    print(
        f"| {name} | {n['rows']} | {n['valid']} | {read:.1%} of {n['asked']} | {bare:.0%} | {n['masks']} |", flush=True
    )
