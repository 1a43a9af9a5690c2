"""Prometheus metrics. They are read from the ledger, so every API process reports the whole service."""

from collections.abc import Iterator

from prometheus_client import CollectorRegistry, Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector
from sqlalchemy import func, select

from keywright.scheduler.job import ACTIVE
from keywright.scheduler.jobs import Jobs
from keywright.scheduler.ledger import leases, workers
from keywright.scheduler.ledger import tables as t
from keywright.scheduler.ledger.database import Ledger


def render_metrics(jobs: Jobs) -> bytes:
    """In the format of `prometheus_client.CONTENT_TYPE_LATEST`."""
    registry = CollectorRegistry()
    registry.register(_LedgerCollector(jobs.ledger))
    return generate_latest(registry)


class _LedgerCollector(Collector):
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger

    def collect(self) -> Iterator[Metric]:
        left = func.sum(t.jobs.c.total - t.jobs.c.succeeded - t.jobs.c.failed)
        active = select(t.jobs.c.status, func.count(), left).where(~t.jobs.c.archived, t.jobs.c.status.in_(ACTIVE))
        with self._ledger.begin() as db:
            backlog = db.execute(active.group_by(t.jobs.c.status)).all()
            failures = dict(db.execute(select(t.outcomes.c.code, t.outcomes.c.documents)).all())
            in_flight = leases.in_flight(db)
            capacity = workers.capacity(db)

        job_counts = dict.fromkeys(ACTIVE, 0) | {status: count for status, count, _ in backlog}
        finished = {"succeeded": failures.pop("succeeded", 0), "failed": sum(failures.values())}
        tokens = {actor.name: actor.tokens for actor in capacity.actors}
        fill = {actor.name: actor.active / actor.slots for actor in capacity.actors}
        waiting = sum(documents for _, _, documents in backlog)

        yield GaugeMetricFamily("keywright_backlog_documents", "Documents not yet finished.", waiting)
        yield GaugeMetricFamily("keywright_in_flight_documents", "Documents on the broker or with a worker.", in_flight)
        yield GaugeMetricFamily("keywright_workers", "Live worker processes.", capacity.workers)
        yield GaugeMetricFamily("keywright_actors", "Actors that answer.", len(capacity.actors))
        for kind, name, meaning, label, values in (
            (GaugeMetricFamily, "keywright_jobs", "Jobs that have not ended.", "status", job_counts),
            (GaugeMetricFamily, "keywright_batch_fill_ratio", "The share of an actor's batch in use.", "actor", fill),
            (CounterMetricFamily, "keywright_documents", "Finished documents.", "status", finished),
            (CounterMetricFamily, "keywright_failures", "Failed documents.", "code", failures),
            (CounterMetricFamily, "keywright_tokens", "Tokens written.", "actor", tokens),
        ):
            family = kind(name, meaning, labels=[label])
            for key, value in values.items():
                family.add_metric([key], value)
            yield family
