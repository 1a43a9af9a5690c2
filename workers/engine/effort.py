"""What has been tried on one sentence, and what to try next."""

from dataclasses import dataclass, replace

from keywright.shared.options import Options
from keywright.shared.records import Fact
from keywright.workers.controls.sampling import Tactic
from keywright.workers.planner import set_apart, split
from keywright.workers.prompts import Brief

_ATTEMPTS = 4  # at a line of verse, or at a sentence that cannot be divided


@dataclass
class Effort:
    attempt: int = 0
    gave_up_verse: bool = False

    @property
    def is_last(self) -> bool:
        return self.attempt == _ATTEMPTS - 1

    def tactic(self, options: Options) -> Tactic:
        """Each attempt tries harder: first as asked, then wider and by force, then at random."""
        if not self.attempt:
            return Tactic(options.beams, options.temperature, options.top_p, strict=True)
        temperature = options.temperature if self.attempt == 1 else max(0.8, options.temperature)
        return Tactic(max(4, options.beams), temperature, 1.0, strict=False)

    def after_verse(self, brief: Brief) -> None:
        """A report gets one attempt, since forcing it to scan would pad it with claims."""
        self.attempt = 0 if brief.report else (self.attempt + 1) % _ATTEMPTS
        self.gave_up_verse = not self.attempt

    def after_failure(self, brief: Brief, unclear: list[Fact], subject: Fact | None) -> list[Brief]:
        """Fewer facts, then the unclear one spelled out, then the same again but harder. Empty when all is tried."""
        if unclear and (apart := set_apart(brief, unclear[-1], subject)):
            return apart
        if new := [fact for fact in unclear if fact not in brief.spelled_out]:
            return [replace(brief, spelled_out=(*brief.spelled_out, *new))]
        if easier := split(brief):
            return easier
        self.attempt += 1
        return [brief] if self.attempt < _ATTEMPTS else []
