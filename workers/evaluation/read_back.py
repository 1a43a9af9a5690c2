"""Whether a reader who has only the text can tell each fact's value from its label."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import regex
import torch
from transformers import AutoModelForSeq2SeqLM

from keywright.shared.facts import FactFinder
from keywright.shared.labels import readable, truth
from keywright.shared.records import Document, Fact
from keywright.workers.evaluation.loading import load_judge
from keywright.workers.settings import EngineSettings

_BATCH = 16
_ANSWER_TOKENS = 32
_PASSAGE_WORDS = 300  # the reader was trained on 512 tokens
_SPARE_WORDS = 3  # that an answer may have beside the value
_WORD = regex.compile(r"\d+(?:[.,:]\d+)*|\p{L}+")


class Reading(NamedTuple):
    fact: Fact
    answer: str
    right: bool


class Reader:
    """An instruction-tuned encoder-decoder model, named as on the hub or by its folder."""

    def __init__(self, name: str, settings: EngineSettings | None = None) -> None:
        kind = "an encoder-decoder model"
        self._tokenizer, self._model = load_judge(name, AutoModelForSeq2SeqLM, kind, "--reader", settings)

    def read_back(self, pairs: Iterable[tuple[Document, str]]) -> list[Reading]:
        """One for each fact with a single value that is not yes or no."""
        asked = [(fact, _prompt(fact, text)) for document, text in pairs for fact in askable(document)]
        answers = self._answer([prompt for _, prompt in asked])
        return [Reading(fact, answers[p], agrees(answers[p], self._as_read(fact.value))) for fact, p in asked]

    @torch.inference_mode()
    def _answer(self, prompts: Sequence[str]) -> dict[str, str]:
        prompts, answers = sorted(dict.fromkeys(prompts), key=len), []
        for start in range(0, len(prompts), _BATCH):
            batch = self._tokenizer(prompts[start : start + _BATCH], padding=True, return_tensors="pt", verbose=False)
            tokens = self._model.generate(**batch.to(self._model.device), max_new_tokens=_ANSWER_TOKENS)
            answers += self._tokenizer.batch_decode(tokens, skip_special_tokens=True)
        return dict(zip(prompts, answers, strict=True))

    def _as_read(self, value: str) -> str:
        """Without the characters that the reader's vocabulary lacks."""
        return str(self._tokenizer.decode(self._tokenizer(value)["input_ids"], skip_special_tokens=True))


def askable(document: Document) -> list[Fact]:
    facts = FactFinder(document).required(document.facts)
    counts = Counter((fact.label, fact.about) for fact in facts)
    return [fact for fact in facts if counts[fact.label, fact.about] == 1 and truth(fact) is None]


def agrees(answer: str, value: str) -> bool:
    """The same numbers, at least half of the value's words, and little else. Signs are the final check's concern."""
    said, wanted = (set(_WORD.findall(text.casefold())) for text in (answer, value))
    if any(word[0].isdigit() for word in said ^ wanted) or not said & wanted:
        return False
    return (wanted <= said and len(said - wanted) <= _SPARE_WORDS) or (said < wanted and 2 * len(said) >= len(wanted))


def control_texts(documents: Iterable[Document], shift: int) -> Iterator[tuple[Document, str]]:
    """Each row as plain statements. With a `shift`, each value stands under another fact's label."""
    for document in documents:
        facts = askable(document)
        if len(facts) > shift:
            pairs = zip(facts, facts[shift:] + facts[:shift], strict=True)
            yield document, " ".join(f"The {_topic(fact)} is {other.value}." for fact, other in pairs)


def _topic(fact: Fact) -> str:
    return f"{readable(fact.label)} of {fact.about}" if fact.about else readable(fact.label)


def _prompt(fact: Fact, text: str) -> str:
    if len(text.split()) > _PASSAGE_WORDS:
        text = " ".join(part for part in text.split("\n\n") if fact.value.lstrip("-−") in part)
    passage = " ".join(text.split()[:_PASSAGE_WORDS])
    return f"{passage}\n\nWhat is the {_topic(fact)}?"
