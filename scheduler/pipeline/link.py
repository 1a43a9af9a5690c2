"""One worker's line to one actor: a thread that sends what the tasks have handed in, and hands back the replies."""

import secrets
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import ray
import structlog
from ray.exceptions import GetTimeoutError, RayError

from keywright.scheduler.pipeline.batcher import LINGER_SECONDS
from keywright.shared.actor_messages import ActorStatus, Order, Reply, Request, Response

log = structlog.get_logger(__name__)

KEEP_SECONDS = 60  # an actor keeps its model this long without workers, which is enough to restart one
RETIRE_SECONDS = 2
POLL_SECONDS = 0.25


class Abandoned(Exception):
    """The caller no longer wants the document."""


class ActorLost(Exception):
    def __init__(self, *, in_batch: bool) -> None:
        self.in_batch = in_batch  # whether the document may be the cause


@dataclass
class Call:
    order: Order
    sent: bool = False
    delivered: bool = False  # with its document
    reply: Future[Reply] = field(default_factory=Future)


class Link:
    def __init__(self, name: str, handle: Any, stall_seconds: float, on_start: Callable[[], None]) -> None:
        self.name = name
        self.status: ActorStatus | None = None  # None until the actor has started
        self.base: str | None = None
        self.broken = False
        self._handle, self._stall_seconds, self._on_start = handle, stall_seconds, on_start
        self._caller = secrets.token_hex(8)
        self._changed = threading.Condition()
        self._calls: dict[str, Call] = {}
        self._placed: set[str] = set()
        self._withdrawn: list[str] = []
        self._others_load = 0
        self._retiring = self._closed = False
        self._thread = threading.Thread(target=self._run, name=name, daemon=True)
        self._thread.start()

    @property
    def load(self) -> int:
        return len(self._calls) + self._others_load

    def send(self, order: Order) -> Call:
        call = Call(order)
        with self._changed:
            if self.broken:
                call.reply.set_exception(ActorLost(in_batch=False))
            self._calls[order.key] = call
            self.base = order.base
            self._changed.notify()
        return call

    def wait(self, call: Call, wanted: Callable[[], bool]) -> Reply:
        while wanted():
            with suppress(TimeoutError):
                return call.reply.result(1)
        with self._changed:
            self._calls.pop(call.order.key, None)
            self._withdrawn.append(call.order.key)
        raise Abandoned

    def retire(self) -> None:
        """The actor finishes its documents, then ends."""
        self._retiring = True
        if not self.status:
            ray.kill(self._handle)

    def close(self) -> None:
        """Leaves the actor to other workers."""
        with self._changed:
            self._closed = True
            self._changed.notify()

    def join(self) -> None:
        self._thread.join(1)

    def _run(self) -> None:
        try:
            while self._exchange():
                pass
        except Exception as error:
            if self._retiring or self._closed:  # Ray may be shut down under this thread, and then raises anything
                return
            if not isinstance(error, RayError):
                log.exception("link failed", actor=self.name)
            else:
                # An actor that never answered had no document, so the cause cannot quote one.
                log.warning("actor died", actor=self.name, cause=type(error).__name__ if self.status else str(error))
        finally:
            with self._changed:
                self.broken = True
                for call in self._calls.values():
                    call.reply.set_exception(ActorLost(in_batch=call.delivered))

    def _exchange(self) -> bool:
        """Returns whether to go on."""
        with self._changed:
            self._changed.wait_for(lambda: self._calls or self._closed or not self.status, 2 * POLL_SECONDS)
        time.sleep(LINGER_SECONDS)
        with self._changed:
            last = self._closed or (self._retiring and not self._calls)
            earlier = [call for call in self._calls.values() if call.sent]
            request = self._request(last)
        response = self._ask(request)
        with self._changed:
            if not response.known:  # this process stood still for so long that the actor gave it up
                for call in earlier:
                    call.sent = call.delivered = False
            self._placed.update(response.placed)
            for key, reply in response.replies.items():
                if answered := self._calls.pop(key, None):
                    answered.reply.set_result(reply)
            self._placed &= self._calls.keys()
            self._others_load = max(0, response.status.load - sum(call.sent for call in self._calls.values()))
        self._hear(response.status)
        return not last

    def _request(self, last: bool) -> Request:
        orders = []
        for key, call in self._calls.items():
            # After a crash, a document is sent only once it has a place, so that it is not blamed while it waits.
            if not call.delivered and (not call.order.crashes or key in self._placed):
                orders.append(call.order)
                call.delivered = True
            elif not call.sent:
                orders.append(call.order.model_copy(update={"document": None}))
            call.sent = True
        withdrawn, self._withdrawn = tuple(self._withdrawn), []
        return Request(
            caller=self._caller,
            orders=tuple(orders),
            withdrawn=withdrawn,
            wait_seconds=POLL_SECONDS if self._calls and not last else 0,
            keep_seconds=RETIRE_SECONDS if self._retiring else KEEP_SECONDS,
        )

    def _ask(self, request: Request) -> Response:
        pending, began = self._handle.exchange.remote(request.model_dump_json(exclude_unset=True)), time.monotonic()
        while True:
            try:
                return Response.model_validate_json(ray.get(pending, timeout=2 * POLL_SECONDS))
            except GetTimeoutError:
                if self._closed:
                    raise
                if self.status:  # before that, it may wait any time for a machine
                    self._end_if_stuck(time.monotonic() - began)

    def _hear(self, status: ActorStatus) -> None:
        first, self.status = not self.status, status
        if not self._calls:
            self.base = status.base
        if first:
            log.info("actor ready", actor=self.name)
            self._on_start()
        self._end_if_stuck(status.step_seconds)

    def _end_if_stuck(self, seconds: float) -> None:
        if seconds > self._stall_seconds:
            log.warning("actor stuck", actor=self.name, seconds=round(seconds))
            ray.kill(self._handle)
