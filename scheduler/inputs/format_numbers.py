"""The digits of a format code: decimals, thousands, percentages, exponents and fractions."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

_PLACES = ("0", "#", "?")
_EXACT = Context(prec=400, rounding=ROUND_HALF_UP)
_FRACTION = re.compile(r"(?P<before>[^0#?]*)(?P<whole>[0#?,]+ +)?[0#?]+/(?P<below>[#?]+|\d+)(?P<after>[^0#?]*)")


def number_text(size: Decimal, tokens: list[str]) -> tuple[str, bool]:
    """The text of a number that is not negative, and whether anything is left of it after rounding."""
    if "general" in tokens:
        return "".join(_general(size) if token == "general" else _literal(token) for token in tokens), True
    if "/" in tokens and (fraction := _FRACTION.fullmatch("".join(token.removeprefix('"') for token in tokens))):
        return _fraction(size, fraction)
    size = size.scaleb(2 * tokens.count("%"))
    mark = next((at for at, token in enumerate(tokens) if token in ("e+", "e-")), None)
    if mark is None:
        return _decimal(size, tokens)
    whole, decimals = map(_count, _split(tokens[:mark]))
    power = Context(whole + decimals, ROUND_HALF_UP).plus(size).adjusted() if size else whole - 1
    power = power // whole * whole if "#" in tokens[:mark] and whole else power - whole + 1
    sign = "-" if power < 0 else tokens[mark][1].strip("-")
    mantissa, nonzero = _decimal(size.scaleb(-power), tokens[:mark])
    return f"{mantissa}E{sign}{_whole(str(abs(power)), tokens[mark + 1 :])}", nonzero


def _general(size: Decimal) -> str:
    """What was typed stays whole, however narrow its column. A division's endless digits are cut to ten."""
    if len(size.as_tuple().digits) >= 14 and size != size.to_integral():
        size = _rounded(size, max(2, 9 - size.adjusted())).normalize()
    return f"{size:f}" if -10 < size.adjusted() < 21 else f"{size:E}"


def _decimal(size: Decimal, tokens: list[str]) -> tuple[str, bool]:
    places = [at for at, token in enumerate(tokens) if token in _PLACES]
    if not places:
        return "".join(map(_literal, tokens)), bool(size)
    shape = "".join(token[0] for token in tokens)
    thousands = sum(map(len, re.findall(r"(?<=[0#?]),+(?![,0#?])", shape)))
    grouped = bool(re.search(r"[0#?],+[0#?]", shape))
    before, after = _split([token for token in tokens if token != ","])
    size = _rounded(size.scaleb(-3 * thousands), _count(after))
    whole, _, decimals = f"{size:f}".partition(".")
    whole = whole.lstrip("0").zfill(_count(before[before.index("0") :]) if "0" in before else 0)
    if grouped:
        whole = re.sub(r"(?<=\d)(?=(?:\d{3})+$)", ",", whole)
    if grouped or not _count(before):
        first = next((at for at, token in enumerate(before) if token in _PLACES), len(before))
        before = [*before[:first], "#", *(token for token in before[first:] if token not in _PLACES)]
    digits = iter(decimals.rstrip("0"))
    tail = "".join(next(digits, token.strip("#?")) if token in _PLACES else _literal(token) for token in after)
    return _whole(whole, before) + ("." if tail[:1].isdigit() else "") + tail, bool(size)


def _whole(digits: str, tokens: list[str]) -> str:
    """Digits fill the places from the right, and the first place takes all that are left."""
    parts, places = [], _count(tokens)
    for token in reversed(tokens):
        if token in _PLACES:
            places -= 1
            cut = -1 if places else 0
            parts.append(digits[cut:] or token.strip("#?"))
            digits = digits[:cut]
        else:
            parts.append(_literal(token))
    return "".join(reversed(parts))


def _fraction(size: Decimal, form: re.Match[str]) -> tuple[str, bool]:
    fixed = form["below"].isdigit() and int(form["below"])
    below = fixed or Fraction(size).limit_denominator(10 ** len(form["below"]) - 1).denominator
    parts = int(_rounded(size * below, 0))
    whole, above = divmod(parts, below) if form["whole"] else (0, parts)
    shown = ([str(whole)] if whole or not above else []) + ([f"{above}/{below}"] if above else [])
    return form["before"] + " ".join(shown) + form["after"], bool(parts)


def _split(tokens: list[str]) -> tuple[list[str], list[str]]:
    point = tokens.index(".") if "." in tokens else len(tokens)
    return tokens[:point], tokens[point + 1 :]


def _count(tokens: list[str]) -> int:
    return sum(token in _PLACES for token in tokens)


def _rounded(size: Decimal, decimals: int) -> Decimal:
    return size.quantize(Decimal(1).scaleb(-decimals), context=_EXACT)


def _literal(token: str) -> str:
    return token.removeprefix('"')
