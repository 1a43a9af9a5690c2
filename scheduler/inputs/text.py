"""A file's text, a line at a time."""

import re
from collections.abc import Iterator
from pathlib import Path

from keywright.shared.errors import Refused

_UNDECODED = re.compile("[\x00\udc80-\udcff]")


def read_lines(path: Path, encoding: str | None, longest: int) -> Iterator[str]:
    """Lines with their ends. One of over `longest` characters comes in several pieces."""
    number = 1
    try:
        with path.open(encoding=encoding or "utf-8", errors="surrogateescape", newline="") as file:
            while line := file.readline(longest):
                if "\x00" in line or (not line.isascii() and _UNDECODED.search(line)):
                    raise UnicodeError
                yield line.removeprefix("\ufeff")
                number += line.endswith(("\n", "\r"))
    except UnicodeError:
        raise Refused(
            f"Line {number} is not {encoding or 'UTF-8'} text, or holds a NUL character. Save the file as UTF-8, "
            "or name its encoding with --encoding, such as cp1252 or utf-16."
        ) from None
    except LookupError:
        raise Refused(f"There is no text encoding {encoding!r}. Try utf-8, cp1252 or utf-16.") from None
    except OSError as error:
        raise Refused(f"Cannot read {path}: {error.strerror}. Check the path.") from None
