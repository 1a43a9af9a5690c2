"""One engine, shared by callers on other threads. It holds one base model at a time."""

import gc
import threading
import time
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Protocol

from keywright.shared.actor_messages import ActorStatus, Reply, Request, Response
from keywright.shared.catalog import ModelFiles
from keywright.shared.errors import Refused
from keywright.shared.logging import describe_crash
from keywright.shared.outage import Unavailable
from keywright.shared.pinning import attribute_refs
from keywright.shared.records import Document, Record
from keywright.workers.admission import Admission, expected_cells, group_of
from keywright.workers.allocator import release_freed_memory

SILENCE_SECONDS = 10  # a caller that is silent for longer has died, and its documents are dropped


class Decoding(Protocol):
    """The part of the engine that is used here."""

    @property
    def busy(self) -> bool: ...

    @property
    def tokens_written(self) -> int: ...

    def add(
        self, key: Hashable, document: Document, model: ModelFiles, discriminators: Mapping[str, ModelFiles]
    ) -> None: ...

    def step(self) -> list[tuple[Hashable, Record]]: ...

    def cancel(self, key: Hashable) -> None: ...


@dataclass
class _Caller:
    heard_at: float = 0
    placed: list[str] = field(default_factory=list)
    replies: dict[str, Reply] = field(default_factory=dict)


@dataclass
class _Ticket:
    caller: _Caller
    stored: bool
    stored_attributes: tuple[str, ...]
    document: Document | None = None
    placed: bool = False
    added: bool = False  # to the engine
    withdrawn: bool = False

    @property
    def awaits_storage(self) -> bool:
        return bool(self.stored or self.stored_attributes) and not self.added


class Host:
    """`run` is the decoding thread, and the only one that touches the engine."""

    def __init__(
        self,
        name: str,
        load: Callable[[str], Decoding],
        find_model: Callable[[str, bool], ModelFiles],
        batch_size: int,
        cells: int | None = None,
    ) -> None:
        self._name, self._load, self._find_model, self._batch_size = name, load, find_model, batch_size
        self._changed = threading.Condition()
        self._callers: dict[str, _Caller] = {}
        self._tickets: dict[Hashable, _Ticket] = {}
        self._admission = Admission(cells)
        self._engine: Decoding | None = None
        self._held: str | None = None
        self._wanted: str | None = None
        self._loading: str | None = None
        self._ready_at: float | None = None
        self._step_began: float | None = None
        self._tokens = 0
        self._crashed = False

    @property
    def idle(self) -> bool:
        return not self._tickets

    def exchange(self, request: Request) -> Response:
        with self._changed:
            known = request.caller in self._callers
            caller = self._callers.setdefault(request.caller, _Caller())
            caller.heard_at = time.monotonic()
            for order in request.orders:
                if order.key not in self._tickets:
                    self._tickets[order.key] = _Ticket(caller, order.stored, order.stored_attributes)
                    group = group_of(order.base, order.crashes, self._batch_size)
                    cells = expected_cells(order.document) if order.document else 0
                    self._admission.wait(order.key, group, caller.heard_at, cells)
                if order.document:
                    self._tickets[order.key].document = order.document
                self._wanted = order.base
            for key in self._tickets.keys() & request.withdrawn:
                self._tickets[key].withdrawn = True
            self._changed.notify_all()
            self._changed.wait_for(lambda: caller.placed or caller.replies, request.wait_seconds)
            response = Response(known=known, placed=tuple(caller.placed), replies=caller.replies, status=self._status())
            caller.placed, caller.replies = [], {}
            return response

    def run(self) -> None:
        """Raises if the process is beyond repair."""
        while True:
            with self._changed:
                dropped = self._drop_unwanted()
                admitted = self._admission.admit(time.monotonic())
                if not (dropped or admitted or any(self._tickets[key].document for key in self._admission.running)):
                    self._changed.wait(1)
                    continue
            if self._engine:
                for key in dropped:
                    self._engine.cancel(key)
            if self._admission.running and (engine := self._engine_for_batch()):
                self._step(engine)

    def _status(self) -> ActorStatus:
        began = self._step_began
        return ActorStatus(
            name=self._name,
            slots=self._admission.slots(self._batch_size),
            active=len(self._admission.running),
            load=len(self._tickets),
            base=self._wanted,
            loading=self._loading,
            ready_at=self._ready_at,
            step_seconds=time.monotonic() - began if began else 0,
            tokens=self._tokens,
        )

    def _drop_unwanted(self) -> list[Hashable]:
        """Returns those that the engine holds."""
        cutoff = time.monotonic() - SILENCE_SECONDS
        self._callers = {name: caller for name, caller in self._callers.items() if caller.heard_at > cutoff}
        unwanted = {key: t for key, t in self._tickets.items() if t.withdrawn or t.caller.heard_at <= cutoff}
        for key in unwanted:
            del self._tickets[key]
            self._admission.leave(key)
        return [key for key, ticket in unwanted.items() if ticket.added]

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
            self._finish(dict.fromkeys(self._admission.running, Reply(unavailable=cause, trace=describe_crash(error))))
        else:
            release_freed_memory()
            self._ready_at = self._ready_at or time.time()
            self._admission.restart_turn(time.monotonic())
        self._loading = None
        return self._engine

    def _step(self, engine: Decoding) -> None:
        self._step_began = time.monotonic()
        tokens = engine.tokens_written
        try:
            for key in list(self._admission.running):
                if ticket := self._tickets.get(key):
                    self._place(engine, key, ticket)
            finished = engine.step() if engine.busy else []
        except Exception as error:
            self._engine, self._crashed = None, True
            self._finish(dict.fromkeys(self._admission.running, Reply(crash=repr(error), trace=describe_crash(error))))
        else:
            self._tokens += engine.tokens_written - tokens
            self._crashed = False
            self._finish({key: Reply(record=record) for key, record in finished})
        self._step_began = None

    def _place(self, engine: Decoding, key: Hashable, ticket: _Ticket) -> None:
        if ticket.document and not ticket.added:
            refs = list[str]()
            try:
                model = self._find_model(ticket.document.options.model, ticket.stored)
                refs = attribute_refs(ticket.document.options)
                discriminators = {ref: self._find_model(ref, ref in ticket.stored_attributes) for ref in refs}
                engine.add(key, ticket.document, model, discriminators)
                ticket.added = True
            except Refused as refusal:  # this node lacks one of the models, or it does not fit the base
                self._finish({key: Reply(unavailable=str(refusal), steered=bool(refs))})
            except Unavailable as outage:  # all at once, so that the batch stands still for one timeout only
                tickets = {other: self._tickets[other] for other in self._admission.running}
                waiting = [other for other, held in tickets.items() if held.awaits_storage]
                self._finish(dict.fromkeys(waiting, Reply(outage=str(outage))))
        elif not (ticket.document or ticket.placed):
            with self._changed:
                ticket.placed = True
                ticket.caller.placed.append(str(key))
                self._changed.notify_all()

    def _finish(self, replies: Mapping[Hashable, Reply]) -> None:
        if replies:
            with self._changed:
                for key, reply in replies.items():
                    self._admission.leave(key)
                    self._tickets.pop(key).caller.replies[str(key)] = reply
                self._changed.notify_all()
