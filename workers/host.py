"""One engine, shared by callers on other threads. It holds one base model at a time."""

import gc
import threading
import time
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Protocol

from keywright.shared.actor_messages import ActorStatus, Reply
from keywright.shared.catalog import PromptModel
from keywright.shared.errors import Refused
from keywright.shared.logging import describe_crash
from keywright.shared.records import Document, Record
from keywright.workers.admission import Admission, group_of

RESERVATION_SECONDS = 10  # a place that its caller does not take by then is given to the next


class Decoding(Protocol):
    """The part of the engine that is used here."""

    @property
    def busy(self) -> bool: ...

    @property
    def tokens_written(self) -> int: ...

    def add(self, key: Hashable, document: Document, model: PromptModel) -> None: ...

    def step(self) -> list[tuple[Hashable, Record]]: ...

    def cancel(self, key: Hashable) -> None: ...


@dataclass
class _Ticket:
    placed: Future[None] = field(default_factory=Future)
    reply: Future[Reply] = field(default_factory=Future)
    work: tuple[Document, PromptModel] | None = None
    placed_at: float | None = None
    added: bool = False  # to the engine
    withdrawn: bool = False


class Host:
    """`run` is the decoding thread, and the only one that touches the engine."""

    def __init__(self, name: str, load: Callable[[str], Decoding], batch_size: int) -> None:
        self._name, self._load, self._batch_size = name, load, batch_size
        self._changed = threading.Condition()
        self._tickets: dict[Hashable, _Ticket] = {}
        self._admission = Admission()
        self._engine: Decoding | None = None
        self._held: str | None = None
        self._wanted: str | None = None
        self._loading: str | None = None
        self._ready_at: float | None = None
        self._step_began: float | None = None
        self._tokens = 0
        self._crashed = self._closed = False

    def reserve(self, key: str, base: str, crashes: int) -> Future[None]:
        """Done when the document has its place in the batch: from then on, a crash may be its fault."""
        with self._changed:
            return self._ticket(key, base, crashes).placed

    def write(self, key: str, document: Document, model: PromptModel, crashes: int) -> Future[Reply]:
        with self._changed:
            ticket = self._ticket(key, model.card.base, crashes)
            ticket.work = (document, model)
            return ticket.reply

    def withdraw(self, key: str) -> None:
        with self._changed:
            if ticket := self._tickets.get(key):
                ticket.withdrawn = True
                self._changed.notify()

    def status(self) -> ActorStatus:
        began = self._step_began
        return ActorStatus(
            name=self._name,
            slots=self._batch_size,
            active=len(self._admission.running),
            load=len(self._tickets),
            base=self._wanted,
            loading=self._loading,
            ready_at=self._ready_at,
            step_seconds=time.monotonic() - began if began else 0,
            tokens=self._tokens,
        )

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()

    def run(self) -> None:
        """Raises if the process is beyond repair."""
        while not self._closed:
            with self._changed:
                now = time.monotonic()
                dropped = [key for key, ticket in self._tickets.items() if _is_dropped(ticket, now)]
                if not (dropped or self._admission.admit(now) or self._has_work()):
                    self._changed.wait(1)
                    continue
            for key in dropped:
                if self._engine and self._tickets[key].added:
                    self._engine.cancel(key)
                self._finish(key, Reply())
            if self._admission.running and (engine := self._engine_for_batch()):
                self._step(engine)

    def _ticket(self, key: str, base: str, crashes: int) -> _Ticket:
        if key not in self._tickets:
            self._tickets[key] = _Ticket()
            self._admission.wait(key, group_of(base, crashes, self._batch_size), time.monotonic())
        self._wanted = base
        self._changed.notify()
        return self._tickets[key]

    def _has_work(self) -> bool:
        return any(self._tickets[key].work for key in self._admission.running)

    def _engine_for_batch(self) -> Decoding | None:
        assert self._admission.group
        base = self._admission.group.base
        if self._engine and self._held == base:
            return self._engine
        self._engine, self._held, self._loading = None, base, base
        gc.collect()  # two base models may not fit at once
        try:
            self._engine = self._load(base)
        except Exception as error:
            if self._crashed:
                raise  # a GPU can stay unusable until its process ends
            cause = str(error) if isinstance(error, Refused) else f"{base} cannot be loaded: {error!r}"
            self._finish_batch(Reply(unavailable=cause, trace=describe_crash(error)))
        else:
            self._ready_at = self._ready_at or time.time()
            self._admission.restart_turn(time.monotonic())
        self._loading = None
        return self._engine

    def _step(self, engine: Decoding) -> None:
        self._step_began = time.monotonic()
        tokens = engine.tokens_written
        try:
            for key in list(self._admission.running):
                self._place(engine, key, self._tickets[key])
            finished = engine.step() if engine.busy else []
        except Exception as error:
            self._engine, self._crashed = None, True
            self._finish_batch(Reply(crash=repr(error), trace=describe_crash(error)))
        else:
            self._tokens += engine.tokens_written - tokens
            for key, record in finished:
                self._finish(key, Reply(record=record))
        self._step_began = None

    def _place(self, engine: Decoding, key: Hashable, ticket: _Ticket) -> None:
        if ticket.placed_at is None:
            ticket.placed_at = time.monotonic()
            ticket.placed.set_result(None)
        if ticket.work and not ticket.added:
            try:
                engine.add(key, *ticket.work)
                ticket.added = True
            except Refused as refusal:  # the prompt model does not fit this base
                self._finish(key, Reply(unavailable=str(refusal)))

    def _finish_batch(self, reply: Reply) -> None:
        for key in list(self._admission.running):
            self._finish(key, reply)

    def _finish(self, key: Hashable, reply: Reply) -> None:
        with self._changed:
            ticket = self._tickets.pop(key)
            self._admission.leave(key)
        if not ticket.placed.done():
            ticket.placed.set_result(None)
        ticket.reply.set_result(reply)


def _is_dropped(ticket: _Ticket, now: float) -> bool:
    unclaimed = not ticket.work and ticket.placed_at is not None and now - ticket.placed_at > RESERVATION_SECONDS
    return ticket.withdrawn or unclaimed
