import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from keywright.shared.errors import Refused
from keywright.shared.matcher import Phrase
from keywright.shared.options import Options
from keywright.shared.rows import to_documents
from keywright.shared.training import Sample
from keywright.workers.prompts import Brief, prompt_text, random_wording
from keywright.workers.training.alignment import Drop, align
from keywright.workers.training.build import Build, Round, Source
from keywright.workers.training.prose import label_prose
from keywright.workers.training.reports import draw_report, parse_reports, read_reports, write_report
from keywright.workers.training.samples import open_samples
from keywright.workers.training.schemas import draw_row, read_schemas, write_sentence
from keywright.workers.training.sources import open_sources

ROW = {"name": "Mill Lane", "city": "México", "beds": "3", "baths": "3", "garage": "no", "keywords": "overlook"}


def aligned(reference, row=ROW, **options):
    [document] = to_documents([row], Options(**options))
    return [
        [*(fact.label for fact in brief.facts), *brief.keywords] if isinstance(brief, Brief) else brief
        for brief, _ in align(document, reference)
    ]


def test_each_fact_goes_to_the_sentence_that_states_it():
    reference = "Mill Lane is in México. It has 3 baths and no garage. Its 3 beds overlooked a park."
    assert aligned(reference) == [["name", "city"], ["baths", "garage"], ["beds", "overlook"]]


@pytest.mark.parametrize(
    ("sentence", "reason"),
    [
        ("It is a Mexican house.", Drop.REWORDED),
        ("It was built in México in 1990.", Drop.NUMBER),
        ("It is in México, near Puebla.", Drop.NAME),
        ("It has a garage.", Drop.POLARITY),
        ("It is very nice.", Drop.EMPTY),
        ("in México of all places", Drop.FRAGMENT),
        ("México.", Drop.LENGTH),
    ],
)
def test_a_sentence_that_the_product_could_not_write_is_dropped_with_its_reason(sentence, reason):
    assert aligned(f"Mill Lane is for sale. {sentence}") == [["name"], reason]


def test_a_field_under_paraphrase_may_be_reworded():
    assert aligned("Mill Lane is a Mexican house.", paraphrase=("city",)) == [["name", "city"]]


WORDS = st.sampled_from(
    ["Mill Lane", "México", "3", "no", "garage", "is", "It", "ran", "U.S.", ".", "!", ",", "\n", "("]
)


@given(st.lists(WORDS, max_size=25).map(" ".join))
def test_alignment_loses_no_text_and_gives_no_fact_twice(reference):
    [document] = to_documents([ROW], Options())
    parts = list(align(document, reference))
    assert " ".join(sentence for _, sentence in parts).split() == reference.split()
    facts = [fact for brief, _ in parts if isinstance(brief, Brief) for fact in brief.facts]
    assert len(facts) == len(set(facts))


@given(st.integers(0, 10**6))
def test_prose_holds_the_keywords_and_length_that_it_is_labelled_with(seed):
    text = ["The geese flew past 12 old ferries, and left.", "A (short) note.", "Prices fell by 4.5% in the U.S."]
    example = label_prose(text, Random(seed))
    assert " ".join(sentence for _, sentence in example.sentences) == " ".join(text)
    assert len(list(example.briefed())) == 2
    for _, brief, sentence in example.briefed():
        assert all(Phrase.keyword(word, brief.inflected).find(sentence) for word in brief.keywords)
        assert brief.length in (None, len(sentence.split()))


def text_of(example):
    return " ".join(sentence for _, sentence in example.sentences)


def test_a_pass_shows_each_passage_once_and_never_a_held_out_one():
    texts = [f"The old ferry carried {n} crates of tea." for n in range(100)]
    data = open_samples([Sample(texts=(text,)) for text in [*texts, "Too short.", "no capital here."]], seed=0)
    assert (data.report.trained, data.report.held_out) == (95, 5)
    assert data.report.dropped == {Drop.LENGTH: 1, Drop.FRAGMENT: 1}
    passes = [[text_of(data.train(n)) for n in range(start, start + 95)] for start in (0, 95)]
    held_out = [text_of(data.held_out["own data"](n)) for n in range(5)]
    assert passes[0] != passes[1]
    assert sorted(passes[0] + held_out) == sorted(passes[1] + held_out) == sorted(texts)


def test_the_references_of_a_row_are_held_out_together():
    documents = to_documents([{"crates": str(n)} for n in range(100)], Options())
    samples = [Sample(document=d, texts=(f"It took {n} crates.", f"There were {n}.")) for n, d in enumerate(documents)]
    data = open_samples(samples, seed=0)
    train, held_out = (
        {draw(n).sentences[0][0].facts for n in range(200)} for draw in (data.train, data.held_out["own data"])
    )
    assert (len(train), len(held_out), len(train | held_out)) == (95, 5, 100)


