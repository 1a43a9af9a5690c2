"""Discriminators with random weights: whatever holds here, the steering and the search made hold."""

import json

import pytest
import torch
import torch.nn.functional as F
from hypothesis import given
from hypothesis import strategies as st
from transformers import AutoModelForCausalLM, AutoTokenizer, MarianConfig, MarianMTModel, MarianTokenizer

from keywright.shared.attributes import Attribute
from keywright.shared.catalog import find_model, list_models, shipped_folder
from keywright.shared.errors import Refused
from keywright.shared.recipe import Recipe
from keywright.shared.training import Sample
from keywright.workers.controls.style import Prosody
from keywright.workers.engine.choices import Chooser, Query
from keywright.workers.engine.vocabulary import Vocabulary
from keywright.workers.fudge.discriminator import Discriminator
from keywright.workers.fudge.network import Network
from keywright.workers.fudge.sounds import rhyme_of
from keywright.workers.fudge.steering import CANDIDATES, begin, extended, steer
from keywright.workers.fudge.verse import CUES, Line, line_after
from keywright.workers.generator import Generator
from keywright.workers.logits_processor import AttributeProcessor
from keywright.workers.training.checkpoint import FileCheckpoints
from keywright.workers.training.discriminators.session import train_discriminator
from tests.tiny import TEXT, build_tiny

CPU = torch.device("cpu")
WISHES = {"tiny-topic": ["ferry", "cargo"], "tiny-formal": True, "tiny-couplet": True}
ROWS = [
    {"id": "a", "keywords": ["ferry"], "options": {"attributes": {"tiny-topic": ["market"]}}},
    {"id": "b", "keywords": ["music"]},
    {"id": "c", "data": {"site": "Dock 7", "cranes": "12"}, "options": {"attributes": {"tiny-formal": False}}},
    {"id": "d", "context": "We saw the harbour by the sea,", "keywords": ["art"], "options": {"attributes": WISHES}},
]


@pytest.fixture(scope="module")
def generator(tiny_models):
    return Generator("tiny", models_dir=tiny_models, precision="float32")


@pytest.fixture(scope="module")
def vocabulary(tiny_models):
    return Vocabulary(tiny_models.parent / "base")


@pytest.fixture(scope="module")
def discriminators(tiny_models, vocabulary):
    return {name: Discriminator.load(find_model(name, tiny_models), vocabulary, CPU) for name in WISHES}


def potential(cursor, tokens):
    """The weighted log-probability of the attribute, with the whole text read afresh as in training."""
    discriminator, lines = cursor.aim.discriminator, [cursor.line]
    for token in tokens:
        lines.append(lines[-1].plus(discriminator.vocabulary.pieces[token]))
    features = discriminator.features(torch.tensor([tokens]), lines[1:])
    logits = [net.logits(net.read(features), cursor.aim.condition[None, None]) for net in discriminator.networks]
    return sum(w * F.logsigmoid(own[0, -1, 0]).item() for w, own in zip(cursor.aim.weights, logits, strict=True))


@pytest.mark.parametrize("name", WISHES)
def test_kept_states_give_what_rereading_would(discriminators, vocabulary, name):
    [start] = begin(
        {name: Attribute(value=WISHES[name], weight=2)}, discriminators, line_after("We saw the harbour by the sea,")
    )
    text, candidates = tuple(vocabulary.encode_words("The harbour opened")), vocabulary.encode_words("and a ferry.")
    _, [cursors] = steer([extended([start], text[:1])], torch.tensor([candidates]))
    pulls, _ = steer([(), extended(cursors, text[1:])], torch.tensor([candidates] * 2))
    expected = [potential(start, (*text, token)) - potential(start, text) for token in candidates]
    assert pulls[1].tolist() == pytest.approx(expected, abs=1e-4)
    assert any(expected)
    assert not pulls[0].any()


def test_attributes_add_up(discriminators, vocabulary):
    cursors = begin({name: Attribute(value=value) for name, value in WISHES.items()}, discriminators, Line())
    pulls, _ = steer([cursors, *zip(cursors)], torch.tensor([vocabulary.encode_words("The audit is done")] * 4))
    assert pulls[0].tolist() == pytest.approx(pulls[1:].sum(dim=0).tolist(), abs=1e-5)


