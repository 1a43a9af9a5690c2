"""The Ray actor: a shell over `Host`. Only JSON passes in and out."""

import json
import os
import sys
import threading
import time
from functools import cache
from pkgutil import resolve_name

import ray

from keywright.shared.actor_messages import Request
from keywright.shared.logging import describe_crash
from keywright.shared.node_models import NodeModels
from keywright.workers.host import Host
from keywright.workers.settings import EngineSettings


class DocumentActor:
    def __init__(self, name: str, engine: str, settings_json: str, registry: str, keep_seconds: float) -> None:
        """What `settings_json` leaves out comes from the environment of this actor's node."""
        settings = EngineSettings(**json.loads(settings_json))
        models = cache(NodeModels(registry, settings.models_dir).open)
        self._host = Host(name, lambda base: resolve_name(engine)(base, settings), models, settings.batch_size)
        self._kept_until = time.monotonic() + keep_seconds
        handle = ray.get_runtime_context().current_actor
        threading.Thread(target=self._decode, name="decode", daemon=True).start()
        threading.Thread(target=self._end_when_unwanted, args=(handle,), daemon=True).start()

    def exchange(self, request_json: str) -> str:
        request = Request.model_validate_json(request_json)
        self._kept_until = time.monotonic() + request.keep_seconds
        return self._host.exchange(request).model_dump_json()

    def _decode(self) -> None:
        try:
            self._host.run()
        except BaseException as error:
            print(describe_crash(error), file=sys.stderr, flush=True)
        os._exit(1)  # a worker starts another

    def _end_when_unwanted(self, handle: ray.actor.ActorHandle) -> None:
        while time.monotonic() < self._kept_until or not self._host.idle:
            time.sleep(1)
        ray.kill(handle)
