"""The training loop, on tiny models."""

import threading
from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files
from itertools import product

import pytest
import torch
from safetensors.torch import load_file, save

from keywright.shared.catalog import WEIGHTS_FILE
from keywright.shared.errors import Refused
from keywright.shared.recipe import Recipe
from keywright.shared.training import Sample
from keywright.workers.engine.adapter import TRANSFORMATION
from keywright.workers.generator import Generator
from keywright.workers.training.build import Build
from keywright.workers.training.checkpoint import FileCheckpoints, read_checkpoint
from keywright.workers.training.contracts import Team
from keywright.workers.training.samples import open_samples
from keywright.workers.training.session import Session, train_prompt_model
from tests.tiny import build_tiny

NOUNS = ["ferry", "market", "garden", "harbour", "island"]
SAMPLES = [Sample(texts=(f"The {one} opened. They saw the {two}.",)) for one, two in product(NOUNS, NOUNS)]
QUICK = {"rank": 2, "learning_rate": 0.02, "warmup_steps": 2, "pack_tokens": 16, "validation_packs": 1}


class Killed(Exception):
    pass


@pytest.fixture(autouse=True)
def _float32(monkeypatch):
    monkeypatch.setenv("KEYWRIGHT_PRECISION", "float32")


@pytest.fixture(scope="module")
def llama(tiny_models):
    return str(tiny_models.parent / "base")


@pytest.fixture(scope="module")
def gpt2(tmp_path_factory):
    return str(build_tiny(tmp_path_factory.mktemp("gpt2"), "gpt2").parent / "base")


def train(folder, start=None, kill_at=None, team=None, **settings):
    reports = []

    def report(progress):
        reports.append(progress)
        if (progress.stage, progress.step) == kill_at:
            raise Killed

    recipe = Recipe(**QUICK | settings)
    model = train_prompt_model(recipe, SAMPLES, start, folder, FileCheckpoints(folder), report, team or Team())
    return model, reports


def weights(model):
    return load_file(model.folder / WEIGHTS_FILE)


@pytest.mark.parametrize("kind", [{}, {"prompt_model": "clone", "learning_rate": 0.003}])
def test_training_lowers_the_loss_and_gives_a_usable_model(llama, tmp_path, kind):
    model, reports = train(tmp_path / "mine", base=llama, steps=30, **kind)
    first, *_, last = reports[-1].validations
    assert last.loss < first.loss - 0.5
    assert (reports[-1].share_done, reports[-1].eta_seconds) == (1, 0)
    assert TRANSFORMATION not in weights(model)
    [record] = Generator(model.card.name, models_dir=tmp_path).generate([{"keywords": ["ferry"]}])
    assert (record.status, record.model) == ("succeeded", model.card.ref)


@pytest.mark.parametrize("kill_at", [("prompt model", 5), ("prompt model", 8), ("transformation", 4)])
def test_a_resumed_training_equals_an_unbroken_one(gpt2, tmp_path, kill_at):
    settings = {"base": gpt2, "steps": 8, "checkpoint_steps": 3, "transformation": {"steps": 5}}
    unbroken, all_reports = train(tmp_path / "a", **settings)
    with pytest.raises(Killed):
        train(tmp_path / "b", kill_at=kill_at, **settings)
    resumed, reports = train(tmp_path / "b", **settings)
    assert len(reports) < len(all_reports) - 3
    torch.testing.assert_close(weights(resumed), weights(unbroken), atol=0, rtol=0)


def test_a_checkpoint_of_format_1_is_continued(llama, tmp_path):
    with pytest.raises(Killed):
        train(tmp_path, base=llama, steps=8, checkpoint_steps=3, kill_at=("prompt model", 3))
    _, tensors = read_checkpoint(FileCheckpoints(tmp_path).read())
    old = {name: tensor for name, tensor in tensors.items() if not name.endswith("/kept")}
    FileCheckpoints(tmp_path).write(save(old, {"format": "1", "step": "3"}))
    _, reports = train(tmp_path, base=llama, steps=8)
    assert [progress.step for progress in reports] == [4, 5, 6, 7, 8]


def test_two_workers_match_one(llama, tmp_path):
    barrier, parts = threading.Barrier(2, timeout=60), [None, None]

    def work(rank):
        def add_up(tensor):
            parts[rank] = tensor.clone()
            barrier.wait()
            tensor.copy_(parts[0] + parts[1])
            barrier.wait()

        return sessions[rank].run(tmp_path, FileCheckpoints(tmp_path), lambda _: None, Team(rank, 2, add_up))

    alone, _ = train(tmp_path / "alone", base=llama, steps=6)
    sessions = [Session(Recipe(**QUICK, base=llama, steps=6), open_samples(SAMPLES, 0)) for _ in parts]
    with ThreadPoolExecutor(2) as pool:
        together, nothing = pool.map(work, range(2))
    assert nothing is None
    torch.testing.assert_close(weights(together), weights(alone))