def test_a_token_gains_only_once(discriminators, vocabulary):
    cursors, every = begin({"tiny-formal": Attribute()}, discriminators, Line()), torch.arange(vocabulary.size)[None]
    text = tuple(steer([cursors], every)[0][0].topk(20).indices.tolist())
    [pulls], _ = steer([extended(cursors, text)], every)
    assert pulls[list(text)].max() == 0 < pulls.max()


def test_a_report_is_steered_only_in_words_that_claim_nothing(discriminators, vocabulary):
    cursors = begin({"tiny-formal": Attribute()}, discriminators, Line())
    [content], [neutral] = vocabulary.encode_words("ferry"), vocabulary.encode_words("the")
    queries = [Query([content, neutral], *more) for more in ((), (cursors,), (cursors, True))]
    plain, prose, report = Chooser(vocabulary, vocabulary.size, CPU)(torch.zeros(3, vocabulary.size), queries, 4)
    assert report.wanted[content] == plain.wanted[content] != prose.wanted[content]
    assert report.wanted[neutral] == prose.wanted[neutral] != plain.wanted[neutral]


def test_no_token_is_read_twice(generator, monkeypatch):
    read, step = [], Network.step
    monkeypatch.setattr(Network, "step", lambda *args: (read.append(args[2].shape[:2]), step(*args))[1])
    before = generator.tokens_written
    generator.generate([{"keywords": ["art"]}], beams=1, attributes={"tiny-formal": True})
    assert sum(rows for rows, width in read if width == 1) == generator.tokens_written - before - 1
    assert all(width == 1 or width >= CANDIDATES for _, width in read)


def test_rows_with_different_attributes_share_a_batch(generator):
    together = generator.generate(ROWS)
    assert [record.status for record in together] == ["succeeded"] * len(ROWS)
    assert together == [generator.generate([row])[0] for row in ROWS]


def test_weight_0_gives_the_unsteered_text(generator):
    def texts(weight):
        attributes = {name: {"value": WISHES[name], "weight": weight} for name in ("tiny-topic", "tiny-formal")}
        return [record.text for record in generator.generate(rows, attributes=attributes)]

    rows = [{"keywords": [word]} for word in ("ferry", "music", "art")]
    plain = [record.text for record in generator.generate(rows)]
    assert texts(0) == texts(1e-9) == plain != texts(10)


def test_a_plan_changes_attributes_from_sentence_to_sentence(generator):
    def text(first, second, **options):
        sentences = [{"keywords": ["ferry"], "attributes": first}, {"keywords": ["music"], "attributes": second}]
        return generator.generate([{"keywords": ["ferry"]}], plan=[{"sentences": sentences}], **options)[0].text

    strong = {"tiny-formal": {"weight": 10}}
    plain, later = text({}, {}), text({}, strong)
    assert plain != later
    assert plain.split(". ")[0] == later.split(". ")[0]
    assert text({"tiny-formal": None}, {}, attributes=strong) == later


@pytest.mark.parametrize(
    ("row", "lines"), [({}, 2), ({"context": "We saw the harbour by the sea,"}, 1), ({"context": TEXT}, 2)]
)
def test_verse_comes_in_whole_couplets_and_never_costs_the_guarantee(generator, row, lines):
    [record] = generator.generate([{"keywords": ["art", "wine"], **row}], attributes={"tiny-couplet": True})
    assert record.status == "succeeded"
    assert len(record.text.splitlines()) == lines


@pytest.mark.parametrize(
    ("text", "complete"),
    [
        ("The ferry leaves the harbour to be free.", True),
        ("The ferry leaves the harbour for the sea.", False),  # the same word
        ("The ferry leaves the harbour for the bay.", False),
        ("The ferry leaves to be free.", False),
        ("Ferry leaves the harbour now to be free.", False),  # stress
        ("The fzzry leaves the harbour to be free.", False),
    ],
)
def test_a_line_is_complete_with_metre_and_rhyme(text, complete):
    assert line_after("We saw the harbour by the sea,").plus(text).complete == complete


