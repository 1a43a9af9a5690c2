"""What a name stands for, through trainings, promotions and upgrades."""

import shutil

import pytest

from keywright.shared import catalog
from keywright.shared.catalog import CARD_FILE, WEIGHTS_FILE, Card
from keywright.shared.errors import Refused
from keywright.shared.node_models import NodeModels
from keywright.shared.registry import Registry
from keywright.shared.settings import Settings


def install(root, name, version):
    (folder := root / f"{name}-{version}").mkdir(parents=True)
    (folder / CARD_FILE).write_text(Card(name=name, version=version, base="b", base_fingerprint="").model_dump_json())
    (folder / WEIGHTS_FILE).write_text(f"weights of {name}@{version}")
    return catalog.ModelFiles.open(folder)


@pytest.fixture
def release(tmp_path, monkeypatch):
    """Replaces the shipped models."""
    monkeypatch.setattr(catalog, "shipped_folder", lambda: tmp_path / "shipped")

    def release(**versions):
        shutil.rmtree(tmp_path / "shipped", ignore_errors=True)
        for name, version in versions.items():
            install(tmp_path / "shipped", name, version)

    release(default=1)
    return release


@pytest.fixture
def registry(tmp_path, release):
    return Registry(Settings(home=tmp_path / "home", models_dir=tmp_path / "models"))


@pytest.fixture
def train(registry, tmp_path):
    made = []

    def train(name):
        made.append(model := install(tmp_path / "made", "unnamed", len(made)))
        return registry.register(name, model.card, registry.store_weights(model), f"job{len(made)}").card.ref

    return train


def weights(registry, ref):
    return (registry.open(registry.find(ref)).folder / WEIGHTS_FILE).read_text()


def test_only_the_first_version_is_live_until_another_is_promoted(registry, train):
    assert [train("mine"), train("mine"), registry.find("mine").card.ref] == ["mine@1", "mine@2", "mine@1"]
    registry.promote("mine@2")
    assert (train("mine"), weights(registry, "mine")) == ("mine@3", "weights of unnamed@1")
    registry.promote("mine@1")
    assert weights(registry, "mine") == "weights of unnamed@0"


def test_an_upgrade_moves_a_name_and_keeps_the_version_that_was_used(registry, release):
    registry.pin("default")
    release(default=2)
    assert weights(registry, "default") == "weights of default@2"
    assert weights(registry, "default@1") == "weights of default@1"
    release(default=3)
    with pytest.raises(Refused, match="default@1, default@3"):
        registry.find("default@2")
    release()
    assert registry.find("default").card.version == 1


def test_a_promotion_outlasts_an_upgrade(registry, release):
    registry.promote("default@1")
    release(default=2)
    assert weights(registry, "default") == "weights of default@1"


def test_a_training_leaves_a_shipped_name_and_its_later_numbers_alone(registry, release, train):
    assert [train("default"), train("default")] == ["default@1001", "default@1002"]
    release(default=2)
    assert weights(registry, "default") == "weights of default@2"


def test_a_name_that_a_later_release_ships_stays_the_users_and_says_so(registry, release, train, caplog):
    train("small")
    release(small=1)
    assert weights(registry, "small") == weights(registry, "small@1") == "weights of unnamed@0"
    assert "small@1 hides" in caplog.text


def test_the_models_folder_means_its_highest_version_and_is_not_copied(registry, train, tmp_path):
    for version in (1, 2):
        install(tmp_path / "models", "Own model", version)
    install(tmp_path / "models", "own", 4)
    assert registry.pin("Own model").card.version == 2
    assert not (tmp_path / "home").exists()
    assert (train("own"), registry.find("own").card.version) == ("own@5", 4)
    registry.promote("Own model@1")
    shutil.rmtree(tmp_path / "models/Own model-1")
    with pytest.raises(Refused, match="promote one of: Own model@2"):
        registry.find("Own model")


def test_a_node_needs_the_storage_only_for_stored_versions(registry, train, tmp_path):
    train("mine")
    assert NodeModels(registry.location, None).open("mine@1", True).card.name == "mine"
    assert NodeModels("no://storage", None).open("default@1", False).card.name == "default"
    with pytest.raises(Refused, match="give every node access"):
        NodeModels(str(tmp_path / "elsewhere"), None).open("mine@1", True)
