"""Text that a base model writes by itself. A discriminator will read such text, so it learns from some."""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

import torch
from transformers import AutoModelForCausalLM

from keywright.workers.engine.precision import choose_device, choose_dtype
from keywright.workers.engine.vocabulary import Vocabulary
from keywright.workers.settings import EngineSettings

_BATCH = 64
_OPENING_TOKENS = 4
_TOKENS = 48


def write_samples(base: Path, prose: Sequence[str], count: int, seed: int) -> list[str]:
    """Each continues the first few tokens of a paragraph of `prose`."""
    settings = EngineSettings()
    device, vocabulary = choose_device(settings), Vocabulary(base)
    model: Any = AutoModelForCausalLM.from_pretrained(base, dtype=choose_dtype(settings, device), use_safetensors=True)
    model.to(device)
    long = [text for text in prose if len(text.split()) > _OPENING_TOKENS]
    openings = [vocabulary.encode(text)[:_OPENING_TOKENS] for text in Random(seed).choices(long, k=count)]
    torch.manual_seed(seed)
    texts: list[str] = []
    for rows in torch.tensor(openings, device=device).split(_BATCH):
        written = model.generate(
            rows,
            attention_mask=torch.ones_like(rows),
            do_sample=True,
            top_k=20,
            max_new_tokens=_TOKENS,
            suppress_tokens=sorted(vocabulary.special),
            pad_token_id=vocabulary.begin,
        )
        texts += map(vocabulary.decode, written.tolist())
    return texts
