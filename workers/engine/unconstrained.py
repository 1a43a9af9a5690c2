"""Plain beam search under a prompt, as the NRP paper decodes. It shows what a prompt model does with no help."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import torch
from torch import Tensor

from keywright.shared.matcher import Phrase
from keywright.shared.sentences import ends_in_abbreviation, ends_sentence
from keywright.workers.engine.adapter import Adapter
from keywright.workers.engine.batch import run_batch
from keywright.workers.engine.cache import Cache
from keywright.workers.engine.decoder import Decoder
from keywright.workers.engine.lane import Lane, Path
from keywright.workers.engine.vocabulary import Vocabulary
from keywright.workers.prompts import Brief, prompt_tokens

_ROWS = 128  # beams in the batch, over all texts


@dataclass(frozen=True)
class Decoding:
    one_sentence: bool = True  # else exactly `tokens`, and the prompt is taken away once every keyword is there
    tokens: int = 64
    length: int | None = None  # words, for a brief that names none
    beams: int = 1
    repetition_penalty: float = 1.0
    start: str = ""  # of a text that has no context
    adaptive: bool = False  # each further sentence gets a prompt of its own, with only the missing keywords
    keyword2text: bool = False


SINGLE_SENTENCE = Decoding(tokens=32, length=15, beams=4, repetition_penalty=1.25, start="The")
FREE_TEXT = replace(SINGLE_SENTENCE, one_sentence=False, length=10)


class Task(NamedTuple):
    brief: Brief
    context: str = ""
    preamble: str = ""  # an ordinary prompt, which the base model reads in place of a prompt model's


class _Beam(NamedTuple):
    path: Path
    tokens: tuple[int, ...]
    text: str
    missing: tuple[str, ...]  # keywords
    prompt: int | None = None  # its cells; None if it is still to be encoded
    score: float = 0.0


@torch.inference_mode()
def write_unconstrained(
    decoder: Decoder, vocabulary: Vocabulary, adapter: Adapter, tasks: Sequence[Task], decoding: Decoding
) -> list[str]:
    cache = Cache(decoder)
    searches = [_Search(task, decoding, decoder, vocabulary, Lane(cache)) for task in tasks]
    # Special tokens and line breaks would end the text early.
    ends = [token for token, piece in enumerate(vocabulary.pieces) if "\n" in piece or token in vocabulary.special]
    while batch := [search for search in searches if search.beams][: max(1, _ROWS // decoding.beams)]:
        for search in batch:
            search.feed()
        logits = run_batch(decoder, cache, [(search.lane, adapter) for search in batch]).float()
        logits[:, ends] = -torch.inf
        for search, rows in zip(batch, logits.split([len(search.beams) for search in batch]), strict=True):
            search.advance(rows[:, : vocabulary.size])
    return [max(search.finished, key=_mean_score).text for search in searches]


def keyword2text_boost(share_done: float) -> float:
    return 0.5 * math.exp(5.5 * (share_done - 1))


def _mean_score(beam: _Beam) -> float:
    return beam.score / len(beam.tokens)


class _Search:
    def __init__(self, task: Task, decoding: Decoding, decoder: Decoder, vocabulary: Vocabulary, lane: Lane) -> None:
        self._decoding, self._decoder, self._vocabulary, self.lane = decoding, decoder, vocabulary, lane
        self._brief = replace(task.brief, length=task.brief.length or decoding.length)
        self._phrases = {word: Phrase.keyword(word, task.brief.inflected) for word in task.brief.keywords}
        self._first_tokens = {
            word: [vocabulary.encode_words(form)[0] for form in phrase.forms] for word, phrase in self._phrases.items()
        }
        before = (*vocabulary.opening, *vocabulary.encode(task.preamble), *vocabulary.encode_words(task.context))
        start = tuple(vocabulary.encode_words("" if task.context else decoding.start))
        self._sentence_start = len(before) - 1
        self.beams = [_Beam(Path(0, 0, before + start), start, "", task.brief.keywords, 0 if task.preamble else None)]
        self._prompted = not task.preamble
        self.finished: list[_Beam] = []

    def feed(self) -> None:
        keep = 0
        for beam in self.beams:
            keep |= beam.path.cells | (beam.prompt or 0)
        self.lane.begin_step(keep)
        for index, beam in enumerate(self.beams):
            prompt = self._add_prompt(beam) if beam.prompt is None else beam.prompt
            self.beams[index] = beam._replace(path=self.lane.feed(beam.path, prompt), prompt=prompt)

    def advance(self, logits: Tensor) -> None:
        decoding, parents = self._decoding, self.beams
        if decoding.keyword2text:
            for row, beam in zip(logits, parents, strict=True):
                self._favour_missing(row, beam)
        scores = logits.log_softmax(dim=-1)
        for row, beam in zip(scores, parents, strict=True):
            row[list(beam.tokens)] *= decoding.repetition_penalty
            row += beam.score
        best = scores.flatten().topk(decoding.beams)
        self.beams = []
        for score, place in zip(best.values.tolist(), best.indices.tolist(), strict=True):
            parent, token = divmod(place, scores.shape[1])
            beam = self._grow(parents[parent], token, score)
            ended = len(beam.tokens) >= decoding.tokens or (decoding.one_sentence and _ends(beam.text))
            (self.finished if ended else self.beams).append(beam)
        enough = len(self.finished) >= decoding.beams
        if not self.beams or (enough and max(map(_mean_score, self.finished)) >= _mean_score(self.beams[0])):
            self.beams = []
            self.lane.close()

    def _add_prompt(self, beam: _Beam) -> int:
        tokens = prompt_tokens(replace(self._brief, keywords=beam.missing), self._vocabulary)
        start = beam.path.length - 1 if beam.text else self._sentence_start
        return self.lane.add_prompt(tokens, self._decoder.prompt_positions(len(tokens), start))

    def _grow(self, parent: _Beam, token: int, score: float) -> _Beam:
        tokens, prompt = (*parent.tokens, token), parent.prompt
        text = self._vocabulary.decode(tokens).strip()
        missing = tuple(word for word, phrase in self._phrases.items() if not phrase.find(text))
        if not missing and not self._decoding.one_sentence:
            prompt = 0
        elif self._decoding.adaptive and self._prompted and _ends(text):
            prompt = None
        return _Beam(parent.path.plus((token,)), tokens, text, missing, prompt, score)

    def _favour_missing(self, logits: Tensor, beam: _Beam) -> None:
        """Keyword2Text. The paper multiplies a logit; adding a share of its size also raises a negative one."""
        if beam.missing:
            wanted = [token for word in beam.missing for token in self._first_tokens[word]]
            said = {token for tokens in self._first_tokens.values() for token in tokens}.difference(wanted)
            logits[wanted] += logits[wanted].abs() * keyword2text_boost(len(beam.tokens) / self._decoding.tokens)
            logits[list(said)] = -torch.inf


def _ends(text: str) -> bool:
    return ends_sentence(text) and not ends_in_abbreviation(text)