@pytest.mark.parametrize("kind", ["adapter", "clone"])
def test_the_base_model_never_changes(gpt2, tmp_path, kind):
    recipe = Recipe(**QUICK, base=gpt2, prompt_model=kind, steps=5, transformation={"steps": 3})
    session = Session(recipe, open_samples(SAMPLES, 0))

    def base_weights():
        decoder = session.decoder
        norms = [decoder.norm, *(norm for block in decoder.blocks for norm in (block.attention_norm, block.mlp_norm))]
        linears = [decoder.head, *(linear for block in decoder.blocks for linear in block.linears)]
        layers = [linear(torch.cat([torch.eye(linear.inputs), torch.zeros(1, linear.inputs)])) for linear in linears]
        rest = [decoder.embedding, decoder.position_embedding, *(part for norm in norms for part in norm.parameters())]
        return [weight.clone() for weight in layers + rest]

    before = base_weights()
    model = session.run(tmp_path, FileCheckpoints(tmp_path), lambda _: None)
    assert all(weight.any() for weight in weights(model).values())
    torch.testing.assert_close(base_weights(), before, atol=0, rtol=0)


def test_the_transformation_is_trained_alone_and_fine_tuning_takes_it_out_and_puts_it_back(gpt2, tmp_path):
    one, reports = train(tmp_path / "one", base=gpt2, steps=10, transformation={"steps": 10})
    two, _ = train(tmp_path / "two", base=gpt2, steps=10, transformation={"steps": 3})
    first, *_, last = (v for v in reports[-1].validations if v.stage == "transformation")
    assert last.loss < first.loss
    tuned = [train(tmp_path / f"{start.folder.name} tuned", start, steps=5, seed=1)[0] for start in (one, two)]
    assert tuned[0].card.parent == one.card.ref
    one, two, tuned_one, tuned_two = map(weights, (one, two, *tuned))
    assert not torch.equal(one[TRANSFORMATION], two[TRANSFORMATION])
    assert torch.equal(tuned_one.pop(TRANSFORMATION), one.pop(TRANSFORMATION))
    assert torch.equal(tuned_two.pop(TRANSFORMATION), two.pop(TRANSFORMATION))
    torch.testing.assert_close(one, two, atol=0, rtol=0)
    torch.testing.assert_close(tuned_one, tuned_two, atol=0, rtol=0)
    assert not torch.equal(tuned_one["0.up.b"], one["0.up.b"])


def test_a_training_that_only_gets_worse_stops_early_and_keeps_its_best_weights(llama, tmp_path):
    good, _ = train(tmp_path / "good", base=llama, steps=60)
    kept, reports = train(tmp_path / "bad", good, steps=200, learning_rate=1, validation_steps=2, patience=2)
    assert reports[-1].step == 4
    torch.testing.assert_close(weights(kept), weights(good), atol=0, rtol=0)


def test_max_minutes_ends_a_training_that_has_steps_left(llama, tmp_path):
    _, reports = train(tmp_path, base=llama, steps=10**6, max_minutes=1e-6)
    assert (reports[-1].step, reports[-1].share_done) == (1, 1)


def test_fine_tuning_is_refused_on_another_base_or_with_another_rank(llama, gpt2, tmp_path, monkeypatch):
    model, _ = train(tmp_path / "start", base=llama, steps=1)
    with pytest.raises(Refused, match="keeps the `prompt_model` and `rank`"):
        train(tmp_path / "a", model, rank=4)
    monkeypatch.setenv("KEYWRIGHT_BASE_MODEL_DIR", gpt2)
    with pytest.raises(Refused, match="has other weights"):
        train(tmp_path / "b", model)


def test_the_shipped_recipes_are_valid_and_a_misspelt_setting_is_named(tmp_path):
    recipes = files("keywright.workers.training") / "recipes"
    assert Build.read(recipes / "default.yaml").name == "default"
    assert Recipe.read(recipes / "paper.yaml").transformation.warmup_steps == 500
    (tmp_path / "recipe.yaml").write_text("stepz: 5")
    with pytest.raises(Refused, match="stepz"):
        Recipe.read(tmp_path / "recipe.yaml")
