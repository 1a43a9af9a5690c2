"""The guarantee: the check of a final text, which knows nothing of the search that wrote it."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from keywright.shared.facts import FactFinder, locate
from keywright.shared.labels import readable
from keywright.shared.matcher import Phrase
from keywright.shared.numerals import KnownNumbers
from keywright.shared.records import Document, Failure, Span
from keywright.shared.sentences import ends_sentence, sentence_key, split_sentences


class Verdict(NamedTuple):
    spans: tuple[Span, ...]
    failure: Failure | None  # has the first fault's code, and names every fault


def keyword_phrases(document: Document) -> list[Phrase]:
    inflected = document.options.match == "inflected"
    return [Phrase.keyword(keyword, inflected) for keyword in dict.fromkeys(document.keywords)]


def ban_phrases(document: Document) -> list[Phrase]:
    return [Phrase.ban(entry, document.options.match == "inflected") for entry in document.avoid]


def check_text(document: Document, text: str) -> Verdict:
    prose = _without_headings(document, text)
    found = [*_keywords(document, prose), *_facts(document, prose)]
    spans = sorted((item for item in found if isinstance(item, Span)), key=lambda span: (span.start, span.end))
    faults = [item for item in found if isinstance(item, Failure)]
    faults += [*_numbers(document, prose), *_bans(document, text), *_sentences(prose)]
    if not faults:
        return Verdict(tuple(spans), None)
    return Verdict((), Failure(code=faults[0].code, message=" ".join(dict.fromkeys(f.message for f in faults))))


def _without_headings(document: Document, text: str) -> str:
    """They are the user's words, and meet no need. Blanks take their place, so that offsets hold."""
    headings = {paragraph.heading for paragraph in document.options.plan}
    return "\n".join(" " * len(line) if line in headings else line for line in text.split("\n"))


def _keywords(document: Document, text: str) -> Iterator[Span | Failure]:
    for phrase in keyword_phrases(document):
        if found := phrase.find(text):
            yield Span(kind="keyword", name=phrase.name, start=found[0][0], end=found[0][1])
        else:
            yield Failure(code="missing_keyword", message=f"The keyword {phrase.name!r} is missing.")


def _facts(document: Document, text: str) -> Iterator[Span | Failure]:
    finder = FactFinder(document)
    facts = finder.required(document.facts)
    statements = [finder.statement(fact) for fact in facts]
    for fact, statement, place in zip(facts, statements, locate(statements, text), strict=True):
        if statement.contradicted(text, finished=True):
            yield Failure(code="wrong_polarity", message=f"The text reverses the fact {fact.label}: {fact.value}.")
        elif place:
            yield Span(kind="fact", name=fact.field, start=place[0], end=place[1])
        else:
            yield Failure(code="missing_fact", message=f"The fact {fact.label}: {fact.value} is missing.")


def _numbers(document: Document, text: str) -> Iterator[Failure]:
    if document.facts:
        given = [part for fact in document.facts for part in (fact.value, readable(fact.label), fact.about or "")]
        for number in KnownNumbers([*given, *document.keywords, document.context]).invented(text):
            yield Failure(code="invented_number", message=f"The number {number!r} is not in the row.")


def _bans(document: Document, text: str) -> Iterator[Failure]:
    for ban in ban_phrases(document):
        if ban.find(text):
            yield Failure(code="avoided_word", message=f"The text has {ban.name!r}, which is to be avoided.")


def _sentences(text: str) -> Iterator[Failure]:
    if not ends_sentence(text):
        yield Failure(code="unfinished", message="The text does not end at the end of a sentence.")
    for sentence, count in Counter(map(sentence_key, split_sentences(text))).items():
        if count > 1:
            yield Failure(code="repeated_sentence", message=f"The sentence {sentence!r} is repeated.")
