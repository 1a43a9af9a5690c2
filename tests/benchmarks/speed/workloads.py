"""The rows that are timed, as Keywright takes them and as a peer is prompted with them."""

import csv
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from random import Random

from keywright.shared.options import Options
from keywright.shared.rows import to_documents
from tests.benchmarks.generation import read_rows
from tests.benchmarks.generation_peers import ask, ask_for_report, report_room, three_examples
from tests.benchmarks.speed.peers.peer import Prompts

TABLES = Path(__file__).parents[2] / "cases/tables"
# Its rows are three times as long, so in a sample this short either side would end by writing two or three alone.
LEFT_OUT = "quarterly.csv"
SENTENCE_TOKENS = 32


@dataclass(frozen=True, eq=False)
class Workload:
    name: str
    rows: list[dict]
    options: dict
    prompts: Prompts
    references: list[list[str]] | None = None


def commongen(data, count, tokenizer):
    dev = sample(read_rows(data / "keywords/commongen.dev.jsonl"), count)
    examples = three_examples(read_rows(data / "keywords/commongen.train.jsonl"))
    pieces = tokenizer.batch_decode([[token] for token in range(len(tokenizer))])
    ends = [tokenizer.eos_token_id, *(token for token, piece in enumerate(pieces) if "\n" in piece)]
    prompts = _prompts(tokenizer, [examples + ask(row) for row in dev], ends, SENTENCE_TOKENS)
    rows, references = [{"keywords": row["keywords"]} for row in dev], [row["references"] for row in dev]
    return Workload("CommonGen", rows, {"match": "inflected", "sentences": 1}, prompts, references)


def reports(count, tokenizer):
    files = sorted(file for file in TABLES.glob("*.csv") if file.name != LEFT_OUT)
    rows = sample([_nested(row) for file in files for row in csv.DictReader(file.read_text().splitlines())], count)
    documents = list(to_documents(rows, Options()))
    chats = [[{"role": "user", "content": ask_for_report(document)}] for document in documents]
    texts = tokenizer.apply_chat_template(chats, add_generation_prompt=True, tokenize=False)
    return Workload("reports", rows, {}, _prompts(tokenizer, texts, [tokenizer.eos_token_id], report_room(documents)))


def keyword_rows(data, count, keywords):
    """The words of one training row after another, so that neighbours belong together."""
    training, random = read_rows(data / "keywords/commongen.train.jsonl"), Random(0)
    draws = ([word for row in random.sample(training, keywords) for word in row["keywords"]] for _ in range(count))
    return [{"keywords": list(dict.fromkeys(words))[:keywords]} for words in draws]


def sample(rows, count):
    return Random(0).sample(rows, min(count or len(rows), len(rows)))


def _nested(row):
    """So that rows of different tables can share a job."""
    own = {name: row.pop(name) for name in ("id", "keywords")}
    return own | {"data": {label: value for label, value in row.items() if value}}


def _prompts(tokenizer, texts, ends, room):
    tokens = tokenizer(texts, add_special_tokens=False).input_ids
    columns = zip(*(own[:-1] for own in tokens), strict=False)
    prefix = [column[0] for column in takewhile(lambda column: len(set(column)) == 1, columns)]
    return Prompts(prefix, [own[len(prefix) :] for own in tokens], ends, room)
