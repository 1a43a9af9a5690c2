"""Where sentences end."""

import regex

_STOP = r"[.!?。]['\"’”)\]]*"
_ENDS = regex.compile(rf"(?r){_STOP}\Z")
_LEADS_ON = regex.compile(r"(?r)\b(?:Mr|Mrs|Ms|Dr|Prof|Mt|e\.g|i\.e|vs|approx)\.\Z")
_ABBREVIATION = regex.compile(r"(?r)(?:\b(?:St|Jr|Sr|Inc|Ltd|Co|Corp|No|etc|\p{L}\.\p{L})|(?<!\S)\p{Lu})\.\Z")
_BREAK = regex.compile(rf"(?<={_STOP})\s+|\s*\n\s*")


def ends_sentence(text: str) -> bool:
    tail = text[-16:]
    return not tail[-1:].isalnum() and bool(_ENDS.search(tail)) and not _LEADS_ON.search(tail)


def ends_in_abbreviation(text: str) -> bool:
    """True for a full stop that may or may not also end the sentence, as in "the U.S."."""
    return bool(_ABBREVIATION.search(text[-16:]))


def split_sentences(text: str) -> list[str]:
    sentences = []
    start = 0
    for gap in _BREAK.finditer(text):
        sentence = text[start : gap.start()]
        if "\n" in gap[0] or (ends_sentence(sentence) and not ends_in_abbreviation(sentence)):
            sentences.append(sentence)
            start = gap.end()
    return [sentence.strip() for sentence in [*sentences, text[start:]] if sentence.strip()]


def sentence_key(sentence: str) -> str:
    """Equal for sentences that differ only in case, spacing or their closing mark."""
    return " ".join(_ENDS.sub("", sentence).casefold().split())
