"""Text to tokens and back. Whatever a user types is plain text here, even if it spells a special token."""

import hashlib
import json
from functools import cached_property
from pathlib import Path
from typing import Any

from transformers import AutoTokenizer


class Vocabulary:
    def __init__(self, folder: Path) -> None:
        tokenizer: Any = AutoTokenizer.from_pretrained(folder)
        self._backend = tokenizer.backend_tokenizer
        self._backend.encode_special_tokens = True
        self.size: int = len(tokenizer)
        self.special: frozenset[int] = frozenset(tokenizer.added_tokens_decoder)
        self.begin: int = tokenizer.eos_token_id if tokenizer.bos_token_id is None else tokenizer.bos_token_id
        # Models treat their first token as a place to rest attention, so a second one predicts the first word.
        self.opening = (self.begin, *self.encode("\n"))
        self.full_stop = self.encode("a.")[-1]

    def encode(self, text: str) -> list[int]:
        return self._backend.encode(text, add_special_tokens=False).ids

    def encode_words(self, text: str) -> list[int]:
        """As the text is tokenised after other words. Sentences start this way too, even a document's first."""
        return self.encode(" " + text) if text else []

    def decode(self, tokens: list[int] | tuple[int, ...]) -> str:
        return self._backend.decode(tokens, skip_special_tokens=False)

    @cached_property
    def fingerprint(self) -> str:
        """The same for two tokenizers that give each token the same number."""
        return hashlib.sha256(json.dumps(sorted(self._backend.get_vocab().items())).encode()).hexdigest()[:16]

    @cached_property
    def pieces(self) -> list[str]:
        """Each token's text. Some tokenizers drop the space of a first token, so each is read after a letter."""
        anchor = self.encode("a")
        start = len(self.decode(anchor))
        texts = self._backend.decode_batch([[*anchor, token] for token in range(self.size)], skip_special_tokens=False)
        return [text[start:] for text in texts]
