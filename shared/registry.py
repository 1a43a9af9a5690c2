"""Every version of every prompt model and discriminator, and the one that each name stands for.

It lives in storage alone, so a service, a run with a ledger of its own and a notebook all see the same.

models-v1/versions/NAME@VERSION.json           written once, never replaced
models-v1/weights/SHA256/adapter.safetensors   written before the version that names them
models-v1/live/NAME.json                       the version that was promoted last
"""

import hashlib
import json
import logging
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Literal
from urllib.parse import quote, unquote

from keywright.shared.catalog import KIND_NAMES, WEIGHTS_FILE, Card, Kind, ModelFiles, is_shipped, list_models
from keywright.shared.cells import shown
from keywright.shared.errors import Refused
from keywright.shared.records import Frozen
from keywright.shared.settings import Settings
from keywright.shared.storage import FolderStorage, Missing, open_storage

log = logging.getLogger(__name__)  # reaches stderr in a notebook too

SHIPPED_VERSIONS = 1000  # of a shipped name, the numbers up to this one are kept for releases

Origin = Literal["shipped", "folder", "trained"]

_VERSIONS = "models-v1/versions"


class NoSuchModel(Refused):
    """No version goes by this name."""


class Version(Frozen):
    card: Card
    origin: Origin
    weights: str | None = None  # their SHA-256 in storage; None where each node reads its own files
    training: str | None = None  # the job that made it
    first: bool = False  # of its name, and so live until another is promoted


