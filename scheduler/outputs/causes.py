"""Failures, grouped by their code."""

from dataclasses import dataclass, field

from keywright.shared.cells import shown
from keywright.shared.records import Failure

_ROWS_NAMED = 3


@dataclass
class Cause:
    first: Failure
    count: int = 0
    ids: list[str] = field(default_factory=list)  # of the first rows


class Causes:
    def __init__(self) -> None:
        self._by_code: dict[str, Cause] = {}

    def add(self, row_id: str, failure: Failure) -> None:
        cause = self._by_code.setdefault(failure.code, Cause(failure))
        cause.count += 1
        if len(cause.ids) < _ROWS_NAMED:
            cause.ids.append(row_id)

    def ranked(self) -> list[Cause]:
        return sorted(self._by_code.values(), key=lambda cause: -cause.count)

    def lines(self, outcome: str) -> list[str]:
        """One for each cause, the commonest first. `outcome` is what is said of its rows, such as "failed"."""
        lines = []
        for cause in self.ranked():
            more = f" and {cause.count - len(cause.ids):,} more" if cause.count > len(cause.ids) else ""
            detail = ". The first:" if cause.count > 1 else ":"
            rows = ", ".join(map(shown, cause.ids)) + more
            lines.append(f"  {rows} {outcome} ({cause.first.code}){detail} {cause.first.message}")
        return lines
