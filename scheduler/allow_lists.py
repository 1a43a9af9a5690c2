"""The only places that a request can make the service read from or call."""

import httpx

from keywright.shared.catalog import list_models
from keywright.shared.cells import shown
from keywright.shared.errors import Refused
from keywright.shared.settings import Settings


class NotAllowed(Refused):
    """The operator has not listed this place."""


def allowed_input(uri: str, settings: Settings, member: str = "input") -> tuple[str, str]:
    """The bucket and the key."""
    if not uri.startswith("s3://"):
        raise Refused(f"`{member}` must be an s3://bucket/key URI. Upload a local file instead of naming it.")
    bucket, _, key = uri.removeprefix("s3://").partition("/")
    # Some S3 servers resolve dot segments and backslashes, which would lead out of the prefix.
    plain = uri.isprintable() and "\\" not in key and not {"", ".", ".."} & set(key.split("/"))
    prefixes = (entry.removeprefix("s3://").rstrip("/") for entry in _entries(settings.s3_inputs))
    if not (bucket and plain and any(f"{bucket}/{key}".startswith(f"{prefix}/") for prefix in prefixes)):
        raise NotAllowed(f"The service may not read {shown(uri)}. Its operator lists prefixes in KEYWRIGHT_S3_INPUTS.")
    return bucket, key


def check_webhook(address: str, settings: Settings) -> None:
    try:
        url = httpx.URL(address)  # the parser that the delivery uses, so that the two cannot disagree
        host = url.raw_host.decode("ascii")
    except (httpx.InvalidURL, UnicodeError):
        raise Refused("`webhook` is not a valid URL.") from None
    if url.scheme not in ("http", "https") or not host or url.userinfo or not 0 < (url.port or 80) < 2**16:
        raise Refused("`webhook` must be an http:// or https:// URL, without a user name or password.")
    host = f"[{host}]" if ":" in host else host
    port = url.port or (443 if url.scheme == "https" else 80)
    if not {host, f"{host}:{port}"} & set(_entries(settings.webhook_hosts.lower())):
        raise NotAllowed(
            f"The service may not call {shown(host)}. Its operator lists hosts in KEYWRIGHT_WEBHOOK_HOSTS."
        )


def check_base(base: str, settings: Settings) -> None:
    allowed = _entries(settings.training_bases) or sorted({model.card.base for model in list_models()})
    if base not in allowed:
        raise NotAllowed(
            f"The service may not train on {shown(base)}, only on: {', '.join(allowed)}. "
            "Its operator lists base models in KEYWRIGHT_TRAINING_BASES."
        )


def _entries(setting: str) -> list[str]:
    return [entry for part in setting.split(",") if (entry := part.strip())]