def test_the_dictionary_offers_the_rhymes_that_fill_the_line(discriminators, vocabulary):
    prosody = Prosody(line_after("We drank the wine at the start,"), discriminators["tiny-couplet"])
    assert vocabulary.encode_words("art")[0] in prosody.endings("The ferry leaves the harbour with its")
    assert not prosody.endings("The ferry leaves")
    assert prosody.allows("The ferry leaves the harb", finished=False)
    assert not prosody.allows("The ferry leaves the harbzz", finished=False)
    assert not prosody.allows("The ferry leaves the harbour with its cargo", finished=False)


def test_a_word_outside_the_dictionary_rhymes_by_its_ending():
    assert rhyme_of("design'd") == rhyme_of("mind")
    assert rhyme_of("zblight") == rhyme_of("night")
    assert rhyme_of("") is None


@given(st.text("ab e'’.,-9É\n", max_size=30), st.integers(0, 30))
def test_a_line_is_the_same_however_it_is_split(text, cut):
    line = Line().plus(text)
    assert Line().plus(text[:cut]).plus(text[cut:]).plus(" ") == line.plus(" ")
    assert len(set(line.cues)) == 5
    assert max(line.cues) < CUES
    assert line.following.syllables == 0


def test_the_processor_follows_beams_as_they_are_reordered(tiny_models):
    base = tiny_models.parent / "base"
    model, tokenizer = AutoModelForCausalLM.from_pretrained(base), AutoTokenizer.from_pretrained(base)
    inputs = tokenizer(["The harbour"], return_tensors="pt")

    def write(weight):
        processor = AttributeProcessor(tokenizer, {"tiny-formal": {"weight": weight}}, models_dir=tiny_models)
        search = {"num_beams": 3, "max_new_tokens": 6, "length_penalty": 0, "suppress_tokens": [0, 1]}
        return model.generate(**inputs, logits_processor=[processor], **search, **scored), processor

    scored = {"return_dict_in_generate": True, "output_scores": True}
    (plain, _), (steered, processor) = write(0), write(5)
    assert not torch.equal(plain.sequences, steered.sequences)
    tokens, total = steered.sequences, 0
    for end in range(inputs["input_ids"].shape[1], tokens.shape[1]):
        total += processor(tokens[:, :end], model(tokens[:, :end]).logits[:, -1].log_softmax(-1))[0, tokens[0, end]]
    assert steered.sequences_scores.item() == pytest.approx(total.item(), abs=1e-3)


def test_a_discriminator_is_refused_for_another_tokenizer(tiny_models):
    with pytest.raises(Refused, match="not a discriminator for this tokenizer"):
        AttributeProcessor(AutoTokenizer.from_pretrained(tiny_models.parent / "base"), {"formal": True})


def labelled():
    """The label shows in the first word, and in no other."""
    words = sorted(set(TEXT.lower().replace(".", "").replace(",", "").split()))
    firsts = {"port": "ferry", "hall": "music"}
    return [Sample(texts=(f"{first} {word} now",), label=label) for label, first in firsts.items() for word in words]


def train(base, folder, report=lambda progress: None):
    recipe = Recipe(base=str(base), steps=40, checkpoint_steps=10, warmup_steps=2)
    model = train_discriminator(recipe, labelled(), folder, FileCheckpoints(folder), report)
    card = model.card.model_copy(update={"name": "place", "version": 1})
    (folder / "card.json").write_text(card.model_dump_json())
    return model


def test_training_learns_from_prefixes_and_resumes_to_the_same_weights(tiny_models, tmp_path):
    def interrupt(progress):
        if progress.step == 25:
            raise KeyboardInterrupt

    base = tiny_models.parent / "base"
    whole = train(base, tmp_path / "whole")
    assert whole.card.scores["held-out accuracy: 1 token"] == 1
    with pytest.raises(KeyboardInterrupt):
        train(base, tmp_path / "broken", interrupt)
    steps = []
    resumed = train(base, tmp_path / "broken", lambda progress: steps.append(progress.step))
    assert steps[0] == 21
    assert len({(model.folder / "adapter.safetensors").read_bytes() for model in (whole, resumed)}) == 1


