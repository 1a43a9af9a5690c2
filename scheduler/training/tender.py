"""Runs queued trainings as Ray jobs, starts them again when they die, and registers what they make.

Any number of workers may do this at once. Each step is safe to repeat, by this worker or by one that takes over.
"""

import secrets
from collections.abc import Mapping
from contextlib import suppress
from typing import Protocol

import structlog

from keywright.scheduler.jobs import Jobs
from keywright.scheduler.ledger import jobs, trainings
from keywright.scheduler.ledger.database import Now
from keywright.scheduler.ledger.trainings import Slot
from keywright.scheduler.pipeline import compute
from keywright.scheduler.pipeline.loops import Loops
from keywright.scheduler.training.seats import plan_seats
from keywright.shared.errors import Refused
from keywright.shared.outage import Unavailable
from keywright.shared.records import Failure
from keywright.shared.training import Progress
from keywright.shared.training_files import TrainingFiles
from keywright.shared.training_job import Attempt, Outcome, Plan, Trained

log = structlog.get_logger(__name__)

_DIED = "its process ended. Check that the Ray nodes have enough memory and can use the storage"


class Cluster(Protocol):
    """The part of `RayJobs` that is used here."""

    @property
    def address(self) -> str: ...

    def nodes(self) -> Mapping[str, Mapping[str, float]]: ...

    def submit(self, attempt: Attempt) -> None: ...

    def ending(self, attempt: str) -> str | None: ...

    def stop(self, attempt: str) -> bool: ...


