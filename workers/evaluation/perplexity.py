"""How fluent texts are to a language model that did not write them."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import torch
from torch.nn.functional import cross_entropy
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModelForCausalLM

from keywright.workers.evaluation.loading import load_judge
from keywright.workers.settings import EngineSettings

_MAX_TOKENS = 1024  # in a window, and in a batch of windows; their logits are what fills the memory


class _Window(NamedTuple):
    text: int
    tokens: list[int]
    scored: int  # how many of the last tokens count; the others are their history


class Judge:
    """A causal language model, named as on the hub or by its folder."""

    def __init__(self, name: str, settings: EngineSettings | None = None) -> None:
        kind = "a causal language model"
        self._tokenizer, self._model = load_judge(name, AutoModelForCausalLM, kind, "--judge", settings)
        self._width = min(getattr(self._model.config, "max_position_embeddings", _MAX_TOKENS), _MAX_TOKENS)
        starts = (self._tokenizer.bos_token_id, self._tokenizer.eos_token_id)
        self._opening = [token for token in starts if token is not None][:1]

    def perplexities(self, texts: Sequence[str], contexts: Sequence[str] | None = None) -> list[float]:
        """One for each text, of its own tokens given its context. NaN for an empty text."""
        pairs = enumerate(zip(texts, contexts or [""] * len(texts), strict=True))
        windows = [window for index, (text, context) in pairs for window in self._windows(index, text, context)]
        losses, counts = [0.0] * len(texts), [0] * len(texts)
        for batch in _batches(windows):
            for window, loss in zip(batch, self._losses(batch), strict=True):
                losses[window.text] += loss
                counts[window.text] += window.scored
        return [math.exp(loss / count) if count else math.nan for loss, count in zip(losses, counts, strict=True)]

    def _windows(self, index: int, text: str, context: str) -> Iterator[_Window]:
        """Each of the text's tokens is scored once, after at least half a window of history if there is that much."""
        context, text = context.strip(), text.strip()
        gap = " " if context and text and text[0] not in ".,;:!?)" else ""
        encoded = self._tokenizer(
            context + gap + text, add_special_tokens=False, return_offsets_mapping=True, verbose=False
        )
        tokens = self._opening + encoded["input_ids"]
        start = max(1, len(tokens) - sum(end > len(context) for _, end in encoded["offset_mapping"]))
        while start < len(tokens):
            end = min(len(tokens), max(self._width, start + self._width // 2))
            yield _Window(index, tokens[max(0, end - self._width) : end], end - start)
            start = end

    @torch.inference_mode()
    def _losses(self, batch: list[_Window]) -> Iterator[float]:
        rows = [torch.tensor(window.tokens, device=self._model.device) for window in batch]
        mask = pad_sequence(list(map(torch.ones_like, rows)), batch_first=True)
        logits = self._model(pad_sequence(rows, batch_first=True), attention_mask=mask, use_cache=False).logits
        for window, row, scores in zip(batch, rows, logits, strict=True):
            predictions = scores[len(row) - window.scored - 1 : len(row) - 1].float()  # [scored, vocabulary]
            yield cross_entropy(predictions, row[-window.scored :], reduction="sum").item()


def _batches(windows: list[_Window]) -> Iterator[list[_Window]]:
    """Windows of like length go together, so that little is padding."""
    windows = sorted(windows, key=lambda window: -len(window.tokens))
    start = 0
    while start < len(windows):
        end = start + _MAX_TOKENS // len(windows[start].tokens)
        yield windows[start:end]
        start = end
