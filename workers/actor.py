"""The Ray actor: a shell over `Host`. Only JSON passes in and out."""

import gc
import json
import os
import sys
import threading
import time
from contextlib import suppress
from functools import cache
from pkgutil import resolve_name

import ray

from keywright.shared.actor_messages import Request
from keywright.shared.logging import describe_crash
from keywright.shared.node_models import NodeModels
from keywright.workers.allocator import keep_freed_memory, release_freed_memory
from keywright.workers.host import Host
from keywright.workers.settings import EngineSettings

RELEASE_SECONDS = 10  # between returns of the gaps that freed tensors leave


class DocumentActor:
    def __init__(
        self, name: str, engine: str, settings_json: str, registry: str, keep_seconds: float, cells: int | None
    ) -> None:
        """What `settings_json` leaves out comes from the environment of this actor's node."""
        settings = EngineSettings(**json.loads(settings_json))
        models = cache(NodeModels(registry, settings.models_dir).open)
        batch_size = settings.batch_size_for(gpu=bool(ray.get_gpu_ids()))
        self._host = Host(name, lambda base: resolve_name(engine)(base, settings), models, batch_size, cells)
        keep_freed_memory()
        self._kept_until = time.monotonic() + keep_seconds
        handle = ray.get_runtime_context().current_actor
        threading.Thread(target=self._decode, args=(engine,), name="decode", daemon=True).start()
        threading.Thread(target=_release_memory, daemon=True).start()
        threading.Thread(target=self._end_when_unwanted, args=(handle,), daemon=True).start()

    def exchange(self, request_json: str) -> str:
        request = Request.model_validate_json(request_json)
        self._kept_until = time.monotonic() + request.keep_seconds
        return self._host.exchange(request).model_dump_json()

    def _decode(self, engine: str) -> None:
        try:
            _import_ahead(engine)
            self._host.run()
        except BaseException as error:
            print(describe_crash(error), file=sys.stderr, flush=True)
        os._exit(1)  # a worker starts another

    def _end_when_unwanted(self, handle: ray.actor.ActorHandle) -> None:
        while time.monotonic() < self._kept_until or not self._host.idle:
            time.sleep(1)
        ray.kill(handle)


def _import_ahead(engine: str) -> None:
    """While the first documents are on their way. No garbage collection walks what is imported, now or later."""
    gc.disable()
    with suppress(Exception):  # the first document will report it
        resolve_name(engine)
    gc.freeze()
    gc.enable()


def _release_memory() -> None:
    while True:
        time.sleep(RELEASE_SECONDS)
        release_freed_memory()
