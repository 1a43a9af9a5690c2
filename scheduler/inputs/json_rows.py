"""JSON Lines or a JSON array of rows."""

from collections.abc import Iterator
from pathlib import Path

from keywright.scheduler.inputs.json_scanner import Scanner
from keywright.shared.errors import Refused
from keywright.shared.rows import Row


class JsonFile:
    def __init__(self, path: Path, encoding: str | None) -> None:
        self._path, self._encoding = path, encoding
        self._is_array = Scanner(self._path, self._encoding).peek() == "["

    def describe(self) -> str:
        return "a JSON array" if self._is_array else "JSON Lines"

    def rows(self) -> Iterator[Row]:
        scanner = Scanner(self._path, self._encoding)
        for count, _ in enumerate(scanner.items() if self._is_array else iter(scanner.peek, ""), 1):
            if (start := scanner.peek()) != "{":
                raise scanner.malformed(f'a row must be an object, such as {{"label": "value"}}, but here is {start!r}')
            row = scanner.value()
            if count == 1 and not self._is_array and self._path.suffix.lower() == ".json" and not scanner.peek():
                raise Refused("The file holds one JSON object. Give an array of rows, [{...}, {...}], or JSON Lines.")
            yield tuple(row), list(row.values())
        scanner.finish()
