"""The loop that takes a prompt model or a discriminator through its stages."""

import time
from collections.abc import Iterator, Sequence
from typing import Any, Protocol

import torch
from torch import Tensor

from keywright.shared.recipe import Recipe
from keywright.shared.training import DataReport, Progress, Validation
from keywright.workers.training.checkpoint import State, read_checkpoint, write_checkpoint
from keywright.workers.training.contracts import Checkpoints, Team
from keywright.workers.training.learner import Learner
from keywright.workers.training.stages import Plan
from keywright.workers.training.threads import Pool

_LOSS_MEMORY = 0.9


class Course(Protocol):
    """What is trained, and on what."""

    weights: dict[str, Tensor]  # a checkpoint's tensors replace them
    device: torch.device
    report: DataReport

    def learner(self, plan: Plan) -> Learner: ...

    def packs(self, plan: Plan, position: int, count: int) -> tuple[Sequence[Any], int]:
        """And the position in the data after them."""

    def validate(self, plan: Plan, pool: Pool) -> tuple[float, float]:
        """The held-out loss, and the coverage or accuracy."""


class Trainer:
    """Changes the weights in place. Every worker of the team takes the same decisions, by rank 0's clock and scores."""

    def __init__(self, recipe: Recipe, course: Course, checkpoints: Checkpoints, team: Team) -> None:
        self._recipe, self._course, self._checkpoints, self._team = recipe, course, checkpoints, team
        self._packs = max(recipe.packs_per_step, team.size)
        self._state = State()
        self._clock = time.monotonic()

    def train(self, plans: list[Plan], pool: Pool) -> Iterator[Progress]:
        """Continues from the checkpoint, if there is one."""
        tensors: dict[str, Tensor] = {}
        if saved := self._checkpoints.read():
            self._state, tensors = read_checkpoint(saved)
            device = self._course.device
            self._course.weights |= {name: tensor.to(device) for name, tensor in tensors.items() if "/" not in name}
        del saved
        state = self._state
        for plan in plans[state.stage :]:
            learner = self._course.learner(plan)
            if tensors:
                learner.restore(tensors)
            for _ in self._run_stage(plan, learner, pool):
                yield self._progress(plans)
            tensors = {}
            state.stage += 1
            state.step, state.stale, state.loss, state.stage_began = 0, 0, None, state.seconds

    def _run_stage(self, plan: Plan, learner: Learner, pool: Pool) -> Iterator[None]:
        recipe, state = self._recipe, self._state
        if not state.step:
            self._validate(plan, learner, pool)
            yield
        while not self._stage_over(plan):
            packs, state.position = self._course.packs(plan, state.position, self._packs)
            loss = learner.learn(packs, plan.rate(state.step, self._share_done(plan)), self._team, pool)
            state.loss = loss if state.loss is None else _LOSS_MEMORY * state.loss + (1 - _LOSS_MEMORY) * loss
            state.step += 1
            now = time.monotonic()
            [state.seconds], self._clock = self._agreed(state.seconds + now - self._clock), now
            if state.step % plan.validation_steps == 0 or self._stage_over(plan):
                self._validate(plan, learner, pool)
            if not self._team.rank and (state.step % recipe.checkpoint_steps == 0 or self._stage_over(plan)):
                self._checkpoints.write(write_checkpoint(state, self._course.weights | learner.tensors()))
            yield
        learner.return_to_kept()

    def _validate(self, plan: Plan, learner: Learner, pool: Pool) -> None:
        """Progress is a higher score or a lower loss than ever before. The score alone is soon at its ceiling."""
        state, name = self._state, "accuracy" if plan.stage == "discriminator" else "coverage"
        measured = (0.0, 0.0) if self._team.rank else self._course.validate(plan, pool)
        loss, score = (round(value, 4) for value in self._agreed(*measured))
        earlier = [validation for validation in state.validations if validation.stage == plan.stage]
        if all(score > getattr(other, name) for other in earlier) or all(loss < other.loss for other in earlier):
            learner.keep()
            state.stale = 0
        else:
            state.stale += 1
        state.validations.append(
            Validation(stage=plan.stage, step=state.step, seconds=round(state.seconds, 1), loss=loss, **{name: score})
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
            data=self._course.report,
        )

    def _agreed(self, *values: float) -> list[float]:
        """Rank 0's."""
        shared = torch.tensor(values, device=self._course.device) * (self._team.rank == 0)
        self._team.add_up(shared)
        return shared.tolist()
