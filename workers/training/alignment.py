"""Splitting a reference into sentences, and finding which facts and keywords of its row each one states."""

import unicodedata
from collections.abc import Iterator, Sequence
from enum import StrEnum

import regex

from keywright.shared.check import check_text
from keywright.shared.facts import FactFinder
from keywright.shared.labels import readable
from keywright.shared.matcher import Phrase
from keywright.shared.records import Document, Fact
from keywright.shared.sentences import ends_sentence, split_sentences
from keywright.workers.prompts import Brief, prompt_text
from keywright.workers.words import STOPWORDS

WORDS = range(3, 61)
_MAX_PROMPT_CHARS = 1000
_WORD = regex.compile(r"\w+")


class Drop(StrEnum):
    """Why a sentence is not trained on."""

    FRAGMENT = "not a whole sentence, from a capital to a closing mark"
    LENGTH = f"not of {WORDS[0]} to {WORDS[-1]} words"
    MARKUP = "has brackets, quotation marks, a colon or markup"
    EMPTY = "states none of the row's facts or keywords"
    CROWDED = "states more than one prompt can hold"
    REWORDED = "rewords a value that is not under `paraphrase`"
    NUMBER = "has a number that its facts lack"
    NAME = "has a name that the row lacks"
    POLARITY = "reverses a fact"
    BROKEN = "fails the final check in another way"
    ROW = "its row cannot be read"


def unusable(sentence: str) -> Drop | None:
    if sentence[0].islower() or not ends_sentence(sentence):
        return Drop.FRAGMENT
    return None if len(sentence.split()) in WORDS else Drop.LENGTH


def align(document: Document, reference: str) -> Iterator[tuple[Brief | Drop, str]]:
    sentences = split_sentences(reference)
    if not sentences:
        return
    finder = FactFinder(document)
    homes = [_home(fact, finder, sentences) for fact in document.facts]
    phrases = [Phrase.keyword(keyword, inflected=True) for keyword in document.keywords]
    given = [f"{readable(fact.label)} {fact.value} {fact.about or ''}" for fact in document.facts]
    known = _stems(" ".join([*given, *document.keywords, document.context]))
    for index, sentence in enumerate(sentences):
        facts = tuple(fact for fact, home in zip(document.facts, homes, strict=True) if home == index)
        keywords = tuple(phrase.name for phrase in phrases if phrase.find(sentence))
        inflected = not all(Phrase.keyword(keyword).find(sentence) for keyword in keywords)
        brief = Brief(facts, keywords, report=bool(document.facts), inflected=inflected)
        yield unusable(sentence) or _fault(document, brief, sentence, known) or brief, sentence


def _home(fact: Fact, finder: FactFinder, sentences: Sequence[str]) -> int | None:
    """The sentence with the value as written, else with most of its words. Label and subject break ties."""
    value, rest = _stems(fact.value), _stems(f"{readable(fact.label)} {fact.about or ''}")
    statement = finder.statement(fact)
    fits = [
        (
            bool(statement.find(sentence) or statement.contradicted(sentence, finished=True)),
            len(value & stems),
            len(rest & stems),
        )
        for sentence, stems in zip(sentences, map(_stems, sentences), strict=True)
    ]
    best = max(fits)
    return fits.index(best) if any(best[:2]) else None


def _fault(document: Document, brief: Brief, sentence: str, known: set[str]) -> Drop | None:
    if not (brief.facts or brief.keywords):
        return Drop.EMPTY
    if len(prompt_text(brief)) > _MAX_PROMPT_CHARS:
        return Drop.CROWDED
    options = document.options.model_copy(update={"match": "inflected"})
    # A later sentence may name the row's subject again, with any number that is part of it.
    subjects = " ".join(fact.about or fact.value for fact in document.facts[:1])
    alone = Document(id="", facts=brief.facts, keywords=brief.keywords, context=subjects, options=options)
    if failure := check_text(alone, sentence).failure:
        causes = {"missing_fact": Drop.REWORDED, "invented_number": Drop.NUMBER, "wrong_polarity": Drop.POLARITY}
        return causes.get(failure.code, Drop.BROKEN)
    names = " ".join(word for word in _WORD.findall(sentence)[1:] if word[0].isupper())
    return Drop.NAME if brief.report and _stems(names) - known else None


def _stems(text: str) -> set[str]:
    """Blind to case, accents and endings: "Mexican" is near enough to "México"."""
    plain = regex.sub(r"\p{M}", "", unicodedata.normalize("NFKD", text.casefold()))
    return {word[:5] for word in _WORD.findall(plain) if word not in STOPWORDS}
