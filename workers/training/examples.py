"""A training example, and several of them packed into flat rows."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from keywright.workers.engine.decoder import Decoder
from keywright.workers.engine.vocabulary import Vocabulary
from keywright.workers.prompts import Brief, prompt_tokens


@dataclass(frozen=True)
class Example:
    sentences: tuple[tuple[Brief, str], ...]
    context: str = ""


@dataclass
class Rows:
    """Tokens of one stream. An owner is an example for the textual stream, and a sentence for the others."""

    tokens: list[int] = field(default_factory=list)
    positions: list[int] = field(default_factory=list)
    owners: list[int] = field(default_factory=list)

    def extend(self, tokens: Sequence[int], positions: range, owner: int) -> None:
        self.tokens += tokens
        self.positions += positions
        self.owners += [owner] * len(tokens)


@dataclass
class Pack:
    textual: Rows = field(default_factory=Rows)
    prompts: Rows = field(default_factory=Rows)
    steered: Rows = field(default_factory=Rows)  # the non-residual stream
    targets: list[int] = field(default_factory=list)
    example_of: list[int] = field(default_factory=list)  # by sentence

    def add(self, example: Example, vocabulary: Vocabulary, decoder: Decoder) -> None:
        owner = len(self.example_of)
        history = [*vocabulary.opening, *vocabulary.encode_words(example.context)]
        for brief, sentence in example.sentences:
            start = len(history) - 1
            prompt, targets = prompt_tokens(brief, vocabulary), vocabulary.encode_words(sentence)
            history += targets
            self.prompts.extend(prompt, decoder.prompt_positions(len(prompt), start), len(self.example_of))
            self.steered.extend(history[start:-1], range(start, len(history) - 1), len(self.example_of))
            self.targets += targets
            self.example_of.append(owner)
        self.textual.extend(history[:-1], range(len(history) - 1), owner)
