"""`keywright train` without a service: one training job, tended by this process."""

import hashlib
import sys
import time
from collections.abc import Sequence
from contextlib import ExitStack

import typer

from keywright.scheduler.inputs.samples import DataFile
from keywright.scheduler.job import Job
from keywright.scheduler.jobs import Jobs
from keywright.scheduler.ledger import trainings
from keywright.scheduler.pipeline import compute
from keywright.scheduler.pipeline.cluster import joined_cluster, private_cluster
from keywright.scheduler.private_ledger import KEY, PrivateLedger
from keywright.scheduler.training.display import watch_training
from keywright.scheduler.training.intake import fetched, submit_files
from keywright.scheduler.training.request import TrainingRequest
from keywright.scheduler.training.tender import Tender
from keywright.shared.errors import Refused
from keywright.shared.registry import Registry
from keywright.shared.settings import Settings

CONTINUE = "The same command continues from the last checkpoint."


def train_locally(settings: Settings, request: TrainingRequest, files: Sequence[DataFile]) -> Job:
    """Returns the completed job."""
    settings.make_home()
    compute.engine_settings()  # a bad variable is refused now
    plan = request.plan(registry := Registry(settings))
    objects = [uri.removeprefix("s3://").partition("/")[::2] for uri in request.data]
    with fetched(objects, sys.maxsize) as copies:
        files = [*files, *copies]
        key = request.key([file.path for file in files], plan.parent if plan.kind == "prompt" else plan.base)
        digest = hashlib.sha256(f"{key}{settings.storage_url}".encode()).hexdigest()
        private = PrivateLedger(settings.model_copy(update={"trainings": 1}), registry, digest)
        keyed = request.model_copy(update={"idempotency_key": KEY})
        with private.opened("keywright train", CONTINUE) as service:
            job = _resume(service) or private.submitted(lambda: submit_files(service, keyed, files, sys.maxsize))
            try:
                job = job if job.ended else _train(service, job, plan.base)
                failure = job.error and job.error.message
            except Refused as refusal:
                failure = str(refusal)
            if failure and job.training and job.training.progress:
                raise Refused(f"{failure} {CONTINUE}")
            service.delete(job.id)
            private.remove()
    if failure:
        raise Refused(failure)
    return job


def _resume(service: Jobs) -> Job | None:
    with service.ledger.begin() as db:
        trainings.free_all(db)
    if job := service.find(KEY):
        typer.echo("Continuing an earlier training from its last checkpoint.", err=True)
    return service.retry(job.id) if job and job.error else job


def _train(service: Jobs, job: Job, base: str) -> Job:
    def poll() -> Job:
        time.sleep(0.2)
        return service.get(job.id)

    if not (address := service.settings.ray_address):
        compute.fetch_base(base)
    with ExitStack() as stack:
        stack.enter_context(joined_cluster(address) if address else private_cluster(jobs_api=True))
        from keywright.scheduler.training.ray_jobs import RayJobs  # imports Ray, so only now

        tender = Tender(service, RayJobs(), beside_actors=bool(address))
        stack.callback(tender.stop, leave_running=False)
        tender.start()
        return watch_training(job, poll)
