"""Terse column names, read as a person would read them aloud."""

from collections import Counter
from collections.abc import Iterator, Sequence

import regex

from keywright.shared.cells import name_key
from keywright.shared.labels import change, readable, truth
from keywright.shared.matcher import Phrase, fold
from keywright.shared.numerals import KnownNumbers
from keywright.shared.plan import parts
from keywright.shared.polarity import Claim
from keywright.shared.records import Document, Fact
from keywright.workers.grouping import TITLES
from keywright.workers.header_words import ABBREVIATIONS, ACRONYMS, SCALES, TEXT_SUFFIXES, UNITS, Unit
from keywright.workers.words import STOPWORDS

_SIGNS = "-−+"
_LONGEST_LABEL = 100  # characters; a longer one is prose already
_BARE = regex.compile(r"[-−+]?(?!0[0-9])[0-9]+(?:[.,][0-9]+)*")
_FRACTION = regex.compile(r"[-−+]?(?:0[.,]0*[1-9]\d*|1[.,]00+)")
_WORD = regex.compile(r"(?<![\w'’&/])(\w+)(?:\.(?= |$))?(?![\w'’&/])")
_TOKEN = regex.compile(r"%|(?<!\w)\p{Sc}|[^\s()\[\],%]+")
_NUMBER_OF = regex.compile(
    r"(?i)^(?:(?:total|tot|avg|average) \K)?(?:(?:num|nbr|no|n|#)\.? of |(?:num|nbr|#) (?=\p{L})"
    r"|n (?=(?:\p{L}+[^\Ws]s|children|people|staff)\b))"
)
_SERIAL = regex.compile(
    r"(?i)(?<=\b(?:order|invoice|serial|account|acct|phone|part|batch|ticket|room|policy|ref) )no\.?$"
)
_LEADING_SHARE = regex.compile(r"(?i)(?:% ?|(?:pct|percent|percentage) )(?P<of>of )?(?!points?\b)(?P<rest>\p{L}.*)")
_QUALIFIER = regex.compile(r"(?i) (?:per \p{L}+|yoy|qoq|[ymq]td|q[1-4]|fy ?\d+|(?:19|20)\d\d)$")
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
    r"|(?<!heart |pulse )rate)\b"
)
_UNIT_PARTS = """
k b mil mio mln bln tn trillion trillions hundreds lakh lakhs crore crores cents pence 000 000s sq square cu cubic fl
metric nautical short long kilo
"""
_OTHER_UNITS = {*_UNIT_PARTS.split(), *SCALES, *UNITS} - {"min", "c", "f", "g", "h", "l"}
_SCALED = regex.compile(r"(?:(?P<scale>\L<scales>)(?: of)? )?(?P<unit>.+?)(?: (?P<scale>\L<scales>))?", scales=SCALES)
_SERIES = {"min": ("max", "avg", "mean", "median"), "m": ("f",), "f": ("m",), "c": ("a", "b"), "l": ("r", "s")}


def spoken(document: Document) -> Document:
    """Units move from labels to values, and abbreviations are spelled out. A text for the result suits the original.

    Facts keep their order and their fields, and the options stay as they are.
    """
    columns: dict[str, list[Fact]] = {}
    for fact in document.facts:
        columns.setdefault(fact.label, []).append(fact)
    row = _Row(document)
    readings = {label: list(row.readings(facts)) for label, facts in columns.items()}
    claimed = Counter(
        key for label, found in readings.items() for key in {_key(label), *(_key(facts[0].label) for facts in found)}
    )
    new: dict[Fact, Fact] = {}
    for label, found in readings.items():
        if facts := next((facts for facts in found if claimed[_key(facts[0].label)] == 1), None):
            new.update(zip(columns[label], facts, strict=True))
    return document.model_copy(update={"facts": tuple(new.get(fact, fact) for fact in document.facts)})


