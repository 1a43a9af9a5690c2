"""Text to tokens and back. Whatever a user types is plain text here, even if it spells a special token."""

import copy
import hashlib
import json
from functools import cached_property
from pathlib import Path
from typing import Any

from tokenizers import Tokenizer, decoders


class Vocabulary:
    def __init__(self, source: Any) -> None:
        """From a model's folder, or from its tokenizer."""
        self._backend: Any
        if isinstance(source, Path) and (found := _read_byte_level(source)):
            self._backend, self.begin = found
            self._tokenizer, added = self._backend, self._backend.get_added_tokens_decoder()
        else:
            tokenizer = self._tokenizer = _load(source) if isinstance(source, Path) else copy.deepcopy(source)
            self._backend = getattr(tokenizer, "backend_tokenizer", None)  # a translator such as Marian has none
            self.begin = tokenizer.eos_token_id if tokenizer.bos_token_id is None else tokenizer.bos_token_id
            added = tokenizer.added_tokens_decoder
        if self._backend:
            self._backend.encode_special_tokens = True
            self._backend.no_padding()
            self._backend.no_truncation()
        self.size: int = self._backend.get_vocab_size() if self._backend else len(self._tokenizer)
        self.special: frozenset[int] = frozenset(added)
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


def _read_byte_level(folder: Path) -> tuple[Tokenizer, int] | None:
    """The tokenizer and its first token, if the files say it all. That spares the slow import of transformers."""
    try:
        settings = json.loads((folder / "tokenizer_config.json").read_bytes())
        config = json.loads((folder / "config.json").read_bytes())
        tokenizer = Tokenizer.from_str((folder / "tokenizer.json").read_text(encoding="utf-8"))
    except FileNotFoundError:
        return None
    name = settings.get("bos_token") or settings.get("eos_token")
    begin = tokenizer.token_to_id(name) if isinstance(name, str) else None if name else config.get("bos_token_id")
    complete = set(map(int, settings.get("added_tokens_decoder", ()))) <= set(tokenizer.get_added_tokens_decoder())
    plain = isinstance(tokenizer.decoder, decoders.ByteLevel) and not settings.get("add_prefix_space")
    return (tokenizer, begin) if complete and plain and begin is not None else None


def _load(folder: Path) -> Any:
    from transformers import AutoTokenizer

    return AutoTokenizer.from_pretrained(folder)
