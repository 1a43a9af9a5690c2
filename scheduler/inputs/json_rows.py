"""JSON Lines or a JSON array, a row at a time, so that memory does not grow with the file."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from keywright.scheduler.inputs.text import read_lines
from keywright.shared.errors import Refused
from keywright.shared.exact_json import parse_value
from keywright.shared.limits import MAX_RAW_ROW_CHARS
from keywright.shared.rows import Row

_PIECE_CHARS = 65_536
_NOT_SPACE = re.compile(r"\S")
_LONGEST_LITERAL = len("-Infinity")


class JsonFile:
    def __init__(self, path: Path, encoding: str | None) -> None:
        self._path, self._encoding = path, encoding
        self._is_array = self._scanner().peek() == "["

    def describe(self) -> str:
        return "a JSON array" if self._is_array else "JSON Lines"

    def rows(self) -> Iterator[Row]:
        scanner = self._scanner()
        for count, _ in enumerate(scanner.items() if self._is_array else iter(scanner.peek, ""), 1):
            if scanner.peek() != "{":
                raise scanner.malformed('a row must be an object, such as {"label": "value"}')
            row = scanner.value()
            if count == 1 and not self._is_array and self._path.suffix.lower() == ".json" and not scanner.peek():
                raise Refused("The file holds one JSON object. Give an array of rows, [{...}, {...}], or JSON Lines.")
            yield tuple(row), list(row.values())
        if scanner.peek():
            raise scanner.malformed("there is more after the end of the array")

    def _scanner(self) -> "Scanner":
        return Scanner(read_lines(self._path, self._encoding, _PIECE_CHARS))


class Scanner:
    """Steps through JSON text, holding little more than the value being read."""

    def __init__(self, pieces: Iterator[str]) -> None:
        self._pieces = pieces
        self._text = ""
        self._at = 0
        self._lines_dropped = 0

    def peek(self) -> str:
        """The next character that is not a space, or "" at the end."""
        while not (found := _NOT_SPACE.search(self._text, self._at)):
            self._at = len(self._text)
            if not self._read_more():
                return ""
        self._at = found.start()
        return found.group()

    def value(self) -> Any:
        self.peek()
        while True:
            try:
                value, self._at = parse_value(self._text, self._at)
                return value
            except json.JSONDecodeError as error:
                cut_short = error.msg.startswith("Unterminated") or error.pos >= len(self._text) - _LONGEST_LITERAL
                if cut_short and len(self._text) - self._at > MAX_RAW_ROW_CHARS:
                    raise self.malformed(f"the row is longer than {MAX_RAW_ROW_CHARS:,} characters") from None
                offset = error.pos - self._at
                if not (cut_short and self._read_more()):
                    self._at += min(offset, len(self._text[self._at :].rstrip()))
                    raise self.malformed(error.msg.removesuffix(" at").removesuffix(" starting")) from None
            except ValueError as error:
                raise self.malformed(str(error)) from None

    def items(self) -> Iterator[None]:
        """Pauses before each item of the array that starts here, for the caller to read it."""
        self.peek()
        self._at += 1
        while self.peek() != "]":
            if not self.peek():
                raise self.malformed("the array is never closed")
            yield
            if self.peek() == ",":
                self._at += 1
            elif self.peek() not in ("]", ""):
                raise self.malformed("a comma is missing between two rows")
        self._at += 1

    def malformed(self, cause: str) -> Refused:
        line = self._lines_dropped + self._text.count("\n", 0, self._at) + 1
        return Refused(f"The JSON on line {line} is malformed: {cause}. Mend it, and check that the file is whole.")

    def _read_more(self) -> bool:
        """Doubles what is held, so that a long value is parsed only a few times."""
        self._lines_dropped += self._text.count("\n", 0, self._at)
        held = self._text[self._at :]
        pieces, size = [held], 0
        for piece in self._pieces:
            pieces.append(piece)
            size += len(piece)
            if size >= max(len(held), _PIECE_CHARS):
                break
        self._text, self._at = "".join(pieces), 0
        return size > 0
