"""Which stages a training has, and the learning rate within each."""

import math
from dataclasses import dataclass
from typing import Literal

from keywright.shared.recipe import Recipe, Schedule
from keywright.shared.training import Stage

# Without C, a base with absolute positions learns prompts only for the start of a text. C itself needs long texts.
Shape = Literal["as written", "single sentences", "one long text"]

_PASSES = 3
_MIN_STEPS = 30
_TOKENS_IN_WORD = 1.35
_TRANSFORMATION_SHARE = 0.25  # of the time; and of the steps, unless the recipe gives them
_RATES = {"adapter": 1.5e-3, "clone": 1e-4, "transformation": 2e-2}


@dataclass(frozen=True)
class Plan:
    stage: Stage
    shape: Shape
    schedule: Schedule
    steps: int
    peak_rate: float
    validation_steps: int
    share: float  # of the whole training

    def rate(self, step: int, share_done: float) -> float:
        warm_up = (step + 1) / max(1, self.schedule.warmup_steps)
        return self.peak_rate * min(1.0, warm_up, (1 - share_done) / self.schedule.decay_share)


def plan_stages(recipe: Recipe, words: int | None, *, new: bool, absolute: bool, transformed: bool) -> list[Plan]:
    """For a model that is `new` or fine-tuned, on a base with `absolute` positions, that is `transformed` already."""
    pass_steps = math.ceil(words * _TOKENS_IN_WORD / (recipe.packs_per_step * recipe.pack_tokens)) if words else None
    steps = recipe.steps or max(_MIN_STEPS, _PASSES * (pass_steps or 0))
    # Little data is soon learnt by heart, so it is validated after each pass.
    every = min(recipe.validation_steps, max(5, pass_steps or recipe.validation_steps))
    second = Schedule() if recipe.transformation == "auto" and new and absolute else recipe.transformation
    share = _TRANSFORMATION_SHARE if isinstance(second, Schedule) else 0
    shape: Shape = "single sentences" if absolute and (share or transformed) else "as written"
    rate = recipe.learning_rate or _RATES[recipe.prompt_model]
    plans = [Plan("prompt model" if new else "fine-tuning", shape, recipe, steps, rate, every, 1 - share)]
    if isinstance(second, Schedule):
        steps = second.steps or max(_MIN_STEPS, round(steps * share))
        rate = second.learning_rate or _RATES["transformation"]
        plans.append(Plan("transformation", "one long text", second, steps, rate, every, share))
    return plans
