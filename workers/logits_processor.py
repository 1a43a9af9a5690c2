"""The discriminators as a processor for the `generate` of any transformers model that shares their tokenizer."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from transformers import LogitsProcessor

from keywright.shared.option_layers import layer_options
from keywright.shared.registry import Registry
from keywright.shared.settings import load_settings
from keywright.workers.engine.vocabulary import Vocabulary
from keywright.workers.fudge.discriminator import Discriminator
from keywright.workers.fudge.steering import CANDIDATES, Cursors, begin, extended, steer
from keywright.workers.fudge.verse import SYLLABLES, Line, line_after


class AttributeProcessor(LogitsProcessor):
    """Steers what follows the prompt. `attributes` are as in a job's options. It serves one call at a time."""

    def __init__(
        self,
        tokenizer: Any,
        attributes: Mapping[str, Any],
        device: torch.device | str = "cpu",
        models_dir: Path | None = None,
    ) -> None:
        settings = load_settings()
        registry = Registry(settings.model_copy(update={"models_dir": models_dir or settings.models_dir}))
        self._vocabulary = Vocabulary(tokenizer)
        self._wishes = layer_options({"attributes": attributes}).attributes
        self._discriminators = {
            ref: Discriminator.load(
                registry.open(registry.find(ref, "discriminator")), self._vocabulary, torch.device(device)
            )
            for ref in self._wishes
        }
        self._steers = bool(begin(self._wishes, self._discriminators, Line()))
        self._verse = any(discriminator.reads_verse for discriminator in self._discriminators.values())
        self._special = torch.tensor(sorted(self._vocabulary.special), device=device)
        self._rows: dict[tuple[int, ...], Cursors] = {}  # by their tokens, so that beams may be reordered

    def __call__(self, input_ids: Tensor, scores: Tensor) -> Any:
        if not self._steers:
            return scores
        rows = list(map(tuple, input_ids.tolist()))
        values, candidates = scores[:, : self._vocabulary.size].topk(CANDIDATES)
        here = candidates.to(self._special.device)
        pulls, cursors = steer(list(map(self._cursors, rows)), here)
        self._rows = dict(zip(rows, cursors, strict=True))
        # No discriminator has read the token that ends a text, and ending changes nothing of what the text is.
        steered = values + torch.where(torch.isin(here, self._special), 0, pulls).to(values)
        return torch.full_like(scores, -torch.inf).scatter(1, candidates, steered)

    def _cursors(self, row: tuple[int, ...]) -> Cursors:
        if (before := self._rows.get(row[:-1])) is None:
            prompt = [token for token in row if token not in self._vocabulary.special]
            line = line_after(self._vocabulary.decode(prompt)) if self._verse else Line()
            return begin(self._wishes, self._discriminators, line)
        cursors = extended(before, row[-1:])
        for verse in (cursor for cursor in before if cursor.aim.discriminator.reads_verse):
            line = verse.line.plus(piece := self._vocabulary.pieces[row[-1]])
            if line.stopped or ("\n" in piece and line.syllables >= SYLLABLES):
                fresh = begin(self._wishes, self._discriminators, line.following if line.word else Line(line.answers))
                return tuple(
                    new if new.aim.discriminator.reads_verse else old for old, new in zip(cursors, fresh, strict=True)
                )
        return cursors
