"""Drawing examples from the model-written reports in corpus/, whose fields are marked where they stand."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

import regex

from keywright.shared.records import Fact, Frozen
from keywright.workers.prompts import MAX_OFFERS, Brief
from keywright.workers.training.examples import Example
from keywright.workers.training.schemas import write_sentence
from keywright.workers.training.values import Values

_MARK = regex.compile(r"\{([^{}=?]+)(?:=([^{}?]+))?(\?[^{}]+)?\}")
_SUBJECT = "{@}"
_OFFERED = 0.75  # of reports, whose keywords are offered to the first sentence and to any that takes one
_REORDERED = 0.3  # of prompts, whose facts are not in the sentence's order


class Report(Frozen):
    name: str
    lines: tuple[str, ...]


def parse_reports(text: str) -> Iterator[Report]:
    for block in regex.split(r"(?m)^# ", text)[1:]:
        name, *lines = filter(None, map(str.strip, block.splitlines()))
        yield Report(name=name, lines=tuple(lines))


def read_reports(patterns: Sequence[str] = ("*.txt",)) -> list[Report]:
    paths = sorted(path for pattern in patterns for path in (Path(__file__).parent / "corpus/reports").glob(pattern))
    return [report for path in paths for report in parse_reports(path.read_text(encoding="utf-8"))]


def draw_report(report: Report, random: Random) -> Example | None:
    written = write_report(report, random)
    if not written[0]:
        return None
    sentences = list(filter(None, written))
    offered = random.random() < _OFFERED
    parts = []
    for index, (brief, text) in enumerate(sentences):
        if brief.facts and offered and (brief.keywords or not index):
            pending = [keyword for later, _ in sentences[index:] for keyword in later.keywords][:MAX_OFFERS]
            brief = replace(brief, keywords=(), offers=tuple(random.sample(pending, len(pending))))
        if random.random() < _REORDERED:
            places = {fact.field: random.random() * (fact.field != "f0") for fact in brief.facts}
            brief = replace(brief, facts=tuple(sorted(brief.facts, key=lambda fact: places[fact.field])))
        parts.append((brief, text))
    return Example(tuple(parts))


def write_report(report: Report, random: Random) -> list[tuple[Brief, str] | None]:
    """Each line with its values drawn, or None where the result fails the final check."""
    values = Values(random)
    row: dict[str, list[Fact]] = {}

    def field(mark: regex.Match[str]) -> str:
        key, label = f"f{len(row)}", random.choice(mark[1].split("|"))
        row[key] = [Fact(field=key, label=label, value=value) for value in values.draw(mark[2] or "<bool>")]
        return f"{{{key}{mark[3] or ''}}}"

    sentences = []
    for line in report.lines:
        subject = row["f0"][0].value if row else ""
        sentences.append(write_sentence(_MARK.sub(field, line.replace(_SUBJECT, subject)), row, random, subject))
    return sentences
