"""Everything that a caller can do with jobs. HTTP, the queue entry and `run` are shells over this.

Every method blocks, is safe from any thread, and raises `Unavailable` while the ledger or the storage is down.
"""

import hashlib
import secrets
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import count, islice
from typing import Any, NamedTuple

import structlog

from keywright.scheduler.archive import Archive
from keywright.scheduler.job import ACTIVE, Conflict, Job, JobPage, NoSuchJob, Submission
from keywright.scheduler.job_view import job_view
from keywright.scheduler.ledger import jobs, webhooks
from keywright.scheduler.ledger.blocks import BLOCK_ROWS
from keywright.scheduler.ledger.database import open_ledger
from keywright.shared.attributes import bare_name, overlaid
from keywright.shared.columns import COLUMN_OPTIONS
from keywright.shared.errors import Refused
from keywright.shared.option_layers import layer_options
from keywright.shared.options import Options
from keywright.shared.outage import Unavailable
from keywright.shared.pinning import Pinner, renamed
from keywright.shared.records import Document, Failure, Record
from keywright.shared.registry import Registry
from keywright.shared.settings import Settings
from keywright.shared.storage import open_storage

log = structlog.get_logger(__name__)


class Results(NamedTuple):
    cursor: str  # as `after`, gives the records that finish later than these
    lines: Iterator[str]  # one Record as JSON in each, without a line break; read from storage as they are taken

    def records(self) -> Iterator[Record]:
        return map(Record.model_validate_json, self.lines)


