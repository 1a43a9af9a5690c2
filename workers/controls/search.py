"""The search for one sentence. Greedy search is one beam, and sampling is noise on the order of the candidates."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from keywright.workers.controls.beam import Beam, Rules
from keywright.workers.controls.goal import Trail
from keywright.workers.engine.choices import Choices, Query
from keywright.workers.engine.lane import Lane

# All in nats.
_REWARD = 1.5  # for each need that is met
_IMPATIENCE = 0.5  # added to the reward whenever the model wants to stop with something missing, or runs long
_SPELLING = 7.0  # for a label that is spelled out, since the model has already chosen to leave it out once
_MARGIN = 6.0  # a beam this far behind the best is dropped
_FLOOR = -11.0  # a strict search takes no token less likely than this

LIKELY_TOKENS = 16
SAMPLED_TOKENS = 64


class Tactic(NamedTuple):
    beams: int
    temperature: float
    top_p: float
    strict: bool  # give up rather than force a phrase in where it does not fit


class Candidate(NamedTuple):
    rank: float  # the score, less the cost of what the parent lacked, plus any reward and noise
    noise: float
    parent: Beam
    token: int
    score: float
    trails: list[Trail]


class Search:
    def __init__(self, rules: Rules, start: Beam, tactic: Tactic, random: Random) -> None:
        self._rules, self._tactic, self._random = rules, tactic, random
        self._reward = _REWARD
        self._steps: list[dict[int, list[Trail]]] = []
        self.beams = [start]
        self.best: Beam | None = None  # the best finished sentence
        self.draft = ""
        self.breadth = SAMPLED_TOKENS if tactic.temperature else LIKELY_TOKENS

    @property
    def cells(self) -> int:
        cells = self.best.path.cells if self.best else 0
        for beam in self.beams:
            cells |= beam.path.cells
        return cells

    def feed(self, lane: Lane, prompt: int) -> list[Query]:
        """Adds a row for each beam, and returns the tokens whose probabilities each one needs."""
        for beam in self.beams:
            beam.path = lane.feed(beam.path, prompt)
        self._steps = [self._rules.next_steps(beam) for beam in self.beams]
        factual = self._rules.diction.report
        return [Query(list(steps), beam.cursors, factual) for beam, steps in zip(self.beams, self._steps, strict=True)]

    def advance(self, choices: Sequence[Choices]) -> None:
        """Takes one step. The search is over when no beams are left."""
        for beam, options in zip(self.beams, choices, strict=True):
            beam.cursors = options.cursors
        leader = self.beams[0]
        self.draft = leader.text
        wants_to_stop = choices[0].likely[0][0] == self._rules.vocabulary.full_stop
        if leader.missing and not leader.under_way and (wants_to_stop or self._rules.runs_long(leader)):
            self._reward += _IMPATIENCE
        grown = sorted(self._grow(choices), key=lambda pair: -pair[0])
        chosen = self._fill_banks([beam for rank, beam in grown if rank > grown[0][0] - _MARGIN])
        self.best = max(filter(None, [self.best, *(b for b in chosen if b.finished)]), key=self._rank, default=None)
        to_beat = self._rank(self.best) if self.best else -math.inf
        sampled_the_end = self._tactic.temperature and chosen and chosen[0].finished
        self.beams = [] if sampled_the_end else [b for b in chosen if not b.finished and self._rank(b) > to_beat]

    def _rank(self, beam: Beam) -> float:
        lacking = self._reward * (len(beam.missing) - 0.5 * beam.under_way)
        return beam.score - lacking - _SPELLING * self._rules.goal.labels_missing(beam.missing)

    def _grow(self, choices: Sequence[Choices]) -> Iterator[tuple[float, Beam]]:
        """Enough lawful beams to fill the width, and beyond that the best step of each parent towards a need."""
        candidates = [
            candidate
            for beam, steps, options in zip(self.beams, self._steps, choices, strict=True)
            for candidate in self._candidates(beam, steps, options)
        ]
        count, best = 0, -math.inf
        advanced: set[int] = set()
        for rank, noise, parent, token, score, trails in sorted(candidates, key=lambda candidate: -candidate.rank):
            if rank < best - _MARGIN:
                break
            if count >= self._tactic.beams and (not trails or id(parent) in advanced):
                continue
            if beam := self._rules.grow(parent, token, score, trails):
                count, best = count + 1, max(best, self._rank(beam) + noise)
                if trails:
                    advanced.add(id(parent))
                yield self._rank(beam) + noise, beam

    def _candidates(self, beam: Beam, steps: dict[int, list[Trail]], choices: Choices) -> Iterator[Candidate]:
        temperature = self._tactic.temperature
        likely = _nucleus(choices.likely[: self.breadth], self._tactic)
        bias, pieces = self._rules.diction.after(beam.text, not beam.missing), self._rules.vocabulary.pieces
        for token, chance in (dict(likely) | choices.wanted).items():
            if chance > (_FLOOR if self._tactic.strict else -math.inf):
                trails = steps.get(token, [])
                # Gumbel noise: the best noisy candidate is a sample at this temperature.
                noise = -temperature * math.log(self._random.expovariate(1) + 1e-12) if temperature else 0.0
                score = beam.score + chance + bias(pieces[token], bool(trails))
                labels = 0 if trails else self._rules.goal.labels_missing(beam.missing)
                rank = score - self._reward * (len(beam.missing) - bool(trails)) - _SPELLING * labels + noise
                yield Candidate(rank, noise, beam, token, score, trails)

    def _fill_banks(self, ranked: list[Beam]) -> list[Beam]:
        """Beams compete within equal progress: each level's best is kept before any level's second."""
        seen: Counter[int] = Counter()
        places = []
        for beam in ranked:
            places.append(seen[len(beam.missing)])
            seen[len(beam.missing)] += 1
        kept = sorted(range(len(ranked)), key=places.__getitem__)[: self._tactic.beams]
        return [ranked[index] for index in sorted(kept)]


def _nucleus(likely: list[tuple[int, float]], tactic: Tactic) -> list[tuple[int, float]]:
    if not tactic.temperature or tactic.top_p == 1:
        return likely
    weights = [math.exp((chance - likely[0][1]) / tactic.temperature) for _, chance in likely]
    left = tactic.top_p * sum(weights)
    for count, weight in enumerate(weights, start=1):
        left -= weight
        if left <= 0:
            return likely[:count]
    return likely
