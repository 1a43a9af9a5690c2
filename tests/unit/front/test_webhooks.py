import pytest

from keywright.scheduler import webhooks
from keywright.scheduler.intake import submit_message
from keywright.scheduler.pipeline.archiver import Archiver
from tests.receiver import receiver, verified


@pytest.fixture
def jobs(open_jobs, monkeypatch):
    monkeypatch.setattr(webhooks, "RETRY_SECONDS", (0, 0))
    return open_jobs(webhook_hosts="127.0.0.1", webhook_secret="secret")


def end_a_job(jobs, url):
    job = submit_message(jobs, {"documents": [{"a": 1}], "webhook": url}, "k")
    assert webhooks.deliver_webhooks(jobs) == 0
    jobs.cancel(job.id)
    while Archiver(jobs).step():
        pass
    while webhooks.deliver_webhooks(jobs):
        pass
    return jobs.get(job.id)


def test_a_webhook_is_signed_and_repeated_until_it_is_taken(jobs):
    with receiver([500, 307]) as (url, calls):
        job = end_a_job(jobs, url)
    assert (job.webhook.status, job.webhook.attempts, calls.qsize()) == ("delivered", 3, 3)
    assert len({headers["webhook-id"] for headers, _ in calls.queue}) == 1
    assert [verified("secret", *call)["status"] for call in calls.queue] == ["cancelled"] * 3


def test_a_receiver_that_stays_down_is_given_up(jobs):
    with receiver([503] * 9) as (url, calls):
        job = end_a_job(jobs, url)
    assert (job.webhook.status, calls.qsize()) == ("failed", 3)
