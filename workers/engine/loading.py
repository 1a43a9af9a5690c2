"""Getting a base model's files. Imports no torch, so that a command can download before any worker starts."""

from pathlib import Path

from huggingface_hub import snapshot_download

from keywright.shared.errors import Refused
from keywright.workers.settings import EngineSettings

_FILES = ["config.json", "tokenizer.json", "tokenizer_config.json", "model*.safetensors", "model*.index.json"]


def fetch_base(base: str, settings: EngineSettings) -> Path:
    """The folder that holds `base`: the one the user named, or the hub's cache, filled if need be."""
    folder = settings.base_model_dir or Path(base)
    if settings.base_model_dir or folder.is_dir():
        if not _is_complete(folder):
            raise Refused(
                f"{folder} does not hold a model: it needs config.json, tokenizer.json and safetensors files."
            )
        return folder
    try:
        cached = Path(snapshot_download(base, allow_patterns=_FILES, local_files_only=True))
        if _is_complete(cached):
            return cached
    except (OSError, ValueError):
        pass  # not cached yet
    try:
        return Path(snapshot_download(base, allow_patterns=_FILES))
    except (OSError, ValueError) as error:
        raise Refused(
            f"The base model {base} could not be downloaded ({type(error).__name__}). "
            "Check the connection, or set KEYWRIGHT_BASE_MODEL_DIR to a folder that holds it."
        ) from error


def _is_complete(folder: Path) -> bool:
    tokenizer = (folder / "tokenizer.json").exists() or (folder / "target.spm").exists()  # the second is Marian's
    return tokenizer and all(any(folder.glob(name)) for name in ("config.json", "*.safetensors"))
