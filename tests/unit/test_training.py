import json
from itertools import islice
from random import Random

import pytest
import torch

from keywright.shared.errors import Refused
from keywright.workers.generator import Generator
from keywright.workers.prompts import Brief
from keywright.workers.settings import EngineSettings
from keywright.workers.training.examples import Example
from keywright.workers.training.recipe import Recipe, Source
from keywright.workers.training.schemas import draw_row, read_schemas, write_sentence
from keywright.workers.training.sources import open_source
from keywright.workers.training.trainer import Trainer


def draw(random, held_out):
    word = random.choice(["ferry", "market", "garden"])
    return Example(((Brief(keywords=(word,)), f"The {word} opened."),))


def trainer(tiny_models, folder, steps):
    recipe = Recipe(
        name="mine",
        version=1,
        base=str(tiny_models.parent / "base"),
        sources={"toy": Source(kind="prose", share=1, credit="made up")},
        steps=steps,
        rank=2,
        learning_rate=0.02,
        warmup_steps=2,
        pack_tokens=16,
        checkpoint_steps=3,
    )
    return Trainer(recipe, {"toy": draw}, folder, EngineSettings(precision="float32"))


def test_training_lowers_the_loss_and_gives_a_usable_model(tiny_models, tmp_path):
    training = trainer(tiny_models, tmp_path / "mine", steps=30)
    [before] = training.validate().values()
    assert len(list(training.train())) == 30
    [after] = training.validate().values()
    assert after < before - 0.5
    [record] = Generator("mine", models_dir=tmp_path).generate([{"keywords": ["ferry"]}])
    assert (record.status, record.model) == ("succeeded", "mine@1")


def test_a_resumed_training_equals_an_unbroken_one(tiny_models, tmp_path):
    unbroken = trainer(tiny_models, tmp_path / "a", steps=8)
    list(unbroken.train())
    list(islice(trainer(tiny_models, tmp_path / "b", steps=8).train(), 5))
    resumed = trainer(tiny_models, tmp_path / "b", steps=8)
    assert resumed.step == 3
    list(resumed.train(threads=2))
    torch.testing.assert_close(resumed.adapter.weights, unbroken.adapter.weights)


def test_nearly_every_corpus_sentence_passes_the_final_check():
    random = Random(0)
    written = [
        write_sentence(template, row, random)
        for schema in read_schemas()
        for row in [draw_row(schema, random)]
        for template in schema.openings + schema.sentences
    ]
    assert written.count(None) < 0.02 * len(written)


def source(tmp_path, kind, rows):
    (tmp_path / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)))
    return open_source(Source(kind=kind, files=("rows.jsonl",), share=1, credit="made up"), tmp_path)


def test_prose_is_split_for_validation_and_labels_itself(tmp_path):
    sample = source(tmp_path, "prose", [{"text": f"The old ferry carried {n} crates of tea."} for n in range(200)])
    random = Random(0)
    trained, held_out = ([sample(random, part) for _ in range(200)] for part in (False, True))
    assert all(word in text for example in trained for brief, text in example.sentences for word in brief.keywords)
    texts = [{f"{e.context} {e.sentences[0][1]}".strip() for e in part} for part in (trained, held_out)]
    assert texts[0].isdisjoint(texts[1])


@pytest.mark.parametrize(
    "reference", ["Ana has lived there for long.", "Ana left Oslo for good in 1990.", "Ana left Oslo to be with Bo."]
)
def test_a_reference_that_omits_or_adds_facts_is_not_trained_on(tmp_path, reference):
    rows = [
        {"data": {"name": "Ana", "city": "Oslo"}, "references": [text]}
        for text in ("Ana now lives in Oslo.", reference)
    ]
    sample, random = source(tmp_path, "records", rows), Random(0)
    assert {sample(random, False).sentences[0][1] for _ in range(20)} == {"Ana now lives in Oslo."}


def test_a_source_with_nothing_usable_is_refused(tmp_path):
    with pytest.raises(Refused, match="too few usable sentences"):
        source(tmp_path, "prose", [{"text": "Too short."}])(Random(0), False)
