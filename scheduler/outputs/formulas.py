"""Keeping a spreadsheet from running a CSV cell as a formula."""

import re

# A text's own apostrophes get one more, so that the added one can always be told from them.
_FORMULA = re.compile(r"'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠])")
_SIGNED_NUMBER = re.compile(r"[-+]\d[\d.,]*%?")


def inert(text: str) -> str:
    return "'" + text if _FORMULA.match(text) and not _SIGNED_NUMBER.fullmatch(text) else text


def restored(cell: str) -> str:
    """Undoes `inert`."""
    return cell[1:] if inert(cell[1:]) == cell else cell
