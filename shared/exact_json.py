"""JSON read as it was typed: 19.90 keeps its zero, and a repeated key is an error rather than a lost value."""

import json
from collections import Counter
from typing import Any, Self


class TypedFloat(float):
    """A float that prints as it was typed."""

    __slots__ = ("text",)
    text: str

    def __new__(cls, text: str) -> Self:
        number = super().__new__(cls, text)
        number.text = text
        return number

    def __str__(self) -> str:
        return self.text


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the key {key[:80]!r} appears twice in one object")
    return members


_DECODER = json.JSONDecoder(parse_float=TypedFloat, parse_constant=TypedFloat, object_pairs_hook=_unique_keys)


def parse_value(text: str, start: int = 0) -> tuple[Any, int]:
    """The JSON value at `start`, and where it ends. Raises ValueError."""
    try:
        return _DECODER.raw_decode(text, start)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


def parse_json(text: str) -> Any:
    """Raises ValueError."""
    text = text.strip()
    value, end = parse_value(text)
    if end < len(text):
        raise json.JSONDecodeError("Extra data", text, end)
    return value