@pytest.mark.parametrize(
    ("reference", "most"),
    [("It has {} beds, {} baths and {} doors.", 3), ("It has {} beds and {} baths. It has {} doors.", 2)],
)
def test_the_examples_set_how_many_facts_a_sentence_holds(reference, most):
    rows = [{"beds": str(n), "baths": str(n + 20), "doors": str(n + 40)} for n in range(2, 20)]
    pairs = zip(rows, to_documents(rows, Options()), strict=True)
    samples = [Sample(document=document, texts=(reference.format(*row.values()),)) for row, document in pairs]
    assert open_samples(samples, seed=0).sentence_facts == most


def test_too_little_data_is_refused_with_what_was_dropped():
    with pytest.raises(Refused, match=r"has 1\. Sentences dropped, not a whole sentence.*: 20\."):
        open_samples([Sample(texts=("The ferry left.", *["a ferry at sea"] * 20))], seed=0)


def test_the_usual_wording_is_the_one_that_stored_models_know_and_others_keep_the_brief():
    [document] = to_documents([{"rootCause": "a full disk"}], Options())
    brief = Brief(document.facts, ("outage", "fix|mend"), 12, report=True)
    assert prompt_text(brief) == "Facts\nroot cause: a full disk\nUse: outage; fix\nLength: 12\nSentence:"
    others = {prompt_text(brief, random_wording(Random(seed))) for seed in range(20)}
    assert len(others) > 10
    assert all(part in text for text in others for part in ("root cause: a full disk", "outage", "fix", "12"))


def test_nearly_every_corpus_sentence_passes_the_final_check():
    random = Random(0)
    written = [
        write_sentence(template, row, random)
        for schema in read_schemas()
        for row in [draw_row(schema, random)]
        for template in schema.openings + schema.sentences
    ]
    assert written.count(None) < 0.02 * len(written)


def test_nearly_every_line_of_the_corpus_reports_passes_the_final_check():
    written = [line for report in read_reports() for line in write_report(report, Random(0))]
    assert len(written) > 3000
    assert written.count(None) < 0.01 * len(written)


def test_a_report_gives_each_sentence_its_marked_fields_and_offers_keywords_until_they_are_used():
    [report] = parse_reports(
        "# inn\n{name=The Swan} has {rooms=1} room(s).\n{@} is [quiet], and trade {trade change=-4%?rose #|fell #}.\n"
        "Prices are [provisional].\n"
    )
    examples = [draw_report(report, Random(seed)) for seed in range(20)]
    assert set(map(text_of, examples)) == {
        "The Swan has 1 room. The Swan is quiet, and trade fell 4%. Prices are provisional."
    }
    assert {
        tuple((len(brief.facts), brief.keywords, tuple(sorted(brief.offers))) for brief, _ in example.sentences)
        for example in examples
    } == {
        ((2, (), ("provisional", "quiet")), (1, (), ("provisional", "quiet")), (0, ("provisional",), ())),
        ((2, (), ()), (1, ("quiet",), ()), (0, ("provisional",), ())),
    }


def source(tmp_path, kind, rows):
    (tmp_path / "rows.jsonl").write_text("\n".join(map(json.dumps, rows)))
    sources = {"rows": Source(kind=kind, files=("rows.jsonl",), credit="made up")}
    recipe = Round(steps=1, shares={"rows": 1})
    return open_sources(Build(name="mine", version=1, base="none", sources=sources, rounds=[recipe]), recipe, tmp_path)


def test_a_builds_source_is_split_for_validation(tmp_path):
    data = source(tmp_path, "prose", [{"text": f"The old ferry carried {n} crates of tea."} for n in range(200)])
    trained, held_out = ({text_of(draw(n)) for n in range(200)} for draw in (data.train, data.held_out["rows"]))
    assert trained.isdisjoint(held_out)


@pytest.mark.parametrize(
    "reference", ["Ana has lived there for long.", "Ana left Oslo for good in 1990.", "Ana left Oslo to be with Bo."]
)
def test_a_reference_that_omits_or_adds_facts_is_not_in_a_build(tmp_path, reference):
    rows = [
        {"data": {"name": "Ana", "city": "Oslo"}, "references": [text]}
        for text in ("Ana now lives in Oslo.", reference)
    ]
    data = source(tmp_path, "records", rows)
    assert {text_of(data.train(n)) for n in range(20)} == {"Ana now lives in Oslo."}


def test_a_source_with_nothing_usable_is_refused(tmp_path):
    with pytest.raises(Refused, match="too few usable sentences"):
        source(tmp_path, "prose", [{"text": "Too short."}]).train(0)
