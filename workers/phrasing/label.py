"""The grammar of a label, and the sort of value that stands under it."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile
from typing import Literal

import regex

from keywright.shared.labels import readable
from keywright.workers.phrasing import english
from keywright.workers.phrasing.english import is_adjective, is_noun, is_participle, is_plural
from keywright.workers.phrasing.lexicon import PREPOSITIONS

Sort = Literal["day", "period", "time", "count", "money", "measure", "code", "name", "words"]

FIGURES = ("count", "money", "measure")

_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\.?"
_SORTS = regex.compile(
    rf"""(?P<day>(?:\p{{L}}+day,?\ )?(?:\d{{4}}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{{2}}(?:\d\d)?
            |\d\d?(?:st|nd|rd|th)?[ -]{_MONTH}(?:,?[ -]\d{{2,4}})?|{_MONTH}\ \d\d?(?:st|nd|rd|th)?(?:,?\ \d{{4}})?)
            (?:,?(?:T|\ |\ at\ )\d\d?:\d\d.*)?|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day)
      | (?P<period>{_MONTH}(?:[ -]\d{{2,4}})?|(?:[QH][1-4]|FY)(?:[ -]?(?:FY)?\d{{2,4}})?|\d{{4}}[ -]?[QH][1-4]
            |(?:FY\ ?)?(?:19|20)\d\d[-/–]\d\d(?:\d\d)?|\d\d/\d{{4}})
      | (?P<time>\d\d?:\d\d(?:\ ?[ap]m|\ ?[AP]M)?(?:\ \p{{Lu}}{{2,4}})?|\d\d?\ ?[ap]m)
      | (?P<count>(?!0\d)\d+(?:[.,]\d+)*)
      | (?P<money>[-−+(]*(?:\p{{Lu}}{{0,3}}\p{{Sc}}\ ?[-−]?\d.*|\d[\d.,]*\ ?\p{{Sc}}|(?:USD|EUR|GBP|CHF|JPY)\ ?\d.*
            |\d[\d.,]*\ ?(?:\p{{L}}+\ )?(?:USD|EUR|GBP|CHF|JPY)))
      | (?P<measure>[-−+(<>~]*(?!0\d)\d+(?:[.,]\d+)*\)?(?:\ ?[%°].{{0,12}}
            |\ ?[^\s\d-]{{1,4}}[23]?|\ \p{{Ll}}\S*(?:\ \p{{Ll}}\S*){{0,2}})?)
      | (?P<code>[^\s\p{{Ll}}]*\d\S*|\S*\d[^\s\p{{Ll}}]*|\p{{Lu}}[-+]?|[IVX]+|\S+[@/]\S+|[\d\s+()-]+)
      | (?P<name>[^\p{{Ll}}].*|\p{{Ll}}+\p{{Lu}}.*)""",
    regex.VERBOSE,
)
_YEAR = regex.compile(r"(?:1[0-9]|20)\d\d")
_OF_YEARS = regex.compile(r"\b(?:year|date|inception|built|born|founded|established|opened|released|since|vintage)\b")
_OF_CODES = regex.compile(r"(?i)(?<!^)\b(?:no\.?|number|#)$|\b(?:id|code|ref|reference|serial|sku|zip|phone|version)$")
_CLASS = regex.compile(
    r"(?:(?:property|product|item|vehicle|building|business|asset) )?(?:type|kind)|instance of|occupation|profession"
    r"|job title"
)
_AFTER_NOUN = frozenset(
    ["due", "overdue", "available", "outstanding", "open", "free", "active", "remaining", "present"]
)
_QUALIFIER = regex.compile(
    r"(?i)[ymq]td|\w+-to-date|today|yesterday|last|this|next|prior|year|quarter|month|week|q[1-4]|\d{4}"
)


@dataclass(frozen=True)
class Label:
    """As in "new | cards | sold | per day": the head is the noun that the rest describes."""

    words: tuple[str, ...]
    head: int | None  # None if it is no noun phrase, as "approved" and "sold by" are not
    participle: str = ""  # that follows the head

    @property
    def text(self) -> str:
        return " ".join(self.words)

    @property
    def noun(self) -> str:
        return "" if self.head is None else self.words[self.head]

    @property
    def plural(self) -> bool:
        return bool(self.noun) and is_plural(self.noun)

    def with_noun(self, noun: str) -> str:
        return " ".join(noun if index == self.head else word for index, word in enumerate(self.words))

    def up_to_noun(self) -> str:
        return " ".join(self.words[: (self.head or 0) + 1])

    def after_noun(self) -> str:
        return " ".join(self.words[(self.head or 0) + 1 :])


@lru_cache(maxsize=10_000)
def parse(header: str) -> Label:
    words = tuple(readable(header).rstrip(":").split()) or (header,)
    if len(words) == 2 and words[1] == "by":
        return Label(words, None)
    main = list(takewhile(lambda word: word not in PREPOSITIONS and word[0] != "(", words))
    if words[0] in PREPOSITIONS and len(words) > 2 and is_plural(words[-1]):  # "on time deliveries"
        main = list(words)
    while len(main) > 1 and _QUALIFIER.fullmatch(main[-1]) and any(map(is_plural, main[:-1])):
        main.pop()
    if not main or not _may_be_noun(main[-1], alone=len(words) == 1):
        before = main[-2] if len(main) > 1 else ""
        if before and is_noun(before) and before not in ("last", "first", "next"):
            return Label(words, len(main) - 2, main[-1] if is_participle(main[-1]) else "")
        return Label(words, None)
    if len(main) > 1 and is_plural(main[-2]) and (main[-1] in _AFTER_NOUN or is_participle(main[-1])):
        return Label(words, len(main) - 2, main[-1] if is_participle(main[-1]) else "")
    if len(main) < len(words) and english.verb_stem(main[0], "VBZ") and words[-1] in PREPOSITIONS:
        return Label(words, None)  # "reports to"
    return Label(words, len(main) - 1)


def _may_be_noun(word: str, alone: bool) -> bool:
    if word in _AFTER_NOUN or (is_participle(word) and (word.endswith("ed") or not is_noun(word))):
        return False
    return is_noun(word) or not (is_adjective(word) or (alone and english.verb_stem(word, "VBZ")))


def sort_of(label: Label, value: str) -> Sort:
    if _YEAR.fullmatch(value) and _OF_YEARS.search(label.text) and not label.plural:
        return "period"
    found = _SORTS.fullmatch(value)
    sort: Sort = found.lastgroup if found else "words"  # type: ignore[assignment]
    return "code" if sort in ("count", "measure") and _OF_CODES.search(label.text) else sort


def is_class(label: Label) -> bool:
    """Whether its value is what the subject is. A "fuel type" is not the type of the subject."""
    return bool(_CLASS.fullmatch(label.text))


def preposition_of(sort: Sort) -> str | None:
    """For a point in time."""
    return {"day": "on", "period": "in", "time": "at"}.get(sort)
