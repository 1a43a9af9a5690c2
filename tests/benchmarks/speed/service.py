"""The whole product, as `keywright serve` runs it with its default settings."""

import time
from contextlib import contextmanager

from celery import Celery
from prometheus_client.parser import text_string_to_metric_families

from tests.benchmarks.speed.sides import CORES, Run
from tests.rig.deployment import deploy, short_folder
from tests.rig.processes import wait_until
from tests.rig.servers import Redis

METRICS_LAG_SECONDS = 1


@contextmanager
def warm_service(workload, model, **settings):
    """Each actor loads its models with the first document that it gets."""
    with deploy("embedded", **settings) as service:
        rows = [workload.rows[0] | {"id": str(number)} for number in range(CORES)]
        options = workload.options | {"model": model, "beams": 1}

        def all_have_written():
            over_http(service, rows, options)
            time.sleep(METRICS_LAG_SECONDS)
            return all(_tokens_by_actor(service))

        wait_until(all_have_written, "every actor to write")
        yield service


def over_http(service, rows, options):
    started = time.perf_counter()
    return _downloaded(service, service.client.submit(rows, options), started)


def through_queue(workload, model, options):
    """The embedded broker is private to its process, so Redis takes its place."""
    with _redis() as url, warm_service(workload, model, broker_url=url) as service:
        with Celery(broker=url, set_as_current=False) as sender:
            started = time.perf_counter()
            sender.send_task("keywright.submit_job", [{"documents": workload.rows, "options": options}, "timed"])
        return _downloaded(service, wait_until(lambda: service.client.find("timed"), "the job"), started)


def _tokens_by_actor(service):
    families = text_string_to_metric_families(service.http.get("/metrics").text)
    return [sample.value for family in families if family.name == "keywright_tokens" for sample in family.samples]


def _downloaded(service, job, started):
    if error := service.client.wait(job.id).error:
        raise RuntimeError(error.message)
    return Run([record.text or "" for record in service.client.results(job.id)], time.perf_counter() - started)


@contextmanager
def _redis():
    with short_folder() as folder:
        redis = Redis(folder).start()
        try:
            yield redis.wait().settings["KEYWRIGHT_BROKER_URL"]
        finally:
            redis.stop()
