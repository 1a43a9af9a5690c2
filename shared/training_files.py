"""A training's files in storage, under jobs/ID/training-v1/.

samples/000000.jsonl.gz      a block of samples
state/current                the id of the one attempt that may run
state/checkpoint/latest
state/ATTEMPT/progress.json
state/ATTEMPT/outcome.json   written once, by the first of the attempt's workers that has one
"""

import gzip
import hashlib
import zlib
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice

from keywright.shared.errors import Refused
from keywright.shared.storage import Missing, Storage
from keywright.shared.training import Progress, Sample
from keywright.shared.training_job import Outcome

BLOCK_SAMPLES = 1000


class TrainingFiles:
    def __init__(self, storage: Storage, job_id: str) -> None:
        self._storage, self._root = storage, f"jobs/{job_id}/training-v1"

    def write_samples(self, samples: Iterable[Sample]) -> str:
        """Returns their digest."""
        lines = (sample.model_dump_json(exclude_unset=True) + "\n" for sample in samples)
        digest = hashlib.sha256()
        for number, block in enumerate(iter(lambda: "".join(islice(lines, BLOCK_SAMPLES)).encode(), b"")):
            self._storage.put(f"{self._root}/samples/{number:06d}.jsonl.gz", gzip.compress(block, compresslevel=1))
            digest.update(block)
        return digest.hexdigest()

    def read_samples(self) -> list[Sample]:
        folder = f"{self._root}/samples"
        with suppress(Missing, gzip.BadGzipFile, EOFError, zlib.error):
            count = len(self._storage.names(folder)) or 1
            blocks = (gzip.decompress(self._storage.get(f"{folder}/{n:06d}.jsonl.gz")) for n in range(count))
            return [Sample.model_validate_json(line) for block in blocks for line in block.splitlines()]
        raise Refused(
            f"The training's data in {self._storage.url(folder)} is missing or damaged. "
            "Give every Ray node access to KEYWRIGHT_STORAGE_URL, or submit it again."
        )

    def allow(self, attempt: str | None) -> None:
        """Any other attempt ends itself, in whatever cluster it runs."""
        self._storage.put(self._state("current"), (attempt or "").encode())

    def allows(self, attempt: str) -> bool:
        return self._read("current") == attempt.encode()

    def write_checkpoint(self, data: bytes) -> None:
        self._storage.put(self._state("checkpoint/latest"), data)

    def read_checkpoint(self) -> bytes | None:
        return self._read("checkpoint/latest")

    def delete_checkpoint(self) -> None:
        self._storage.delete_folder(self._state("checkpoint"))

    def write_progress(self, attempt: str, progress: Progress) -> None:
        self._storage.put(self._state(f"{attempt}/progress.json"), progress.model_dump_json().encode())

    def read_progress(self, attempt: str) -> Progress | None:
        data = self._read(f"{attempt}/progress.json")
        return Progress.model_validate_json(data) if data else None

    def write_outcome(self, attempt: str, outcome: Outcome) -> None:
        self._storage.create(self._state(f"{attempt}/outcome.json"), outcome.model_dump_json().encode())

    def read_outcome(self, attempt: str) -> Outcome | None:
        data = self._read(f"{attempt}/outcome.json")
        return Outcome.model_validate_json(data) if data else None

    def _read(self, name: str) -> bytes | None:
        with suppress(Missing):
            return self._storage.get(self._state(name))
        return None

    def _state(self, name: str) -> str:
        return f"{self._root}/state/{name}"
