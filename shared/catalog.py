"""The prompt models and discriminators that are installed on this machine. `registry.py` adds the trained ones."""

from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

from pydantic import Field

from keywright.shared.errors import Refused
from keywright.shared.records import Frozen

CARD_FILE = "card.json"
WEIGHTS_FILE = "adapter.safetensors"

Kind = Literal["prompt", "discriminator"]
KIND_NAMES: dict[Kind, str] = {"prompt": "prompt model", "discriminator": "discriminator"}


class Steering(Frozen):
    """What a discriminator predicts."""

    task: Literal["label", "topic", "couplet"]
    labels: tuple[str, ...] = ()
    weight: float  # unless the user gives one
    shared_embedding: str | None = None  # a file beside its folder, or a shipped one; None if its weights hold one


class Card(Frozen):
    # 2 adds the optional fields, and its weights may be a clone or hold a transformation; 3 adds `takes_offers`;
    # 4 adds `tokenizer`, `steering` and `prose_adapter`.
    format: Literal[1, 2, 3, 4] = 4
    name: str
    version: int
    base: str  # a hub name or a folder
    base_fingerprint: str
    tokenizer: str | None = None  # its fingerprint
    steering: Steering | None = None  # set for a discriminator, and for no prompt model
    parent: str | None = None  # the prompt model that it was fine-tuned from
    data_digest: str | None = None
    sentence_facts: int | None = None  # the most that a sentence usually has, where it was trained on example pairs
    takes_offers: bool = False  # it has learnt to weave in those of the offered keywords that fit a sentence
    prose_adapter: bool = False  # its weights hold a second adapter, for documents without facts
    sources: dict[str, str] = Field({})  # training data -> its makers and licence
    scores: dict[str, float] = Field({})

    @property
    def ref(self) -> str:
        return f"{self.name}@{self.version}"

    @property
    def kind(self) -> Kind:
        return "discriminator" if self.steering else "prompt"


class ModelFiles(Frozen):
    card: Card
    folder: Path

    def __hash__(self) -> int:
        return hash((self.card.ref, self.folder))

    @classmethod
    def open(cls, folder: Path) -> "ModelFiles":
        return cls(card=Card.model_validate_json((folder / CARD_FILE).read_bytes()), folder=folder)


def list_models(models_dir: Path | None = None) -> Iterator[ModelFiles]:
    """The shipped models, and those in the subfolders of `models_dir`."""
    for root in filter(None, (models_dir, shipped_folder())):
        for card in sorted(root.glob(f"*/{CARD_FILE}")):
            yield ModelFiles.open(card.parent)


def is_shipped(model: ModelFiles) -> bool:
    return model.folder.parent == shipped_folder()


def find_model(ref: str, models_dir: Path | None = None) -> ModelFiles:
    """`NAME@VERSION`, or the highest version of `NAME`."""
    models = list(list_models(models_dir))
    named = [model for model in models if ref in (model.card.name, model.card.ref)]
    if not named:
        known = ", ".join(model.card.ref for model in models)
        raise Refused(f"There is no model {ref!r}. Choose one of: {known}.")
    return max(named, key=lambda model: model.card.version)


def shipped_folder() -> Path:
    workers = find_spec("keywright.workers")
    assert workers and workers.origin
    return Path(workers.origin).parent / "weights"
