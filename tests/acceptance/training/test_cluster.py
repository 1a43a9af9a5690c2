"""Trainings on PostgreSQL, S3 and a Ray cluster that outlives the worker."""

import signal

import pytest
import torch

from keywright.shared.registry import Registry
from keywright.shared.settings import Settings
from keywright.shared.storage import open_storage
from keywright.shared.training_files import TrainingFiles
from tests.receiver import receiver, verified
from tests.rig.deployment import KEY
from tests.rig.lessons import RECIPE, TEXT, Steps, weights
from tests.rig.processes import PATIENCE, wait_until


@pytest.fixture
def service(cluster, monkeypatch):
    for variable, value in cluster.s3.settings.items():
        monkeypatch.setenv(variable, value)
    return cluster


def test_a_training_that_is_killed_again_and_again_ends_with_the_same_weights(service, unbroken, tmp_path):
    location = service.environment["KEYWRIGHT_STORAGE_URL"]
    service.s3.client.put_object(Bucket="keywright", Key="inputs/texts.txt", Body=TEXT.encode())
    with receiver([]) as (url, calls):
        request = {"name": "hardy", "from": "tiny", "data": ["s3://keywright/inputs/texts.txt"], "recipe": RECIPE}
        reply = service.http.post("/v1/trainings", json=request | {"webhook": url, "metadata": {"team": "a"}})
        job = service.client.get(reply.raise_for_status().json()["id"])
        steps = Steps(TrainingFiles(open_storage(location), job.id).read_checkpoint)

        [trainer] = wait_until(lambda: service.actors("Trainer"), "the trainer")
        steps.wait_for(8)
        trainer.kill()
        steps.wait_for_next()
        service.ray.stop()
        service.ray.start().wait()
        [trainer] = wait_until(lambda: service.actors("Trainer"), "the trainer")
        steps.wait_for_next()
        trainer.suspend()
        for role in ("worker", "scheduler"):  # the Ray job goes on, and the next worker takes it over
            service.roles[role].end(signal.SIGKILL)
            service.roles[role].start()
        trainer.resume()
        told = verified(KEY, *calls.get(timeout=PATIENCE))

    assert (told["status"], told["model"], told["metadata"]) == ("completed", "hardy@1", {"team": "a"})
    assert (told["training"]["attempts"], steps.never_fell, "latest" in service.stored(job)) == (3, True, False)
    registry = Registry(Settings(home=tmp_path, storage_url=location))
    [version] = registry.versions("hardy")
    torch.testing.assert_close(weights(registry.open(version)), weights(unbroken), atol=0, rtol=0)

    _, [record] = service.finish(service.client.submit([{"keywords": ["ferry"]}], {"model": "hardy"}))
    assert (record.status, record.model) == ("succeeded", "hardy@1")
    service.client.delete(job.id)
    assert service.stored(job) == []


def test_data_that_the_loop_refuses_fails_the_job_at_once(service, tmp_path):
    (tmp_path / "texts.txt").write_text("Confidential.")
    refused = service.command("train", "prompt", tmp_path / "texts.txt", "--name", "none", "--from", "tiny")
    job = next(service.client.jobs())
    assert (refused.returncode, job.status, job.error.code, job.training.attempts) == (2, "failed", "refused", 1)
    assert job.error.message in refused.stderr
    assert [text for text in ("Confidential", "They saw") if text in service.logs()] == []
