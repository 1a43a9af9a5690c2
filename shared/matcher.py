"""Finding a keyword or a value in a text, as whole words."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

import regex

Range = tuple[int, int]

# The bars of <|marker|> belong to the word.
_BAR = regex.compile(r"(?<!<)\|(?!>)")
_CANNOT_START = regex.compile(
    r"""(?<=\w)                                # inside a word
      | (?<=[-−–]\p{Sc}?)(?=\p{Sc}?\d)         # 12 in -12 or -$12
      | (?<=\.|\d[,:/])(?=\d)                  # 12 in 0.12 or 3:12""",
    regex.VERBOSE,
)
_CANNOT_END = regex.compile(
    r"""\w                                     # inside a word
      | (?<=\d)[.,:/]\d                        # 12 in 12.5 or 12,000
      | (?<=n)['’]t\b                          # can in can't""",
    regex.VERBOSE,
)


def alternatives(keyword: str) -> tuple[str, ...]:
    """The sides of `a|b`."""
    sides = (" ".join(side.split()) for side in _BAR.split(keyword))
    return tuple(dict.fromkeys(filter(None, sides))) or (keyword,)


def capitalised(phrase: str) -> str:
    return phrase[:1].upper() + phrase[1:]


def fold(text: str) -> str:
    """Lower case with plain apostrophes, at unchanged offsets."""
    return text.replace("İ", "i").lower().replace("ς", "σ").replace("’", "'")


@lru_cache(maxsize=50_000)
def parts_of_speech(word: str) -> dict[str, tuple[str, ...]]:
    """A word's stems, by the parts of speech that it may be. Empty for one that the dictionary lacks."""
    import lemminflect  # loads numpy and its tables, which most commands never need

    return lemminflect.getAllLemmas(word)


@lru_cache(maxsize=50_000)
def word_inflections(word: str) -> tuple[str, ...]:
    """The noun and verb forms of a lower-case word, the word itself first."""
    if not (word.isascii() and word.isalpha() and word.islower()):
        return (word,)
    import lemminflect

    lemmas = {lemma for group in parts_of_speech(word).values() for lemma in group}
    # "ground" is a word of its own, so it is not met by "grind".
    roots = [word] if word in lemmas else sorted(lemmas)
    tables = [lemminflect.getAllInflections(root, part) for root in roots for part in ("NOUN", "VERB")]
    if not lemmas:
        tables = [lemminflect.getAllInflectionsOOV(word, "NOUN")]
    return tuple(dict.fromkeys([word, *(form for table in tables for forms in table.values() for form in forms)]))


def lemma(word: str) -> str:
    """The shortest form that the word is an inflection of."""
    return min(word_inflections(word), key=len)


def inflections(phrase: str) -> Iterator[str]:
    """The phrase with its first or its last word inflected: "took off", "bank accounts"."""
    words = phrase.split(" ")
    for index in dict.fromkeys((len(words) - 1, 0)):
        for form in word_inflections(words[index]):
            yield " ".join([*words[:index], form, *words[index + 1 :]])


@dataclass(frozen=True, slots=True)
class Phrase:
    """A keyword, a value or a ban, with every spelling that counts as it."""

    name: str
    forms: tuple[str, ...]
    any_case: bool = False

    @classmethod
    def value(cls, value: str) -> "Phrase":
        return cls(value, _with_capitals([value]))

    @classmethod
    def keyword(cls, keyword: str, inflected: bool = False) -> "Phrase":
        return cls(keyword, _with_capitals(_expand(alternatives(keyword), inflected)))

    @classmethod
    def ban(cls, entry: str, inflected: bool = False) -> "Phrase":
        return cls(entry, tuple(dict.fromkeys(_expand(alternatives(fold(entry)), inflected))), any_case=True)

    def find(self, text: str) -> list[Range]:
        """Every occurrence from left to right, the longest first where several start together."""
        if self.any_case:
            text = fold(text)
        found = []
        for form in self.forms:
            start = text.find(form)
            while start >= 0:
                end = start + len(form)
                if not _CANNOT_START.match(text, start) and not _CANNOT_END.match(text, end):
                    found.append((start, end))
                start = text.find(form, start + 1)
        return sorted(found, key=lambda span: (span[0], -span[1]))


def _expand(phrases: Iterable[str], inflected: bool) -> Iterable[str]:
    return (form for phrase in phrases for form in inflections(phrase)) if inflected else phrases


def _with_capitals(forms: Iterable[str]) -> tuple[str, ...]:
    pairs = ((form, capitalised(form) if form.islower() else form) for form in forms)
    return tuple(dict.fromkeys(form for pair in pairs for form in pair))
