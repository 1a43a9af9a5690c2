"""The search for one sentence. Greedy search is one beam, and sampling is noise on the order of the candidates."""

import math
from collections.abc import Callable, Iterator, Sequence
from heapq import heapify, heappop, heappush
from operator import itemgetter
from random import Random

from keywright.workers.controls.beam import Beam, Rules
from keywright.workers.controls.goal import Trail
from keywright.workers.controls.sampling import Tactic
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


# How far a token's rank is below 0, its parent's place, the token, its log-probability, its noise, and its bias once
# that is known. The rank is the score, less the cost of what the parent lacked, plus any reward and noise.
Candidate = tuple[float, int, int, float, float, float | None]


class Search:
    def __init__(self, rules: Rules, start: Beam, tactic: Tactic, random: Random) -> None:
        self._rules, self._tactic, self._random = rules, tactic, random
        self._reward = _REWARD
        self._margin = _MARGIN if tactic.beams > 1 else 0.0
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
        grown = sorted(self._grow(choices), key=itemgetter(0), reverse=True)
        chosen = self._fill_banks([beam for rank, beam in grown if rank >= grown[0][0] - self._margin])
        self.beams = [beam for beam in chosen if not beam.finished]
        if finished := [beam for beam in (self.best, *chosen) if beam and beam.finished]:
            self.best = max(finished, key=self._rank)
            sampled_the_end = self._tactic.temperature and chosen and chosen[0].finished
            to_beat = math.inf if sampled_the_end else self._rank(self.best)
            self.beams = [beam for beam in self.beams if self._rank(beam) > to_beat]

    def _rank(self, beam: Beam) -> float:
        lacking = self._reward * (len(beam.missing) - 0.5 * beam.under_way)
        return beam.score - lacking - _SPELLING * self._rules.goal.labels_missing(beam.missing)

    def _grow(self, choices: Sequence[Choices]) -> Iterator[tuple[float, Beam]]:
        """Enough lawful beams to fill the width, and beyond that the best step of each parent towards a need.

        Few candidates matter, so each waits as if it had the greatest bias, and gets its own when it comes first.
        """
        diction, pieces = self._rules.diction, self._rules.vocabulary.pieces
        queue = [candidate for place, options in enumerate(choices) for candidate in self._candidates(place, options)]
        heapify(queue)
        biases: dict[int, Callable[[str, bool], float]] = {}
        wanted, best = self._tactic.beams, -math.inf
        to_advance = {place for place, steps in enumerate(self._steps) if any(steps.values())}
        while queue and (wanted > 0 or to_advance) and -queue[0][0] >= best - self._margin:
            cost, place, token, chance, noise, bias = heappop(queue)
            parent, trails = self.beams[place], self._steps[place].get(token, [])
            if wanted <= 0 and not (trails and place in to_advance):
                continue
            if bias is None:
                if place not in biases:
                    biases[place] = diction.after(parent.text, not parent.missing)
                bias = biases[place](pieces[token], bool(trails))
                if bias < diction.greatest:
                    heappush(queue, (cost + diction.greatest - bias, place, token, chance, noise, bias))
                    continue
            if beam := self._rules.grow(parent, token, parent.score + chance + bias, trails):
                rank = self._rank(beam) + noise
                best = max(best, rank)
                if beam.slips <= parent.slips:  # or else others in the queue may well be better
                    wanted -= 1
                    if trails:
                        to_advance.discard(place)
                yield rank, beam

    def _candidates(self, place: int, choices: Choices) -> list[Candidate]:
        beam, steps = self.beams[place], self._steps[place]
        chances = dict(self._tactic.nucleus(choices.likely[: self.breadth])) | choices.wanted
        floor = _FLOOR if self._tactic.strict else -math.inf
        cost = self._reward * len(beam.missing) - beam.score - self._rules.diction.greatest
        towards, away = cost - self._reward, cost + _SPELLING * self._rules.goal.labels_missing(beam.missing)
        return [
            ((towards if steps.get(token) else away) - chance - noise, place, token, chance, noise, None)
            for token, chance in chances.items()
            if chance > floor
            for noise in [self._tactic.noise(self._random)]
        ]

    def _fill_banks(self, ranked: list[Beam]) -> list[Beam]:
        """Beams compete within equal progress: each level's best is kept before any level's second."""
        if len(ranked) <= self._tactic.beams:
            return ranked
        levels = [len(beam.missing) for beam in ranked]
        places = [levels[:index].count(level) for index, level in enumerate(levels)]
        kept = sorted(range(len(ranked)), key=places.__getitem__)[: self._tactic.beams]
        return [ranked[index] for index in sorted(kept)]
