"""What a fact's label and value say about its kind."""

from functools import lru_cache

import regex

from keywright.shared.records import Fact

_WORD_BREAK = regex.compile(
    r"_+|(?<=\p{Ll}{2}|\b\p{Ll}(?=\p{Lu}\p{Ll}+\p{Lu}))(?=\p{Lu})|(?<=\p{Lu}{2})(?=\p{Lu}\p{Ll}{2})"
    r"|(?<=\p{Ll}\p{Lu}\p{Ll}|\p{L}\d+\p{Ll}?)(?=\p{Lu}\p{Ll})|(?<=\p{Ll}{4})(?=\d)"
)
_DAY = regex.compile(r"(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)days?")
_TRUTH = {"yes": True, "y": True, "true": True, "no": False, "n": False, "false": False}
_CHANGE_LABEL = regex.compile(
    r"\b(?:changes?|growth|delta|diff|difference|variance|increase|gain|returns?|trend|swing|shift|movement|chg"
    r"|yoy|mom|qoq|vs|versus)\b|Δ",
    regex.IGNORECASE,
)
_SIGNED = regex.compile(r"([-−+]?)(\p{Sc}?\d.*)")


@lru_cache(maxsize=10_000)
def readable(label: str) -> str:
    """`rootCause`, `ROOT_CAUSE` and `Root Cause` all become "root cause". Acronyms and names keep their capitals."""
    words = _WORD_BREAK.sub(" ", label).split()
    shouted = label.isupper() and len(label) > 4
    # In "made in Italy" the capital is the word's own; in "Made In Store" it is only the header's style.
    names = label.split() if label[:1].islower() else ()
    kept = [word for word in words if word in names or _DAY.fullmatch(word) or not (shouted or _is_titled(word))]
    return " ".join(word if word in kept else word.lower() for word in words) or label


def _is_titled(word: str) -> bool:
    return word.istitle() and len(word) > 1


def truth(fact: Fact) -> bool | None:
    """The answer of a yes/no fact, and None for any other."""
    return _TRUTH.get(fact.value.lower()) if any(map(str.isalnum, fact.label)) else None


def without_change_words(label: str) -> str:
    return _CHANGE_LABEL.sub("", readable(label))


def change(fact: Fact) -> tuple[bool, str] | None:
    """For a fact that is a rise or a fall: whether it is a fall, and its magnitude."""
    signed = _SIGNED.fullmatch(fact.value)
    if signed and _CHANGE_LABEL.search(readable(fact.label)):
        return signed[1] in ("-", "−"), signed[2]
    return None
