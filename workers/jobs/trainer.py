"""The Ray actor for one worker of a training. The driver imports this, so torch is imported only in the actor."""

import os
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import ray

from keywright.shared.catalog import ModelFiles
from keywright.shared.errors import Refused
from keywright.shared.logging import describe_crash
from keywright.shared.node_models import NodeModels
from keywright.shared.outage import patiently
from keywright.shared.settings import from_environment
from keywright.shared.storage import open_storage
from keywright.shared.training_files import TrainingFiles
from keywright.shared.training_job import Attempt, Outcome, Trained
from keywright.workers.jobs.keeper import Keeper
from keywright.workers.settings import EngineSettings


class Trainer:
    def __init__(self, attempt_json: str, rank: int) -> None:
        self._attempt, self._rank = Attempt.model_validate_json(attempt_json), rank
        self._seat = self._attempt.seats[rank]
        os.environ.update(self._attempt.environment, OMP_NUM_THREADS=str(self._seat.threads))
        if (gpu := self._seat.gpu) is not None:
            visible = os.environ.get("CUDA_VISIBLE_DEVICES")
            os.environ["CUDA_VISIBLE_DEVICES"] = visible.split(",")[gpu] if visible else str(gpu)
        if self._seat.niceness:
            os.nice(self._seat.niceness)  # before torch starts its threads, which inherit it
            # On shared cores, a thread that spins for its partner wastes the little time that it is given.
            os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
        self._files = TrainingFiles(open_storage(self._attempt.storage), self._attempt.job)

    def host_meeting(self) -> str:
        from keywright.workers.jobs.team import Meeting

        self._meeting = Meeting.host()
        return self._meeting.address

    def train(self, meeting: str | None) -> bool:
        """Returns whether this worker did its part. No error reaches Ray, which would log its message."""
        keeper = Keeper(self._files, self._attempt.id)
        try:
            outcome = self._train(keeper, meeting)
        except Refused as refusal:
            outcome = Outcome(refusal=str(refusal))
        except Exception as error:
            outcome = Outcome(crash=repr(error), trace=describe_crash(error))
        if outcome:
            keeper.conclude(outcome)
        return not outcome or bool(outcome.trained)

    def _train(self, keeper: Keeper, meeting: str | None) -> Outcome | None:
        import torch

        from keywright.workers.jobs.team import Meeting
        from keywright.workers.training.contracts import Team

        torch.set_num_threads(self._seat.threads)
        attempt, plan, team = self._attempt, self._attempt.plan, Team()
        if meeting:
            team = (Meeting.visit(meeting) if self._rank else self._meeting).form_team(self._rank, plan.workers)
        samples = patiently(self._files.read_samples)
        if not self._rank:
            keeper.start()
        models = NodeModels(attempt.registry, from_environment(EngineSettings).models_dir)
        start = patiently(partial(models.open, plan.parent, attempt.parent_stored)) if plan.parent else None
        with TemporaryDirectory(prefix="keywright-", dir=ray.get_runtime_context().get_temp_dir()) as folder:
            model: ModelFiles | None
            if plan.kind == "discriminator":
                from keywright.workers.training.discriminators.session import train_discriminator

                model = train_discriminator(plan.recipe, samples, Path(folder), keeper, keeper.report)
            else:
                from keywright.workers.training.session import train_prompt_model

                model = train_prompt_model(plan.recipe, samples, start, Path(folder), keeper, keeper.report, team)
            if not model:
                return None
            weights = patiently(partial(models.registry.store_weights, model))
        return Outcome(trained=Trained(card=model.card, weights=weights))
