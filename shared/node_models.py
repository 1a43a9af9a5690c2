"""Models on a Ray node, which is told where the registry is and may have no access to it."""

from functools import cached_property
from pathlib import Path

from keywright.shared.catalog import ModelFiles, find_model
from keywright.shared.registry import Registry
from keywright.shared.settings import Settings


class NodeModels:
    def __init__(self, location: str, models_dir: Path | None) -> None:
        self._location, self._models_dir = location, models_dir

    @cached_property
    def registry(self) -> Registry:
        return Registry(Settings(storage_url=self._location, models_dir=self._models_dir))

    def open(self, ref: str, stored: bool) -> ModelFiles:
        """Only a `stored` version needs the storage."""
        return self.registry.open_stored(ref) if stored else find_model(ref, self._models_dir)
