"""A workbook's number as its format code shows it (ECMA-376 part 1, 18.8.31), without the padding."""

import operator
import re
from collections.abc import Callable
from datetime import datetime
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from keywright.scheduler.inputs.format_dates import DATE_CODE, date_text
from keywright.scheduler.inputs.format_numbers import number_text

_TOKEN = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|a/p|e[-+]|y+|m+|d+|h+|s+|.', re.IGNORECASE | re.DOTALL)
_CONDITION = re.compile(r"\[(<>|[<>]=?|=)\s*(-?[\d.]+)\]")
_COMPARE = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}
# Eras, other calendars and other numerals.
_UNKNOWN = re.compile(r"[beg]|\[(?:dbnum|natnum|~).*|\[\$[^-]*-(?:[\da-f]*[2-9a-f][\da-f]{4}(?:[\da-f]{2})?|.*,.*)\]")
_SYSTEM_LONG_DATE = re.compile(r"\[\$-(?:f800|x-sysdate)\]", re.IGNORECASE)


class _Section(NamedTuple):
    tokens: list[str]  # codes in lower case; literal text after a double quote
    condition: tuple[Callable[[Decimal, Decimal], bool], Decimal] | None
    is_date: bool


def formatted(value: float, code: str, epoch: datetime) -> str:
    """Raises ValueError or ArithmeticError if the code is unknown, or cannot show this value."""
    number = Decimal(value if isinstance(value, int) else f"{value:.15g}")  # a float's further digits are noise
    if not number.is_finite():
        raise ValueError(value)
    section, signed = _choose(_sections(code), number)
    if section.is_date:
        return date_text(number, section.tokens, epoch).strip()
    text, nonzero = number_text(abs(number), section.tokens)
    return ("-" if signed and number < 0 and nonzero else "") + text.strip()


def formatted_text(text: str, code: str) -> str:
    """A code's section with @ may put words of its own around a text."""
    groups = _groups(code) if "@" in code and code != "@" else []
    tokens = next((group for group in groups if "@" in group), ["@"])
    return "".join(text if token == "@" else _plain(token).removeprefix('"') for token in tokens)


def _choose(sections: list[_Section], number: Decimal) -> tuple[_Section, bool]:
    """The section for this number, and whether a minus sign is left for us to add."""
    if not any(section.condition for section in sections):
        index = 1 if number < 0 else 2 if number == 0 else 0
        return (sections[index], False) if index < len(sections) else (sections[0], True)
    for index, section in enumerate(sections):
        if section.condition:
            compare, bound = section.condition
            if compare(number, bound):
                return section, not (compare in (operator.lt, operator.le, operator.eq) and bound <= 0)
        elif index == len(sections) - 1 or (index == 1 and number < 0):
            return section, index == len(sections) - 1
    return _Section(["general"], None, False), True


@lru_cache(maxsize=1_000)
def _groups(code: str) -> list[list[str]]:
    groups: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            groups.append([])
        else:
            groups[-1].append(token)
    return groups


@lru_cache(maxsize=1_000)
def _sections(code: str) -> list[_Section]:
    groups = _groups("dddd, mmmm d, yyyy" if _SYSTEM_LONG_DATE.match(code) else code or "general")
    return [_section(group) for group in groups[:3] if "@" not in group] or [_section(["general"])]


def _section(written: list[str]) -> _Section:
    found = next(filter(None, map(_CONDITION.fullmatch, written)), None)
    tokens = list(map(_plain, written))
    condition = (_COMPARE[found[1]], Decimal(found[2])) if found else None
    return _Section(tokens, condition, any(map(DATE_CODE.fullmatch, tokens)))


def _plain(token: str) -> str:
    code = token.lower()
    if _UNKNOWN.fullmatch(code):
        raise ValueError(token)
    if DATE_CODE.fullmatch(code) or code in ("general", "e+", "e-", *"0#?.,%/"):
        return code
    if token.startswith("[$"):  # a currency, then a locale
        return '"' + token[2:-1].partition("-")[0]
    if token[0] in "[_*":  # colours, conditions and padding
        return '"'
    return '"' + (token[1:-1] if token[0] == '"' else token[-1])