class Tender:
    def __init__(self, service: Jobs, cluster: Cluster, *, beside_actors: bool) -> None:
        self._id = secrets.token_hex(16)
        self._service, self._ledger, self._settings = service, service.ledger, service.settings
        self._cluster, self._beside_actors = cluster, beside_actors
        self._engine_settings = compute.engine_settings()
        self._loops = Loops()
        self._held: list[Slot] = []

    def start(self) -> None:
        self._loops.start("trainings", self.step, idle_pause=0.5)
        self._loops.start("training leases", self._renew, idle_pause=min(2, self._settings.lease_seconds / 4))

    def stop(self, *, leave_running: bool) -> None:
        """Hands the trainings over at once, and at no cost in attempts."""
        self._loops.stop()
        with suppress(Unavailable):
            with self._ledger.begin() as db:
                held = trainings.hold(db, self._id, 0, 0)
            for slot in held:
                if slot.attempt and not leave_running and not self._files(slot).read_outcome(slot.attempt):
                    self._files(slot).allow(None)
                    with self._ledger.begin() as db:
                        trainings.change(db, slot, attempt=None)
            with self._ledger.begin() as db:
                trainings.renew(db, self._id, -1)

    def step(self) -> None:
        with self._ledger.begin() as db:
            self._held = trainings.hold(db, self._id, self._settings.trainings, self._settings.lease_seconds)
        for slot in self._held:
            self._tend(slot)

    def _renew(self) -> None:
        if self._held:
            with self._ledger.begin() as db:
                trainings.renew(db, self._id, self._settings.lease_seconds)

    def _tend(self, slot: Slot) -> None:
        with self._ledger.begin() as db:
            job = trainings.active_job(db, slot)
        if not job:
            self._wind_up(slot)
        elif slot.attempt:
            self._watch(slot, slot.attempt, job)
        else:
            self._begin(slot, job)

    def _begin(self, slot: Slot, job: jobs.JobRow) -> None:
        begun = slot._replace(attempt=(name := f"keywright-{job.id}-{secrets.token_hex(4)}"))
        try:
            attempt = self._attempt(name, job)
            with self._ledger.begin() as db:
                if not (trainings.active_job(db, slot) and trainings.change(db, slot, attempt=name)):
                    return
            slot = begun
            self._files(slot).allow(name)
            self._cluster.submit(attempt)
        except Refused as refusal:
            with self._ledger.begin() as db:
                trainings.change(db, begun, attempt=None)
            self._fail(slot._replace(attempt=None), Failure(code="refused", message=str(refusal)))
        except Unavailable:  # an outage costs no attempt
            with self._ledger.begin() as db:
                trainings.change(db, begun, attempt=None)
            raise
        else:
            with self._ledger.begin() as db:
                if trainings.active_job(db, slot):
                    started = job.started_at or Now()
                    jobs.change(db, job.id, status="running", started_at=started, attempts=job.attempts + 1)
            log.info("training started", job=job.id, ray_job=name, attempt=job.attempts + 1)

    def _attempt(self, name: str, job: jobs.JobRow) -> Attempt:
        plan, engine = Plan.model_validate(job.plan), self._engine_settings
        nodes, given = self._cluster.nodes(), engine.model_dump(mode="json", exclude_unset=True, exclude_none=True)
        return Attempt(
            id=name,
            job=job.id,
            plan=plan,
            parent_stored=bool(plan.parent and self._service.registry.find(plan.parent).weights),
            seats=plan_seats(self._settings, plan.workers, engine.device, nodes, beside_actors=self._beside_actors),
            ray_address=self._cluster.address,
            storage=self._settings.storage_location,
            registry=self._service.registry.location,
            environment={f"KEYWRIGHT_{setting.upper()}": str(value) for setting, value in given.items()},
        )

    def _watch(self, slot: Slot, attempt: str, job: jobs.JobRow) -> None:
        files, ending = self._files(slot), None
        if not (outcome := files.read_outcome(attempt)):
            self._note(slot, job, files.read_progress(attempt))
            if not (ending := self._cluster.ending(attempt)):
                return
            outcome = files.read_outcome(attempt) or Outcome(crash=_DIED)  # it may have come with the end
        self._note(slot, job, outcome.progress)
        if outcome.trained:
            self._register(slot, job, outcome.trained)
        elif outcome.refusal:
            self._fail(slot, Failure(code="refused", message=outcome.refusal))
        else:
            log.warning("training interrupted", job=job.id, ray_job=attempt, trace=outcome.trace or ending)
            self._count_loss(slot, str(outcome.crash))

    def _note(self, slot: Slot, job: jobs.JobRow, progress: Progress | None) -> None:
        if progress and (latest := progress.model_dump(mode="json")) != job.progress:
            with self._ledger.begin() as db:
                if trainings.active_job(db, slot):
                    jobs.change(db, job.id, progress=latest)

    def _count_loss(self, slot: Slot, cause: str) -> None:
        if (losses := slot.losses + 1) >= self._settings.training_attempts:
            message = f"The training was interrupted {losses} times. The last cause: {cause}."
            self._fail(slot, Failure(code="crashed", message=message))
            return
        with self._ledger.begin() as db:
            trainings.change(db, slot, attempt=None, losses=losses)

    def _register(self, slot: Slot, job: jobs.JobRow, trained: Trained) -> None:
        try:
            version = self._service.registry.register(job.plan["name"], trained.card, trained.weights, job.id)
        except Refused as refusal:  # a model of the other kind has taken the name meanwhile
            self._fail(slot, Failure(code="refused", message=str(refusal)))
            return
        self._files(slot).delete_checkpoint()
        with self._ledger.begin() as db:
            jobs.change(db, job.id, model=version.card.ref)  # it exists now, even if a cancel came meanwhile
            if trainings.active_job(db, slot):
                jobs.close(db, job, manifest=None)
                trainings.free(db, slot)
        log.info("model registered", job=job.id, model=version.card.ref)

    def _fail(self, slot: Slot, failure: Failure) -> None:
        with self._ledger.begin() as db:
            if trainings.active_job(db, slot):
                jobs.stop(db, slot.job, failure)
        log.error("training failed", job=slot.job, code=failure.code)

    def _wind_up(self, slot: Slot) -> None:
        """Frees the slot of a job that has ended, once nothing can write to its files any more."""
        with self._ledger.begin() as db:
            if not trainings.change(db, slot, worker=self._id):
                return
        if slot.attempt:
            self._files(slot).allow(None)
            if not self._cluster.stop(slot.attempt):
                return
        with self._ledger.begin() as db:
            deleted = not jobs.lock(db, slot.job)
        if deleted:
            self._service.archive.purge(slot.job)
        with self._ledger.begin() as db:
            trainings.free(db, slot)

    def _files(self, slot: Slot) -> TrainingFiles:
        return TrainingFiles(self._service.storage, slot.job)
