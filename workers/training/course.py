"""What each stage of a prompt model's training changes, and reads. The base model stays frozen."""

from functools import partial

import torch

from keywright.shared.recipe import Recipe
from keywright.workers.engine.adapter import TRANSFORMATION, Adapter
from keywright.workers.training.examples import Data, Pack
from keywright.workers.training.forward import summed_loss
from keywright.workers.training.learner import Learner
from keywright.workers.training.packing import Packer
from keywright.workers.training.stages import Plan
from keywright.workers.training.threads import Pool
from keywright.workers.training.validation import validate


class PromptCourse:
    def __init__(self, recipe: Recipe, data: Data, packer: Packer, adapter: Adapter) -> None:
        self._recipe, self._data, self._packer, self._adapter = recipe, data, packer, adapter
        self.weights, self.device, self.report = adapter.weights, packer.decoder.embedding.device, data.report

    def learner(self, plan: Plan) -> Learner:
        decoder, adapter = self._packer.decoder, self._in_use(plan)
        for weight in self.weights.values():
            weight.requires_grad_(False)
        trained = adapter.weights
        if plan.stage == "transformation":
            shape = (len(decoder.blocks), 2, decoder.kv_heads, decoder.head_size)
            trained = {TRANSFORMATION: self.weights.setdefault(TRANSFORMATION, torch.zeros(shape, device=self.device))}
        return Learner(trained, partial(summed_loss, decoder, adapter, keyword_weight=self._recipe.keyword_weight))

    def packs(self, plan: Plan, position: int, count: int) -> tuple[list[Pack], int]:
        return self._packer.fill(self._data.train, position, count, plan.shape, self._recipe.random_wording)

    def validate(self, plan: Plan, pool: Pool) -> tuple[float, float]:
        scores = validate(self._packer, self._in_use(plan), self._data, self._recipe.validation_packs, plan.shape, pool)
        return scores.loss, scores.coverage

    def _in_use(self, plan: Plan) -> Adapter:
        return self._adapter if plan.stage == "transformation" else self._adapter.without_transformation()