class _Row:
    def __init__(self, document: Document) -> None:
        facts, options = document.facts, document.options
        self._labels = {_key(fact.label) for fact in facts}
        self._values = Counter(fact.value for fact in facts)
        self._phrases = {*document.keywords, *(fact.about for fact in facts if fact.about)}
        self._falls = {fact.value for fact in facts if _direction(fact)}
        self._answers = [Claim(fact.label, (), ()) for fact in facts if truth(fact) is not None]
        self._bans = [Phrase.ban(entry, inflected=True) for entry in document.avoid]
        planned = (field for part in parts(options.plan) for field in part.fields)
        self._named = set(map(name_key, [options.subject or "", *options.paraphrase, *planned]))

    def readings(self, facts: Sequence[Fact]) -> Iterator[list[Fact]]:
        """The safe rewritings of the facts of one label, the best first."""
        if len(facts[0].label) > _LONGEST_LABEL or any(truth(fact) is not None for fact in facts):
            return
        label = readable(facts[0].label)
        numeric = [bool(_BARE.fullmatch(fact.value)) for fact in facts]
        drafts = [(_spelled_out(label, text=not any(numeric)), [fact.value for fact in facts])]
        if all(numeric) and not _OTHER_PREFIX.search(facts[0].label) and (found := self._find_unit(label)):
            rest, unit, scale = found
            if all(self._takes(fact, unit) for fact in facts):
                drafts.insert(0, (rest, [self._with_unit(fact.value, unit, scale) for fact in facts]))
        for words, values in drafts:
            if any(map(change, facts)) and not change(facts[0].model_copy(update={"label": words, "value": "0"})):
                words += " change"  # which "yoy" implied
            pairs = [(f, f.model_copy(update={"label": words, "value": v})) for f, v in zip(facts, values, strict=True)]
            if words != label and all(self._is_safe(old, new) for old, new in pairs):
                yield [new for _, new in pairs]

    def _find_unit(self, label: str) -> tuple[str, Unit, str] | None:
        stem, _, last = label.lower().rpartition(" ")
        if any(f"{stem} {other}" in self._labels for other in _SERIES.get(last, ())):
            return None
        if found := _trailing_unit(label):
            return found
        if (end := _QUALIFIER.search(label)) and (found := _trailing_unit(label[: end.start()])):
            return _spelled_out(found[0] + end[0]), found[1], found[2]
        if (share := _LEADING_SHARE.fullmatch(label)) and not _NOT_MEASURED.search(share["rest"]):
            return "share of " * bool(share["of"]) + _spelled_out(share["rest"]), UNITS["%"], ""
        return None

    def _takes(self, fact: Fact, unit: Unit) -> bool:
        value, figure = fact.value, fact.value.lstrip(_SIGNS)
        # A share of 0.62 may be 62%. A change of 0.4 hardly is 40%.
        if unit.many == "%" and _FRACTION.fullmatch(value) and not (change(fact) and len(figure) == 3):
            return False
        if value in self._falls and self._values[value] > 1:
            return False
        # The check tells the 7 of "Dock 7" or of "fell 7" from a count of 7, and a unit would upset that.
        others = (other for other in (*self._values.keys() - {value}, *self._phrases) if figure in other)
        return not any(Phrase.value(figure).find(other.lstrip(_SIGNS)) for other in others)

    def _with_unit(self, value: str, unit: Unit, scale: str) -> str:
        # "-£5" does not hold "-5", and "£5 kg" would state two facts with one figure.
        if unit.symbol and value[0] not in _SIGNS and self._values[value] == 1:
            return unit.symbol + value + scale
        return value + scale + (unit.one if unit.one and value.lstrip(_SIGNS) == "1" and not scale else unit.many)

    def _is_safe(self, old: Fact, new: Fact) -> bool:
        before, after = (f"{readable(fact.label)}\n{fact.value}" for fact in (old, new))
        names = [self._named & {name_key(fact.field), name_key(fact.label)} for fact in (old, new)]
        return (
            names[0] == names[1]
            and _direction(old) == _direction(new)
            and truth(new) is None
            and readable(new.label) not in TITLES
            and not KnownNumbers([before]).invented(after)
            and not any(_holds(after, ban) and not _holds(before, ban) for ban in self._bans)
            and (old.value == new.value or not any(any(claim.mentions(new.value)) for claim in self._answers))
        )


