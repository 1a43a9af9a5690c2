"""The actors, as one worker sees them. Workers find them by name, and whichever misses one first starts it."""

import platform
import secrets
import threading
import time
from collections.abc import Callable, Sequence
from importlib.metadata import version
from typing import Any

import ray
import structlog

from keywright.scheduler.pipeline import compute
from keywright.scheduler.pipeline.layout import Layout, batch_cells, plan_layout, routing_cost
from keywright.scheduler.pipeline.link import KEEP_SECONDS, Abandoned, ActorLost, Call, Link
from keywright.shared.actor_messages import ActorStatus, Order, Reply
from keywright.shared.errors import Refused
from keywright.shared.records import Document
from keywright.shared.registry import Version
from keywright.shared.settings import Settings

log = structlog.get_logger(__name__)

DEATHS_WHILE_LOADING = 3  # in a row, after which a base model counts as unloadable for a while
GATHER_SECONDS = 2  # the first actor to start waits this long for the others, so that it is not given all the work
CALLERS_AT_ONCE = 64  # each worker keeps one call open; any more take turns


class Pool:
    def __init__(self, settings: Settings, registry: str, *, shared: bool, worth_pairing: bool = True) -> None:
        """A shared pool outlives this process. Each release has its own, so that old and new code never mix."""
        self.size: int | None = None
        self._settings, self._registry = settings, registry
        self._engine_settings = compute.engine_settings()
        in_int8 = platform.machine() in ("x86_64", "AMD64") and self._engine_settings.precision in ("auto", "int8")
        self._paired = worth_pairing and in_int8 and not settings.ray_address  # larger weights would not fit twice
        self._gathered_at: float | None = None
        self._scope = (
            {"namespace": f"keywright-{version('keywright')}", "lifetime": "detached"}
            if shared
            else {"namespace": f"keywright-{secrets.token_hex(8)}"}
        )
        self._actor_class: Any = ray.remote(compute.actor_class())
        self._links: dict[str, Link] = {}
        self._changed = threading.Condition()
        self._loading_deaths: dict[str, list[float]] = {}
        self._cluster_seen_at = time.monotonic()
        if not settings.ray_address:  # no autoscaler will bring a larger machine
            self._refuse_misfit(ray.cluster_resources())

    @property
    def silent_seconds(self) -> float:
        """Since the cluster's head last answered."""
        return time.monotonic() - self._cluster_seen_at

    def statuses(self) -> list[ActorStatus]:
        with self._changed:
            return [link.status for link in self._links.values() if link.status and not link.broken]

    def refresh(self) -> None:
        """Replaces dead actors and brings the pool to its wanted size. Called by one thread, over and over."""
        asked_at = time.monotonic()
        nodes = [node["Resources"] for node in ray.nodes() if node["Alive"]]
        self._cluster_seen_at = asked_at
        layout = plan_layout(self._settings, self.size, self._engine_settings.device, nodes, self._paired)
        names, kept = layout.names, {}
        for name, link in self._links.items():
            if link.broken:
                self._note_death(link.status)
            elif name in names:
                kept[name] = link
            else:
                log.info("actor retired", actor=name)
                link.retire()
        with self._changed:
            self._links = kept
        for name in names:
            if name not in kept:
                self._start(name, layout)

    def write(
        self,
        document: Document,
        model: Version,
        discriminators: Sequence[Version],
        crashes: int,
        wanted: Callable[[], bool],
    ) -> Reply:
        """Waits as long as it takes. Raises `Abandoned` within a second of `wanted` turning false."""
        base, stored = model.card.base, bool(model.weights)
        order = Order(
            key=secrets.token_hex(8),
            base=base,
            crashes=crashes,
            stored=stored,
            stored_attributes=tuple(version.card.ref for version in discriminators if version.weights),
            document=document,
        )
        while not self._is_unloadable(base):
            link, call = self._send(order, wanted)
            try:
                reply = link.wait(call, wanted)
            except ActorLost as loss:
                self._await_cluster(wanted)
                if loss.in_batch:
                    return Reply(crash="its actor died")
            else:
                self._loading_deaths.pop(base, None)
                return reply
        return Reply(unavailable=f"Actors keep dying while they load {base}. They may need more memory.")

    def close(self) -> None:
        for link in self._links.values():
            link.close()
        for link in self._links.values():
            link.join()

    def _refuse_misfit(self, machine: dict[str, float]) -> None:
        layout = plan_layout(self._settings, None, self._engine_settings.device, [machine])
        if not layout.fits(machine):
            raise Refused(
                f"An actor needs {layout.cpus:g} cores and {layout.gpus:g} GPUs, but this machine offers "
                f"{machine.get('CPU', 0):g} and {machine.get('GPU', 0):g}. "
                "Change KEYWRIGHT_DEVICE or KEYWRIGHT_ACTOR_CPUS."
            )

    def _send(self, order: Order, wanted: Callable[[], bool]) -> tuple[Link, Call]:
        with self._changed:
            while self._is_gathering() or not (costs := self._costs(order.base)):
                self._changed.wait(0.5)
                if not wanted():
                    raise Abandoned
            link = self._links[min(costs)[1]]
            return link, link.send(order)

    def _is_gathering(self) -> bool:
        early = not self._gathered_at or time.monotonic() < self._gathered_at
        return early and not all(link.status for link in self._links.values())

    def _costs(self, base: str) -> list[tuple[int, str]]:
        return [
            (routing_cost(link.status, link.load, link.base, base), name)
            for name, link in self._links.items()
            if link.status and not link.broken
        ]

    def _await_cluster(self, wanted: Callable[[], bool]) -> None:
        """If the whole cluster went down, this never returns, and no document is blamed."""
        died_at = time.monotonic()
        while self._cluster_seen_at < died_at:
            if not wanted():
                raise Abandoned
            time.sleep(0.1)

    def _start(self, name: str, layout: Layout) -> None:
        resources = {"num_cpus": layout.cpus, "num_gpus": layout.gpus, "max_concurrency": CALLERS_AT_ONCE}
        actor = self._actor_class.options(name=name, get_if_exists=True, **resources, **self._scope)
        engine_settings = self._engine_settings.model_dump_json(exclude_unset=True)
        sized_by_user = self._settings.ray_address or "batch_size" in self._engine_settings.model_fields_set
        cells = None if sized_by_user else batch_cells(layout)
        handle = actor.remote(name, self._settings.engine, engine_settings, self._registry, KEEP_SECONDS, cells)
        with self._changed:
            self._links[name] = Link(name, handle, self._settings.stall_seconds, on_start=self._wake)

    def _wake(self) -> None:
        with self._changed:
            self._gathered_at = self._gathered_at or time.monotonic() + GATHER_SECONDS
            self._changed.notify_all()

    def _note_death(self, last: ActorStatus | None) -> None:
        if last and last.loading:
            self._loading_deaths.setdefault(last.loading, []).append(time.monotonic())

    def _is_unloadable(self, base: str) -> bool:
        deaths = self._loading_deaths.get(base, [])
        return len(deaths) >= DEATHS_WHILE_LOADING and time.monotonic() - deaths[-1] < KEEP_SECONDS