class Registry:
    """Raises `Unavailable` while the storage is down. Safe from any thread, and beside any other process."""

    def __init__(self, settings: Settings) -> None:
        self.location = settings.storage_location
        self._models_dir = settings.models_dir
        self._downloads = FolderStorage(settings.home / "downloads")
        self._storage = open_storage(self.location)
        self._stored = cache(self._read_version)

    def versions(self, name: str | None = None) -> list[Version]:
        """Of one name, or of all."""
        found: dict[str, Version] = {}
        for model in list_models(self._models_dir):
            if name in (None, model.card.name):
                origin: Origin = "shipped" if is_shipped(model) else "folder"
                found.setdefault(model.card.ref, Version(card=model.card, origin=origin))
        for file in self._storage.names(_VERSIONS):
            if name in (None, (ref := unquote(file.removesuffix(".json"))).rpartition("@")[0]):
                stored = self._stored(ref)
                if ref in found and stored.origin == "trained":
                    log.warning("The trained model %s hides an installed one of the same name and number.", ref)
                if ref not in found or stored.origin == "trained":
                    found[ref] = stored
        return sorted(found.values(), key=lambda version: (version.card.name, version.card.version))

    def find(self, ref: str, kind: Kind | None = None) -> Version:
        """`NAME@VERSION`, or the live version of `NAME`."""
        versions = self.versions(ref.rpartition("@")[0] or ref)
        if versions and ref == versions[0].card.name:
            ref = self.live(versions)
        found = next((version for version in versions if version.card.ref == ref), None)
        if found and kind in (None, found.card.kind):
            return found
        wanted = KIND_NAMES[kind] if kind else "model"
        if found:
            cause = f"{ref} is a {KIND_NAMES[found.card.kind]}, not a {wanted}."
        else:
            cause = f"There is no {wanted} {shown(ref)}."
        if known := _refs(versions, kind) or _refs(self.versions(), kind):
            raise NoSuchModel(f"{cause} Choose or promote one of: {known}.")
        raise NoSuchModel(f"{cause} There are none yet: `keywright train {kind or 'prompt'}` makes one.")

    def check_kind(self, name: str, kind: Kind) -> None:
        """A name holds versions of one kind only."""
        for version in self.versions(name):
            if (taken := version.card.kind) != kind:
                raise Refused(f"{shown(name)} names a {KIND_NAMES[taken]}. Give the {KIND_NAMES[kind]} another name.")

    def live(self, versions: Sequence[Version]) -> str:
        """Which of one name's versions the name stands for."""
        with suppress(Missing):
            return json.loads(self._storage.get(_live_key(versions[0].card.name)))["model"]
        first = [version for version in versions if version.first]
        installed = [version for version in versions if not version.weights]
        once_shipped = [version for version in versions if version.origin == "shipped"]
        return (first or installed or once_shipped or versions[:1])[-1].card.ref

    def pin(self, ref: str, kind: Kind | None = None) -> Version:
        """As `find`, and keeps a shipped version in storage, where it outlives this release."""
        version = self.find(ref, kind)
        unkept = version.origin == "shipped" and not version.weights
        if unkept and _file(version.card.ref) not in self._storage.names(_VERSIONS):
            kept = version.model_copy(update={"weights": self.store_weights(self.open(version))})
            self._storage.put(*_entry(kept))  # whoever else copies it writes the same
        return version

    def promote(self, ref: str) -> Version:
        card = (version := self.pin(ref)).card
        self._storage.put(_live_key(card.name), json.dumps({"model": card.ref}).encode())
        return version

    def store_weights(self, model: ModelFiles) -> str:
        data = (model.folder / WEIGHTS_FILE).read_bytes()
        digest = hashlib.sha256(data).hexdigest()
        self._storage.put(_weights_key(digest), data)
        return digest

    def register(self, name: str, card: Card, weights: str, training: str) -> Version:
        """Gives the name's next number to stored weights. A training that has a version gets that one again."""
        while True:
            versions = self.versions(name)
            if earlier := [version for version in versions if version.training == training]:
                return earlier[0]
            self.check_kind(name, card.kind)
            taken = [version.card.version for version in versions]
            reserved = SHIPPED_VERSIONS if any(version.origin == "shipped" for version in versions) else 0
            numbered = card.model_copy(update={"name": name, "version": max([reserved, *taken]) + 1})
            version = Version(card=numbered, origin="trained", weights=weights, training=training, first=not versions)
            if self._storage.create(*_entry(version)):
                return version

    def open(self, version: Version) -> ModelFiles:
        """With its weights on this machine."""
        if not version.weights:
            return next(model for model in list_models(self._models_dir) if model.card.ref == version.card.ref)
        key = _weights_key(version.weights)
        here = self._storage if isinstance(self._storage, FolderStorage) else self._downloads
        if not (path := Path(here.url(key))).exists():
            data = self._get(key, version.card.ref)
            if hashlib.sha256(data).hexdigest() != version.weights:
                raise Refused(f"The weights of {version.card.ref} are damaged. Restore {self._storage.url(key)}.")
            here.put(key, data)
        return ModelFiles(card=version.card, folder=path.parent)

    def open_stored(self, ref: str) -> ModelFiles:
        """For a version that another process has found in storage."""
        return self.open(self._stored(ref))

    def _read_version(self, ref: str) -> Version:
        return Version.model_validate_json(self._get(f"{_VERSIONS}/{_file(ref)}", ref), extra="ignore")

    def _get(self, key: str, ref: str) -> bytes:
        try:
            return self._storage.get(key)
        except Missing:
            raise Refused(
                f"The model {ref} needs {self._storage.url(key)}, which is missing here. "
                "Restore it, or give every node access to KEYWRIGHT_STORAGE_URL."
            ) from None


def _refs(versions: Sequence[Version], kind: Kind | None) -> str:
    return ", ".join(version.card.ref for version in versions if kind in (None, version.card.kind))


def _entry(version: Version) -> tuple[str, bytes]:
    return f"{_VERSIONS}/{_file(version.card.ref)}", version.model_dump_json(indent=1).encode()


def _file(name: str) -> str:
    return f"{quote(name, safe='@')}.json"


def _live_key(name: str) -> str:
    return f"models-v1/live/{_file(name)}"


def _weights_key(digest: str) -> str:
    return f"models-v1/weights/{digest}/{WEIGHTS_FILE}"
