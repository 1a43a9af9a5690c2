"""The worker role: Celery threads that carry documents to the actors. Ray must be connected first."""

import gc
import secrets
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from celery import Celery
from celery.worker import state as celery_state
from celery.worker.consumer import Consumer
from kombu import Message
from kombu.exceptions import ContentDisallowed, DecodeError

from keywright.scheduler.jobs import Jobs
from keywright.scheduler.ledger import workers
from keywright.scheduler.pipeline.broker import DOCUMENT_QUEUE, WRITE_TASK
from keywright.scheduler.pipeline.loops import Loops
from keywright.scheduler.pipeline.pool import Pool
from keywright.scheduler.pipeline.writer import Writer
from keywright.shared.outage import Unavailable

SPARE_THREADS = 4  # so that submissions are read while every document thread waits


class Worker:
    def __init__(self, service: Jobs, app: Celery, *, shared_pool: bool, worth_pairing: bool = True) -> None:
        self._id = secrets.token_hex(16)
        self._ledger, self._settings = service.ledger, service.settings
        self._threads = self._settings.worker_threads
        self.pool = Pool(self._settings, service.registry.location, shared=shared_pool, worth_pairing=worth_pairing)
        self._writer = Writer(service, self.pool)
        self._loops = Loops()
        self._told: object = None
        self._next_beat = 0.0

        @app.task(name=WRITE_TASK, shared=False)
        def write_document(job_id: str, row: int) -> None:
            self._writer.write(job_id, row)

        app.set_default()  # where the pool's threads look their tasks up
        celery = app.WorkController(
            pool_cls="threads",
            concurrency=self._threads + SPARE_THREADS,
            queues=[DOCUMENT_QUEUE, self._settings.submit_queue],
            consumer_cls=_Consumer,
            without_heartbeat=True,
            without_mingle=True,
            without_gossip=True,
        )
        self._celery = threading.Thread(target=celery.start, name="celery", daemon=True)

    def start(self) -> None:
        self._beat()  # learns the pool's size before any actor is started
        gc.freeze()  # or each full collection walks everything that was imported
        self._celery.start()
        self._loops.start("pool", self.pool.refresh, idle_pause=0.5)
        self._loops.start("heartbeat", self._beat_if_due, idle_pause=0.1)

    def fault(self) -> str | None:
        """What this process cannot recover from, if anything."""
        patience = 10 if self._settings.ray_address else 60  # a private cluster is as slow as this machine is busy
        if self.pool.silent_seconds > patience:
            return "The Ray cluster no longer answers."
        return None if self._celery.is_alive() else "The Celery consumer has ended."

    def stop(self, drain_seconds: float = 0) -> None:
        deadline = time.monotonic() + drain_seconds
        self._threads = 0
        celery_state.should_stop = 0  # what Celery's own signal handler sets: an exit code
        if drain_seconds:
            self._celery.join(drain_seconds)
            self._writer.wait_idle(deadline - time.monotonic())
        self._writer.halt()
        self._loops.stop()
        self.pool.close()
        with suppress(Unavailable), self._ledger.begin() as db:
            workers.leave(db, self._id)

    def _beat_if_due(self) -> None:
        news = (self._threads, [actor.name for actor in self.pool.statuses()])
        if news != self._told or time.monotonic() >= self._next_beat:
            self._beat()
            self._told = news

    def _beat(self) -> None:
        seconds = self._settings.lease_seconds
        with self._ledger.begin() as db:
            workers.beat(db, self._id, self._threads, self.pool.statuses(), seconds)
            self.pool.size = workers.pool_size(db)
        self._writer.renew()
        self._next_beat = time.monotonic() + min(2, seconds / 4)


class _Consumer(Consumer):
    def create_task_handler(self) -> Callable[[Message], None]:
        """Drops a message that is not JSON. Celery would find that in the pool, and never acknowledge it."""
        handle = super().create_task_handler()

        def on_message(message: Message) -> None:
            try:
                message.decode()
            except (ContentDisallowed, DecodeError) as error:
                self.on_decode_error(message, error)
            else:
                handle(message)

        return on_message

    def ensure_connected(self, conn: Any) -> Any:
        """Celery's own pauses between attempts grow to 30 seconds."""
        retry = {"interval_start": 1, "interval_step": 0}
        return conn.ensure_connection(callback=celery_state.maybe_shutdown, **retry)
