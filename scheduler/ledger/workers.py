"""Which workers are alive, the actors that they see, and the size that an operator gave the pool."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, select

from keywright.scheduler.ledger.database import Now, upsert
from keywright.scheduler.ledger.tables import pool, workers
from keywright.shared.actor_messages import ActorStatus


class Capacity(NamedTuple):
    workers: int
    threads: int
    actors: list[ActorStatus]

    @property
    def window(self) -> int:
        """Documents to keep in flight: every batch full, and as many again ready to take their places."""
        return min(self.threads, 2 * sum(actor.slots for actor in self.actors))


def beat(db: Connection, worker_id: str, threads: int, actors: Sequence[ActorStatus], seconds: float) -> None:
    values = {"threads": threads, "actors": [actor.model_dump() for actor in actors], "lease_until": Now() + seconds}
    db.execute(
        upsert(db, workers).values(id=worker_id, **values).on_conflict_do_update(index_elements=["id"], set_=values)
    )


def leave(db: Connection, worker_id: str) -> None:
    """Also clears away workers that were killed."""
    db.execute(delete(workers).where((workers.c.id == worker_id) | (workers.c.lease_until < Now() - 3600)))


def capacity(db: Connection) -> Capacity:
    alive = db.execute(select(workers).where(workers.c.lease_until > Now()).order_by(workers.c.lease_until)).all()
    latest = {actor["name"]: actor for worker in alive for actor in worker.actors}
    actors = [ActorStatus.model_validate(actor, extra="ignore") for _, actor in sorted(latest.items())]
    return Capacity(len(alive), sum(worker.threads for worker in alive), actors)


def pool_size(db: Connection) -> int | None:
    return db.scalar(select(pool.c.size))


def resize_pool(db: Connection, size: int | None) -> None:
    if size is None:
        db.execute(delete(pool))
    else:
        db.execute(
            upsert(db, pool).values(id=1, size=size).on_conflict_do_update(index_elements=["id"], set_={"size": size})
        )
