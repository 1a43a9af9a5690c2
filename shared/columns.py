"""Which part each column plays: a reserved one, a fact, or none."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Any, NamedTuple

from keywright.shared.cells import NESTED, is_text, name_key, one_line, shown
from keywright.shared.errors import Refused
from keywright.shared.limits import MAX_COLUMNS, MAX_NESTING, MAX_ROW_CHARS
from keywright.shared.options import Options

RESERVED = ("id", "keywords", "avoid", "context", "data", "options", "references")
COLUMN_OPTIONS = {"fields", "exclude", "columns"}  # those that decide a `Layout`

_MAX_UNCHOSEN_COLUMNS = 30
_MAX_UNCHOSEN_CHARS = 300
_URL = re.compile(r"\b(?:https?|ftp|s3)://\S|\bwww\.\w", re.IGNORECASE)
_MARKUP = re.compile(r"</?[a-z]\w*\s*/?>|<[a-z]\w*\s[^<>=]*=[^<>]*>|&(?:amp|nbsp|lt|gt|quot|#\d+);", re.IGNORECASE)
_ORDINARY_WORDS = frozenset({"content", "contents", "contest", "keyboard", "keyboards", "ovoid", "void"})


class FactColumn(NamedTuple):
    position: int
    field: str
    label: str


class Layout:
    """The parts that one list of headers plays under one choice of `fields`, `exclude` and `columns`."""

    def __init__(self, headers: Sequence[str], options: Options) -> None:
        if len(headers) > MAX_COLUMNS:
            raise Refused(f"There are {len(headers):,} columns; the limit is {MAX_COLUMNS:,}. Remove some.")
        self.headers = [one_line(str(header)) for header in headers]
        if sum(map(len, self.headers)) > MAX_ROW_CHARS:
            raise Refused(f"The headers are longer than {MAX_ROW_CHARS:,} characters. Check that they are headers.")
        self.keys = [header.casefold() for header in self.headers]
        self.labels = _better_labels(options)
        self.excluded = frozenset(map(name_key, options.exclude))
        self.chosen = bool(self.labels)
        self.parts = self._reserved_parts(options)
        self.facts = self._fact_columns()
        self._refuse_repeats()
        if not self.chosen:
            self._refuse_near_misses()
            if sum(bool(column.field) for column in self.facts) > _MAX_UNCHOSEN_COLUMNS:
                raise self._raw_export([f"there are over {_MAX_UNCHOSEN_COLUMNS} of them"])

    def refuse_raw_export(self, cells: Sequence[Any]) -> None:
        unchosen = () if self.chosen else self.facts
        signs = [f"{shown(field)} holds {sign}" for at, field, _ in unchosen if (sign := _export_sign(cells[at]))]
        if signs:
            raise self._raw_export(signs)

    def _raw_export(self, signs: Iterable[str]) -> Refused:
        return Refused(
            f"This looks like a raw export, whose columns should not all be published: {'; '.join(signs)}. "
            "Name the columns to write about with `fields`, or remove the others with `exclude`. "
            f"The columns are: {listed(self.headers)}."
        )

    def _reserved_parts(self, options: Options) -> dict[str, int]:
        named = {name_key(part): name_key(header) for part, header in options.columns.items()}
        if unknown := [part for part in named if part not in RESERVED]:
            raise Refused(f"`columns` cannot assign {listed(unknown)}. The parts are: {', '.join(RESERVED)}.")
        # An id stays the id when it is also chosen as a fact, or excluded from the facts.
        taken = {*named.values(), *(self.labels.keys() | self.excluded) - {"id"}}
        wanted = {part: part for part in RESERVED if part not in taken} | named
        return {part: self.keys.index(key) for part, key in wanted.items() if key in self.keys}

    def _fact_columns(self) -> list[FactColumn]:
        reserved = {self.keys[position] for position in self.parts.values()}
        positions = [position for position, key in enumerate(self.keys) if key not in self.excluded]
        if self.chosen:
            positions = [position for key in self.labels for position in positions if self.keys[position] == key]
        else:
            positions = [position for position in positions if self.keys[position] not in reserved]
        return [
            FactColumn(position, self.headers[position], self.labels.get(self.keys[position]) or self.headers[position])
            for position in positions
        ]

    def _refuse_repeats(self) -> None:
        counts = Counter(self.keys)
        for position in (*self.parts.values(), *(column.position for column in self.facts)):
            header = self.headers[position]
            if header and counts[self.keys[position]] > 1:
                raise Refused(f"Two columns are both called {shown(header)}. Rename or remove one.")
            if not is_text(header):
                raise Refused(f"The header {shown(header)} holds a control character. Retype it.")

    def _refuse_near_misses(self) -> None:
        for column in self.facts:
            if part := near_miss(column.field):
                raise Refused(
                    f"The column {shown(column.field)} looks like {part!r}, but would be written up as a fact. "
                    f"Rename it to {part!r} or assign it with `columns`; if it is a fact, name it in `fields`."
                )


@lru_cache(maxsize=256)
def near_miss(header: str) -> str | None:
    """The reserved header that this one may be a slip for. `date`, `option` and `reference` are ordinary facts."""
    letters = re.sub(r"[\W_]", "", header.casefold())
    if letters in _ORDINARY_WORDS or len(letters) > 20:
        return None
    for part in ("keywords", "avoid", "context"):
        bare = re.sub("(words?|list|terms?)$", "", letters)
        if bare in (part, part.removesuffix("s")) or SequenceMatcher(None, letters, part).ratio() >= 0.8:
            return part
    return None


def _export_sign(value: Any, depth: int = 0) -> str | None:
    """What marks a value as not meant for publishing. One too large for any row only fails its own."""
    if isinstance(value, NESTED) and depth < MAX_NESTING:
        parts = value.values() if isinstance(value, dict) else value
        return next(filter(None, (_export_sign(part, depth + 1) for part in parts)), None)
    if not isinstance(value, str) or len(value) > MAX_ROW_CHARS:
        return None
    if ("<" in value or "&" in value) and _MARKUP.search(value):
        return "markup"
    if ("//" in value or "ww." in value) and _URL.search(value):
        return "URLs"
    return "long text" if len(value) > _MAX_UNCHOSEN_CHARS else None


def listed(names: Iterable[str]) -> str:
    return ", ".join(shown(name) for name in names if name)


def _better_labels(options: Options) -> dict[str, str | None]:
    if isinstance(options.fields, dict):
        labels = options.fields.items()
        return {name_key(header): one_line(label) if label != header else None for header, label in labels}
    return dict.fromkeys(map(name_key, options.fields))
