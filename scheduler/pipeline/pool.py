"""The actors, as one worker sees them. Workers find them by name, and whichever misses one first starts it."""

import secrets
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any

import ray
import structlog
from ray.exceptions import GetTimeoutError, RayError

from keywright.scheduler.pipeline import compute
from keywright.scheduler.pipeline.layout import Layout, plan_layout, routing_cost
from keywright.shared.actor_messages import ActorStatus, Reply
from keywright.shared.records import Document
from keywright.shared.settings import Settings

log = structlog.get_logger(__name__)

KEEP_SECONDS = 60  # an actor keeps its model this long without workers, which is enough to restart one
RETIRE_SECONDS = 2
DEATHS_WHILE_LOADING = 3  # in a row, after which a base model counts as unloadable for a while


class Abandoned(Exception):
    """The caller no longer wants the document."""


@dataclass
class _Member:
    name: str
    handle: Any
    status: ActorStatus | None = None  # None until it has started
    poll: Any = None
    heard_at: float = 0
    base: str | None = None
    own_load: int = 0
    others_load: int = 0


class Pool:
    def __init__(self, settings: Settings, *, shared: bool) -> None:
        """A shared pool outlives this process. Each release has its own, so that old and new code never mix."""
        self.size: int | None = None
        self._settings = settings
        self._engine_settings = compute.engine_settings()
        self._scope = (
            {"namespace": f"keywright-{version('keywright')}", "lifetime": "detached"}
            if shared
            else {"namespace": f"keywright-{secrets.token_hex(8)}"}
        )
        self._actor_class: Any = ray.remote(compute.actor_class())
        self._members: dict[str, _Member] = {}
        self._changed = threading.Condition()
        self._loading_deaths: dict[str, list[float]] = {}
        self._cluster_seen_at = time.monotonic()

    @property
    def silent_seconds(self) -> float:
        """Since the cluster's head last answered."""
        return time.monotonic() - self._cluster_seen_at

    def statuses(self) -> list[ActorStatus]:
        with self._changed:
            return [member.status for member in self._members.values() if member.status]

    def ready_at(self) -> float | None:
        """When the first model was loaded, as the actors say now."""
        with self._changed:
            polls = [member.handle.status.remote(KEEP_SECONDS) for member in self._members.values() if member.status]
        try:
            times = [ActorStatus.model_validate_json(reply).ready_at for reply in ray.get(polls, timeout=5)]
        except RayError:
            return None
        return min(filter(None, times), default=None)

    def refresh(self) -> None:
        """Brings the pool to its wanted size and hears from each actor. Called by one thread, over and over."""
        asked_at = time.monotonic()
        nodes = [node["Resources"] for node in ray.nodes() if node["Alive"]]
        self._cluster_seen_at = asked_at
        layout = plan_layout(self._settings, self.size, self._engine_settings.device, nodes)
        for name in self._members.keys() - set(layout.names):
            self._retire(self._members[name])
        for name in layout.names:
            if name not in self._members:
                self._start(name, layout)
        members = list(self._members.values())
        for member in members:
            member.poll = member.poll or member.handle.status.remote(KEEP_SECONDS)
        polls = [member.poll for member in members]
        answered = set(ray.wait(polls, num_returns=len(polls), timeout=0.5)[0]) if polls else set()
        for member in members:
            if member.poll in answered:
                self._hear(member)
            self._replace_if_stuck(member)

    def write(self, document: Document, base: str, crashes: int, wanted: Callable[[], bool]) -> Reply:
        """Waits as long as it takes. Raises `Abandoned` within a second of `wanted` turning false."""
        key = secrets.token_hex(8)
        while not self._is_unloadable(base):
            member = self._choose(base, wanted)
            # A suspect is blamed again only once it is in the batch. Others are spared that extra call.
            in_batch = not crashes
            try:
                if crashes:
                    _wait(member.handle.reserve.remote(key, base, crashes), wanted)
                    in_batch = True
                body = document.model_dump_json(exclude_unset=True)
                return Reply.model_validate_json(_wait(member.handle.write.remote(key, body, crashes), wanted))
            except Abandoned:
                member.handle.withdraw.remote(key)
                raise
            except RayError as error:
                self._await_cluster(wanted)
                if in_batch:
                    return Reply(crash=f"its actor died ({type(error).__name__})")
            finally:
                with self._changed:
                    member.own_load -= 1
        return Reply(unavailable=f"Actors keep dying while they load {base}. They may need more memory.")

    def _is_unloadable(self, base: str) -> bool:
        deaths = self._loading_deaths.get(base, [])
        return len(deaths) >= DEATHS_WHILE_LOADING and time.monotonic() - deaths[-1] < KEEP_SECONDS

    def _choose(self, base: str, wanted: Callable[[], bool]) -> _Member:
        with self._changed:
            while not (costs := self._costs(base)):
                self._changed.wait(1)
                if not wanted():
                    raise Abandoned
            member = self._members[min(costs)[1]]
            member.base = base
            member.own_load += 1
            return member

    def _costs(self, base: str) -> list[tuple[int, str]]:
        return [
            (routing_cost(member.status, member.own_load + member.others_load, member.base, base), name)
            for name, member in self._members.items()
            if member.status
        ]

    def _await_cluster(self, wanted: Callable[[], bool]) -> None:
        """If the whole cluster went down, this never returns, and no document is blamed."""
        died_at = time.monotonic()
        while self._cluster_seen_at < died_at:
            if not wanted():
                raise Abandoned
            time.sleep(0.1)

    def _start(self, name: str, layout: Layout) -> None:
        options = {"num_cpus": layout.cpus, "num_gpus": layout.gpus, "max_concurrency": 100_000, **self._scope}
        engine_settings = self._engine_settings.model_dump_json(exclude_unset=True)
        actor = self._actor_class.options(name=name, get_if_exists=True, **options)
        handle = actor.remote(name, self._settings.engine, engine_settings, KEEP_SECONDS)
        with self._changed:
            self._members[name] = _Member(name, handle)

    def _hear(self, member: _Member) -> None:
        poll, member.poll = member.poll, None
        try:
            status = ActorStatus.model_validate_json(ray.get(poll))
        except RayError as error:
            # An actor that never answered had no document, so the cause cannot quote one.
            log.warning("actor died", actor=member.name, cause=type(error).__name__ if member.status else str(error))
            if member.status and member.status.loading:
                self._loading_deaths.setdefault(member.status.loading, []).append(time.monotonic())
            self._drop(member)
            return
        if not member.status:
            log.info("actor ready", actor=member.name)
        if status.base and status.active and not status.loading:
            self._loading_deaths.pop(status.base, None)
        with self._changed:
            member.status, member.heard_at, member.base = status, time.monotonic(), status.base or member.base
            member.others_load = max(0, status.load - member.own_load)
            self._changed.notify_all()

    def _replace_if_stuck(self, member: _Member) -> None:
        stuck = member.status and member.status.step_seconds + time.monotonic() - member.heard_at
        if stuck and stuck > self._settings.stall_seconds and member.name in self._members:
            log.warning("actor stuck", actor=member.name, seconds=round(stuck))
            ray.kill(member.handle)
            self._drop(member)

    def _retire(self, member: _Member) -> None:
        log.info("actor retired", actor=member.name)
        self._drop(member)
        if member.status:
            member.handle.status.remote(RETIRE_SECONDS)  # it finishes its documents first
        else:
            ray.kill(member.handle)

    def _drop(self, member: _Member) -> None:
        with self._changed:
            del self._members[member.name]


def _wait(reply: Any, wanted: Callable[[], bool]) -> Any:
    while wanted():
        try:
            return ray.get(reply, timeout=0.5)
        except GetTimeoutError:
            continue
    raise Abandoned
