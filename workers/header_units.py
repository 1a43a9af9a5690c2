"""Finding the unit of a column's values in its label."""

from typing import NamedTuple

import regex

from keywright.workers.header_words import spelled_out
from keywright.workers.unit_table import BRACKETED, DIVISORS, QUANTITIES, SCALES, UNITS, Unit
from keywright.workers.words import STOPWORDS

_TOKEN = regex.compile(r"%|(?<!\w)\p{Sc}|[^\s()\[\],%]+")
_BRACKETS = regex.compile(r"(?P<rest>.+) [(\[](?:in )?(?P<unit>[^()\[\]]+)[)\]]")
_RATIO = regex.compile(r"(?P<over>[^/]+?)(?: ?/ ?| per )(?P<under>(?:100 ?)?[\p{L}][\w²³]*)")
_STATISTIC = regex.compile(r"(?:min|minimum|maximum|peak|average|mean|median|total)")
_NO_UNIT_AFTER = {  # millions or a month; left or large
    "mm": regex.compile(r"(?i)\b(?:sales|income|assets|aum|debt|budget|fund|deal|portfolio|cap|amount|ebitda|month)\b"),
    "L": regex.compile(r"(?i)\b(?:vision|acuity|hearing|eye|ear|grip|arm|hand|leg|foot|size|stock|sold|record)\b"),
}
_RATED = regex.compile(
    r"(?i)\b(?:no-show|churn|error|defect|conversion|attrition|retention|bounce|open|click|win|pass|fail|failure|success"
    r"|completion|scrap|rework|cancellation|absence|vacancy|unemployment|opt-in|opt-out|readmission|on[ -]time)$"
)
_LEADING_SHARE = regex.compile(r"(?i)(?:% ?|(?:pct|percent|percentage) )(?P<of>of )?(?!points?\b)(?P<rest>\p{L}.*)")
_QUALIFIER = regex.compile(
    r"(?i) (?:per \p{L}+|yoy|qoq|[ymq]td|\d+[dy]|avg|mean|median|max|p[59]\d|q[1-4]|fy ?\d+|(?:19|20)\d\d)$"
)
_OWN_IN = regex.compile(r"(?i)\b(?:check|opt|sign|log|walk|trade|clock|buy|built|cash|money|traffic|data|\w+ed)$")
_OTHER_PREFIX = regex.compile(r"(?<!\p{Lu})(?:mWh?|[KMGT]b|Mg)\b|\(ML\)")  # milliwatts, bits, megalitres
# What is left of a label shows that the unit is not the value's: "per kg", "over 100 USD", "rank", "USD to EUR".
_NOT_MEASURED = regex.compile(
    r"(?i)(?:/|\b(?:per|a|an|each|every|of|by|to|than|with|for|at|and|or|vs|last|next|past|first|top))$"
    r"|(?:[<>≤≥]|\b(?:over|under|above|below|than))\s*\p{Sc}?\d"
    r"|\b(?:id|code|rank|ranking|index|percentile|exchange|fx|year(?<!\w.year))$|\b(?:exchange|fx) rate"
)
_COUNTED = regex.compile(r"(?i)\b(?:number|count)\b")
_QUANTITY = regex.compile(r"(?<![\w.])(?!(?:19|20)\d\d$)[\d.,]+$")
_PRICED = regex.compile(  # "price kg" is a price for each kg
    r"(?i)\b(?:prices?|costs?|rent|fees?|salary|wages?|pay|revenue|profit|value|tariff|charge|spend|density"
    r"|(?<!heart |pulse )rate)\b(?!.*\b(?:time|duration|period|weight)$)"
)
_SCALE_WORDS = "k m b mil mio mln bln tn trillion trillions hundreds lakh lakhs crore crores cents pence 000 000s"
_UNIT_PARTS = "sq square cu cubic fl metric nautical short long kilo"
_OTHER_SCALES = {*_SCALE_WORDS.split(), *SCALES, *(name for name, unit in UNITS.items() if unit.kind != "measure")}
_OTHER_UNITS = {*_UNIT_PARTS.split(), *_OTHER_SCALES, *UNITS} - {"min", "bar", "mo", "nm", *"acfghlstvw"}
_SCALED = regex.compile(r"(?:(?P<scale>\L<scales>)(?: of)? )?(?P<unit>.+?)(?: (?P<scale>\L<scales>))?", scales=SCALES)


class Measure(NamedTuple):
    label: str  # what is measured
    unit: Unit
    scale: str = ""


def find_measure(label: str) -> Measure | None:
    """The label is a `readable` one."""
    found = _bracketed(label) or (None if _OTHER_PREFIX.search(label) else _unbracketed(label))
    if found and found.unit.many == "%" and _RATED.search(found.label):
        return found._replace(label=spelled_out(f"{found.label} rate"))
    return found


