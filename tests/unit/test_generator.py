"""The search, on a model with random weights: whatever holds here, the search alone made hold."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from safetensors.torch import save_file

from keywright.shared.catalog import find_model
from keywright.shared.errors import Refused
from keywright.shared.facts import FactFinder
from keywright.shared.records import Document, Fact
from keywright.workers.controls.diction import Diction
from keywright.workers.controls.goal import Goal, Trail
from keywright.workers.controls.guards import Guards
from keywright.workers.engine.engine import Engine
from keywright.workers.engine.saving import read_adapter, save_model, save_pair
from keywright.workers.engine.vocabulary import Vocabulary
from keywright.workers.generator import Generator
from keywright.workers.prompts import Brief
from keywright.workers.settings import EngineSettings
from tests.tiny import build_tiny

HARD = [json.loads(line) for line in (Path(__file__).parents[1] / "cases/hard.jsonl").read_bytes().splitlines()]
ROWS = [
    {"id": "a", "keywords": ["ferry", "cargo"]},
    {"id": "b", "context": "They drink", "keywords": ["coffee"], "avoid": ["wine"], "options": {"beams": 4}},
    {"id": "c", "data": {"site": "Dock 7", "cranes": "12", "growth": "-6.0%", "garage": "no"}},
    {"id": "d", "keywords": ["market"], "options": {"temperature": 0.9, "top_p": 0.9, "beams": 1}},
    {"id": "e", "keywords": ["music"], "options": {"temperature": 0.9, "sentences": 2}},
]


@pytest.fixture(scope="module")
def generator(tiny_models):
    return Generator("tiny", models_dir=tiny_models, precision="float32")


def has(text, phrase):
    return bool(re.search(rf"(?<!\w){re.escape(phrase)}(?!\w)", text, re.IGNORECASE))


@pytest.mark.parametrize("options", [{"beams": 1}, {"beams": 3, "match": "inflected"}, {"temperature": 1.0}])
def test_hard_rows(generator, options):
    records = generator.generate(HARD, **options)
    assert {record.id: record.error.code for record in records if record.status != "succeeded"} == {
        "fails-contradiction": "contradiction",
        "fails-no-room": "no_room",
        "fails-nothing-to-write": "nothing_to_write",
    }


@pytest.mark.parametrize("family", ["llama", "gpt2"])
def test_a_document_is_the_same_alone_and_in_any_batch(tmp_path, family):
    models = build_tiny(tmp_path, family)
    alone, narrow, wide = (Generator("tiny", models_dir=models, precision="float32", batch_size=n) for n in (1, 3, 48))
    expected = alone.generate(ROWS)
    assert [record.status for record in expected] == ["succeeded"] * len(ROWS)
    assert narrow.generate(ROWS[::-1]) == expected[::-1]
    assert wide.generate([*HARD[:8], *ROWS])[8:] == expected


def test_sampling_follows_the_seed_and_the_id(generator):
    rows = [{"id": name, "keywords": ["ferry"]} for name in "ab"]
    first, again, other = (generator.generate(rows, temperature=1.0, seed=seed) for seed in (1, 1, 2))
    assert first == again
    assert len({record.text for record in first + other}) == 4
    assert len({record.text for record in generator.generate(rows)}) == 1


def test_a_ban_holds_against_the_words_that_the_model_likes_best(generator):
    [free] = generator.generate([{"keywords": ["ferry"]}])
    liked = [word for word in re.findall(r"[a-z]+", free.text.lower()) if word != "ferry"]
    [banned] = generator.generate([{"keywords": ["ferry"], "avoid": [word.upper() for word in liked]}])
    assert len(liked) > 3
    assert has(banned.text, "ferry")
    assert not any(has(banned.text, word) for word in liked)


def test_a_keyword_may_start_with_a_banned_word(generator):
    [record] = generator.generate([{"keywords": ["artist", "wine|cider"], "avoid": ["art", "wine"]}])
    assert [has(record.text, word) for word in ("artist", "cider", "art", "wine")] == [True, True, False, False]


@pytest.mark.parametrize("cap", [3, 4, 9, 20])
def test_max_tokens_is_a_hard_cap_that_may_be_met_exactly(generator, cap):
    before = generator.tokens_written
    [record] = generator.generate([{"keywords": ["The", "ferry"]}], max_tokens=cap + 1)
    assert record.status == "succeeded"
    assert generator.tokens_written - before <= cap + 1


def test_long_rows_succeed_or_fail_alone(generator):
    rows = [
        {"context": "The ferry left. " * 3000, "keywords": ["cargo"]},
        {"keywords": ["ferry " * 1000]},
        {"data": {"note": "cargo " * 1000}},
        {"data": {f"gauge {index}": str(100 + index) for index in range(40)}},
        {"keywords": ["cargo"]},
    ]
    records = generator.generate(rows, beams=1)
    assert [record.error and record.error.code for record in records] == [None, "too_long", "too_long", None, None]


def test_the_subject_of_a_triple_is_named_unless_it_is_banned(generator):
    row = {"data": [["Mill Lane (Leeds)", "city", "Leeds"], ["A.C. Oakham", "ground", "Mill Lane (Leeds)"]]}
    named, banned = generator.generate([row, row | {"avoid": "Oakham"}])
    assert has(named.text, "A.C. Oakham")
    assert not has(banned.text, "Oakham")


def test_a_sentence_does_not_end_inside_a_name():
    document = Document(id="1", facts=(Fact(field="grade", label="grade", value="B", about="Athens F.C."),))
    guards = Guards(document, FactFinder(document), [], Brief(document.facts), None, "")
    texts = ["It is Athens F.", "It is Athens F.C.", "Its grade is B."]
    assert [guards.ends_sentence(text) for text in texts] == [False, True, True]


def test_prose_is_steered_to_its_length_and_a_report_is_not_padded():
    def stop_and_word(brief, words):
        bias = Diction(brief).after("go " * words, complete=True)
        return bias(".", False), bias(" the", False)

    assert [stop_and_word(Brief(length=8), words) for words in (4, 7, 8)] == [(-8, 0), (-2, 0), (0, -1.5)]
    assert stop_and_word(Brief(length=8, report=True), 4) == (0, 0)


def test_a_model_that_learnt_from_pairs_keeps_its_own_words():
    brief = Brief((Fact(field="city", label="city", value="Leeds"),), report=True)
    usual, own = (Diction(replace(brief, own_style=own)).after("It is", complete=False) for own in (False, True))
    assert usual(" nestled", False) < 0 == own(" nestled", False)


def test_special_tokens_stay_text(tiny_models):
    vocabulary = Vocabulary(tiny_models.parent / "base")
    tokens = vocabulary.encode("a <|im_end|><|endoftext|>")
    assert len(vocabulary.special) == 2
    assert vocabulary.special.isdisjoint(tokens)
    assert vocabulary.decode(tokens) == "a <|im_end|><|endoftext|>"


@settings(max_examples=20)
@given(st.lists(st.text("aZ9é東🚀.-&$ ", min_size=1, max_size=6).map(str.split).filter(bool), min_size=1, max_size=3))
def test_any_keywords_are_met(generator, phrases):
    keywords = [" ".join(words) for words in phrases]
    [record] = generator.generate([{"keywords": keywords}], beams=1)
    assert record.error is None
    assert all(has(record.text, keyword) for keyword in keywords)


def test_documents_join_and_leave_at_any_step_and_return_their_pages(tiny_models):
    model = find_model("tiny", tiny_models)
    engine = Engine(model.card.base, EngineSettings(batch_size=2))
    for key in "abc":
        engine.add(key, Document(id=key, keywords=("ferry",)), model)
    engine.step()
    assert engine.active == 2
    assert engine.cache.pages_lent > 0
    engine.cancel("a")
    engine.step()
    assert engine.active == 2
    ended = []
    while engine.busy:
        ended += engine.step()
    assert [key for key, _ in ended] == ["b", "c"]
    assert engine.cache.pages_lent == 0


def test_a_prompt_model_is_refused_on_another_base(tiny_models, tmp_path):
    other = build_tiny(tmp_path, "gpt2").parent / "base"
    with pytest.raises(Refused, match="has other weights"):
        Generator("tiny", models_dir=tiny_models, base_model_dir=other).generate(ROWS[:1])


def test_unknown_names_are_refused(generator, tiny_models, tmp_path):
    with pytest.raises(Refused, match="Did you mean 'beams'"):
        generator.generate(ROWS, beam=2)
    with pytest.raises(Refused, match="tiny@1"):
        generator.generate(ROWS, model="tiny@2")
    with pytest.raises(Refused, match="does not hold a model"):
        Generator("tiny", models_dir=tiny_models, base_model_dir=tmp_path)


@pytest.mark.parametrize(("value", "known"), [("51 kg", "51 kg"), ("51%", "51"), ("(51)", "(51")])
def test_a_begun_value_is_fed_whole_but_for_a_mark_that_may_merge_with_a_full_stop(tiny_models, value, known):
    vocabulary = Vocabulary(tiny_models.parent / "base")
    document = Document(id="1", facts=(Fact(field="load", label="load", value=value),))
    goal = Goal(Brief(document.facts), FactFinder(document), vocabulary)
    tokens = tuple(vocabulary.encode_words(value))
    rest, _ = goal.known_tokens([Trail(0, tokens, done=2)])
    assert vocabulary.decode(tokens[:2] + rest).strip() == known


def test_a_pair_of_adapters_writes_reports_with_one_and_prose_with_the_other(tiny_models, tmp_path):
    main = find_model("tiny", tiny_models)
    flipped = {name: -weight if name.endswith(".b") else weight for name, weight in read_adapter(main).items()}
    prose = save_model(main.card, flipped, tmp_path / "source")
    pair = save_pair(main.card.model_copy(update={"name": "pair"}), main, prose, tmp_path / "pair")
    for name, source, is_prose in (("main", main, False), ("prose", prose, True)):
        weights = read_adapter(pair, is_prose)
        assert all(
            torch.allclose(weights[key], exact.float(), atol=0.005) for key, exact in read_adapter(source).items()
        )
        save_model(main.card.model_copy(update={"name": name}), weights, tmp_path / name)
        save_file(weights, tmp_path / name / "adapter.safetensors")  # unrounded
    generator = Generator("pair", models_dir=tmp_path, precision="float32")
    both, *alone = ([r.text for r in generator.generate(ROWS[::2][:2], model=n)] for n in ("pair", "prose", "main"))
    assert both == [alone[0][0], alone[1][1]]
    assert both not in alone
