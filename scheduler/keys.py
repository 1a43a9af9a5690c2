"""The API key: from the environment, or made once and kept in the home folder for its owner alone."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from keywright.shared.errors import Refused
from keywright.shared.settings import Settings


def key_path(settings: Settings) -> Path:
    return settings.home / "api-key"


def find_key(settings: Settings) -> str | None:
    if settings.api_key:
        return checked_key(settings.api_key.get_secret_value(), "KEYWRIGHT_API_KEY")
    path = key_path(settings)
    try:
        return checked_key(path.read_text(encoding="utf-8", errors="replace"), str(path))
    except FileNotFoundError:
        return None
    except OSError as error:
        raise Refused(f"Cannot read the key in {path}: {error.strerror}. Set KEYWRIGHT_API_KEY.") from None


def service_key(settings: Settings) -> str:
    """Makes a key if there is none. Processes that start together end up with the same one."""
    while not (key := find_key(settings)):
        with tempfile.NamedTemporaryFile("w", dir=settings.make_home()) as file, suppress(FileExistsError):
            file.write(secrets.token_urlsafe(32))
            file.flush()
            os.fsync(file.fileno())
            key_path(settings).hardlink_to(file.name)
    return key


def checked_key(key: str, source: str) -> str:
    key = key.strip()
    if not (key and key.isascii() and key.isprintable()):
        raise Refused(f"The key in {source} must be one line of ASCII characters. Replace or remove it.")
    return key
