"""The loop that trains a prompt model. The base model stays frozen."""

from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import torch
from torch import Tensor

from keywright.shared.catalog import Card, PromptModel
from keywright.workers.engine.adapter import Adapter
from keywright.workers.engine.families import load_decoder
from keywright.workers.engine.loading import fetch_base
from keywright.workers.engine.precision import choose_device, choose_dtype
from keywright.workers.engine.vocabulary import Vocabulary
from keywright.workers.settings import EngineSettings
from keywright.workers.training.checkpoint import load_checkpoint, save_checkpoint
from keywright.workers.training.examples import Example, Pack
from keywright.workers.training.forward import summed_loss
from keywright.workers.training.recipe import Recipe

# (randomness, whether to draw from the held-out part) -> an example
Draw = Callable[[Random, bool], Example]


class Trainer:
    def __init__(self, recipe: Recipe, sources: Mapping[str, Draw], folder: Path, settings: EngineSettings) -> None:
        """Continues from the checkpoint in `folder`, if there is one."""
        base, device = fetch_base(recipe.base, settings), choose_device(settings)
        dtype = choose_dtype(settings, device)
        # Gradients underflow in float16.
        self.decoder = load_decoder(base, device, torch.float32 if dtype == torch.float16 else dtype, packed=False)
        self.adapter = Adapter.blank(self.decoder, recipe.rank, recipe.seed)
        self._vocabulary = Vocabulary(base)
        self._recipe, self._sources, self._folder = recipe, sources, folder
        self._weights = [weight.requires_grad_() for weight in self.adapter.weights.values()]
        self._optimiser = torch.optim.AdamW(self._weights, betas=(0.9, 0.98), weight_decay=0.0, fused=True)
        folder.mkdir(parents=True, exist_ok=True)
        self._checkpoint = folder / "checkpoint.safetensors"
        self.step = load_checkpoint(self._checkpoint, self.adapter, self._optimiser) if self._checkpoint.exists() else 0

    def train(self, threads: int = 1) -> Iterator[float]:
        """Yields each step's loss per token. Each of the `threads` works on a pack of its own."""
        recipe = self._recipe
        shares = {name: source.share for name, source in recipe.sources.items()}
        with ThreadPoolExecutor(threads) as pool:
            while self.step < recipe.steps:
                random = Random(f"{recipe.seed}/{self.step}")
                packs = [self._pack(random, shares, held_out=False) for _ in range(recipe.packs_per_step)]
                losses, gradients = zip(*pool.map(self._differentiate, packs), strict=True)
                tokens = sum(len(pack.targets) for pack in packs)
                for weight, parts in zip(self._weights, zip(*gradients, strict=True), strict=True):
                    weight.grad = torch.stack(parts).sum(dim=0) / tokens
                torch.nn.utils.clip_grad_norm_(self._weights, 1.0)
                self._optimiser.param_groups[0]["lr"] = recipe.rate(self.step)
                self._optimiser.step()
                self.step += 1
                if self.step % recipe.checkpoint_steps == 0 or self.step == recipe.steps:
                    save_checkpoint(self._checkpoint, self.adapter, self._optimiser, self.step)
                    self.export({})
                yield sum(losses) / tokens

    @torch.no_grad()
    def validate(self) -> dict[str, float]:
        """Loss per token on each source's held-out part."""
        scores = {}
        for name in self._sources:
            random = Random(name)
            packs = [self._pack(random, {name: 1.0}, held_out=True) for _ in range(self._recipe.validation_packs)]
            loss = sum(float(summed_loss(self.decoder, self.adapter, pack)) for pack in packs)
            scores[f"held-out loss: {name}"] = round(loss / sum(len(pack.targets) for pack in packs), 3)
        return scores

    def export(self, scores: dict[str, float]) -> PromptModel:
        recipe = self._recipe
        card = Card(
            name=recipe.name,
            version=recipe.version,
            base=recipe.base,
            base_fingerprint=self.decoder.fingerprint,
            sources={name: source.credit for name, source in recipe.sources.items()},
            scores=scores,
        )
        return self.adapter.save(card, self._folder)

    def _pack(self, random: Random, shares: dict[str, float], held_out: bool) -> Pack:
        pack = Pack()
        while len(pack.targets) < self._recipe.pack_tokens:
            [name] = random.choices(list(shares), list(shares.values()))
            pack.add(self._sources[name](random, held_out), self._vocabulary, self.decoder)
        return pack

    def _differentiate(self, pack: Pack) -> tuple[float, tuple[Tensor, ...]]:
        loss = summed_loss(self.decoder, self.adapter, pack)
        return loss.item(), torch.autograd.grad(loss, self._weights)
