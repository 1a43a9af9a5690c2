"""The service around an engine that does no work: python -m tests.benchmarks.pipeline --rows 100000

Prints one JSON object. The job is uploaded, polled and downloaded over HTTP.
"""

import argparse
import json
import statistics
import threading
import time
from collections import Counter
from contextlib import contextmanager, suppress
from functools import reduce
from operator import or_

import psutil

from tests.benchmarks.trivial import TrivialEngine, add_weightless_model
from tests.rig.deployment import KINDS, deploy, short_folder

OPTIONS = {"model": "trivial"}
POLLS = 200
SMALL_JOBS = 5


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=100_000)
    parser.add_argument("--stack", choices=KINDS, default="embedded")
    parser.add_argument("--batch-size", type=int, default=48)
    parser.add_argument("--rate-only", action="store_true", help="leave out the polls and the small jobs")
    arguments = parser.parse_args()
    with short_folder() as folder:
        settings = {
            "models_dir": add_weightless_model(folder, "trivial"),
            "engine": f"{TrivialEngine.__module__}:{TrivialEngine.__name__}",
            "batch_size": arguments.batch_size,
        }
        table = write_table(folder / "rows.csv", arguments.rows)
        with deploy(arguments.stack, **settings) as service:
            print(json.dumps(vars(arguments) | measure(service, table, arguments.rows, arguments.rate_only), indent=1))


def write_table(path, rows):
    with path.open("w") as file:
        file.write("id,name,city,revenue,keywords\n")
        file.writelines(f"r{n},Branch {n},Leeds,{n % 977}.50,quarter;unaudited\n" for n in range(rows))
    return path


def measure(service, table, rows, rate_only):
    client = service.client
    reference = client.wait(client.submit([{"keywords": ["a"]}] * 100, OPTIONS).id)
    with sampled_memory(service) as samples:
        began = time.monotonic()
        job = client.submit(table, OPTIONS)
        figures = {"submit_seconds": round(time.monotonic() - began, 1)}
        cpu_before, done_before = cpu_seconds(service), client.get(job.id).counts.finished
        if not rate_only:
            while client.get(job.id, wait=1).counts.finished < rows // 10:
                pass
            figures["ten_row_job_seconds"] = [small_job_seconds(client) for _ in range(SMALL_JOBS)]
            figures["poll_ms_while_running"] = poll_ms(client, job, reference)
            assert not client.get(job.id).ended, "Too few rows to measure anything behind them."
        job = client.wait(job.id)
        cpu = cpu_seconds(service) - cpu_before
        assert job.counts.succeeded == rows
        began = time.monotonic()
        assert all(record.id == f"r{n}" for n, record in zip(range(rows), client.results(job.id), strict=True))
        figures["download_seconds"] = round(time.monotonic() - began, 1)
    return figures | {
        "documents_per_second": job.documents_per_second,
        "poll_ms_when_ended": poll_ms(client, job, reference),
        "cpu_ms_per_document": {part: round(1000 * used / (rows - done_before), 3) for part, used in cpu.items()},
        "peak_megabytes": {part: round(size / 1e6) for part, size in reduce(or_, samples).items()},
    }


def small_job_seconds(client):
    began = time.monotonic()
    assert client.wait(client.submit([{"keywords": ["a"]}] * 10, OPTIONS).id).counts.succeeded == 10
    return round(time.monotonic() - began, 2)


def poll_ms(client, large, small):
    """Medians of polls taken in turn, so that both meet the same load."""
    times = {"large": [], "100 rows": []}
    for _ in range(POLLS):
        for job, taken in zip((large, small), times.values(), strict=True):
            began = time.perf_counter()
            client.get(job.id)
            taken.append(time.perf_counter() - began)
    return {name: round(1000 * statistics.median(taken), 2) for name, taken in times.items()}


def total_by_part(service, read):
    owners = {"serve": service.roles["worker"]}
    if service.kind != "embedded":
        owners = service.roles | {name: getattr(service, name).process for name in ("broker", "database", "s3", "ray")}
    totals = Counter()
    actors = service.actors()
    for name, owner in owners.items():
        for process in owner.family():
            with suppress(psutil.Error):
                of_ray = name == "serve" and "serve" not in process.cmdline()
                totals["actors" if process in actors else "ray" if of_ray else name] += read(process)
    totals["all"] = totals.total()
    return totals


def cpu_seconds(service):
    return total_by_part(service, lambda process: sum(process.cpu_times()[:2]))


@contextmanager
def sampled_memory(service, seconds=1):
    """Bytes by part, as proportional set size, so that shared pages count once."""
    samples, done = [], threading.Event()

    def sample():
        while not samples or not done.wait(seconds):
            samples.append(total_by_part(service, lambda process: process.memory_full_info().pss))

    thread = threading.Thread(target=sample)
    thread.start()
    try:
        yield samples
    finally:
        done.set()
        thread.join()


if __name__ == "__main__":
    main()
