"""Drawing training examples from records with references, keyword sets and plain prose."""

import json
import zlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any, TypeVar

import regex

from keywright.shared.check import check_text
from keywright.shared.errors import Refused
from keywright.shared.matcher import Phrase, capitalised
from keywright.shared.options import Options
from keywright.shared.records import Document
from keywright.shared.rows import to_documents
from keywright.shared.sentences import ends_sentence, split_sentences
from keywright.workers.prompts import Brief
from keywright.workers.stopwords import STOPWORDS
from keywright.workers.training.examples import Example
from keywright.workers.training.recipe import Source
from keywright.workers.training.schemas import draw_report, read_schemas
from keywright.workers.training.trainer import Draw

Item = TypeVar("Item")
Row = dict[str, Any]

_HELD_OUT_EVERY = 25
_MAX_TRIES = 2000
_PLAIN_SENTENCE = regex.compile(r"\p{Lu}[^()\[\]\"“”`*@;:]*\w[.!?]")
_CHATTY = regex.compile(r"\b(?:I|[Yy]our?|[Ww]e|[Oo]ur)\b|\?| ,")
# Many captions are fragments. These were typed as sentences, or have a subject and, most likely, a finite verb.
_CLAUSE = regex.compile(
    r"^\p{Lu}.*\w\.$|^(?i:an?|the|two|some|this|s?he|they|people)\b.*"
    r"\b(?:is|are|was|were|has|have|will|can|\w+(?:[^s\W]s|ed) (?:an?|the|his|her|its|their|up|down|out|through))\b"
)
_WORD = regex.compile(r"\w(?:[\w'’.,-]*\w)?")


def open_source(source: Source, data: Path) -> Draw:
    if source.kind == "corpus":
        return _sampler(read_schemas(), draw_report)
    rows = [json.loads(line) for name in source.files for line in (data / name).read_bytes().splitlines()]
    return _sampler(rows, {"records": _from_record, "keywords": _from_keywords, "prose": _from_prose}[source.kind])


def _sampler(items: Sequence[Item], make: Callable[[Item, Random], Example | None]) -> Draw:
    parts: dict[bool, list[Item]] = {True: [], False: []}
    for item in items:  # split by content, so that adding data moves nothing across
        parts[zlib.crc32(repr(item).encode()) % _HELD_OUT_EVERY == 0].append(item)

    def draw(random: Random, held_out: bool) -> Example:
        for _ in range(_MAX_TRIES if parts[held_out] else 0):
            if example := make(random.choice(parts[held_out]), random):
                return example
        raise Refused("A source has too few usable sentences. Each must be a whole, plain sentence of 5 to 28 words.")

    return draw


def _is_plain(sentence: str) -> bool:
    return bool(_PLAIN_SENTENCE.fullmatch(sentence)) and 5 <= len(sentence.split()) <= 28 and ends_sentence(sentence)


def _length(sentence: str, random: Random, chance: float) -> int | None:
    return len(sentence.split()) if random.random() < chance else None


def _from_record(row: Row, random: Random) -> Example | None:
    """A one-sentence reference that passes the final check and names nothing that the record lacks."""
    sentence = random.choice(row["references"])
    if not _is_plain(sentence) or _CHATTY.search(sentence) or len(split_sentences(sentence)) > 1:
        return None
    try:
        [document] = to_documents([{"data": row["data"]}], Options())
    except Refused:
        return None
    if not 0 < len(document.facts) <= 5 or check_text(document, sentence).failure:
        return None
    given = " ".join(f"{fact.label} {fact.value} {fact.about or ''}" for fact in document.facts).casefold()
    names = [word.casefold() for word in _WORD.findall(sentence)[1:] if word[0].isupper()]
    if "[" in given or any(name not in given for name in names):  # brackets mark a table's title, not a fact
        return None
    brief = Brief(document.facts, length=_length(sentence, random, 0.15), report=True)
    return Example(((brief, sentence),))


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
    brief = Brief(keywords=tuple(keywords), length=_length(sentence, random, 0.35), inflected=inflected)
    return Example(((brief, sentence),))


def _from_prose(row: Row, random: Random) -> Example | None:
    """A sentence or two, with words of their own as keywords, after a context that may stop in mid-sentence."""
    paragraph = split_sentences(row["text"])
    first = random.randrange(len(paragraph))
    sentences = paragraph[first : first + random.choice((1, 1, 2))]
    context = paragraph[first - 1] if first and random.random() < 0.5 else ""
    if not all(map(_is_plain, sentences)) or len(context.split()) > 30:
        return None
    if random.random() < 0.2:
        words = sentences[0].split()
        cut = random.randint(1, len(words) // 2)
        context, sentences[0] = " ".join([context, *words[:cut]]).strip(), " ".join(words[cut:])
    briefs = [Brief(keywords=_keywords(s, random), length=_length(s, random, 0.5)) for s in sentences]
    pairs = tuple(zip(briefs, sentences, strict=True))
    usable = all(not check_text(Document(id="", keywords=b.keywords), s).failure for b, s in pairs)
    return Example(pairs, context) if usable else None


def _keywords(sentence: str, random: Random) -> tuple[str, ...]:
    phrases = list(dict.fromkeys(_phrases(sentence, random)))
    # Long sentences get more, so that few keywords ask for a short sentence.
    count = 0 if random.random() < 0.05 else min(6, max(1, round(len(phrases) * random.uniform(0.25, 0.7))))
    return tuple(random.sample(phrases, min(count, len(phrases))))


def _phrases(sentence: str, random: Random) -> Iterator[str]:
    words = list(_WORD.finditer(sentence))
    index = 0
    while index < len(words):
        run = words[index : index + random.choice((1, 1, 1, 1, 1, 2, 2, 3, 4))]
        phrase = sentence[run[0].start() : run[-1].end()]
        if not {run[0][0].lower(), run[-1][0].lower()} & STOPWORDS and ", " not in phrase:
            yield phrase
            index += len(run) - 1
        index += 1
