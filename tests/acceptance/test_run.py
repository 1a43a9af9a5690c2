"""`keywright run`, as a user types it."""

import json
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import ExitStack, closing

import pytest

from keywright.shared.catalog import Steering, find_model
from keywright.shared.records import Record
from keywright.shared.registry import Registry
from keywright.shared.settings import Settings
from tests.rig import scripted
from tests.rig.deployment import short_folder
from tests.rig.processes import (
    KEYWRIGHT,
    ROOT,
    Process,
    addresses_in_use,
    clean_environment,
    command_line,
    is_running,
    wait_until,
    watchful_environment,
)


class Runs:
    def __init__(self, folder, models, cleanup):
        self.folder, self._cleanup = folder, cleanup
        self.environment = clean_environment() | {
            "KEYWRIGHT_HOME": str(folder / "home"),
            "KEYWRIGHT_MODELS_DIR": str(models),
            "KEYWRIGHT_ENGINE": scripted.ENGINE,
            "TMPDIR": str(folder),
        }
        self._count = 0

    def table(self, name, rows):
        (self.folder / name).write_text("".join(json.dumps(row) + "\n" for row in rows))

    def start(self, arguments):
        self._count += 1
        command = [KEYWRIGHT, "run", *arguments.split()]
        process = Process(command, self.folder / f"{self._count}.log", self.environment, cwd=self.folder)
        self._cleanup.callback(process.kill_all)
        return process.start()

    def records(self, name):
        return [Record.model_validate_json(line) for line in (self.folder / name).read_bytes().splitlines()]

    def finished(self):
        """By the ledger of the one run in progress."""
        for path in self.folder.glob("home/runs/*/ledger.sqlite"):
            with closing(sqlite3.connect(path)) as ledger:
                if ledger.execute("SELECT 1 FROM sqlite_master WHERE name = 'jobs'").fetchone():
                    return ledger.execute("SELECT total(succeeded + failed) FROM jobs").fetchone()[0]
        return 0


@pytest.fixture
def runs(models):
    with short_folder() as folder, ExitStack() as cleanup:
        yield Runs(folder, models, cleanup)


def test_a_table_becomes_documents_and_nothing_is_left_behind(runs):
    (runs.folder / "in.csv").write_text("id,keywords,avoid\na,harbour;ferry,\nb,garden,garden\nc,coffee,wine\n")
    del runs.environment["KEYWRIGHT_ENGINE"]
    run = runs.start("in.csv -o out.jsonl --model tiny")
    family = run.wait_until(lambda: len(family := run.family()) > 5 and family, "Ray to start")

    assert run.wait() == 1
    first, second, third = runs.records("out.jsonl")
    assert (first.status, second.status, third.status) == ("succeeded", "failed", "succeeded")
    assert "harbour" in first.text.lower() and "ferry" in first.text.lower()
    assert run.output().startswith("Read as")
    assert "2 succeeded, 1 failed.\n  'b' failed" in run.output()
    assert "of start-up" in run.output()
    wait_until(lambda: not any(map(is_running, family)), "Ray to end")
    assert [*runs.folder.glob("home/runs/*"), *runs.folder.glob("kw*")] == []


def test_a_preview_shows_the_first_rows_and_leaves_the_output_alone(runs):
    runs.table("in.jsonl", [{"keywords": [word]} for word in ("ferry", "unlucky", "garden")])
    run = runs.start("in.jsonl -o out.jsonl --preview 2 --model scripted")
    assert run.wait() == 1
    assert [word in run.output() for word in ("ferry", "unlucky: Try another seed.", "garden")] == [True, True, False]
    assert [*runs.folder.glob("out.jsonl"), *runs.folder.glob("home/runs/*")] == []


def test_nothing_listens_or_calls_beyond_loopback(runs, gate):
    notes, home = runs.folder / "hosts", runs.folder / "user"
    home.mkdir()
    runs.environment |= watchful_environment(notes) | {"HOME": str(home)}
    runs.table("in.jsonl", [{"keywords": ["a"]}, gate.row])
    run = runs.start("in.jsonl -o out.jsonl --model scripted")
    run.wait_until(runs.finished, "a document")

    family = run.family()
    addresses = addresses_in_use(family)
    assert addresses and all(address.is_loopback for address in addresses)
    # The dashboard is the process that would ask the metadata addresses.
    assert not any("dashboard.py" in command_line(process) for process in family)
    [agent] = [process for process in family if command_line(process).startswith("ray::DashboardAgent")]
    gate.open()
    assert run.wait() == 0
    assert f"watching {agent.pid}\n" in notes.read_text()
    assert "outside" not in notes.read_text()
    assert list(home.iterdir()) == []


@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -signal.SIGKILL)])
def test_an_interrupted_run_continues_without_rewriting(runs, gate, number, status):
    runs.table("in.jsonl", [{"keywords": ["a"]}] * 30 + [gate.row] * 10)
    first = runs.start("in.jsonl -o out.jsonl --model scripted")
    first.wait_until(lambda: runs.finished() == 30, "30 documents")
    assert first.end(number) == status
    assert [*runs.folder.glob("out.jsonl"), *runs.folder.glob("kw*")] == []

    gate.open()
    resumed_at = time.time()
    second = runs.start("in.jsonl -o out.jsonl --model scripted")
    assert second.wait() == 0
    assert "30 of 40 documents are already finished" in second.output()
    records = runs.records("out.jsonl")
    assert [record.id for record in records] == [str(number) for number in range(1, 41)]
    assert [scripted.origin(record)["time"] < resumed_at for record in records] == [True] * 30 + [False] * 10


