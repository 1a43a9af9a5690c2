"""`Generator` vets and pins attributes as a submission does."""

import pytest

from keywright.shared.catalog import CARD_FILE, Card, Steering
from keywright.shared.errors import Refused
from keywright.workers import generator
from tests.benchmarks.trivial import add_weightless_model
from tests.rig.scripted import ScriptedEngine


def test_a_bad_choice_refuses_the_call_or_fails_its_row_alone(tmp_path, monkeypatch):
    monkeypatch.setenv("KEYWRIGHT_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(generator, "Engine", ScriptedEngine)
    monkeypatch.setattr(ScriptedEngine, "cancel", lambda self, key: None)
    models = add_weightless_model(tmp_path / "models", "own")
    steering = Steering(task="label", labels=("calm", "urgent"), weight=1)
    card = Card(name="mood", version=1, base="", base_fingerprint="", tokenizer="any", steering=steering)
    (models / "mood").mkdir()
    (models / "mood" / CARD_FILE).write_text(card.model_dump_json())
    generate = generator.Generator("own", models_dir=models).generate

    owns = ({}, {"attributes": {"mood": "sad"}}, {"model": "mood"})
    records = generate([{"keywords": ["a"], "options": own} for own in owns], attributes={"mood": "calm"})
    assert [record.error and record.error.code for record in records] == [None, "bad_attribute", "unknown_model"]
    with pytest.raises(Refused, match=r"no discriminator 'mode'.*mood@1"):
        generate([{"keywords": ["a"]}], attributes={"mode": True})
    with pytest.raises(Refused, match="not a prompt model"):
        generator.Generator("mood", models_dir=models)
