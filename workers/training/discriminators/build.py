"""The recipe of the shipped discriminators, and the lessons that it comes to."""

import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

import regex

from keywright.shared.recipe import Recipe, RecipeFile
from keywright.shared.records import Frozen
from keywright.shared.training import Sample
from keywright.workers.training.build import Files
from keywright.workers.training.discriminators.labels import LabelTeacher
from keywright.workers.training.discriminators.lessons import Teacher
from keywright.workers.training.discriminators.lines import LineTeacher
from keywright.workers.training.discriminators.topics import TopicTeacher

_CLEAR_RATING = 0.3  # on a scale from -3 to 3
_COARSE = regex.compile(r"(?i)fuck|shit|bitch|damn|crap|piss|slut|whore|nigg|\b(?:ass(?:hole)?|dick|cock|cunt|fag)s?\b")


class Samples(Frozen):
    writer: str  # a base model
    count: int


class Entry(Recipe):
    task: Literal["label", "topic", "couplet"]
    weight: float


class DiscriminatorBuild(RecipeFile):
    version: int
    base: str
    prose: Files
    verse: Files
    ratings: Files
    samples: Samples
    discriminators: dict[str, Entry]

    def teacher(self, task: str, folder: Path, prose: Sequence[str]) -> tuple[Teacher, dict[str, str]]:
        """And the credits of what it teaches from. `prose` includes the samples."""
        if task == "label":
            samples = rated(self.ratings.rows(folder), for_judge=False)
            return LabelTeacher([*samples, *_careless(samples)]), {"ratings": self.ratings.credit}
        credits = {"prose": self.prose.credit, "samples": f"Written by {self.samples.writer}"}
        if task == "topic":
            return TopicTeacher(prose), credits
        poems = [row["lines"] for row in self.verse.rows(folder)]
        return LineTeacher(prose, poems), credits | {"verse": self.verse.credit}


def rated(rows: Sequence[dict[str, Any]], for_judge: bool) -> list[Sample]:
    """A third of the rows are left for a judge. Coarse ones are dropped, or `formal: false` would learn to swear."""
    return [
        Sample(texts=(row["text"],), label=str(row["score"] > 0).lower())
        for row in rows
        if (zlib.crc32(row["text"].encode()) % 3 == 0) == for_judge
        and abs(row["score"]) > _CLEAR_RATING
        and not _COARSE.search(row["text"])
    ]


def _careless(samples: Sequence[Sample]) -> list[Sample]:
    """Formal texts without their capitals and stops. The rated ones differ in subject too, which is not formality."""
    formal = [sample.texts[0] for sample in samples if sample.label == "true"]
    return [Sample(texts=(regex.sub(r"[.,;:?!](?= |$)", "", text.lower()),), label="false") for text in formal[::2]]
