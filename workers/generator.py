"""The engine in the calling process, for notebooks and scripts."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from keywright.shared.option_layers import layer_options
from keywright.shared.pinning import Pinner, attribute_refs, pinned_model, with_pinned_attributes
from keywright.shared.records import Record
from keywright.shared.registry import Registry
from keywright.shared.rows import to_documents
from keywright.shared.settings import load_settings
from keywright.workers.allocator import keep_freed_memory, release_freed_memory
from keywright.workers.engine.engine import Engine
from keywright.workers.settings import EngineSettings


class Generator:
    """Loads the model once. `settings` are those of `EngineSettings`, such as `precision="float32"`."""

    def __init__(self, model: str = "default", **settings: Any) -> None:
        self._settings = EngineSettings(**settings)
        self._model = model
        self._engines: dict[str, Engine] = {}
        self._registry = Registry(load_settings().model_copy(update={"models_dir": self._settings.models_dir}))
        self._engine(self._registry.find(model, "prompt").card.base)

    @property
    def tokens_written(self) -> int:
        return sum(engine.tokens_written for engine in self._engines.values())

    def generate(self, rows: Iterable[Mapping[str, Any]], **options: Any) -> list[Record]:
        """One record for each row, in order. Rows and options are as for `keywright run`."""
        usual = layer_options({"model": self._model, **options})
        pinner = Pinner(self._registry, usual, keep=False)
        pins = pinner.pins
        documents = [with_pinned_attributes(pinner.vetted(document), pins) for document in to_documents(rows, usual)]
        files = cache(lambda ref: self._registry.open(self._registry.find(ref)))
        records: dict[Any, Record] = {}
        try:
            for index, document in enumerate(documents):
                model = files(pinned_model(document, pins, pins[usual.model]))
                discriminators = {ref: files(ref) for ref in attribute_refs(document.options)}
                self._engine(model.card.base).add(index, document, model, discriminators)
            for engine in self._engines.values():
                while engine.busy:
                    records.update(engine.step())
        finally:  # an interrupted call must not leak its rows into the next
            for engine in self._engines.values():
                for index in range(len(documents)):
                    engine.cancel(index)
        return [records[index] for index in range(len(documents))]

    def _engine(self, base: str) -> Engine:
        if base not in self._engines:
            keep_freed_memory()
            self._engines[base] = Engine(base, self._settings)
            release_freed_memory()
        return self._engines[base]
