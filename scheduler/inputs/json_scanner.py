"""A JSON file, a value at a time, so that memory does not grow with the file."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from keywright.scheduler.inputs.text import read_lines
from keywright.shared.errors import Refused
from keywright.shared.exact_json import parse_value
from keywright.shared.limits import MAX_RAW_ROW_CHARS

_PIECE_CHARS = 65_536
_NOT_SPACE = re.compile(r"\S")
_LONGEST_LITERAL = len("-Infinity")


class Scanner:
    """Steps through JSON text, holding little more than the value being read."""

    def __init__(self, path: Path, encoding: str | None = None) -> None:
        self._pieces = read_lines(path, encoding, _PIECE_CHARS)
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
                value, end = parse_value(self._text, self._at)
                length = end - self._at
                # A number at the end of what is held may go on in what is not.
                if not (isinstance(value, int | float) and self._near_end(end) and self._read_more()):
                    self._at += length
                    return value
            except json.JSONDecodeError as error:
                cut_short = error.msg.startswith("Unterminated") or self._near_end(error.pos)
                if cut_short and len(self._text) - self._at > MAX_RAW_ROW_CHARS:
                    raise self.malformed(f"a row is longer than {MAX_RAW_ROW_CHARS:,} characters") from None
                offset = error.pos - self._at
                if not (cut_short and self._read_more()):
                    self._at += min(offset, len(self._text[self._at :].rstrip()))
                    raise self.malformed(error.msg.removesuffix(" at").removesuffix(" starting")) from None
            except ValueError as error:
                raise self.malformed(str(error)) from None

    def items(self, closer: str = "]") -> Iterator[None]:
        """Pauses before each item of the array that starts here, for the caller to read it."""
        self.peek()
        self._at += 1
        while self.peek() != closer:
            if not self.peek():
                raise self.malformed(f"the closing {closer} is missing")
            yield
            if self.peek() == ",":
                self._at += 1
            elif self.peek() not in (closer, ""):
                raise self.malformed("a comma is missing")
        self._at += 1

    def members(self) -> Iterator[str]:
        """Gives each key of the object that starts here, and pauses for the caller to read its value."""
        if self.peek() != "{":
            raise self.malformed("an object must start here")
        for _ in self.items("}"):
            key = self.value() if self.peek() == '"' else None
            if key is None or self.peek() != ":":
                raise self.malformed("a key in double quotes and a colon are missing")
            self._at += 1
            yield key

    def finish(self) -> None:
        if self.peek():
            raise self.malformed("there is more after the end")

    def malformed(self, cause: str) -> Refused:
        line = self._lines_dropped + self._text.count("\n", 0, self._at) + 1
        return Refused(f"The JSON on line {line} is malformed: {cause}. Mend it, and check that the file is whole.")

    def _near_end(self, position: int) -> bool:
        return position >= len(self._text) - _LONGEST_LITERAL

    def _read_more(self) -> bool:
        """Doubles what is held, so that a long value is parsed only a few times."""
        self._lines_dropped += self._text.count("\n", 0, self._at)
        held = self._text[self._at :]
        pieces, size = [held], 0
        for piece in self._pieces:
            pieces.append(piece)
            size += len(piece)
            if size >= max(min(len(held), MAX_RAW_ROW_CHARS - len(held)), _PIECE_CHARS):
                break
        self._text, self._at = "".join(pieces), 0
        return size > 0
