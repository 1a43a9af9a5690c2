"""Reading numbers, in digits or words, so that invented ones can be told from given ones."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import NamedTuple

import regex

_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_SMALL = {word: n for n, word in enumerate(_UNITS.split())} | {
    word: 20 + 10 * n for n, word in enumerate(_TENS.split())
}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
NUMBER_WORDS = frozenset([*_SMALL, *_SCALES, *(f"{scale}s" for scale in _SCALES)]) - {"one"}

_NUMBER = regex.compile(
    r"""(?: (?P<minus>(?<![\w%])[-−]\p{Sc}?)? (?P<digits>\d+(?:[.,]\d+)*)
          | \b(?P<word>\L<tens>) [- ] (?P<word>\L<ones>)\b
          | \b(?P<word>\L<small>)\b (?!-(?:first|second|third|\w+th)\b)
        ) (?:[- ](?P<scale>\L<scales>)s?\b)*
      | \b(?P<scale>\L<scales>)s?\b
      | (?P<digits>\p{No})""",
    regex.VERBOSE | regex.IGNORECASE | regex.V0,
    tens=_TENS.split(),
    ones=_UNITS.split()[1:10],
    small=list(_SMALL),
    scales=list(_SCALES),
)
_DECIMAL = regex.compile(r"(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)(?:\.[0-9]+)?")


class Number(NamedTuple):
    text: str
    figure: Decimal | str | None  # a string where it is no plain decimal, such as 1.2.3; None for a bare "million"
    scale: int
    negative: bool


def read_numbers(text: str) -> Iterator[Number]:
    for match in _NUMBER.finditer(text):
        figure: Decimal | str | None = match["digits"]
        if match["word"]:
            figure = Decimal(sum(_SMALL.get(word.lower(), 0) for word in match.captures("word")))
        elif match["digits"] and _DECIMAL.fullmatch(match["digits"]):
            figure = Decimal(match["digits"].replace(",", ""))
        scale = 1
        for word in match.captures("scale"):
            scale *= _SCALES.get(word.lower(), 1)
        yield Number(match[0], figure, scale, bool(match["minus"]))


class KnownNumbers:
    """The numbers that some sources give. A number may be said without its sign or its scale, but gains neither."""

    def __init__(self, sources: Iterable[str]) -> None:
        self._known = {
            (number.figure, scale, negative)
            for source in sources
            for number in read_numbers(source)
            for scale in (number.scale, 1)
            for negative in (number.negative, False)
        }

    def invented(self, text: str) -> list[str]:
        return [number.text for number in read_numbers(text) if not self._allows(number)]

    def _allows(self, number: Number) -> bool:
        text, figure, scale, negative = number
        if text.lower() == "one" or (figure, scale, negative) in self._known:
            return True
        # "6.6 million" from the value 6.6 under the label "revenue (millions)"
        return (figure, 1, negative) in self._known and (None, scale, False) in self._known