def test_an_interrupted_run_starts_again_if_an_attribute_has_another_version(runs, gate, models):
    registry = Registry(Settings(home=runs.folder / "home", models_dir=models))
    steering = Steering(task="label", labels=("calm", "urgent"), weight=1)
    card = registry.find("scripted").card.model_copy(update={"tokenizer": "any", "steering": steering})
    for training in ("first", "second"):
        registry.register("mood", card, registry.store_weights(find_model("tiny", models)), training)
    runs.table("in.jsonl", [{"keywords": ["a"]}, gate.row])
    arguments = 'in.jsonl -o out.jsonl --model scripted --attributes {"mood":"calm"}'
    first = runs.start(arguments)
    first.wait_until(runs.finished, "a document")
    assert first.end(signal.SIGINT) == 130

    registry.promote("mood@2")
    gate.open()
    second = runs.start(arguments)
    assert (second.wait(), "Continuing" in second.output()) == (0, False)


def test_other_options_run_beside_a_run_and_the_same_ones_are_refused(runs, gate):
    runs.table("in.jsonl", [{"keywords": ["a"]}, gate.row])
    first = runs.start("in.jsonl -o 1.jsonl --model scripted --beams 3")
    first.wait_until(runs.finished, "a document")
    same = runs.start("in.jsonl -o 2.jsonl --model scripted --beams 3")
    other = runs.start("in.jsonl -o 3.jsonl --model scripted --beams 5")
    assert (same.wait(), "Another `keywright run`" in same.output()) == (2, True)

    other.wait_until(lambda: len(other.family()) > 5, "a second Ray")
    gate.open()
    assert (first.wait(), other.wait()) == (0, 0)
    beams = [scripted.origin(record)["beams"] for name in ("1.jsonl", "3.jsonl") for record in runs.records(name)]
    assert beams == [3, 3, 5, 5]


def test_a_model_that_cannot_load_is_a_refusal_that_loses_nothing(runs):
    runs.table("in.jsonl", [{"keywords": ["a"]}] * 3)
    run = runs.start("in.jsonl -o out.jsonl --model broken")
    assert run.wait() == 2
    assert "This base model is broken. The same command continues" in run.output()
    assert not (runs.folder / "out.jsonl").exists()


def test_an_actor_that_could_never_start_is_refused(runs):
    runs.table("in.jsonl", [{"keywords": ["a"]}])
    runs.environment["KEYWRIGHT_ACTOR_CPUS"] = "9999"
    run = runs.start("in.jsonl -o out.jsonl --model scripted")
    assert (run.wait(), "KEYWRIGHT_ACTOR_CPUS" in run.output()) == (2, True)


@pytest.mark.parametrize(
    ("arguments", "variables", "cause"),
    [
        ("absent.csv -o out.jsonl", {}, "absent.csv"),
        ("cut.jsonl -o out.jsonl", {}, "line 2"),
        ("twice.jsonl -o out.jsonl", {}, "repeat the id"),
        (f"{ROOT}/tests/cases/export.csv -o out.jsonl", {}, "`fields`"),
        ("in.jsonl -o out.jsonl --beems 2", {}, "--beems"),
        ("in.jsonl -o absent/out.jsonl", {}, "Cannot write"),
        ("in.jsonl -o in.jsonl", {}, "overwrite the input"),
        ("in.jsonl -o out.jsonl --model absent", {}, "no prompt model 'absent'"),
        ("in.jsonl -o out.jsonl", {"KEYWRIGHT_BATCH_SIZE": "many"}, "KEYWRIGHT_BATCH_SIZE"),
        ("in.jsonl -o out.jsonl", {"KEYWRIGHT_BASE_MODEL_DIR": "absent"}, "does not hold a model"),
    ],
)
def test_refusals_come_before_ray_starts(runs, arguments, variables, cause):
    runs.table("in.jsonl", [{"keywords": ["a"]}])
    runs.table("twice.jsonl", [{"id": 1, "keywords": ["a"]}] * 2)
    (runs.folder / "cut.jsonl").write_text('{"keywords": ["a"]}\n{"keywords": [')
    runs.environment |= variables | {"PYTHONPROFILEIMPORTTIME": "1"}
    run = runs.start(f"--model scripted {arguments}")
    assert run.wait() == 2
    assert cause in run.output()
    assert {"ray", "torch"}.isdisjoint(imported(run.output()))


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", KEYWRIGHT, "--help"]
    modules = imported(subprocess.run(command, capture_output=True, text=True, check=True).stderr)
    assert "typer" in modules
    assert modules.isdisjoint({"torch", "transformers", "ray", "celery", "sqlalchemy", "boto3", "fastapi", "httpx"})


def imported(output):
    return {line.rpartition("|")[2].strip() for line in output.splitlines() if line.startswith("import time:")}
