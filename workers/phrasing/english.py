"""Parts of speech and agreement, from a dictionary and, for the words that it lacks, from their endings."""

from collections.abc import Sequence
from functools import lru_cache

import lemminflect
import regex

from keywright.workers.phrasing.lexicon import CHIEFLY_NOUNS, COMPOUND_ENDS, FEELINGS, PREPOSITIONS

_ALWAYS_PLURAL = frozenset(
    ["people", "staff", "personnel", "cattle", "headquarters", "premises", "aircraft", "sheep", "fish", "kg"]
)
_NEVER_PLURAL = frozenset(["series", "species", "news", "data", "media", "gas", "lens", "os"])
_ADJECTIVE_END = regex.compile(r"(?:[ai]ble|less|ful|ous|proof|free|friendly|ready|safe|weight|[ae]nt|ive|ic|al)$")
_TAKES_THE = regex.compile(
    r"United (?:States|Kingdom|Nations|Arab)|(?:Republic|Kingdom|University|Duchy|Order|Department|Ministry|Bank) of "
    r"|(?: Republic| Empire| Union| Trust| Foundation| Islands| Ocean| Sea| Party| War)$"
    r"|^(?:Netherlands|Philippines|U[KS]A?)$"
)
_FINITE = regex.compile(
    r"^(?i:we|you|i) |\b(?:is|are|was|were|has|have|had|will|would|may|must|should|can|do|does|did|appl(?:y|ies))\b"
)
_VOWEL_SOUND = regex.compile(
    r"(?i:(?!uni(?![mnd])|us[aeu]|uti|eu|ur[aei]|one\b)[aeiou]|hour|honou?r)|8|1[18](?!\d)"
    r"|[FHLMNRSX](?!\p{Ll}|[AEIOU]\p{Lu}{2})"
)


@lru_cache(maxsize=10_000)
def lemmas(word: str) -> dict[str, tuple[str, ...]]:
    """By part of speech."""
    return lemminflect.getAllLemmas(word) if word else {}


@lru_cache(maxsize=10_000)
def tagged(stem: str, tag: str) -> tuple[str, ...]:
    """Its forms with this Penn tag."""
    return lemminflect.getInflection(stem, tag, inflect_oov=False) if stem else ()


def _last_part(word: str) -> str:
    return word.rpartition("-")[2].lower()


@lru_cache(maxsize=10_000)
def is_plural(word: str) -> bool:
    if regex.fullmatch(r"\p{Lu}{2,}s", word):
        return True
    low = _last_part(word)
    if word.isupper() or low in _NEVER_PLURAL or low.endswith(("ss", "us", "is", "ics")):
        return False
    if low in _ALWAYS_PLURAL:
        return True
    known = lemmas(low)
    if "NOUN" in known and low not in known["NOUN"]:
        return True
    return low.endswith("s") and len(low) > 3 and ("NOUN" in known or not known)


@lru_cache(maxsize=10_000)
def is_participle(word: str) -> bool:
    """Not "cost" or "spread", which are their own stems."""
    low = _last_part(word)
    known = lemmas(low)
    if low.endswith("ed") and "VERB" not in known:
        return "NOUN" not in known and len(low) > 4
    return any(low != stem and low in tagged(stem, "VBN") for stem in known.get("VERB", ()))


def is_noun(word: str) -> bool:
    """A word that the dictionary lacks is taken for one, unless it ends as an adjective does."""
    low = _last_part(word)
    known = lemmas(low)
    if known and low.endswith("ing") and not is_adjective(word):
        return True
    return "NOUN" in known if known else not (is_adjective(word) or is_participle(word) or low in PREPOSITIONS)


def is_adjective(word: str) -> bool:
    low = _last_part(word)
    known = lemmas(low)
    if word.startswith(("high-", "low-")):
        return True
    if "-" in word and (low.endswith("ing") or low in COMPOUND_ENDS or low in ("on", "off", "term", "time", "class")):
        return True
    return "ADJ" in known or low in FEELINGS or (not word.isupper() and not known and bool(_ADJECTIVE_END.search(low)))


def is_chiefly_adjective(word: str) -> bool:
    """The dictionary also calls a noun one where it may stand before another, as "afternoon" may."""
    own = not is_noun(word) or "-" in word or _ADJECTIVE_END.search(word) or tagged(word, "JJR")
    return is_adjective(word) and bool(own) and word not in CHIEFLY_NOUNS


def is_adverb(word: str) -> bool:
    return "ADV" in lemmas(word.lower())


def verb_stem(word: str, tag: str) -> str | None:
    """The verb of which the word is this form, by its Penn tag."""
    return next((stem for stem in lemmas(word).get("VERB", ()) if word in tagged(stem, tag)), None)


def is_statement(phrase: str) -> bool:
    """Whether it can stand as a sentence, as "no data was lost" and "booking required" can."""
    first, *others = phrase.split()
    ends_in_verb = bool(others) and others[-1].islower() and is_participle(others[-1]) and not is_adverb(first)
    return bool(others) and (ends_in_verb or bool(_FINITE.search(phrase)))


def singular(noun: str) -> str:
    start, hyphen, last = noun.rpartition("-")
    if last in _ALWAYS_PLURAL:
        return start + hyphen + {"people": "person"}.get(last, last)
    stems = [stem for stem in lemmas(last).get("NOUN", ()) if stem != last]
    return start + hyphen + (stems[0] if stems else last.removesuffix("s"))


def plural(noun: str) -> str | None:
    """None if the dictionary has none."""
    if is_plural(noun):
        return noun
    return next((form for form in tagged(noun, "NNS") if form != noun), None)


def with_article(phrase: str) -> str:
    spelled_u = phrase[:1] == "U" and phrase[1:2].isupper()
    return f"{'an' if _VOWEL_SOUND.match(phrase) and not spelled_u else 'a'} {phrase}"


def takes_the(name: str) -> bool:
    return bool(_TAKES_THE.search(name)) and not name.lower().startswith("the ")


def listed(items: Sequence[str]) -> str:
    *others, last = items
    if not others:
        return last
    return (
        f"{'; '.join(others)}; and {last}" if any(", " in item for item in items) else f"{', '.join(others)} and {last}"
    )
