"""`keywright run` without a service: the scheduler and worker roles, for one job, in this process."""

import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import typer

from keywright.scheduler.inputs import Table
from keywright.scheduler.job import Job, Submission
from keywright.scheduler.jobs import Jobs
from keywright.scheduler.ledger import jobs, leases
from keywright.scheduler.pipeline import compute
from keywright.scheduler.pipeline.cluster import joined_cluster, private_cluster
from keywright.scheduler.preview import deliver
from keywright.scheduler.private_ledger import KEY, PrivateLedger
from keywright.scheduler.progress import noting_failures, progress_display, summary
from keywright.shared.errors import Refused
from keywright.shared.outage import Unavailable
from keywright.shared.registry import Registry
from keywright.shared.settings import Settings

CONTINUE = "The same command continues from the finished documents."
PAIRED_DOCUMENTS = 16  # fewer do not pay for loading the model twice
PAIRED_BASE_BYTES = 10**9  # of its files; a larger base model is held once


class LocalRun:
    def __init__(self, settings: Settings, table: Table) -> None:
        self._began = time.time()
        self._table = table
        self._registry = Registry(settings)
        self._card = self._registry.find(table.options.model, "prompt").card
        compute.engine_settings()  # a bad variable is refused now
        if settings.actors == 0:
            raise Refused("KEYWRIGHT_ACTORS is 0, so nothing would be written. Raise or unset it.")
        self._private = PrivateLedger(settings, self._registry, table.digest(self._card.ref, settings.storage_url))
        self._settings = self._private.settings

    def run(self, output: Path | None) -> Job:
        """Without `output`, the documents are shown."""
        with self._private.opened("keywright run", CONTINUE) as service:
            submit = partial(service.submit, self._table, self._table.options, Submission(idempotency_key=KEY))
            job = self._resume(service) or self._private.submitted(submit)
            timing = None if job.ended else self._generate(service, job)
            job = service.get(job.id)
            if job.error:
                raise Refused(f"{job.error.message} {CONTINUE}")
            notes: list[str] = []
            delivered = deliver(output, noting_failures(service.results(job.id).records(), notes), self._table)
            self._private.remove()
        shards = self._settings.storage_url and f"Shards: {job.manifest}"
        _say("\n".join(filter(None, (timing, summary(job, notes), shards, delivered))))
        return job

    def _resume(self, service: Jobs) -> Job | None:
        with service.ledger.begin() as db:
            leases.expire_all(db)
            earlier = jobs.find(db, KEY)
        if not earlier:
            return None
        files_lost = earlier.error == jobs.LOST_FILES.model_dump()
        if files_lost or not all(self._still_means(ref, pinned) for ref, pinned in earlier.pins.items()):
            service.delete(earlier.id)
            return None
        job = service.retry(earlier.id, new_seed=False) if earlier.error else service.get(earlier.id)
        _say(f"Continuing: {job.counts.finished:,} of {job.counts.total:,} documents are already finished.")
        return job

    def _still_means(self, ref: str, pinned: str) -> bool:
        try:
            return self._registry.find(ref).card.ref == pinned
        except Refused:
            return False

    def _generate(self, service: Jobs, job: Job) -> str | None:
        """Returns how long it took, in words."""
        from keywright.scheduler.pipeline.broker import make_app
        from keywright.scheduler.pipeline.scheduling import start_scheduling

        address = self._settings.ray_address
        base_files = () if address else compute.fetch_base(self._card.base).glob("*.safetensors")
        finished_before = job.counts.finished
        worth_pairing = (
            job.counts.total - finished_before >= PAIRED_DOCUMENTS
            and sum(file.stat().st_size for file in base_files) <= PAIRED_BASE_BYTES
        )
        with ExitStack() as stack:
            stack.enter_context(joined_cluster(address) if address else private_cluster())
            from keywright.scheduler.pipeline.worker import Worker  # imports Ray, so only now

            app = make_app(self._settings)
            worker = Worker(service, app, shared_pool=False, worth_pairing=worth_pairing)
            stack.callback(worker.stop)
            worker.start()
            stack.callback(start_scheduling(service, app).stop)
            with progress_display() as show:
                while not (job := service.get(job.id)).ended:
                    show(job)
                    if fault := worker.fault():
                        raise Unavailable(f"{fault} {CONTINUE}")
                    time.sleep(0.2)
            ready_at = min((actor.ready_at for actor in worker.pool.statuses() if actor.ready_at), default=None)
        if not (ready_at and job.finished_at):
            return None
        written, seconds = job.counts.finished - finished_before, job.finished_at.timestamp() - ready_at
        start_up = f"after {ready_at - self._began:.1f} s of start-up"
        return f"Wrote {written:,} in {seconds:.2f} s, {written / seconds:.2f} a second, {start_up}."


def _say(message: str) -> None:
    typer.echo(message, err=True)