class Jobs:
    def __init__(self, settings: Settings, registry: Registry | None = None) -> None:
        if not settings.storage_url:
            settings.make_home()
        self.settings = settings
        self.storage = open_storage(settings.storage_location)
        self.registry = registry or Registry(settings)
        self.ledger = open_ledger(settings)
        self.archive = Archive(self.ledger, self.storage)

    def submit(self, documents: Iterable[Document], options: Options, submission: Submission | None = None) -> Job:
        """Streams the documents into storage."""
        submission = submission or Submission()
        pinner = Pinner(self.registry, options, keep=True)

        def store(job_id: str) -> dict[str, Any]:
            total, fingerprint = self._store(job_id, map(pinner.vetted, documents), submission)
            pinned = {"model": pinner.pins[options.model], "pins": pinner.pins}
            return {"total": total, "fingerprint": fingerprint, "seed": options.seed, **pinned}

        return self.accept(store, submission)

    def accept(self, store: Callable[[str], dict[str, Any]], submission: Submission) -> Job:
        """Records a job once `store` has written its input and returned its columns. An error leaves nothing behind.

        A repeated idempotency key gives the first job, or `Conflict` if the request differs.
        """
        job_id = _new_id()
        try:
            values = store(job_id)
        except BaseException:
            with suppress(Unavailable):
                self.archive.delete_files(job_id)
            raise
        with self.ledger.begin() as db:
            job = jobs.create(db, id=job_id, status="queued", **values, **_columns(submission))
        if job.id == job_id:
            log.info("job submitted", job=job_id, kind=job.kind, documents=job.total, model=job.model)
        else:
            self.archive.delete_files(job_id)
            if job.fingerprint != values["fingerprint"]:
                raise Conflict(f"This idempotency key belongs to job {job.id}, a different request. Use a new key.")
        return job_view(job)

    def record_refusal(self, reason: str, submission: Submission) -> Job:
        """A failed job that carries the reason, for a caller who gets no reply. A job that has the key is kept."""
        with self.ledger.begin() as db:
            job = jobs.create(db, id=(job_id := _new_id()), status="queued", fingerprint="", **_columns(submission))
            if job.id == job_id:
                jobs.stop(db, job_id, Failure(code="refused", message=reason))
            return job_view(jobs.get(db, job.id))

    def get(self, job_id: str) -> Job:
        """Reads one row, whatever the job's size."""
        with self.ledger.begin() as db:
            return job_view(jobs.get(db, job_id))

    def find(self, idempotency_key: str) -> Job | None:
        with self.ledger.begin() as db:
            job = jobs.find(db, idempotency_key)
        return job_view(job) if job else None

    def page(self, limit: int = 50, cursor: str | None = None, kind: str | None = None) -> JobPage:
        """Newest first."""
        if cursor and not cursor.isalnum():
            raise Refused("This is not a cursor. Pass the `next_cursor` of the page before.")
        with self.ledger.begin() as db:
            found = [job_view(job) for job in jobs.newest(db, limit + 1, cursor, kind)]
        return JobPage(jobs=found[:limit], next_cursor=found[limit - 1].id if len(found) > limit else None)

    def results(self, job_id: str, after: str | None = None) -> Results:
        """The finished records in input order: all of them, or those that finished after the cursor."""
        if after and not (after.isascii() and after.isdigit() and len(after) < 19):
            raise Refused("This is not a cursor. Pass the one that came with the last results, or 0.")
        with self.ledger.begin() as db:
            job = jobs.get(db, job_id)
        if job.kind == "training":
            raise Conflict(f"Job {job_id} is a training and has no records. `keywright status` names its model.")
        return Results(str(job.sequence), self.archive.lines(job, int(after or 0)))

    def cancel(self, job_id: str) -> Job:
        """Takes effect at once. A job that has ended is left as it is."""
        with self.ledger.begin() as db:
            jobs.stop(db, jobs.get(db, job_id).id)
            return job_view(jobs.get(db, job_id))

    def retry(self, job_id: str, options: Options | None = None, *, new_seed: bool = True) -> Job:
        """Runs the documents that did not succeed again. The options that are set beat the job's and the rows'.

        A training continues from its checkpoint.
        """
        changes = options.model_dump(mode="json", exclude_unset=True) if options else {}
        if spent := ", ".join(sorted(COLUMN_OPTIONS & changes.keys())):
            raise Refused(f"A retry cannot change how the input was read ({spent}). Submit a new job for that.")
        if changes.keys() & {"model", "attributes", "plan"}:
            changes |= self._pin_retry(job_id, changes)
        with self.ledger.begin() as db:
            job = jobs.lock(db, jobs.get(db, job_id).id)
            if not job:
                raise NoSuchJob(job_id)
            if job.status in ACTIVE:
                raise Conflict(f"Job {job_id} is still {job.status}. Wait for it to end, or cancel it first.")
            if job.kind == "training":
                if changes:
                    raise Refused("A training is retried as it was, without options. Submit a new one to change it.")
                if job.status != "completed":
                    jobs.reopen(db, job)
            elif not job.model:
                raise Conflict(f"Job {job_id} was refused and has no documents. Correct it and submit it again.")
            elif job.succeeded < job.total:
                seed = {"seed": (job.overrides.get("seed", job.seed) + 1) % 2**63} if new_seed else {}
                jobs.reopen(db, job, overrides=job.overrides | seed | changes, model=changes.get("model", job.model))
            return job_view(jobs.get(db, job_id))

    def delete(self, job_id: str) -> None:
        """Stops the job, removes its input and results, and frees its idempotency key."""
        with self.ledger.begin() as db:
            jobs.hide(db, jobs.get(db, job_id).id)
        with suppress(Unavailable):  # the scheduler finishes it
            self.archive.purge(job_id)
        log.info("job deleted", job=job_id)

    def claim_webhooks(self, limit: int = 16, lease_seconds: float = 60) -> list[Job]:
        """Ended jobs whose webhook is due, with this attempt counted. One that is not settled in time is due again."""
        with self.ledger.begin() as db:
            return [job_view(job) for job in webhooks.claim(db, limit, lease_seconds)]

    def settle_webhook(self, job: Job, *, delivered: bool, retry_in: float | None = None) -> None:
        """An undelivered webhook is due again in `retry_in` seconds, or given up if that is None."""
        with self.ledger.begin() as db:
            webhooks.settle(db, job.id, job.retries, delivered, retry_in)

    def check(self) -> None:
        """Raises `Unavailable` unless jobs can be submitted and read."""
        with self.ledger.begin() as db:
            jobs.newest(db, 1, None)
        self.storage.check()

    def close(self) -> None:
        self.ledger.close()

    def _pin_retry(self, job_id: str, changes: dict[str, Any]) -> dict[str, Any]:
        """Those of the changes that name models, with their versions. Attributes join those of earlier retries."""
        with self.ledger.begin() as db:
            job = jobs.get(db, job_id)
        if job.kind == "training" or not job.model:
            return {}
        named = {name: value for name, value in (job.overrides | changes).items() if name in ("attributes", "plan")}
        if "attributes" in changes:
            named["attributes"] = overlaid(job.overrides.get("attributes", {}), changes["attributes"])
        options = layer_options({"model": changes.get("model", job.model), **named})
        pinner = Pinner(self.registry, options, keep=True)
        if "model" in changes:
            replaced = set(map(bare_name, options.attributes))
            for card in (version.card for version in self.registry.versions()):
                if card.steering and card.ref in job.pins.values() and card.name not in replaced:
                    pinner.check_tokenizer(card)
        pinned = renamed(options, pinner.pins).model_copy(update={"model": pinner.pins[options.model]})
        return pinned.model_dump(mode="json", exclude_unset=True, include=set(changes))

    def _store(self, job_id: str, documents: Iterable[Document], submission: Submission) -> tuple[int, str]:
        """Returns the number of documents and the request's fingerprint."""
        digest = hashlib.sha256(submission.model_dump_json().encode())
        lines = (document.model_dump_json(exclude_unset=True) for document in documents)
        total = 0
        for block in count():
            if not (chunk := list(islice(lines, BLOCK_ROWS))):
                break
            self.archive.write_input(job_id, block, chunk)
            digest.update("".join(chunk).encode())
            total += len(chunk)
        if not total:
            raise Refused("The input has no rows. Give at least one.")
        return total, digest.hexdigest()


def _new_id() -> str:
    return f"{time.time_ns():016x}{secrets.token_hex(8)}"


def _columns(submission: Submission) -> dict[str, Any]:
    return {**submission.model_dump(exclude={"webhook"}), "webhook_url": submission.webhook}
