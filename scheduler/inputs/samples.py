"""Training data: plain texts, and tables whose rows have references."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt

from keywright.scheduler.inputs.table import READERS, WORKBOOKS, Table, open_table
from keywright.scheduler.inputs.text import read_lines
from keywright.shared.cells import BadRow, cell_lines, is_text, name_key, one_line, shown
from keywright.shared.errors import Refused
from keywright.shared.limits import MAX_RAW_ROW_CHARS
from keywright.shared.options import Options
from keywright.shared.sentences import ends_sentence
from keywright.shared.training import Sample

_PLAIN = (".txt", ".md")
_WIDEST_WRAP = 160  # characters; a longer line was not wrapped
_MARKDOWN_CHARS = 2**20  # parsed at once


class DataFile(NamedTuple):
    name: str  # as the user knows it
    path: Path


class TrainingData:
    """Iterate once. Raises Refused for a file that is malformed or gives nothing."""

    def __init__(self, files: Sequence[DataFile], options: Options, encoding: str | None, sheet: str | None) -> None:
        self._files, self._options, self._encoding, self._sheet = files, options, encoding, sheet
        self.skipped: Counter[str] = Counter()  # rows, by reason
        self._last_problem = ""

    def __iter__(self) -> Iterator[Sample]:
        for file in self._files:
            check_data_name(file.name)
            try:
                yield from self._read(file.path)
            except Refused as refusal:
                raise Refused(f"{shown(Path(file.name).name)}: {refusal}") from None

    def _read(self, path: Path) -> Iterator[Sample]:
        self._last_problem, sample = "", None
        if (suffix := path.suffix.lower()) in _PLAIN:
            lines = read_lines(path, self._encoding, MAX_RAW_ROW_CHARS)
            samples = self._plain(_markdown_paragraphs(lines) if suffix == ".md" else _paragraphs(lines))
        else:
            table = open_table(path, self._options, self._encoding, self._sheet if suffix in WORKBOOKS else None)
            samples = self._plain(self._text_column(table)) if _holds_only_text(table) else self._pairs(table)
        for sample in samples:
            yield sample
        if not sample:
            raise Refused(
                f"There is nothing to train on. {self._last_problem}"
                "Give paragraphs of text, a table with only a `text` column, or rows with `references`."
            )

    def _plain(self, paragraphs: Iterable[str]) -> Iterator[Sample]:
        for paragraph in filter(None, paragraphs):
            if is_text(paragraph):
                yield Sample(texts=(paragraph,))
            else:
                self.skipped["control character"] += 1

    def _text_column(self, table: Table) -> Iterator[str]:
        for headers, cells in table.rows():
            try:
                named = dict(zip(map(name_key, headers), cells, strict=False))
                if not (text := cell_lines(named.get("text"), "text")):
                    self.skipped["no text"] += 1
                yield from _paragraphs(text.splitlines())
            except BadRow as bad:
                self._skip(bad.code, str(bad))

    def _pairs(self, table: Table) -> Iterator[Sample]:
        for document, references in table.with_references():
            if document.problem:
                self._skip(document.problem.code, document.problem.message)
            elif not references:
                self.skipped["no references"] += 1
            else:
                yield Sample(texts=references, document=document)

    def _skip(self, code: str, message: str) -> None:
        self.skipped[code.replace("_", " ")] += 1
        self._last_problem = f"{message} "


def check_data_name(name: str) -> None:
    if Path(name).suffix.lower() not in (formats := dict.fromkeys((*_PLAIN, *READERS))):
        raise Refused(f"Cannot train on {shown(name)}. Save it as one of: {', '.join(formats)}.")


def _holds_only_text(table: Table) -> bool:
    headers, _ = next(table.rows(), ((), ()))
    return set(map(name_key, headers)) - {"id", ""} == {"text"}


def _paragraphs(lines: Iterable[str]) -> Iterator[str]:
    """Blank lines part them. So does each line break, where the lines are not hard-wrapped."""
    for filled, group in groupby(map(one_line, lines), key=bool):
        if not filled:
            continue
        block = list(group)
        if max(map(len, block)) > _WIDEST_WRAP or 2 * sum(map(ends_sentence, block[:-1])) > len(block):
            yield from block
        else:
            yield "".join(line if line[-2:-1].isalpha() and line[-1] == "-" else f"{line} " for line in block).strip()


def _markdown_paragraphs(lines: Iterable[str]) -> Iterator[str]:
    """The words of the paragraphs, quotations and list items, without headings, code blocks, tables or markup."""
    parser = MarkdownIt().enable(["table", "strikethrough"])
    for text in _markdown_parts(lines):
        tokens = parser.parse(text)
        for opening, inline in pairwise(tokens):
            if opening.type == "paragraph_open":
                kept = {"softbreak": " ", "hardbreak": " "}
                parts = inline.children or ()
                yield one_line(
                    "".join(p.content if p.type in ("text", "code_inline") else kept.get(p.type, "") for p in parts)
                )


def _markdown_parts(lines: Iterable[str]) -> Iterator[str]:
    """Cut at blank lines outside code fences, so that a large file is not parsed whole."""
    part, size, fenced = list[str](), 0, False
    for line in lines:
        part.append(line)
        size += len(line)
        fenced ^= line.lstrip().startswith(("```", "~~~"))
        if size > _MARKDOWN_CHARS and not (fenced or line.strip()):
            yield "".join(part)
            part, size = [], 0
    yield "".join(part)
