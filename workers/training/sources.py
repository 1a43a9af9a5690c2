"""Drawing training examples from a build's mix of sources."""

import hashlib
import math
import zlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, TypeVar

import regex

from keywright.shared.errors import Refused
from keywright.shared.matcher import Phrase, capitalised
from keywright.shared.options import Options
from keywright.shared.rows import to_documents
from keywright.shared.sentences import split_sentences
from keywright.workers.prompts import Brief
from keywright.workers.training.alignment import align
from keywright.workers.training.build import Build, Round, Source
from keywright.workers.training.examples import Data, Example
from keywright.workers.training.prose import label_prose, maybe_length, unusable_prose
from keywright.workers.training.reports import draw_report, read_reports
from keywright.workers.training.schemas import draw_from_schema, read_schemas

Item = TypeVar("Item")
Row = dict[str, Any]
Sampler = Callable[[bool, int, Random], Example]  # (whether from the held-out part, which item of it, randomness)

_TURNS = 100  # in which each source gets its share
_HELD_OUT_EVERY = 25
_MAX_TRIES = 2000
_CHATTY = regex.compile(r"\b(?:I|[Yy]our?|[Ww]e|[Oo]ur)\b|\?| ,")
# Many captions are fragments. These were typed as sentences, or have a subject and, most likely, a finite verb.
_CLAUSE = regex.compile(
    r"^\p{Lu}.*\w\.$|^(?i:an?|the|two|some|this|s?he|they|people)\b.*"
    r"\b(?:is|are|was|were|has|have|will|can|\w+(?:[^s\W]s|ed) (?:an?|the|his|her|its|their|up|down|out|through))\b"
)


def open_sources(build: Build, recipe: Round, folder: Path) -> Data:
    digest = hashlib.sha256()
    sources = {name: build.sources[name] for name in recipe.shares}
    samplers = {name: _open_source(source, folder, digest, recipe.seed) for name, source in sources.items()}
    total = sum(recipe.shares.values())
    turns = [name for name, share in recipe.shares.items() for _ in range(math.ceil(_TURNS * share / total))]
    Random(recipe.seed).shuffle(turns)

    def train(position: int) -> Example:
        cycle, turn = divmod(position, len(turns))
        name = turns[turn]
        index = cycle * turns.count(name) + turns[:turn].count(name)
        return samplers[name](False, index, Random(f"{recipe.seed}/{position}"))

    def held_out(sampler: Sampler, position: int) -> Example:
        return sampler(True, position, Random(position))

    return Data(
        train,
        {name: partial(held_out, sampler) for name, sampler in samplers.items()},
        digest.hexdigest(),
        credits={name: source.credit for name, source in sources.items()},
        offers=any(source.kind == "reports" for source in sources.values()),
    )


def _open_source(source: Source, folder: Path, digest: "hashlib._Hash", seed: int) -> Sampler:
    rows = partial(source.rows, folder)
    kinds: dict[str, tuple[Callable[[], Sequence[Any]], Callable[[Any, Random], Example | None]]] = {
        "schemas": (read_schemas, draw_from_schema),
        "reports": (partial(read_reports, source.files), draw_report),
        "records": (rows, _from_record),
        "keywords": (rows, _from_keywords),
        "prose": (rows, _from_prose),
    }
    read, make = kinds[source.kind]
    items = read()
    digest.update(repr(items).encode())
    return _sampler(Random(seed).sample(items, len(items)), make)


def _sampler(items: Sequence[Item], make: Callable[[Item, Random], Example | None]) -> Sampler:
    parts: dict[bool, list[Item]] = {True: [], False: []}
    for item in items:  # split by content, so that adding data moves nothing across
        parts[zlib.crc32(repr(item).encode()) % _HELD_OUT_EVERY == 0].append(item)

    def draw(held_out: bool, index: int, random: Random) -> Example:
        """Items come in turn, and a random one stands in for one that is unusable."""
        part = parts[held_out]
        for attempt in range(_MAX_TRIES if part else 0):
            if example := make(random.choice(part) if attempt else part[index % len(part)], random):
                return example
        raise Refused("A source has too few usable sentences. Each must be a whole, plain sentence of 5 to 28 words.")

    return draw


def _is_plain(sentence: str) -> bool:
    return 5 <= len(sentence.split()) <= 28 and not unusable_prose(sentence)


def _from_record(row: Row, random: Random) -> Example | None:
    """A one-sentence reference that states the whole record."""
    sentence = random.choice(row["references"])
    if not _is_plain(sentence) or _CHATTY.search(sentence):
        return None
    try:
        [document] = to_documents([{"data": row["data"]}], Options())
    except Refused:
        return None
    (brief, _), *others = align(document, sentence)
    if others or not isinstance(brief, Brief) or brief.facts != document.facts or len(brief.facts) > 5:
        return None
    if any("[" in f"{fact.label}{fact.value}{fact.about}" for fact in brief.facts):  # a table's title, not a fact
        return None
    return Example(((replace(brief, length=maybe_length(sentence, random, 0.15)), sentence),))


def _from_keywords(row: Row, random: Random) -> Example | None:
    caption = random.choice(row["references"])
    sentence = capitalised(caption.rstrip(" .") + ".")
    if not _is_plain(sentence) or len(sentence.split()) < 6 or not _CLAUSE.search(caption) or _CHATTY.search(sentence):
        return None
    keywords = random.sample(row["keywords"], len(row["keywords"]))
    places = [Phrase.keyword(keyword, inflected=True).find(sentence) for keyword in keywords]
    if not all(places):
        return None
    inflected = random.random() < 0.65
    if not inflected:
        keywords = [sentence[slice(*found[0])].lower() for found in places]
    brief = Brief(keywords=tuple(keywords), length=maybe_length(sentence, random, 0.35), inflected=inflected)
    return Example(((brief, sentence),))


def _from_prose(row: Row, random: Random) -> Example | None:
    """A sentence or two, half of the time after another as context."""
    paragraph = split_sentences(row["text"])
    first = random.randrange(len(paragraph))
    sentences = paragraph[first : first + random.choice((1, 1, 2))]
    context = [(None, paragraph[first - 1])] if first and random.random() < 0.5 else []
    return Example((*context, *label_prose(sentences, random).sentences)) if all(map(_is_plain, sentences)) else None
