"""Trainings in `keywright serve`, and in `keywright train` beside it on the same home."""

import json
import signal

import pytest
import torch

from keywright.shared.registry import Registry
from keywright.shared.settings import Settings
from keywright.workers.generator import Generator
from tests.rig.lessons import RECIPE, Steps, weights, write_lesson
from tests.rig.processes import KEYWRIGHT, Process, addresses_in_use, is_running, wait_until

ROWS = [{"keywords": ["harbour", "ferry"]}] * 3


@pytest.fixture
def service(embedded):
    return embedded


@pytest.fixture
def registry(service, models):
    return Registry(Settings(home=service.folder / "home", models_dir=models))


def models_used(service, job):
    return {record.model for record in service.finish(job)[1] if record.status == "succeeded"}


def assert_close(model, expected):
    """Within the rounding of the saved weights."""
    torch.testing.assert_close(weights(model), weights(expected), atol=2e-3, rtol=2e-2)


def test_documents_are_written_while_a_training_runs_on_loopback_until_it_is_cancelled(service, hosts_named, tmp_path):
    arguments = write_lesson(tmp_path, steps=10**6)
    job_id = service.command(*arguments, "--name", "endless", "--workers", 2, "--detach").stdout.strip()
    job = wait_until(lambda: (job := service.client.get(job_id)).eta_seconds and job, "the first steps")
    assert (job.kind, job.status, job.training.parent) == ("training", "running", "tiny@1")
    trainers = service.actors("Trainer")
    assert len(trainers) == 2

    assert models_used(service, service.client.submit(ROWS, {"model": "tiny"})) == {"tiny@1"}
    step = job.training.progress.step
    wait_until(lambda: service.client.get(job_id).training.progress.step > step, "more steps")
    shown = service.command("status", job_id).stdout
    assert [part for part in ("loss", "coverage", "left", "to train on") if part not in shown] == []

    assert all(addresses_in_use([trainer]) for trainer in trainers)
    assert all(address.is_loopback for address in addresses_in_use(service.roles["worker"].family()))
    assert f"watching {trainers[0].pid}\n" in hosts_named.read_text()
    assert "outside" not in hosts_named.read_text()

    assert service.client.cancel(job_id).status == "cancelled"
    wait_until(lambda: not any(map(is_running, trainers)), "the trainers to end", seconds=30)
    assert "latest" in service.stored(job)
    assert "endless" not in [model.name for model in service.client.models()]


def test_two_workers_match_one_and_the_model_is_used_without_a_restart(service, registry, unbroken, tmp_path):
    actors = service.actors()
    trained = service.command(*write_lesson(tmp_path), "--name", "team", "--workers", 2)
    assert (trained.returncode, trained.stdout) == (0, "team@1\n"), trained.stderr
    assert_close(registry.open(registry.find("team")), unbroken)
    job = next(service.client.jobs())
    assert (job.status, job.model, "latest" in service.stored(job)) == ("completed", "team@1", False)
    assert job.training.progress.step == RECIPE["steps"]

    assert models_used(service, service.client.submit(ROWS, {"model": "team"})) == {"team@1"}
    assert service.actors() == actors
    card = json.loads(service.command("models", "show", "team").stdout)
    assert (card["parent"], card["training"], card["data_digest"]) == ("tiny@1", job.id, unbroken.card.data_digest)
    assert card["scores"].keys() == unbroken.card.scores.keys()


def test_a_running_job_keeps_its_version_through_promotions(service, registry, unbroken, gate):
    for training in ("first", "second"):
        registry.register("moving", registry.find("scripted").card, registry.store_weights(unbroken), training)
    # More rows than are in flight at once, so that some start only after the promotions.
    jobs = [service.client.submit([gate.row] * 50, {"model": "moving"})]
    assert service.command("models", "promote", "moving@2").returncode == 0
    jobs.append(service.client.submit([gate.row] * 50, {"model": "moving"}))
    service.client.promote("moving", 1)
    jobs.append(service.client.submit(ROWS, {"model": "moving"}))
    service.client.promote("moving", 2)
    assert service.client.get(jobs[0].id).status == "running"
    gate.open()
    assert [models_used(service, job) for job in jobs] == [{"moving@1"}, {"moving@2"}, {"moving@1"}]


def test_without_a_service_the_same_command_continues_and_the_model_is_everywhere_at_once(
    service, registry, unbroken, tmp_path, monkeypatch
):
    home = service.folder / "home"
    alone = {name: value for name, value in service.environment.items() if name != "KEYWRIGHT_URL"}
    training = Process([KEYWRIGHT, *write_lesson(tmp_path), "--name", "solo"], tmp_path / "train.log", alone)
    (tmp_path / "in.csv").write_text("keywords\nferry\n")
    command = [KEYWRIGHT, "run", "in.csv", "-o", "out.jsonl", "--model", "solo"]
    run = Process(command, tmp_path / "run.log", alone, cwd=tmp_path)
    steps = Steps(lambda: b"".join(path.read_bytes() for path in home.glob("runs/**/checkpoint/latest")))
    try:
        training.start()
        steps.wait_for(8)
        assert training.end(signal.SIGKILL) == -signal.SIGKILL
        training.start()
        steps.wait_for_next()
        assert training.end(signal.SIGINT) == 130
        training.start()
        wait_until(lambda: steps.look() and not training.family(), "the training to end", interval=0.03)
        assert (training.wait(), steps.never_fell) == (0, True), training.output()
        assert run.start().wait() == 0
    finally:
        training.kill_all()
        run.kill_all()

    assert training.output().endswith("solo@1\n")
    assert list(home.glob("runs/*")) == []
    assert_close(registry.open(registry.find("solo")), unbroken)
    assert json.loads((tmp_path / "out.jsonl").read_text())["model"] == "solo@1"
    assert "solo@1" in [model.ref for model in service.client.models()]
    monkeypatch.setenv("KEYWRIGHT_HOME", str(home))
    assert [record.model for record in Generator("solo").generate(ROWS[:1])] == ["solo@1"]
