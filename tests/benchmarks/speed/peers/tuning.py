"""Running a peer, with the settings that were fastest on this machine."""

import json

from tests.benchmarks.speed.peers.peer import KEEP_FREED_MEMORY
from tests.benchmarks.speed.sides import CACHE, Run, apart

TUNED = CACHE / "tuned.json"


class Rival:
    """One peer, on one base model, workload and width of search."""

    def __init__(self, peer, base, tokenizer, workload, beams):
        self.peer, self._base, self._tokenizer, self._prompts, self._beams = (
            peer,
            base,
            tokenizer,
            workload.prompts,
            beams,
        )
        self._key = f"{peer.name}/{base.name}/{workload.name}/{beams}"
        self.settings = _tuned().get(self._key) or peer.usual(beams)

    def run(self, **changes):
        settings = self.settings | changes
        variables = KEEP_FREED_MEMORY | {name: settings.pop(name) for name in list(settings) if name.isupper()}
        written, seconds = apart(
            self.peer.generate, self._base, self._prompts, self._beams, variables=variables, **settings
        )
        texts = self._tokenizer.batch_decode(written, skip_special_tokens=True)
        return Run([(text.split("\n")[0] if self._prompts.one_line else text).strip() for text in texts], seconds)

    def tune(self):
        """Changes one setting at a time and keeps the fastest, also for later runs. Yields each trial."""
        best = self.run()
        yield self.settings, best
        for name, values in self.peer.choices.items():
            for value in [value for value in dict.fromkeys(values) if value != self.settings.get(name)]:
                settings, trial = self.settings | {name: value}, self.run(**{name: value})
                yield settings, trial
                if trial.rate > best.rate:
                    self.settings, best = settings, trial
        TUNED.parent.mkdir(parents=True, exist_ok=True)
        TUNED.write_text(json.dumps(_tuned() | {self._key: self.settings}, indent=1))


def described(settings):
    return ", ".join(f"{name} {value}" for name, value in settings.items())


def _tuned():
    return json.loads(TUNED.read_bytes()) if TUNED.exists() else {}
