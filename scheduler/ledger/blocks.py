"""A job's rows in blocks. A block's records stay in the ledger until all are there, then move to one shard."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, exists, func, select

from keywright.scheduler.ledger import jobs
from keywright.scheduler.ledger.database import upsert
from keywright.scheduler.ledger.tables import documents, shards

BLOCK_ROWS = 1000  # part of the stored format


class Entry(NamedTuple):
    line: str  # a Record as JSON
    sequence: int
    succeeded: bool


class Shard(NamedTuple):
    round: int
    sequences: list[int]
    unsucceeded: list[int]


def block_count(job: jobs.JobRow) -> int:
    return -(-job.total // BLOCK_ROWS)


def rows_of(job: jobs.JobRow, block: int) -> range:
    return range(block * BLOCK_ROWS, min((block + 1) * BLOCK_ROWS, job.total))


def read(db: Connection, job_id: str, block: int) -> tuple[dict[int, Entry], Shard | None]:
    """The block's finished rows that are still in the ledger, and its shard.

    In that order: if the block is sealed between the two queries, its rows are seen twice rather than not at all.
    """
    columns = (documents.c.row, documents.c.body, documents.c.sequence, documents.c.status)
    finished = db.execute(select(*columns).where(_in_block(job_id, block), documents.c.sequence.is_not(None)))
    entries = {row: Entry(body, sequence, status == "succeeded") for row, body, sequence, status in finished}
    query = select(shards.c.round, shards.c.sequences, shards.c.unsucceeded)
    shard = db.execute(query.where(shards.c.job == job_id, shards.c.block == block)).first()
    return entries, Shard(*shard) if shard else None


def changed_since(db: Connection, job_id: str, sequence: int) -> set[int]:
    open_blocks = select(documents.c.row // BLOCK_ROWS).where(
        documents.c.job == job_id, documents.c.sequence > sequence
    )
    sealed_blocks = select(shards.c.block).where(shards.c.job == job_id, shards.c.last_sequence > sequence)
    return set(db.scalars(open_blocks.union(sealed_blocks)))


def failed_rows(db: Connection, job: jobs.JobRow, rows: range, limit: int) -> list[int]:
    """The first rows of the range that failed in this round. The range may run backwards."""
    if not (rows and job.failed):
        return []
    backwards = rows.step < 0
    low, high = sorted((rows[0], rows[-1]))
    high = min(high, job.next_row - 1)  # later rows were never fed, so at most they are cancelled
    row, block = documents.c.row, shards.c.block
    unsealed = select(row).where(documents.c.job == job.id, documents.c.status == "failed", row.between(low, high))
    found = set(db.scalars(unsealed.order_by(row.desc() if backwards else row).limit(limit)))

    flawed = select(block, shards.c.sequences, shards.c.unsucceeded).where(
        shards.c.job == job.id, shards.c.round == job.round, func.json_array_length(shards.c.unsucceeded) > 0
    )
    flawed = flawed.order_by(block.desc() if backwards else block).limit(1)
    cancel = job.sequence if job.cancelled else None  # the sequence number that only cancelled records have
    first, last, sealed = low // BLOCK_ROWS, high // BLOCK_ROWS, list[int]()
    while len(sealed) < limit and (shard := db.execute(flawed.where(block.between(first, last))).first()):
        sealed += [at for at in shard.unsucceeded if at in rows and shard.sequences[at % BLOCK_ROWS] != cancel]
        first, last = (first, shard.block - 1) if backwards else (shard.block + 1, last)
    return sorted(found.union(sealed), reverse=backwards)[:limit]


def is_in_flight(db: Connection, job_id: str, block: int) -> bool:
    return bool(db.scalar(select(exists().where(_in_block(job_id, block), documents.c.sequence.is_(None)))))


def shard_rounds(db: Connection, job_id: str) -> dict[int, int]:
    query = select(shards.c.block, shards.c.round).where(shards.c.job == job_id).order_by(shards.c.block)
    return dict(db.execute(query).all())


def seal(db: Connection, job: jobs.JobRow, block: int, entries: Mapping[int, Entry] | None) -> bool:
    """Notes that `entries` are now a stored shard; None keeps an earlier round's. False if the job has moved on."""
    current = jobs.lock(db, job.id)
    if not current or (current.round, current.sealed) != (job.round, block):
        return False
    if entries:
        sequences = [entry.sequence for entry in entries.values()]
        unsucceeded = [row for row, entry in entries.items() if not entry.succeeded]
        values = {**Shard(job.round, sequences, unsucceeded)._asdict(), "last_sequence": max(sequences)}
        statement = upsert(db, shards).values(job=job.id, block=block, **values)
        db.execute(statement.on_conflict_do_update(index_elements=["job", "block"], set_=values))
        db.execute(delete(documents).where(_in_block(job.id, block)))
    jobs.change(db, job.id, sealed=block + 1)
    return True


def _in_block(job_id: str, block: int) -> ColumnElement[bool]:
    return (documents.c.job == job_id) & documents.c.row.between(block * BLOCK_ROWS, (block + 1) * BLOCK_ROWS - 1)
