"""How widely a search looks, and how it samples."""

import math
from random import Random
from typing import NamedTuple

_MEAN_NOISE = 0.5772  # Euler's constant


class Tactic(NamedTuple):
    beams: int
    temperature: float
    top_p: float
    strict: bool  # give up rather than force a phrase in where it does not fit

    def noise(self, random: Random) -> float:
        """Gumbel noise, with a mean of 0: the best noisy candidate is a sample at this temperature."""
        return self.temperature and -self.temperature * (math.log(random.expovariate(1) + 1e-12) + _MEAN_NOISE)

    def nucleus(self, likely: list[tuple[int, float]]) -> list[tuple[int, float]]:
        """`likely` are tokens with their log-probabilities, best first."""
        if not self.temperature or self.top_p == 1:
            return likely
        weights = [math.exp((chance - likely[0][1]) / self.temperature) for _, chance in likely]
        left = self.top_p * sum(weights)
        for count, weight in enumerate(weights, start=1):
            left -= weight
            if left <= 0:
                return likely[:count]
        return likely
