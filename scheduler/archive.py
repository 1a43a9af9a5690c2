"""A job's files in storage, and its records wherever they are.

jobs/ID/input-v1/000000.jsonl.gz    a block of documents
jobs/ID/results/000000-0.jsonl      a block of records, and the round that wrote it
jobs/ID/manifest.json               the current shards, in input order
"""

import gzip
import json
import zlib
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from keywright.scheduler.job import Conflict
from keywright.scheduler.ledger import blocks, jobs
from keywright.scheduler.ledger.blocks import Entry
from keywright.scheduler.ledger.database import Ledger
from keywright.shared.errors import Refused
from keywright.shared.option_layers import layer_options
from keywright.shared.options import Options
from keywright.shared.pinning import UNKNOWN_MODEL, Pinner, pinned_model, renamed, with_pinned_attributes
from keywright.shared.records import Document, Failure, Record
from keywright.shared.registry import Registry
from keywright.shared.storage import Missing, Storage

STOPPED = ("cancelled", "failed")


class Archive:
    def __init__(self, ledger: Ledger, storage: Storage) -> None:
        self._ledger = ledger
        self._storage = storage

    def write_input(self, job_id: str, block: int, lines: Iterable[str]) -> None:
        self._storage.put(_input_key(job_id, block), gzip.compress(_joined(lines), compresslevel=1))

    def read_input(self, job_id: str, block: int) -> list[str]:
        key = _input_key(job_id, block)
        try:
            return _split(gzip.decompress(self._storage.get(key)))
        except (gzip.BadGzipFile, EOFError, zlib.error):
            raise Missing(key) from None

    def write_shard(self, job: jobs.JobRow, block: int, lines: Iterable[str]) -> None:
        self._storage.put(_shard_key(job.id, block, job.round), _joined(lines))

    def write_manifest(self, job: jobs.JobRow) -> str:
        with self._ledger.begin() as db:
            rounds = blocks.shard_rounds(db, job.id)
        shards = [
            {"url": self._storage.url(_shard_key(job.id, block, round_)), "records": len(blocks.rows_of(job, block))}
            for block, round_ in rounds.items()
        ]
        counts = {name: getattr(job, name) for name in ("total", "succeeded", "failed", "cancelled")}
        manifest = {"format": 1, "job": job.id, "retries": job.round, "counts": counts, "shards": shards}
        key = f"jobs/{job.id}/manifest.json"
        self._storage.put(key, json.dumps(manifest, indent=1).encode())
        return self._storage.url(key)

    def purge(self, job_id: str) -> None:
        self.delete_files(job_id)
        with self._ledger.begin() as db:
            jobs.forget(db, job_id)

    def delete_files(self, job_id: str) -> None:
        """Leaves the ledger alone, so it also suits input that never became a job."""
        self._storage.delete_folder(f"jobs/{job_id}")

    def entries(self, job: jobs.JobRow, block: int) -> dict[int, Entry]:
        """The block's records by row, in order."""
        rows = blocks.rows_of(job, block)
        with self._ledger.begin() as db:
            found, shard = blocks.read(db, job.id, block)
        if shard:
            lines = _split(self._storage.get(key := _shard_key(job.id, block, shard.round)))
            if len(lines) != len(rows):
                raise Missing(key)
            unsucceeded = set(shard.unsucceeded)
            for row, line, sequence in zip(rows, lines, shard.sequences, strict=True):
                if row not in unsucceeded or shard.round >= job.round:  # a retry withdraws the others
                    found.setdefault(row, Entry(line, sequence, row not in unsucceeded))
        if job.status in STOPPED and len(found) < len(rows):
            # A cancel writes no records, so that it takes the same time for any job.
            for row, line in zip(rows, self.read_input(job.id, block), strict=True):
                if row not in found:
                    found[row] = Entry(_cancelled(job, line), job.sequence, False)
        return dict(sorted(found.items()))

    def lines(self, job: jobs.JobRow, after: int) -> Iterator[str]:
        """The records committed after sequence number `after`, up to the moment when `job` was read."""
        if job.status in STOPPED and after < job.sequence:
            changed = set(range(blocks.block_count(job)))
        else:
            with self._ledger.begin() as db:
                changed = blocks.changed_since(db, job.id, after)
        for block in sorted(changed):
            try:
                entries = self.entries(job, block)
            except Missing:
                raise Conflict(jobs.LOST_FILES.message) from None
            yield from (entry.line for entry in entries.values() if after < entry.sequence <= job.sequence)


def current_document(job: jobs.JobRow, line: str) -> Document:
    """A stored document as this round runs it: its models pinned, and the options of the retries on top."""
    document = Document.model_validate_json(line)
    options = document.options.model_copy(update={"model": pinned_model(document, job.pins, job.model)})
    document = document.model_copy(update={"options": options})
    return with_pinned_attributes(_retried(document, job.overrides) if job.overrides else document, job.pins)


def document_to_write(job: jobs.JobRow, line: str, registry: Registry) -> Document:
    """`current_document`, except that a retry judges anew a row whose own model or attributes were refused."""
    document = current_document(job, line)
    if not (job.round and document.problem and document.problem.code in (UNKNOWN_MODEL, "bad_attribute")):
        return document
    try:
        pinner = Pinner(registry, Options(model=job.model), keep=True)
    except Refused:  # the job's own model is gone, which the writer reports
        return document
    document = _retried(Document.model_validate_json(line).model_copy(update={"problem": None}), job.overrides)
    model = job.pins.get(document.options.model, document.options.model)
    options = renamed(document.options, job.pins).model_copy(update={"model": model})
    document = pinner.vetted(document.model_copy(update={"options": options}))
    options = options.model_copy(update={"model": pinned_model(document, pinner.pins, job.model)})
    return with_pinned_attributes(document.model_copy(update={"options": options}), pinner.pins)


def _retried(document: Document, overrides: Mapping[str, Any]) -> Document:
    try:
        options = layer_options(overrides, document.options)
    except Refused as refusal:  # each layer is valid, but not the two together
        problem = document.problem or Failure(code="bad_options", message=str(refusal))
        return document.model_copy(update={"problem": problem})
    phrases = {
        name: tuple(dict.fromkeys((*getattr(document, name), *overrides.get(name, ()))))
        for name in ("keywords", "avoid")
    }
    return document.model_copy(update={"options": options, **phrases})


def _cancelled(job: jobs.JobRow, line: str) -> str:
    document = current_document(job, line)
    return Record(id=document.id, status="cancelled", model=document.options.model).model_dump_json()


def _input_key(job_id: str, block: int) -> str:
    return f"jobs/{job_id}/input-v1/{block:06d}.jsonl.gz"


def _shard_key(job_id: str, block: int, round_: int) -> str:
    return f"jobs/{job_id}/results/{block:06d}-{round_}.jsonl"


def _joined(lines: Iterable[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()


def _split(data: bytes) -> list[str]:
    return data.decode().split("\n")[:-1]  # splitlines would also cut at the separators that JSON strings may hold
