"""Non-residual prompting as a plain eager loop: transformers, LoRA from peft, and padded batches."""

import time

import torch
import torch.nn.functional as F
from transformers import AutoModelForCausalLM, DynamicCache

from keywright.shared.recipe import Recipe
from keywright.workers.engine.vocabulary import Vocabulary
from keywright.workers.prompts import prompt_tokens
from tests.benchmarks.speed.training import Steps

PADDING = -100
SLOW_SECONDS = 4  # for a single example


def train(base, batches, dtype):
    """Where one example is slow, as in emulated bfloat16, that is the whole measure."""
    loop = Loop(base, getattr(torch, dtype))
    first = loop.timed([batches[0][:1]])
    return first if first.seconds > SLOW_SECONDS else loop.timed(batches)


class Loop:
    def __init__(self, base, dtype):
        from peft import LoraConfig, get_peft_model

        self._vocabulary, self._model = Vocabulary(base), AutoModelForCausalLM.from_pretrained(base, dtype=dtype)
        self._lora = get_peft_model(self._model, LoraConfig(r=Recipe().rank, target_modules="all-linear"))
        self._weights = [weight for weight in self._model.parameters() if weight.requires_grad]
        self._optimiser = torch.optim.AdamW(self._weights, lr=1e-4)

    def timed(self, batches):
        started = time.perf_counter()
        for examples in batches:
            self.loss(examples).backward()
            torch.nn.utils.clip_grad_norm_(self._weights, 1.0)
            self._optimiser.step()
            self._optimiser.zero_grad()
        return Steps(batches, time.perf_counter() - started)

    def loss(self, examples):
        sentences = [(brief, text) for example in examples for _, brief, text in example.briefed()]
        opening = list(self._vocabulary.opening)
        prompts = _padded([prompt_tokens(brief, self._vocabulary) for brief, _ in sentences], "left")
        texts = _padded([opening + self._vocabulary.encode_words(text) for _, text in sentences], "right")
        start, tokens = len(opening) - 1, texts[:, :-1].clamp(min=0)
        positions = torch.arange(tokens.shape[1])[None] + prompts.shape[1] - start  # the prompt ends at `start`
        body = self._model.model
        instruction = body(prompts.clamp(min=0), attention_mask=prompts != PADDING, use_cache=True).cache
        with self._lora.disable_adapter():
            with torch.no_grad():
                history = body(tokens, position_ids=positions, use_cache=True).cache
            logits = self._model(
                tokens[:, start:],
                position_ids=positions[:, start:],
                cache=_joined(instruction, history),
                attention_mask=_visible(prompts != PADDING, start, tokens.shape[1]),
            ).logits
        return F.cross_entropy(logits.float().flatten(0, 1), texts[:, start + 1 :].flatten(), ignore_index=PADDING)


def _padded(rows, side):
    return torch.nn.utils.rnn.pad_sequence(list(map(torch.tensor, rows)), True, PADDING, side)


def _joined(first, second):
    cache = DynamicCache()
    for layer, (a, b) in enumerate(zip(first.layers, second.layers, strict=True)):
        cache.update(torch.cat([a.keys, b.keys], dim=2), torch.cat([a.values, b.values], dim=2), layer)
    return cache


def _visible(in_prompt, start, length):
    """[examples, 1, steered rows, all rows]: a steered row sees its prompt, the text before it and itself."""
    own = torch.arange(start, length)[:, None]
    in_text = torch.cat([torch.arange(length) < own, own == own.T], dim=1)
    return torch.cat([in_prompt[:, None].expand(-1, len(own), -1), in_text.expand(len(in_prompt), -1, -1)], dim=2)[
        :, None
    ]
