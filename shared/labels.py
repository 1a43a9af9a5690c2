"""What a fact's label and value say about its kind."""

from functools import lru_cache

import regex

from keywright.shared.label_spellings import AS_WRITTEN, CURRENCY_CODES, SPELLINGS
from keywright.shared.matcher import parts_of_speech
from keywright.shared.records import Fact

_KEPT = AS_WRITTEN | set(SPELLINGS.values())
_TERMS = [word for word in _KEPT if regex.search(r"\p{Ll}.*\p{Lu}", word)]
_TERM = r"(?:(?<!\p{L})|(?<=\p{Ll})(?=\p{Lu}))\L<terms>(?!\p{Ll})"
_WORD_BREAK = regex.compile(
    r"(?<=\p{L}{2}|\])\.(?=\p{L}{2})(?!(?:com|org|io|js)\b)"
    r"|(?<=\p{Ll}{2}|\b\p{Ll}(?=\p{Lu}\p{Ll}+\p{Lu}))(?=\p{Lu})|(?<=\p{Lu}{2})(?=\p{Lu}\p{Ll}{2})"
    r"|(?=\p{Lu}\p{Ll})(?<=\p{Ll}\p{Lu}\p{Ll}|\p{L}\d+\p{Ll}?)|(?<=\p{Ll}{4})(?=\d)"
    rf"|(?=\p{{Lu}}\p{{Ll}})(?<={_TERM})|(?<=\bn)(?=\p{{Lu}}\p{{Ll}}{{3}})",
    terms=_TERMS,
)
_MIXED_TERM = regex.compile(_TERM, terms=_TERMS)
_RUN = regex.compile(r"Kt/V|\bE-(?=\p{Ll}{4})\w+|[\w'’]+")
_MODAL = regex.compile(r"(?i)May (?:be|have|not|contain|need|require)\b")
# What marks a column's type. A "fraud flag" is no fraud, so a flag goes only after a word that describes.
_TYPE_MARK = regex.compile(
    r"(?i)(?<=\w)(?:__c|[ _](?:yn|y[/_]n|bool)| ?\((?:y/n|yes/no)\)"
    r"|(?<=\w[^\We]ed|[ai]ble|active|paid|valid|exempt)[ _]?(?:flag|flg|ind))?[?:*]{0,3}$"
)
_MONEY = rf"(?P<money>\p{{Sc}}|{CURRENCY_CODES.replace(' ', '|')})"
_SHORT_SCALE = regex.compile(  # outside brackets, "USD m" may be for each metre or month
    rf"(?i)(?<=[(\[](?:in )?)(?:{_MONEY} ?(?P<scale>k|m[mn]?|bn|['’]?000s?)|(?P<scale>k|m|bn) ?{_MONEY}"
    r"|(?P<scale>['’]?000s|['’]000))(?=[)\]])"
    rf"|(?<=\p{{L}} )(?:{_MONEY} (?P<scale>k|mn|bn)|(?P<scale>k|mn|bn) {_MONEY}|(?=\p{{Sc}}){_MONEY}(?P<scale>k|m|bn))$"
)
_SCALES = {"m": "million", "mm": "million", "mn": "million", "bn": "billion"}
_LONGEST_ACRONYM = 6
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
    words = _divided(_TYPE_MARK.sub("", label))
    # In "made in Italy" the capital is the word's own; in "Made In Store" it is only the header's style.
    names = label.split() if label.partition(" ")[0].islower() else ()
    shouted = words.isupper() and len(regex.findall(r"\p{L}{2,}", words)) > 1

    def cased(run: regex.Match[str]) -> str:
        word = run[0]
        if word in names or (word in _KEPT and not _MODAL.match(words, run.start())):
            return word
        styled = shouted and word.isalpha() and len(word) > 1
        return word.lower() if styled or _is_styled(word) or (words.isupper() and _is_shouted(word)) else word

    return _SHORT_SCALE.sub(_scale_in_full, _RUN.sub(cased, words)) or label


def _divided(label: str) -> str:
    label = label.replace("_", " ")
    whole = {at for term in _MIXED_TERM.finditer(label) for at in range(term.start() + 1, term.end())}
    return " ".join(_WORD_BREAK.sub(lambda gap: gap[0] if gap.start() in whole else " ", label).split())


def _is_styled(word: str) -> bool:
    return word[0].isupper() and word[1:].islower()


def _is_shouted(word: str) -> bool:
    """True for a lone "AGE" or "CEMETERY", and not for "OTIF"."""
    if len(word) < 3 or not word.isalpha():
        return False
    return len(word) > _LONGEST_ACRONYM or bool(parts_of_speech(word.lower()))


def _scale_in_full(found: regex.Match[str]) -> str:
    """The final check knows a scale only as a word, so "$8 million" needs more than "($m)"."""
    scale = _SCALES.get(found["scale"].lower(), "thousand")
    return f"{found['money'].upper()} {scale}" if found["money"] else f"{scale}s"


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
