"""A training's validations as the coordinates of two charts."""

import math
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple, get_args

from keywright.shared.training import Stage, Validation

# The plot's edges, in the units of the picture's view box.
_LEFT, _RIGHT, _TOP, _BOTTOM = 46, 364, 10, 180


class Line(NamedTuple):
    stage: Stage
    style: int
    points: list[tuple[float, float]]


class Curve(NamedTuple):
    title: str
    lines: list[Line]
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]


class _Axis:
    """Runs between round numbers that take in all the values."""

    def __init__(self, values: Sequence[float], start: float, end: float) -> None:
        low, high = min(values), max(values)
        rough = (high - low or abs(high) or 1) / 5
        power = 10 ** math.floor(math.log10(rough))
        step = next(factor * power for factor in (1, 2, 5, 10, 20) if factor * power >= rough)
        first = math.floor(low / step)
        self._values = [step * count for count in range(first, max(math.ceil(high / step), first + 1) + 1)]
        self._start, self._end = start, end

    def place(self, value: float) -> float:
        share = (value - self._values[0]) / (self._values[-1] - self._values[0])
        return round(self._start + share * (self._end - self._start), 1)

    def ticks(self, unit: str = "") -> list[tuple[float, str]]:
        return [(self.place(value), f"{value:g}{unit}") for value in self._values]


def curves(validations: Sequence[Validation]) -> list[Curve]:
    if not (finite := [result for result in validations if math.isfinite(result.loss)]):
        return []
    shares = (_share_curve(name, finite) for name in finite[0].shares)
    return [_curve("Held-out loss", finite, lambda result: result.loss), *shares]


def _share_curve(name: str, results: Sequence[Validation]) -> Curve:
    known = [result for result in results if name in result.shares]
    return _curve(f"Held-out {name}", known, lambda result: 100 * result.shares[name], "%", (0, 100))


def _curve(
    title: str,
    results: Sequence[Validation],
    measure: Callable[[Validation], float],
    unit: str = "",
    bounds: Sequence[float] = (),
) -> Curve:
    x = _Axis([0, *(result.seconds / 60 for result in results)], _LEFT, _RIGHT)
    y = _Axis([*bounds, *map(measure, results)], _BOTTOM, _TOP)
    lines = [
        Line(stage, get_args(Stage).index(stage), [(x.place(one.seconds / 60), y.place(measure(one))) for one in group])
        for stage, group in groupby(results, lambda result: result.stage)
    ]
    return Curve(title, lines, x.ticks(), y.ticks(unit))
