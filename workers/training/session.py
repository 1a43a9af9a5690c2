"""One training, from its data to a saved prompt model."""

from collections.abc import Callable, Sequence
from pathlib import Path

import torch

from keywright.shared.catalog import Card, ModelFiles
from keywright.shared.errors import Refused
from keywright.shared.recipe import Recipe
from keywright.shared.training import Progress, Sample
from keywright.workers.engine.adapter import Adapter
from keywright.workers.engine.decoder import Decoder
from keywright.workers.engine.families import load_decoder
from keywright.workers.engine.loading import fetch_base
from keywright.workers.engine.precision import choose_device, choose_dtype, uses_int8
from keywright.workers.engine.vocabulary import Vocabulary
from keywright.workers.settings import EngineSettings
from keywright.workers.training.contracts import ALONE, Checkpoints, Team
from keywright.workers.training.course import PromptCourse
from keywright.workers.training.examples import Data
from keywright.workers.training.packing import Packer
from keywright.workers.training.samples import open_samples
from keywright.workers.training.stages import plan_stages
from keywright.workers.training.threads import side_by_side
from keywright.workers.training.trainer import Trainer
from keywright.workers.training.validation import validate


def train_prompt_model(
    recipe: Recipe,
    samples: Sequence[Sample],
    start: ModelFiles | None,
    output: Path,
    checkpoints: Checkpoints,
    report: Callable[[Progress], None],
    team: Team = ALONE,
) -> ModelFiles | None:
    """Only rank 0 reports, and gets the model. Its card is still to be given a name and a version."""
    return Session(recipe, open_samples(samples, recipe.seed), start).run(output, checkpoints, report, team)


class Session:
    def __init__(self, recipe: Recipe, data: Data, start: ModelFiles | None = None) -> None:
        base = start.card.base if start else recipe.base
        assert base
        settings = EngineSettings()
        folder, device = fetch_base(base, settings), choose_device(settings)
        dtype, int8 = choose_dtype(settings, device), uses_int8(settings, device)
        # Gradients underflow in float16.
        self.decoder = load_decoder(folder, device, torch.float32 if dtype == torch.float16 else dtype, int8)
        self.adapter = _starting_adapter(recipe, start, self.decoder)
        self._recipe = recipe.model_copy(update={"prompt_model": "clone" if self.adapter.rank is None else "adapter"})
        self._data, self._new = data, not start
        self._packer = Packer(Vocabulary(folder), self.decoder, recipe.pack_tokens)
        self.card = Card(
            name="unnamed",
            version=0,
            base=base,
            base_fingerprint=self.decoder.fingerprint,
            tokenizer=self._packer.vocabulary.fingerprint,
            parent=start and start.card.ref,
            data_digest=data.digest,
            sentence_facts=data.sentence_facts or (start and start.card.sentence_facts),
            takes_offers=data.offers or bool(start and start.card.takes_offers),
            sources={**(start.card.sources if start else {}), **data.credits},
        )

    def run(
        self, output: Path, checkpoints: Checkpoints, report: Callable[[Progress], None], team: Team = ALONE
    ) -> ModelFiles | None:
        recipe, data = self._recipe, self._data
        absolute, transformed = self.decoder.frequencies is None, self.adapter.transformation is not None
        plans = plan_stages(recipe, data.words, new=self._new, absolute=absolute, transformed=transformed)
        own_packs = max(1, recipe.packs_per_step // team.size)
        with side_by_side(own_packs if self.decoder.embedding.is_cpu else 1) as pool:
            course = PromptCourse(recipe, data, self._packer, self.adapter)
            for progress in Trainer(recipe, course, checkpoints, team).train(plans, pool):
                if not team.rank:
                    report(progress)
            if team.rank:
                return None
            final = validate(self._packer, self.adapter, data, recipe.validation_packs, "as written", pool)
        scores = {f"held-out loss: {name}": round(loss, 3) for name, loss in final.losses.items()}
        scores["held-out coverage"] = round(final.coverage, 3)
        return self.adapter.save(self.card.model_copy(update={"scores": scores}), output)


def _starting_adapter(recipe: Recipe, start: ModelFiles | None, decoder: Decoder) -> Adapter:
    rank = recipe.rank if recipe.prompt_model == "adapter" else None
    if not start:
        return Adapter.blank(decoder, rank, recipe.seed)
    adapter = Adapter.load(start, decoder, torch.float32)
    usual = Recipe()
    if rank != adapter.rank and (recipe.prompt_model, recipe.rank) != (usual.prompt_model, usual.rank):
        raise Refused(
            f"Fine-tuning keeps the `prompt_model` and `rank` of {start.card.ref}. "
            "Take them out of the recipe, or start a new model with --base."
        )
    return adapter
