"""An engine that misbehaves on request, for tests of what surrounds an engine. A row's keywords give the orders.

hold     stays in the batch for as long as the file named by its context exists
unlucky  fails under seed 0
raise    makes the step raise
exit     kills the actor
hang     never lets the step end
"""

import json
import os
import secrets
import time
from pathlib import Path

from keywright.shared.errors import Refused
from keywright.shared.records import Failure, Record
from tests.benchmarks.trivial import TrivialEngine

ENGINE = f"{__name__}:open_engine"
STEP_SECONDS = 0.05


def open_engine(base, settings):
    """The real engine for a real model."""
    if Path(base, "config.json").stat().st_size:
        from keywright.workers.engine.engine import Engine

        return Engine(base, settings)
    if Path(base, "broken").exists():
        raise Refused("This base model is broken.")
    if Path(base, "deadly").exists():
        time.sleep(1.5)
        os._exit(1)
    return ScriptedEngine(base, settings)


def origin(record):
    """Where, when and with what options a scripted record was written."""
    return json.loads(record.text)


class ScriptedEngine(TrivialEngine):
    def step(self):
        time.sleep(STEP_SECONDS)
        orders = {keyword for document, _ in self.batch.values() for keyword in document.keywords}
        if "exit" in orders:
            os._exit(1)
        if "raise" in orders:
            raise ValueError(f"Cannot write {sorted(orders)}.")
        if "hang" in orders:
            time.sleep(3600)
        held = {key: work for key, work in self.batch.items() if _is_held(work[0])}
        self.batch = {key: work for key, work in self.batch.items() if key not in held}
        finished, self.batch = super().step(), held
        return finished

    def record(self, document, model):
        assert model.card.base == self.base
        known = {"id": document.id, "model": model.card.ref}
        if document.problem:
            return Record(status="failed", error=document.problem, **known)
        if "unlucky" in document.keywords and document.options.seed == 0:
            return Record(status="failed", error=Failure(code="unlucky", message="Try another seed."), **known)
        # No two texts are alike, so that a document that was written again shows.
        facts = {
            "actor": os.getpid(),
            "time": time.time(),
            "nonce": secrets.token_hex(4),
            "beams": document.options.beams,
        }
        return Record(status="succeeded", text=json.dumps(facts | {"keywords": document.keywords}), **known)


def _is_held(document):
    return "hold" in document.keywords and Path(document.context).exists()
