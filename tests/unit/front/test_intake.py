import pytest

from keywright.scheduler.intake import submit_message

REQUEST = {"documents": [{"price": 1.5}], "priority": 2}


@pytest.mark.parametrize(
    ("args", "kwargs"),
    [
        ((REQUEST,), {"idempotency_key": "k"}),
        ((REQUEST, "k"), {}),
        ((REQUEST | {"idempotency_key": "k"},), {}),
        ((), REQUEST | {"idempotency_key": "k"}),
        (('{"documents": [{"price": 1.50}], "priority": 2}', "k"), {}),
    ],
)
def test_a_message_sent_twice_makes_one_job(open_jobs, args, kwargs):
    jobs = open_jobs()
    first, second = (submit_message(jobs, *args, **kwargs) for _ in range(2))
    assert first.id == second.id == jobs.find("k").id
    assert (first.status, first.priority, first.counts.total) == ("queued", 2, 1)


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        (REQUEST | {"options": {"beem": 1}}, "no option 'beem'"),
        (REQUEST | {"priority": "high"}, "priority"),
        (REQUEST | {"webhook": "http://other.invalid/"}, "KEYWRIGHT_WEBHOOK_HOSTS"),
        (REQUEST | {"jobs": 1}, "no 'jobs'"),
        ({"documents": "text"}, "list of rows"),
        ({"input": "table.csv"}, "s3://"),
        ("{", "not valid JSON"),
        ([], "is an object"),
    ],
)
def test_a_refused_message_becomes_a_failed_job_with_the_reason(open_jobs, message, cause):
    jobs = open_jobs()
    submit_message(jobs, message, idempotency_key="k", metadata={"team": "a"})
    job = jobs.find("k")
    assert (job.status, job.metadata, job.webhook) == ("failed", {"team": "a"}, None)
    assert cause in job.error.message


def test_a_message_without_a_key_is_refused_where_an_operator_can_see_it(open_jobs):
    jobs = open_jobs()
    submit_message(jobs, REQUEST)
    [job] = jobs.page().jobs
    assert "idempotency_key" in job.error.message


def test_a_reused_key_leaves_the_first_job_alone(open_jobs):
    jobs = open_jobs()
    first = submit_message(jobs, REQUEST, "k")
    assert submit_message(jobs, {"documents": [{"a": 1}]}, "k") == first
