"""A training example, and several of them packed into flat rows."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from keywright.shared.matcher import Phrase
from keywright.shared.training import DataReport
from keywright.workers.engine.decoder import Decoder
from keywright.workers.engine.vocabulary import Vocabulary
from keywright.workers.prompts import USUAL, Brief, Wording, prompt_tokens

_CONTEXT_TOKENS = 128


@dataclass(frozen=True)
class Example:
    sentences: tuple[tuple[Brief | None, str], ...]  # one without a brief is only read, as context

    def briefed(self) -> Iterator[tuple[str, Brief, str]]:
        """Each sentence that is trained on, after the text before it."""
        for index, (brief, sentence) in enumerate(self.sentences):
            if brief:
                yield " ".join(text for _, text in self.sentences[:index]), brief, sentence

    def apart(self) -> Iterable["Example"]:
        return (Example(((brief, sentence),)) for _, brief, sentence in self.briefed())


Draw = Callable[[int], Example]  # by position in an endless order that never changes


class Data(NamedTuple):
    train: Draw
    held_out: Mapping[str, Draw]  # by source
    digest: str
    words: int | None = None  # in one pass, where there is such a thing
    credits: Mapping[str, str] = {}
    report: DataReport = DataReport()
    sentence_facts: int | None = None
    offers: bool = False  # its prompts have them


@dataclass
class Rows:
    """Tokens of one stream. An owner is a text for the textual stream, and a sentence for the others."""

    tokens: list[int] = field(default_factory=list)
    positions: list[int] = field(default_factory=list)
    owners: list[int] = field(default_factory=list)

    def extend(self, tokens: Sequence[int], positions: range, owner: int) -> None:
        self.tokens += tokens
        self.positions += positions
        self.owners += [owner] * len(tokens)


class Pack:
    def __init__(self, vocabulary: Vocabulary, decoder: Decoder) -> None:
        self._vocabulary, self._decoder = vocabulary, decoder
        self.textual, self.prompts = Rows(), Rows()
        self.steered = Rows()  # the non-residual stream
        self.targets: list[int] = []
        self.keyword_starts: list[int] = []  # indices into the targets
        self.text_of: list[int] = []  # by sentence
        self._unread: list[int] = []
        self._read = self._texts = 0

    def add(self, example: Example, wording: Wording = USUAL, continues: bool = False) -> None:
        """As a text of its own, unless it `continues` the last one and the base model has room."""
        if not (continues and 0 < self._read < self._decoder.max_positions // 2):
            self._unread, self._read, self._texts = [], 0, self._texts + 1
        for brief, sentence in example.sentences:
            tokens = self._vocabulary.encode_words(sentence)
            if brief:
                starts = self._keyword_starts(brief, sentence, len(tokens))
                self.keyword_starts += [len(self.targets) + start for start in starts]
                self._add_sentence(prompt_tokens(brief, self._vocabulary, wording), tokens)
            else:
                self._unread += tokens

    def _keyword_starts(self, brief: Brief, sentence: str, count: int) -> set[int]:
        keywords = (*brief.keywords, *brief.offers)
        places = (Phrase.keyword(keyword, brief.inflected).find(sentence) for keyword in keywords)
        starts = {len(self._vocabulary.encode_words(sentence[: found[0][0]].rstrip())) for found in places if found}
        return starts & set(range(count))  # a keyword may begin inside the last token

    def _add_sentence(self, prompt: list[int], targets: list[int]) -> None:
        before = [*(() if self._read else self._vocabulary.opening), *self._unread[-_CONTEXT_TOKENS:]]
        *tokens, last = before + targets
        start, end = self._read + len(before) - 1, self._read + len(tokens)
        self.textual.extend(tokens, range(self._read, end), self._texts)
        self.prompts.extend(prompt, self._decoder.prompt_positions(len(prompt), start), len(self.text_of))
        self.steered.extend(tokens[-len(targets) :], range(start, end), len(self.text_of))
        self.targets += targets
        self.text_of.append(self._texts)
        self._unread, self._read = [last], end