def test_a_trained_discriminator_steers_a_translator(tmp_path):
    import sentencepiece

    base = tmp_path / "marian"
    base.mkdir()
    with (base / "source.spm").open("wb") as file:
        sentences = iter([*TEXT.splitlines(), *(sample.texts[0] for sample in labelled())])
        sentencepiece.SentencePieceTrainer.train(
            sentence_iterator=sentences, model_writer=file, vocab_size=300, model_type="bpe", minloglevel=2
        )
    spm = sentencepiece.SentencePieceProcessor(str(base / "source.spm"))
    (base / "vocab.json").write_text(json.dumps({spm.id_to_piece(n): n for n in range(300)} | {"<pad>": 300}))
    tokenizer = MarianTokenizer(*(str(base / name) for name in ("source.spm", "source.spm", "vocab.json")))
    tokenizer.save_pretrained(base)
    sizes = {f"{side}coder_{name}": 2 for side in ("en", "de") for name in ("layers", "attention_heads", "ffn_dim")}
    torch.manual_seed(0)
    model = MarianMTModel(
        MarianConfig(vocab_size=301, d_model=32, pad_token_id=300, decoder_start_token_id=300, **sizes)
    )
    model.eval().save_pretrained(base)
    train(base, tmp_path / "models/place")
    judge = Discriminator.load(find_model("place", tmp_path / "models"), Vocabulary(base), CPU)
    [hall] = begin({"place": Attribute(value="hall", weight=1)}, {"place": judge}, Line())

    def chance_of_hall(label):
        processor = AttributeProcessor(tokenizer, {"place": label}, models_dir=tmp_path / "models")
        inputs = tokenizer(["They drink coffee"], return_tensors="pt")
        written = model.generate(**inputs, logits_processor=[processor], max_new_tokens=5, num_beams=2)
        return torch.tensor(potential(hall, written[0, 1:-1].tolist())).exp()

    assert chance_of_hall("port") < 0.2 < 0.8 < chance_of_hall("hall")


def test_the_shipped_discriminators_fit_the_shipped_models():
    cards = [model.card for model in list_models()]
    assert {card.name for card in cards if card.steering} == {"topic", "formal", "couplet"}
    assert len({card.tokenizer for card in cards}) == 1
    assert sum(path.stat().st_size for path in shipped_folder().rglob("*.safetensors")) < 40e6


def test_gpt2_bases_take_attributes(tmp_path):
    generator = Generator("tiny", models_dir=build_tiny(tmp_path, "gpt2"), precision="float32")
    assert {record.status for record in generator.generate(ROWS, beams=2)} == {"succeeded"}


def test_a_short_context_is_no_line_of_verse():
    assert line_after("Winter") == Line()


def test_a_topic_in_scraps_hardly_steers(discriminators):
    known, scraps = (discriminators["tiny-topic"].aim(Attribute(value=[word]), Line()) for word in ("ferry", "宇宙船"))
    assert scraps.weights[0] < 0.1 * known.weights[0]


def test_labels_that_say_nothing_of_the_texts_are_refused(tiny_models, tmp_path):
    samples = [Sample(texts=sample.texts, label=label) for sample in labelled()[:20] for label in "ab"]
    recipe = Recipe(base=str(tiny_models.parent / "base"), steps=1, learning_rate=1, warmup_steps=0)
    with pytest.raises(Refused, match="Nothing was learnt"):
        train_discriminator(recipe, samples, tmp_path, FileCheckpoints(tmp_path), lambda progress: None)


def test_a_missing_embedding_is_refused(tiny_models, vocabulary):
    model = find_model("tiny-formal", tiny_models)
    steering = model.card.steering.model_copy(update={"shared_embedding": "embedding-0.safetensors"})
    lacking = model.model_copy(update={"card": model.card.model_copy(update={"steering": steering})})
    with pytest.raises(Refused, match="needs the embedding"):
        Discriminator.load(lacking, vocabulary, CPU)
