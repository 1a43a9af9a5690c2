"""The search for one sentence among those that a grammar allows. The model is asked only where they part."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from keywright.workers.controls.sampling import Tactic
from keywright.workers.engine.choices import Choices, Query
from keywright.workers.engine.lane import Lane, Path
from keywright.workers.engine.vocabulary import Vocabulary
from keywright.workers.fudge.steering import Cursors, extended
from keywright.workers.phrasing.clauses import State
from keywright.workers.phrasing.grammar import Grammar

_MARGIN = 3.0  # nats; a reading this far behind the best is dropped
_HOPELESS = 5.5  # nats dearer than the cheapest step; the model is not even asked about such a one
_MERGING_MARKS = "%)”"  # each makes one token with a comma or a full stop after it, so it waits for the next step


class Thread(NamedTuple):
    """One way to go on: the rest of a step, and where it leads."""

    tokens: tuple[int, ...]
    cost: float
    state: State
    held: str = ""


@dataclass(slots=True)
class Reading:
    path: Path
    threads: list[Thread]
    cursors: Cursors
    tokens: tuple[int, ...] = ()
    score: float = 0.0
    text: str = ""  # once it is finished

    @property
    def rank(self) -> float:
        return self.score - min(thread.cost for thread in self.threads)

    @property
    def state(self) -> State:
        return self.threads[0].state


class Limits(NamedTuple):
    room: int  # tokens
    allows: Callable[[str], bool]  # a part of the sentence
    accepts: Callable[[str], bool]  # the whole


class Recital:
    breadth = 1  # it uses no token that it did not ask about

    def __init__(
        self,
        grammar: Grammar,
        limits: Limits,
        vocabulary: Vocabulary,
        start: Path,
        cursors: Cursors,
        tactic: Tactic,
        random: Random,
    ) -> None:
        self._grammar, self._limits, self._vocabulary = grammar, limits, vocabulary
        self._tactic, self._random = tactic, random
        self._steps: dict[tuple[State, str], list[Thread]] = {}
        threads = self._continued([Thread((), 0, grammar.start)])
        self.beams = [Reading(start, threads, cursors)] if threads else []
        self.best: Reading | None = None

    @property
    def cells(self) -> int:
        cells = self.best.path.cells if self.best else 0
        for reading in self.beams:
            cells |= reading.path.cells
        return cells

    def feed(self, lane: Lane, prompt: int) -> list[Query]:
        for reading in self.beams:
            reading.path = lane.feed(reading.path, prompt)
        return [Query(_next_tokens(r.threads), r.cursors, factual=True, closed=True) for r in self.beams]

    def advance(self, choices: Sequence[Choices]) -> None:
        """Takes one step. The search is over when no beams are left."""
        branches = [branch for pair in zip(self.beams, choices, strict=True) for branch in self._branches(*pair)]
        kept: list[Reading] = []
        for branch in sorted(branches, key=lambda reading: -reading.rank):
            if len(kept) == self._tactic.beams or (kept and branch.rank < kept[0].rank - _MARGIN):
                break
            if reading := self._run_on(branch):
                kept.append(reading)
        finished = [reading for reading in (self.best, *kept) if reading and reading.text]
        self.best = max(finished, key=lambda reading: reading.rank, default=None)
        self.beams = [r for r in kept if not r.text and not (self.best and r.rank <= self.best.rank)]

    def _branches(self, parent: Reading, choices: Choices) -> Iterator[Reading]:
        for token, chance in self._tactic.nucleus(sorted(choices.wanted.items(), key=lambda pair: -pair[1])):
            score = parent.score + chance + self._tactic.noise(self._random)
            threads = [thread for thread in parent.threads if thread.tokens[0] == token]
            yield Reading(parent.path, threads, choices.cursors, parent.tokens, score)

    def _run_on(self, branch: Reading) -> Reading | None:
        """Takes the token that the threads share, and all others up to the next choice or the end."""
        threads, added = branch.threads, []
        while threads and len(following := _next_tokens(threads)) == 1:
            added += following
            threads = [Thread(tokens[1:], *rest) for tokens, *rest in threads]
            if ended := [thread for thread in threads if not thread.tokens and self._grammar.is_final(thread.state)]:
                threads = [min(ended, key=lambda thread: thread.cost)]
                break
            threads = self._continued(threads)
        tokens = (*branch.tokens, *added)
        if not threads or len(tokens) + min(len(thread.tokens) for thread in threads) > self._limits.room:
            return None
        text = "" if threads[0].tokens else self._vocabulary.decode(tokens).lstrip()
        if text and not self._limits.accepts(text):
            return None
        cursors = extended(branch.cursors, tuple(added))
        return Reading(branch.path.plus(tuple(added)), threads, cursors, tokens, branch.score, text)

    def _continued(self, threads: list[Thread]) -> list[Thread]:
        """With each thread that has run out replaced by the steps after it."""
        going = [thread for thread in threads if thread.tokens]
        if len(going) == len(threads):
            return threads
        for _, cost, state, held in (thread for thread in threads if not thread.tokens):
            if (state, held) not in self._steps:
                self._steps[state, held] = list(self._encoded_steps(state, held))
            going += [
                Thread(tokens, cost + more, after, marks) for tokens, more, after, marks in self._steps[state, held]
            ]
        going.sort(key=lambda thread: -thread.cost)  # of those with the same words, the cheapest is kept
        return list({(thread.tokens, thread.held, thread.state.done): thread for thread in going}.values())

    def _encoded_steps(self, state: State, held: str) -> Iterator[Thread]:
        steps = [step for step in self._grammar.steps(state) if self._limits.allows(step.text)]
        limit = min((step.cost for step in steps), default=0) + _HOPELESS
        for text, cost, after in (step for step in steps if step.cost < limit):
            sure = text if self._grammar.is_final(after) else text.rstrip(_MERGING_MARKS)
            yield Thread(self._vocabulary.encode_more(held + sure), cost, after, text[len(sure) :])


def _next_tokens(threads: list[Thread]) -> list[int]:
    return list(dict.fromkeys(thread.tokens[0] for thread in threads))
