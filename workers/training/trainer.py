"""The loop that takes a prompt model through its stages. The base model stays frozen."""

import time
from collections.abc import Iterator, Mapping

import torch
from torch import Tensor

from keywright.shared.recipe import Recipe
from keywright.shared.training import Progress, Validation
from keywright.workers.engine.adapter import TRANSFORMATION, Adapter
from keywright.workers.training.checkpoint import State, read_checkpoint, write_checkpoint
from keywright.workers.training.contracts import Checkpoints, Team
from keywright.workers.training.examples import Data
from keywright.workers.training.learner import Learner
from keywright.workers.training.packing import Packer
from keywright.workers.training.stages import Plan
from keywright.workers.training.threads import Pool
from keywright.workers.training.validation import validate

_LOSS_MEMORY = 0.9


class Trainer:
    """Changes `adapter` in place. Every worker of the team takes the same decisions, by rank 0's clock and scores."""

    def __init__(
        self, recipe: Recipe, data: Data, packer: Packer, adapter: Adapter, checkpoints: Checkpoints, team: Team
    ) -> None:
        self._recipe, self._data, self._packer, self._adapter = recipe, data, packer, adapter
        self._checkpoints, self._team = checkpoints, team
        self._packs = max(recipe.packs_per_step, team.size)
        self._state = State()
        self._clock = time.monotonic()

    def train(self, plans: list[Plan], pool: Pool) -> Iterator[Progress]:
        """Continues from the checkpoint, if there is one."""
        tensors: dict[str, Tensor] = {}
        if saved := self._checkpoints.read():
            self._state, tensors = read_checkpoint(saved)
            device = self._packer.decoder.embedding.device
            self._adapter.weights |= {name: tensor.to(device) for name, tensor in tensors.items() if "/" not in name}
        del saved
        state = self._state
        for plan in plans[state.stage :]:
            for _ in self._run_stage(plan, self._learner(plan, tensors), pool):
                yield self._progress(plans)
            tensors = {}
            state.stage += 1
            state.step, state.stale, state.loss, state.stage_began = 0, 0, None, state.seconds

    def _learner(self, plan: Plan, saved: Mapping[str, Tensor]) -> Learner:
        decoder = self._packer.decoder
        if plan.stage == "transformation":
            shape = (len(decoder.blocks), 2, decoder.kv_heads, decoder.head_size)
            self._adapter.weights.setdefault(TRANSFORMATION, torch.zeros(shape, device=decoder.embedding.device))
            learner = Learner(decoder, self._adapter, [TRANSFORMATION], self._recipe.keyword_weight)
        else:
            plain = self._adapter.without_transformation()
            learner = Learner(decoder, plain, plain.weights, self._recipe.keyword_weight)
        if saved:
            learner.restore(saved)
        return learner

    def _run_stage(self, plan: Plan, learner: Learner, pool: Pool) -> Iterator[None]:
        recipe, state = self._recipe, self._state
        if not state.step:
            self._validate(plan, learner, pool)
            yield
        while not self._stage_over(plan):
            packs, state.position = self._packer.fill(
                self._data.train, state.position, self._packs, plan.shape, recipe.random_wording
            )
            loss = learner.learn(packs, plan.rate(state.step, self._share_done(plan)), self._team, pool)
            state.loss = loss if state.loss is None else _LOSS_MEMORY * state.loss + (1 - _LOSS_MEMORY) * loss
            state.step += 1
            now = time.monotonic()
            [state.seconds], self._clock = self._agreed(state.seconds + now - self._clock), now
            if state.step % plan.validation_steps == 0 or self._stage_over(plan):
                self._validate(plan, learner, pool)
            if not self._team.rank and (state.step % recipe.checkpoint_steps == 0 or self._stage_over(plan)):
                self._checkpoints.write(write_checkpoint(state, self._adapter.weights | learner.tensors()))
            yield
        learner.return_to_kept()

    def _validate(self, plan: Plan, learner: Learner, pool: Pool) -> None:
        """Progress is a higher coverage or a lower loss than ever before. Coverage alone is soon at its ceiling."""
        state, loss, coverage = self._state, 0.0, 0.0
        if not self._team.rank:
            packs = self._recipe.validation_packs
            scores = validate(self._packer, learner.adapter, self._data, packs, plan.shape, pool)
            loss, coverage = scores.loss, scores.coverage
        loss, coverage = (round(score, 4) for score in self._agreed(loss, coverage))
        earlier = [validation for validation in state.validations if validation.stage == plan.stage]
        if all(coverage > other.coverage for other in earlier) or all(loss < other.loss for other in earlier):
            learner.keep()
            state.stale = 0
        else:
            state.stale += 1
        state.validations.append(
            Validation(stage=plan.stage, step=state.step, seconds=round(state.seconds, 1), loss=loss, coverage=coverage)
        )

    def _stage_over(self, plan: Plan) -> bool:
        return self._share_done(plan) >= 1 or self._state.stale == self._recipe.patience

    def _share_done(self, plan: Plan) -> float:
        state, minutes = self._state, self._recipe.max_minutes
        by_time = (state.seconds - state.stage_began) / (60 * minutes * plan.share) if minutes else 0
        return min(1.0, max(state.step / plan.steps, by_time))

    def _progress(self, plans: list[Plan]) -> Progress:
        state, plan = self._state, plans[self._state.stage]
        within = 1 if self._stage_over(plan) else self._share_done(plan)
        done = sum(earlier.share for earlier in plans[: state.stage]) + plan.share * within
        return Progress(
            stage=plan.stage,
            step=state.step,
            share_done=round(done, 4),
            loss=state.loss and round(state.loss, 4),
            eta_seconds=round(state.seconds * (1 - done) / done) if done else None,
            validations=tuple(state.validations),
            data=self._data.report,
        )

    def _agreed(self, *values: float) -> list[float]:
        """Rank 0's."""
        shared = torch.tensor(values, device=self._packer.decoder.embedding.device) * (self._team.rank == 0)
        self._team.add_up(shared)
        return shared.tolist()
