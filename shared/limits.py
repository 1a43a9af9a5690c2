"""The size of one row or one set of options, however it arrives."""

from typing import Any

from keywright.shared.cells import NESTED, is_text
from keywright.shared.errors import Refused

MAX_ROW_CHARS = 100_000  # a longer row fails alone
MAX_ROW_ITEMS = 500  # facts, keywords and avoided phrases together; a row with more fails alone
MAX_NESTING = 8  # lists and objects within one cell; a deeper row fails alone
MAX_RAW_ROW_CHARS = 8_000_000  # a longer row is not even parsed, so its file is refused
MAX_ID_CHARS = 256
MAX_COLUMNS = 2_000


def check_bounded(value: Any, name: str, max_chars: int) -> None:
    """Refuses a JSON value that is too long, too deep or not text, before anything recurses into it or stores it."""
    size, pending = 0, [(value, 0)]
    while pending:
        part, depth = pending.pop()
        size += len(part) + 1 if isinstance(part, (str, *NESTED)) else 1
        if size > max_chars:
            raise Refused(f"`{name}` is longer than {max_chars:,} characters. Shorten it.")
        if depth > MAX_NESTING:
            raise Refused(f"`{name}` is nested more than {MAX_NESTING} levels deep. Flatten it.")
        if isinstance(part, str) and not is_text(part):
            raise Refused(f"`{name}` holds a control character or half of a character. Retype it.")
        if isinstance(part, NESTED):
            pending += ((inner, depth + 1) for inner in ((*part, *part.values()) if isinstance(part, dict) else part))
