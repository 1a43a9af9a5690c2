"""Drawing reports from the model-written schemas in corpus/."""

from importlib.resources import files
from random import Random

import regex
import yaml

from keywright.shared.check import check_text
from keywright.shared.labels import truth
from keywright.shared.matcher import capitalised
from keywright.shared.records import Document, Fact, Frozen
from keywright.workers.prompts import Brief
from keywright.workers.training.examples import Example
from keywright.workers.training.values import Values

_FIELD = regex.compile(r"\{(\w+)(?:\?([^{}|]*)\|([^{}]*))?\}")
_KEYWORD = regex.compile(r"\[([^\]]+)\]")
_ONE_OF_MANY = regex.compile(r"(?<!\S)1 (?:\p{Ll}+ )?(?!\w?[aiu]s\b)\p{Ll}+[^s\W]s\b")
_SLOT_MARK = "\0"
_SINGULAR = regex.compile(rf"(?<={_SLOT_MARK}1(?: [\p{{L}}-]+){{1,3}})\(s\)")
_ARTICLE = regex.compile(rf"\b([Aa])n? {_SLOT_MARK}(\S*)")
_VOWEL_SOUND = regex.compile(
    r"(?i:(?!uni|us[aeu]|uti|eu|one\b)[aeiou]|hour|honou?r)|8|1[18](?!\d)|[FHLMNRSX](?!\p{Ll})"
)


class Schema(Frozen):
    name: str
    fields: dict[str, tuple[str, str]]  # key -> labels, value patterns
    openings: tuple[str, ...]
    sentences: tuple[str, ...]


def read_schemas() -> list[Schema]:
    paths = sorted((files("keywright.workers.training") / "corpus").iterdir(), key=lambda path: path.name)
    tables = [yaml.safe_load(path.read_bytes()) for path in paths if path.name.endswith(".yaml")]
    return [Schema.model_validate(schema) for table in tables for schema in table]


def draw_row(schema: Schema, random: Random) -> dict[str, list[Fact]]:
    values = Values(random)
    row = {}
    for key, (labels, patterns) in schema.fields.items():
        label = random.choice(labels.split("|"))
        row[key] = [Fact(field=key, label=label, value=value) for value in values.draw(patterns)]
    return row


def draw_from_schema(schema: Schema, random: Random) -> Example | None:
    row = draw_row(schema, random)
    wanted = random.choice((2, 3, 3, 4, 4, 5))
    sentences: list[tuple[Brief, str]] = []
    said: set[str] = set()
    for template in [random.choice(schema.openings), *random.sample(schema.sentences, len(schema.sentences))]:
        keys = {match[1] for match in _FIELD.finditer(template)}
        # A sentence without fields never clashes, and would otherwise be drawn far more often than the rest.
        if len(sentences) == wanted or keys & said or (not keys and random.random() < 0.6):
            continue
        if sentence := write_sentence(template, row, random):
            sentences.append(sentence)
            said |= keys
        elif not sentences:
            return None
    return Example(tuple(sentences))


def write_sentence(
    template: str, row: dict[str, list[Fact]], random: Random, subject: str = ""
) -> tuple[Brief, str] | None:
    """None if the sentence fails the final check, or puts a plural after 1."""
    keywords = []

    def keyword(match: regex.Match[str]) -> str:
        word = random.choice(match[1].split("|"))
        keywords.append(word[0].lower() + word[1:] if match.start() == 0 and word[1:].islower() else word)
        return _SLOT_MARK + word

    keys = {match[1] for match in _FIELD.finditer(template)}
    text = _FIELD.sub(lambda match: _wording(match, row[match[1]]), _KEYWORD.sub(keyword, template))
    text = _ARTICLE.sub(lambda m: f"{m[1]}{'n' if _VOWEL_SOUND.match(m[2]) else ''} {m[2]}", text)
    text = capitalised(_SINGULAR.sub("", text).replace("(s)", "s").replace(_SLOT_MARK, ""))
    facts = tuple(fact for key in row if key in keys for fact in row[key])
    document = Document(id="", keywords=tuple(keywords), facts=facts, context=subject)
    if _ONE_OF_MANY.search(text) or check_text(document, text).failure:
        return None
    random.shuffle(keywords)
    length = len(text.split()) if random.random() < 0.12 else None
    return Brief(facts, tuple(keywords), length, report=True, inflected=random.random() < 0.15), text


def _wording(slot: regex.Match[str], facts: list[Fact]) -> str:
    *others, last = (fact.value for fact in facts)
    if slot[2] is None:
        return _SLOT_MARK + (f"{', '.join(others)} and {last}" if others else last)
    negative = truth(facts[0]) is False or last.startswith("-")
    return slot[3 if negative else 2].replace("#", _SLOT_MARK + last.lstrip("-"))
