"""The task for one document: claim it, have an actor write it, commit its record."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import TypeVar

import structlog
from sqlalchemy import Connection

from keywright.scheduler.archive import document_to_write
from keywright.scheduler.jobs import Jobs
from keywright.scheduler.ledger import jobs, leases
from keywright.scheduler.ledger.leases import Claim, Hint, Lease
from keywright.scheduler.pipeline.batcher import Batcher
from keywright.scheduler.pipeline.link import Abandoned
from keywright.scheduler.pipeline.pool import Pool
from keywright.shared.actor_messages import Reply
from keywright.shared.errors import Refused
from keywright.shared.outage import Stopped, Unavailable, patiently
from keywright.shared.pinning import attribute_refs
from keywright.shared.records import Document, Failure, Record

log = structlog.get_logger(__name__)

MAX_CRASHES = 4  # one in a full batch, one in a small one, and two alone

T = TypeVar("T")


class Writer:
    def __init__(self, service: Jobs, pool: Pool) -> None:
        self._ledger, self._registry = service.ledger, service.registry
        self._seconds = service.settings.lease_seconds
        self._pool = pool
        self._find_model = cache(service.registry.find)
        self._finding = threading.Lock()  # so that a batch of tasks asks the storage once
        self._claim = Batcher(self._claim_all)
        self._commit = Batcher(self._commit_all)
        self._held: set[Lease] = set()
        self._tasks = 0
        self._changed = threading.Condition()
        self._halted = threading.Event()

    def write(self, job_id: str, row: int) -> None:
        with self._changed:
            self._tasks += 1
        claim = None
        try:
            with suppress(Abandoned, Stopped):
                if not self._halted.is_set() and (claim := self._claim(Hint(str(job_id), int(row)))):
                    self._run(claim)
        finally:
            with self._changed:
                self._tasks -= 1
                if claim:
                    self._held.discard(claim.lease)
                self._changed.notify_all()

    def renew(self) -> None:
        """A document whose lease is void, as after a cancel, is taken out of its batch."""
        with self._changed:
            offered = set(self._held)
        if offered:
            with self._ledger.begin() as db:
                void = offered - leases.renew(db, offered, self._seconds)
            with self._changed:
                self._held -= void

    def wait_idle(self, seconds: float) -> bool:
        with self._changed:
            return self._changed.wait_for(lambda: not self._tasks, seconds)

    def halt(self) -> None:
        """Gives back the unfinished documents, so that another worker need not wait for their leases to end."""
        with self._changed:
            self._halted.set()
            unfinished = set(self._held)
        self.wait_idle(3)  # records that were on their way are committed
        with suppress(Unavailable), self._ledger.begin() as db:
            leases.release(db, unfinished, crashed=False)

    def _run(self, claim: Claim) -> None:
        document = patiently(lambda: document_to_write(claim.job, claim.document, self._registry), self._halted)
        reply = patiently(lambda: self._ask(claim, document), self._halted)
        if record := reply.record or self._settle(claim, document, reply):
            self._commit((claim.lease, record))
            if record.error:
                log.info("document failed", **_ids(claim, document), code=record.error.code)

    def _ask(self, claim: Claim, document: Document) -> Reply:
        model = None
        try:
            with self._finding:
                model = self._find_model(document.options.model)
                discriminators = list(map(self._find_model, attribute_refs(document.options)))
        except Refused as refusal:
            return Reply(unavailable=str(refusal), steered=bool(model))
        reply = self._pool.write(
            document,
            model,
            discriminators,
            claim.crashes,
            wanted=lambda: claim.lease in self._held and not self._halted.is_set(),
        )
        if reply.outage:
            raise Unavailable(reply.outage)
        return reply

    def _settle(self, claim: Claim, document: Document, reply: Reply) -> Record | None:
        """What follows from a reply without a record: a failed record, a failed job, or another attempt."""
        if reply.unavailable:
            failure = Failure(code="model_unavailable", message=reply.unavailable)
            log.error("model unavailable", **_ids(claim, document), model=document.options.model, trace=reply.trace)
            if reply.steered or document.options.model != claim.job.model:  # a row's own choice fails that row alone
                return _failed(document, failure)
            self._transact(lambda db: jobs.fail(db, claim.job, failure))
            return None
        if reply.crash:
            note = log.warning if claim.crashes else log.info  # a first crash is mostly a neighbour's
            note("batch crashed", **_ids(claim, document), crashes=claim.crashes + 1, trace=reply.trace)
            if claim.crashes + 1 >= MAX_CRASHES:
                message = (
                    f"Writing this row crashed {MAX_CRASHES} times, at last with no other beside it: {reply.crash}"
                )
                return _failed(document, Failure(code="crashed", message=message))
        self._transact(lambda db: leases.release(db, [claim.lease], crashed=bool(reply.crash)))
        return None

    def _claim_all(self, hints: list[Hint]) -> list[Claim | None]:
        claims = self._transact(lambda db: leases.claim(db, hints, self._seconds))
        with self._changed:
            self._held.update(claim.lease for claim in claims.values())
        return [claims.pop(hint, None) for hint in hints]  # of two copies of a hint, one gets the claim

    def _commit_all(self, records: list[tuple[Lease, Record]]) -> list[None]:
        self._transact(lambda db: leases.commit(db, dict(records)))
        return [None] * len(records)

    def _transact(self, work: Callable[[Connection], T]) -> T:
        """Waits out an outage of the ledger, so that it costs no document its text."""

        def attempt() -> T:
            with self._ledger.begin() as db:
                return work(db)

        return patiently(attempt, self._halted)


def _failed(document: Document, failure: Failure) -> Record:
    return Record(id=document.id, status="failed", model=document.options.model, error=failure)


def _ids(claim: Claim, document: Document) -> dict[str, str]:
    return {"job": claim.job.id, "document": document.id}
