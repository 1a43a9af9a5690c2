"""Each part fails in mid-job, and nothing is lost. Run with -s to see how soon work resumes."""

import signal
import time
from itertools import pairwise

import pytest

from tests.rig.processes import is_listening, wait_until
from tests.rig.scripted import origin

ROWS = 1200  # more than a shard, so that storage is needed in mid-job
RESUME_SECONDS = 30
OUTAGE_SECONDS = 5


def kill_actor(service):
    service.actors()[0].kill()


def kill_role(name):
    def kill(service):
        service.roles[name].end(signal.SIGKILL)
        service.roles[name].start()
        if name == "api":
            wait_until(lambda: is_listening(service.http.base_url.port), "the API")

    return kill


def interrupt(name, seconds):
    def stop_and_start(service):
        server = getattr(service, name)
        server.stop()
        time.sleep(seconds)
        server.start().wait()

    return stop_and_start


FAULTS = {
    "actor": kill_actor,
    "worker": kill_role("worker"),
    "scheduler": kill_role("scheduler"),
    "api": kill_role("api"),
    "ray-head": interrupt("ray", 0),
    "broker": interrupt("broker", 0),
    "database": interrupt("database", OUTAGE_SECONDS),
    "s3": interrupt("s3", OUTAGE_SECONDS),
}


def survive(service, gate, fault):
    # The held row is last, so the job is still running when the fault comes, however slow this test is.
    job = service.client.submit([*[{"keywords": ["a"]}] * (ROWS - 1), gate.row], {"model": "scripted"})
    service.wait_for_documents(job, 100)
    before = list(service.client.results(job.id))

    FAULTS[fault](service)
    returned = time.time()
    gate.open()
    job, records = service.finish(job)

    assert job.status == "completed"
    assert job.counts.model_dump() == {"total": ROWS, "succeeded": ROWS, "failed": 0, "cancelled": 0}
    assert [record.id for record in records] == [str(number) for number in range(1, ROWS + 1)]
    assert [records[int(record.id) - 1] for record in before] == before
    # The longest pause from the part's return to the job's end, so that the documents it held count too.
    times = sorted(moment for record in records if (moment := origin(record)["time"]) > returned)
    moments = [returned, *times, job.finished_at.timestamp()]
    pause = max(later - earlier for earlier, later in pairwise(moments))
    print(f"\n{service.kind}, {fault}: work paused for at most {pause:.1f} s")
    assert pause < RESUME_SECONDS


class TestOnRedis:
    @pytest.fixture(scope="class")
    @classmethod
    def service(cls, start_service):
        with start_service("redis") as service:
            yield service

    @pytest.mark.parametrize("fault", FAULTS)
    def test_a_job_survives(self, service, gate, fault):
        survive(service, gate, fault)

    def test_a_row_that_keeps_killing_its_actor_fails_alone(self, service):
        rows = [{"keywords": ["exit" if number == 7 else "a"]} for number in range(1, 41)]
        _, records = service.finish(service.client.submit(rows, {"model": "scripted"}))
        assert [(record.id, record.error.code) for record in records if record.error] == [("7", "crashed")]

    def test_a_second_of_each_role_shares_a_job(self, service, gate):
        second = service.serve("second", "--role", "api", "--role", "scheduler", "--role", "worker", "--port", 0)
        second.wait_until(lambda: '"actor ready"' in second.output(), "the second worker")
        assert len(service.actors()) == 2
        survive(service, gate, "scheduler")
        assert second.end(signal.SIGTERM) == 0


def test_a_job_survives_an_emptied_rabbitmq(start_service, gate):
    with start_service("rabbitmq") as service:
        survive(service, gate, "broker")


class TestEmbedded:
    @pytest.fixture(scope="class")
    @classmethod
    def service(cls, start_service):
        with start_service("embedded", actors=1, batch_size=32, stall_seconds=3) as service:
            yield service

    def test_a_job_survives_a_kill_of_everything(self, service, gate):
        survive(service, gate, "api")

    def test_a_stuck_actor_is_replaced(self, service):
        stuck = service.client.submit([{"keywords": ["hang"]}], {"model": "scripted"})
        wait_until(lambda: '"actor stuck"' in service.logs(), "the actor to be found stuck")
        service.client.cancel(stuck.id)
        job, _ = service.finish(service.client.submit([{"keywords": ["a"]}], {"model": "scripted"}))
        assert job.counts.succeeded == 1

    def test_a_model_that_kills_every_actor_that_loads_it_fails_its_job(self, service):
        job, _ = service.finish(service.client.submit([{"keywords": ["a"]}] * 3, {"model": "deadly"}))
        assert (job.status, job.error.code) == ("failed", "model_unavailable")

    def test_a_second_server_on_the_same_home_or_port_is_refused(self, service):
        assert "Another `keywright serve`" in service.command("serve", "--port", 0).stderr
        refusal = service.command("serve", "--port", service.http.base_url.port)
        assert (refusal.returncode, "Cannot listen" in refusal.stderr) == (2, True)
