"""Text to tokens and back. Whatever a user types is plain text here, even if it spells a special token."""

import copy
import hashlib
import json
from functools import cached_property
from pathlib import Path
from typing import Any

from transformers import AutoTokenizer


class Vocabulary:
    def __init__(self, source: Any) -> None:
        """From a model's folder, or from its tokenizer."""
        tokenizer: Any = AutoTokenizer.from_pretrained(source) if isinstance(source, Path) else copy.deepcopy(source)
        self._tokenizer = tokenizer
        self._backend = getattr(tokenizer, "backend_tokenizer", None)  # a translator such as Marian has none
        if self._backend:
            self._backend.encode_special_tokens = True
            self._backend.no_padding()
            self._backend.no_truncation()
        self.size: int = len(tokenizer)
        self.special: frozenset[int] = frozenset(tokenizer.added_tokens_decoder)
        self.begin: int = tokenizer.eos_token_id if tokenizer.bos_token_id is None else tokenizer.bos_token_id
        # Models treat their first token as a place to rest attention, so a second one predicts the first word.
        self.opening = (self.begin, *self.encode("\n"))
        self.full_stop = self.encode("a.")[-1]

    def encode(self, text: str) -> list[int]:
        if self._backend:
            return self._backend.encode(text, add_special_tokens=False).ids
        return self._tokenizer(text_target=text, add_special_tokens=False, split_special_tokens=True)["input_ids"]

    def encode_words(self, text: str) -> list[int]:
        """As the text is tokenised after other words. Sentences start this way too, even a document's first."""
        return self.encode(" " + text) if text else []

    def decode(self, tokens: list[int] | tuple[int, ...]) -> str:
        return (self._backend or self._tokenizer).decode(tokens, skip_special_tokens=False)

    @cached_property
    def fingerprint(self) -> str:
        """The same for two tokenizers that give each token the same number."""
        return hashlib.sha256(json.dumps(sorted(self._tokenizer.get_vocab().items())).encode()).hexdigest()[:16]

    @cached_property
    def pieces(self) -> list[str]:
        """Each token's text. Some tokenizers drop the space of a first token, so each is read after a letter."""
        anchor = self.encode("a")
        start = len(self.decode(anchor))
        return [self.decode([*anchor, token])[start:] for token in range(self.size)]