def _trailing_unit(label: str) -> tuple[str, Unit, str] | None:
    """The label without its unit, the unit and its scale. The longest spelling decides: "sq ft" is not "ft"."""
    tokens = list(_TOKEN.finditer(label))
    for index, token in enumerate(tokens):
        if found := _read_unit(" ".join(word[0].lower().rstrip(".") for word in tokens[index:])):
            unit, scale = found
            rest = label[: token.start()].rstrip()
            marked = rest.endswith(("(", "["))
            if (lead := regex.fullmatch(r"(?i)(.*?)( ?[(\[]| )in", rest)) and (
                lead[2] != " " or not _OWN_IN.search(lead[1])
            ):
                rest, marked = lead[1], True
            rest = _spelled_out(rest.rstrip(" ([,:-–"))
            if "°" in unit.many:
                rest = regex.sub(r"(?i)\btemp\b\.?", "temperature", rest)
            return (rest, unit, scale) if _measures(rest, unit, marked) else None
    return None


def _read_unit(words: str) -> tuple[Unit, str] | None:
    if words in SCALES:
        return Unit("", kind="scale"), SCALES[words]
    found = _SCALED.fullmatch(words)
    if found and found["unit"] in UNITS and len(found.captures("scale")) < 2:
        return UNITS[found["unit"]], SCALES.get(found["scale"], "")
    return None


def _measures(rest: str, unit: Unit, marked: bool) -> bool:
    """Whether the unit can only be that of the value, given the rest of its label."""
    words = regex.findall(r"\w+|[\p{Sc}%]", regex.sub(r"(?:\bper |/)\S+", "", rest.lower()))
    if not any(word[0].isalpha() and word not in STOPWORDS for word in words):
        return False
    if sum(map(rest.count, "([")) != sum(map(rest.count, ")]")) or _NOT_MEASURED.search(rest):
        return False
    if _QUANTITY.search(rest) and not marked:
        return False
    if unit.kind != "share" and _OTHER_UNITS.intersection(words):
        return False
    if (unit.kind in ("money", "measure") and _COUNTED.search(rest)) or (
        unit.kind == "measure" and _PRICED.search(rest)
    ):
        return False
    return not unit.after or (marked and unit.plain) or bool(regex.search(rf"(?i)\b(?:{unit.after})\b", rest))


def _spelled_out(label: str, text: bool = False) -> str:
    label = _SERIAL.sub("number", _NUMBER_OF.sub("number of ", label))
    stem, _, last = label.rpartition(" ")
    if text and stem and last.lower() in TEXT_SUFFIXES:
        label = f"{stem} {TEXT_SUFFIXES[last.lower()]}".strip()
    return _WORD.sub(_expansion, label)


def _expansion(word: regex.Match[str]) -> str:
    key = word[1].lower()
    if key == "ctr" and word.string[: word.start()].lower().endswith(("cost ", "profit ", "call ", "data ")):
        return word[0]  # a centre
    if key == "chg" and word.string[: word.start()].lower().endswith(("svc ", "service ", "fuel ", "late ", "bank ")):
        return word[0]  # a charge
    return ABBREVIATIONS.get(key) or ACRONYMS.get(key) or word[0]


def _key(label: str) -> str:
    return readable(label).casefold()


def _direction(fact: Fact) -> bool | None:
    """True for a fall, and None for what is no change."""
    movement = change(fact)
    return movement[0] if movement else None


def _holds(text: str, ban: Phrase) -> bool:
    """A sign such as % is never a whole word beside its figure, but whoever avoids it means that too."""
    return bool(ban.find(text)) or any(form in fold(text) for form in ban.forms if not regex.search(r"\w", form))
