"""Plain text labels itself: some of a sentence's own words, and its length, are its prompt."""

from collections.abc import Iterator, Sequence
from random import Random

import regex

from keywright.shared.matcher import Phrase, lemma
from keywright.workers.prompts import Brief
from keywright.workers.training.alignment import Drop, unusable
from keywright.workers.training.examples import Example
from keywright.workers.words import STOPWORDS

_PLAIN = regex.compile(r"[^()\[\]\"“”`*@;:<>{}|#_]*")  # the search writes none of these of its own accord
_WORD = regex.compile(r"\w(?:[\w'’.,-]*\w)?")
_MAX_KEYWORDS = 6


def unusable_prose(sentence: str) -> Drop | None:
    return unusable(sentence) or (None if _PLAIN.fullmatch(sentence) else Drop.MARKUP)


def maybe_length(sentence: str, random: Random, chance: float) -> int | None:
    return len(sentence.split()) if random.random() < chance else None


def label_prose(sentences: Sequence[str], random: Random) -> Example:
    parts: list[tuple[Brief | None, str]] = []
    for sentence in sentences:
        if unusable_prose(sentence):
            parts.append((None, sentence))
            continue
        if random.random() < 0.1:  # a context may stop in mid-sentence
            words = sentence.split()
            cut = random.randint(1, len(words) // 2)
            parts.append((None, " ".join(words[:cut])))
            sentence = " ".join(words[cut:])
        parts.append((_brief(sentence, random), sentence))
    return Example(tuple(parts))


def _brief(sentence: str, random: Random) -> Brief:
    inflected = random.random() < 0.4
    phrases = _phrases(sentence, random, longest=(1,) if inflected else (1, 1, 1, 1, 1, 2, 2, 3, 4))
    usable = [
        phrase
        for phrase in dict.fromkeys(map(lemma, phrases) if inflected else phrases)
        if Phrase.keyword(phrase, inflected).find(sentence)
    ]
    # Long sentences get more, so that few keywords ask for a short sentence.
    count = 0 if random.random() < 0.05 else max(1, round(len(usable) * random.uniform(0.25, 0.7)))
    keywords = random.sample(usable, min(count, _MAX_KEYWORDS, len(usable)))
    return Brief(keywords=tuple(keywords), length=maybe_length(sentence, random, 0.5), inflected=inflected)


def _phrases(sentence: str, random: Random, longest: Sequence[int]) -> Iterator[str]:
    words = list(_WORD.finditer(sentence))
    index = 0
    while index < len(words):
        run = words[index : index + random.choice(longest)]
        phrase = sentence[run[0].start() : run[-1].end()]
        if not {run[0][0].lower(), run[-1][0].lower()} & STOPWORDS and ", " not in phrase:
            yield phrase
            index += len(run) - 1
        index += 1
