"""One cell's value as clean text, or as a list of phrases."""

import math
import re
import unicodedata
from collections.abc import Iterable
from typing import Any

from keywright.shared.exact_json import parse_json

NESTED = (dict, list, tuple)

_EMPTY = frozenset({"", "N/A", "n/a", "N/a", "NULL", "null", "NaN", "nan"})
_SPREADSHEET_ERROR = re.compile(
    r"#(DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!|CALC!|FIELD!|BLOCKED!|ERROR!|GETTING_DATA|#{3,})|Err:5\d\d"
)
_INVISIBLE = re.compile("[\u200b\ufeff\u00ad]")
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1b\x7f\ud800-\udfff]")
_PHRASE_BREAK = re.compile(r"[;\r\n]")
_COMMA_OUTSIDE_NUMBER = re.compile(r"(?<!\d),|,(?!\d{1,3}(?!\d))")
_BRACKETED = re.compile(r"\[([^\[\]]*)\]")
_QUOTED = re.compile(r'["“]([^"“”]*)["”]')
_BULLET = re.compile(r"^(?:•\s*|[-*–]\s+)")
_WRITTEN_AS_LIST = re.compile(r"""\s*\[\s*["'\]]""")


class BadRow(Exception):
    """Fails one row, and no other."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


def scalar_text(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "true" if value else "false"
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return ""
    return str(value)


def is_text(text: str) -> bool:
    """False for control characters and lone surrogates, which neither a database nor a tokenizer takes."""
    return not _NOT_TEXT.search(text)


def normalized(text: str) -> str:
    return text if text.isascii() else unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def one_line(text: str) -> str:
    return " ".join(normalized(text).split())


def name_key(name: str) -> str:
    """What two spellings of one header or field have in common."""
    return one_line(name).casefold()


def shown(text: str) -> str:
    """A user's text, quoted and short enough for a message."""
    return repr(text if len(text) <= 60 else text[:60] + "...")


def cell_text(value: Any, field: str) -> str:
    """The value on one line, or "" for a cell that is left out."""
    if isinstance(value, NESTED):
        raise BadRow("bad_row", f"{shown(field)} holds a list or an object where text belongs.")
    text = one_line(scalar_text(value))
    if text in _EMPTY:
        return ""
    if _SPREADSHEET_ERROR.fullmatch(text):
        raise BadRow("spreadsheet_error", f"{shown(field)} holds the spreadsheet error {text}. Mend or empty the cell.")
    if not text.isprintable() and not is_text(text):
        raise BadRow("bad_row", f"{shown(field)} holds a control character or half of a character. Retype the cell.")
    return text


def cell_lines(value: Any, field: str) -> str:
    """As `cell_text`, but with its line breaks."""
    if not cell_text(value, field):
        return ""
    return "\n".join(map(one_line, scalar_text(value).splitlines())).strip()


def cell_json(value: Any, field: str) -> Any:
    """A table's cell holds lists and objects as JSON text."""
    if not isinstance(value, str):
        return value
    try:
        return parse_json(value)
    except ValueError as error:
        raise BadRow("bad_row", f"{shown(field)} is not valid JSON: {error}.") from None


def split_phrases(text: str) -> list[str]:
    """A typed list's entries, without brackets around it, quotes around each, or bullets."""
    text = text.strip()
    if (inside := _BRACKETED.fullmatch(text)) and "," in text:
        text = inside[1]
    if _QUOTED.sub("", text).strip(",; \r\n"):
        parts = (_PHRASE_BREAK if _PHRASE_BREAK.search(text) else _COMMA_OUTSIDE_NUMBER).split(text)
    else:
        parts = _QUOTED.findall(text)
    return [phrase for part in parts if (phrase := _BULLET.sub("", part.strip()))]


def cell_texts(value: Any, field: str) -> tuple[str, ...]:
    """The texts of a `references` cell: those of a list, or the cell as one."""
    value = _list_if_written_as_one(value, field)
    entries = value if isinstance(value, list | tuple) else [value]
    return tuple(filter(None, (cell_lines(entry, field) for entry in entries)))


def _list_if_written_as_one(value: Any, field: str) -> Any:
    return cell_json(value, field) if isinstance(value, str) and _WRITTEN_AS_LIST.match(value) else value


def cell_phrases(value: Any, field: str) -> list[str]:
    """The entries of a `keywords` or `avoid` cell. `a|b` stays one entry."""
    value = _list_if_written_as_one(value, field)
    entries: Iterable[Any] = value
    if not isinstance(value, list | tuple):
        entries = split_phrases(scalar_text(value)) if cell_text(value, field) else ()
    phrases = (cell_text(entry, field) for entry in entries)
    tidied = ("|".join(filter(None, map(str.strip, phrase.split("|")))) for phrase in phrases)
    return list(filter(None, tidied))
