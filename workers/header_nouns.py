"""Labels that a model would copy into bad English: "it is not garage", "its language is Basque and Spanish"."""

from functools import lru_cache

import lemminflect

from keywright.shared.matcher import parts_of_speech
from keywright.workers.words import STOPWORDS

_NOT_HAD = ("member", "customer", "holder", "owner", "resident", "smoker", "student", "pass", "fail", "stock")


@lru_cache(maxsize=10_000)
def as_answer(label: str) -> str:
    """The label of a yes/no fact, after "has" if it names a thing. The final check passes over that word."""
    words = label.lower().split()
    parts = parts_of_speech(words[-1]) if words else {}
    is_thing = parts and set(parts) <= {"NOUN", "VERB"} and words[-1] in parts.get("NOUN", ())
    plain = not any(word in STOPWORDS or _is_inflected_verb(word) for word in words[:-1])
    return f"has {label}" if is_thing and plain and words[-1] not in _NOT_HAD else label


@lru_cache(maxsize=10_000)
def as_list(label: str) -> str:
    """With its noun in the plural: "languages used", "countries of origin"."""
    words = label.split()
    end = next((index for index, word in enumerate(words) if word in STOPWORDS), len(words))
    if end == len(words) - 1 or "or" in words:  # "member of"
        return label
    head = end - 1 - (end > 1 and _is_inflected_verb(words[end - 1]) and not words[end - 1].endswith("s"))
    if head >= 0 and words[head] in parts_of_speech(words[head]).get("NOUN", ()):
        plurals = lemminflect.getInflection(words[head], "NNS", inflect_oov=False)
        words[head] = next((form for form in plurals if form != words[head]), words[head])
    return " ".join(words)


def _is_inflected_verb(word: str) -> bool:
    return any(stem != word for stem in parts_of_speech(word).get("VERB", ()))
