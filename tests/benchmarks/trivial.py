"""An engine that does no work, so that what is measured is the pipeline around it."""

from collections.abc import Hashable, Mapping
from pathlib import Path

from keywright.shared.catalog import CARD_FILE, Card, ModelFiles
from keywright.shared.pinning import attribute_refs
from keywright.shared.records import Document, Record
from keywright.workers.settings import EngineSettings


class TrivialEngine:
    def __init__(self, base: str, settings: EngineSettings) -> None:
        self.base = base
        self.tokens_written = 0
        self.batch: dict[Hashable, tuple[Document, ModelFiles]] = {}

    @property
    def busy(self) -> bool:
        return bool(self.batch)

    def add(
        self,
        key: Hashable,
        document: Document,
        model: ModelFiles,
        discriminators: Mapping[str, ModelFiles],
    ) -> None:
        assert list(discriminators) == attribute_refs(document.options)
        self.batch[key] = (document, model)

    def cancel(self, key: Hashable) -> None:
        del self.batch[key]

    def step(self) -> list[tuple[Hashable, Record]]:
        batch, self.batch = self.batch, {}
        self.tokens_written += len(batch)
        return [(key, self.record(*work)) for key, work in batch.items()]

    def record(self, document: Document, model: ModelFiles) -> Record:
        text = " ".join((*document.keywords, *(fact.value for fact in document.facts))) + "."
        return Record(id=document.id, status="succeeded", text=text, model=model.card.ref)


def add_weightless_model(models_dir: Path, name: str, version: int = 1) -> Path:
    """A card, and a base of its own made of empty files: enough to be pinned and routed to."""
    folder = models_dir / f"{name}-{version}"
    folder.mkdir(parents=True)
    for file in ("config.json", "tokenizer.json", "model.safetensors"):
        (folder / file).touch()
    card = Card(name=name, version=version, base=str(folder), base_fingerprint="")
    (folder / CARD_FILE).write_text(card.model_dump_json())
    return models_dir