def _bracketed(label: str) -> Measure | None:
    """The units that only brackets show to be units."""
    if not (parts := _BRACKETS.fullmatch(label)):
        return None
    rest, words = spelled_out(parts["rest"]), parts["unit"]
    if words in _NO_UNIT_AFTER and _NO_UNIT_AFTER[words].search(rest):
        return None
    if (ratio := _RATIO.fullmatch(words)) and (money := _read_unit(ratio["over"].lower())) and money[0].kind == "money":
        under = ratio["under"]
        if under.lower() in UNITS and UNITS[under.lower()].kind == "money":  # an exchange rate
            return None
        found = _measure(rest, *money, marked=True, bracketed=True)
        return found and found._replace(label=f"{found.label} per {DIVISORS.get(under.lower(), under)}")
    unit = BRACKETED.get(words) or (None if words.lower() in UNITS else _ratio(words))
    return _measure(rest, unit, "", marked=True, bracketed=True) if unit else None


def _unbracketed(label: str) -> Measure | None:
    if found := _trailing_unit(label):
        return found
    if (end := _QUALIFIER.search(label)) and (found := _trailing_unit(label[: end.start()])):
        return found._replace(label=spelled_out(found.label + end[0]))
    if (share := _LEADING_SHARE.fullmatch(label)) and not _NOT_MEASURED.search(share["rest"]):
        return Measure("share of " * bool(share["of"]) + spelled_out(share["rest"]), UNITS["%"])
    rest, _, last = label.rpartition(" ")
    unit = _ratio(last) if last.lower() not in UNITS else None
    return _measure(spelled_out(rest), unit, "") if unit else None


def _trailing_unit(label: str) -> Measure | None:
    """The longest spelling decides: "sq ft" is not "ft"."""
    tokens = list(_TOKEN.finditer(label))
    for index, token in enumerate(tokens):
        if found := _read_unit(" ".join(word[0].lower().rstrip(".") for word in tokens[index:])):
            rest = label[: token.start()].rstrip()
            marked = bracketed = rest.endswith(("(", "["))
            if (lead := regex.fullmatch(r"(?i)(.*?)( ?[(\[]| )in", rest)) and (
                lead[2] != " " or not _OWN_IN.search(lead[1])
            ):
                rest, marked = lead[1], True
            if label.lower().endswith("(s)") and not label.lower().endswith(" (s)"):  # a plural
                return None
            return _measure(spelled_out(rest.rstrip(" ([,:-–")), *found, marked=marked, bracketed=bracketed)
    return None


def _read_unit(words: str) -> tuple[Unit, str] | None:
    if words in SCALES:
        return Unit("", kind="scale"), SCALES[words]
    found = _SCALED.fullmatch(words)
    if found and found["unit"] in UNITS and len(found.captures("scale")) < 2:
        return UNITS[found["unit"]], SCALES.get(found["scale"], "")
    return None


def _ratio(words: str) -> Unit | None:
    """Such as "mg/dL" or "t/ha". Of single letters, most mean something else: "m/f", "W/L"."""
    parts = _RATIO.fullmatch(words)
    if not parts or (len(parts["over"]) == 1 and parts["over"] not in "gtlL"):
        return None
    over = BRACKETED.get(parts["over"]) or UNITS.get(parts["over"].lower())
    under = parts["under"].lower()
    under = DIVISORS.get(under.replace(" ", "")) or (under if len(under) > 2 and under not in UNITS else "")
    if not over or over.kind != "measure" or not under:
        return None
    if not over.one and not regex.search(r"\p{Ll}{3}|sq ", under.replace("mol", "")):
        return Unit(f"{over.many}/{under}", kind="ratio")
    return Unit(f"{over.many} per {under}", over.one and f"{over.one} per {under}", kind="ratio")


def _measure(rest: str, unit: Unit, scale: str, marked: bool = False, bracketed: bool = False) -> Measure | None:
    if "°" in unit.many:
        rest = regex.sub(r"(?i)\btemp\b\.?", "temperature", rest)
    if unit.kind == "money":
        rest = regex.sub(r"\brev\b\.?", "revenue", rest)
    quantity = QUANTITIES.get(unit.many.strip())
    if quantity and _STATISTIC.fullmatch(rest) and (unit.plain or marked or unit.many == " ms"):
        return Measure(spelled_out(f"{rest} {quantity}"), unit, scale)
    others = _OTHER_SCALES if bracketed else _OTHER_UNITS
    return Measure(rest, unit, scale) if _measures(rest, unit, marked, others) else None


def _measures(rest: str, unit: Unit, marked: bool, other_units: set[str]) -> bool:
    """Whether the unit can only be that of the value, given the rest of its label."""
    words = regex.findall(r"\w+|[\p{Sc}%]", regex.sub(r"(?:\bper |/)\S+", "", rest.lower()))
    if not any(word[0].isalpha() and word not in STOPWORDS for word in words):
        return False
    if sum(map(rest.count, "([")) != sum(map(rest.count, ")]")) or _NOT_MEASURED.search(rest):
        return False
    if _QUANTITY.search(rest) and not marked:
        return False
    if unit.kind != "share" and other_units.intersection(words):
        return False
    if (unit.kind in ("money", "measure") and _COUNTED.search(rest)) or (
        unit.kind == "measure" and _PRICED.search(rest)
    ):
        return False
    return not unit.after or (marked and unit.plain) or bool(regex.search(rf"(?i)\b(?:{unit.after})\b", rest))
