"""Which English words carry content, and when two of them are the same word."""

from functools import lru_cache

import regex

from keywright.shared.labels import readable
from keywright.shared.records import Fact

_STOPWORDS = """
a about above after again against all also am an and any are as at be because been before being below between both but
by can could did do does doing down during each few for from further had has have having he her here hers him his how
however i if in into is it its itself just may me might more most much must my no nor not now of off on once one only
or other our out over own per same she should so some such than that the their them then there these they this those
through to too under until up upon us very was we were what when where which while who whom whose why will with within
without would you your
"""
STOPWORDS = frozenset(_STOPWORDS.split())

_LINKING_WORDS = """
amount amounted came come comes stood stand stands reached reaches recorded reported total totalled totaled number
figure share include offers made built located based lasted lasts born aged dated reads
fell rose grew dropped increased decreased declined
"""
# They give a keyword a sentence: "This report covers the harvest."
_FRAMING_WORDS = "report covers relates figures results intended suited available aim applies comparison"
_FRAMING_WORDS += " concerns part arranged request"
# What a whole row may be about, though only one label says so, as "player of the match" does.
_OCCASIONS = "forecast match game race event meeting visit inspection survey audit test sale order trip shift lesson"
_PLAIN_WORDS = """
a also an and are as at be been but by can cannot did do does down for had has have in is it its no not of on
other s t the their there these they this to up was were while with
"""
LETTERS = regex.compile(r"\p{L}+")


@lru_cache(maxsize=100_000)
def stem(word: str) -> str | None:
    """Equal for most forms of one word, and None for a word without content."""
    word = word.strip(".,;:()").lower()
    return word.removesuffix("s")[:5] if word.isalpha() and len(word) > 2 and word not in STOPWORDS else None


@lru_cache(maxsize=10_000)
def stems(text: str) -> frozenset[str]:
    return frozenset(filter(None, map(stem, LETTERS.findall(text))))


def label_stems(fact: Fact) -> frozenset[str]:
    return stems(readable(fact.label))


LINKING_WORDS = frozenset(_LINKING_WORDS.split())  # they tie a value to its label and claim nothing themselves
LINKING = stems(_LINKING_WORDS)
FRAMING = stems(_FRAMING_WORDS)
OCCASIONS = stems(_OCCASIONS)
PLAIN_WORDS = frozenset(_PLAIN_WORDS.split())  # other small words tie one fact to another, as "out of" and "after" do
# Words of labels that prose leaves out, as in "a flat in Leeds", unless two labels have them.
CLASSES = stems("type kind class category instance occupation profession")
PERIODS = stems("week month quarter year period")
UNSPOKEN = CLASSES | PERIODS | stems("date day city town country location material")
SPAN = regex.compile(r"(\p{L}+)[ -](?:on|over|for)[ -]\1")  # of a change, as "year on year" is
MOVEMENT = regex.compile(
    r"(?i)\b(?:r[io]sen?|rising|gr[eo]wn?|increased|climbed|jumped|improved|higher|up (?!to)"
    r"|fell|fallen|dropped|declined|decreased|slipped|shrank|reduced|lower|down|beat|won|defeated|exceeded)\b"
)
