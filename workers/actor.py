"""The Ray actor: a shell over `Host`. Only text and numbers pass in and out."""

import asyncio
import json
import os
import sys
import threading
import time
from functools import cache, partial
from pkgutil import resolve_name

import ray

from keywright.shared.actor_messages import Reply
from keywright.shared.catalog import find_model
from keywright.shared.errors import Refused
from keywright.shared.logging import describe_crash
from keywright.shared.records import Document
from keywright.workers.host import Host
from keywright.workers.settings import EngineSettings


class DocumentActor:
    def __init__(self, name: str, engine: str, settings_json: str, keep_seconds: float) -> None:
        """What `settings_json` leaves out comes from the environment of this actor's node."""
        settings = EngineSettings(**json.loads(settings_json))
        self._find_model = cache(partial(find_model, models_dir=settings.models_dir))
        self._host = Host(name, lambda base: resolve_name(engine)(base, settings), settings.batch_size)
        self._kept_until = time.monotonic() + keep_seconds
        handle = ray.get_runtime_context().current_actor
        threading.Thread(target=self._decode, name="decode", daemon=True).start()
        threading.Thread(target=self._end_when_unwanted, args=(handle,), daemon=True).start()

    async def reserve(self, key: str, base: str, crashes: int) -> None:
        await asyncio.wrap_future(self._host.reserve(key, base, crashes))

    async def write(self, key: str, document_json: str, crashes: int) -> str:
        document = Document.model_validate_json(document_json)
        try:
            model = self._find_model(document.options.model)
        except Refused as refusal:
            self._host.withdraw(key)
            return Reply(unavailable=str(refusal)).model_dump_json()
        return (await asyncio.wrap_future(self._host.write(key, document, model, crashes))).model_dump_json()

    async def withdraw(self, key: str) -> None:
        self._host.withdraw(key)

    async def status(self, keep_seconds: float) -> str:
        """Also keeps the actor: it ends once it is idle and no worker has asked for it in time."""
        self._kept_until = time.monotonic() + keep_seconds
        return self._host.status().model_dump_json()

    def _decode(self) -> None:
        try:
            self._host.run()
        except BaseException as error:
            print(describe_crash(error), file=sys.stderr, flush=True)
        os._exit(1)  # a worker starts another

    def _end_when_unwanted(self, handle: ray.actor.ActorHandle) -> None:
        while time.monotonic() < self._kept_until or self._host.status().load:
            time.sleep(1)
        ray.kill(handle)
