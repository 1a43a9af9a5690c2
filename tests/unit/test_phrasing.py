import csv
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from keywright.shared.check import check_text
from keywright.shared.facts import FactFinder
from keywright.shared.options import Options
from keywright.shared.rows import to_documents
from keywright.workers.generator import Generator
from keywright.workers.grouping import find_subject
from keywright.workers.headers import spoken
from keywright.workers.phrasing.telling import Telling
from keywright.workers.planner import plan
from keywright.workers.prompts import Brief

CASES = Path(__file__).parents[1] / "cases"


def read(row, **options):
    [document] = to_documents([row], Options(**options))
    return document


def telling_of(document):
    return Telling(document.facts, find_subject(document), FactFinder(document))


def sentences(data, skip=1, keywords=(), waiting=()):
    """All that the grammar allows for the facts after the first `skip`, with their costs."""
    document = spoken(read({"data": data}))
    grammar = telling_of(document).grammar(Brief(document.facts[skip:], tuple(keywords), report=True), waiting)

    def paths(text, cost, state):
        if grammar.is_final(state):
            yield text.strip(), cost
        else:
            for step in grammar.steps(state):
                yield from paths(text + step.text, cost + step.cost, step.state)

    return dict(sorted(paths("", 0, grammar.start), key=lambda pair: -pair[1]))


def wander(document, random):
    """A report by random steps, or None if a sentence has no grammar."""
    document, text = spoken(document), ""
    telling = telling_of(document)
    for brief in plan(document):
        if not (grammar := telling.grammar(brief, ())):
            return None
        state = grammar.start
        while not grammar.is_final(state):
            more, _, state = random.choice(list(grammar.steps(state)))
            text += more
        telling.write(brief, state)
    return text.strip()


@pytest.mark.parametrize(
    ("fields", "sentence"),
    [
        ({"berths": "1"}, "It has 1 berth."),
        ({"boats_repaired": "12"}, "A total of 12 boats were repaired."),
        ({"median waiting days": "9"}, "It has a median of 9 waiting days."),
        ({"mooring fees": "£4,100"}, "Mooring fees totalled £4,100."),
        ({"rejected": "7"}, "The number rejected was 7."),
        ({"year dredged": "1998"}, "It was dredged in 1998."),
        ({"lastInspected": "2026-03-02"}, "It was last inspected on 2026-03-02."),
        ({"run by": "Tern Marine"}, "It is run by Tern Marine."),
        ({"member of": "Harbours Union"}, "It is a member of the Harbours Union."),
        ({"traffic change": "-4.5%"}, "Traffic fell by 4.5%."),
        ({"traffic": "900", "traffic growth": "3%"}, "Traffic came to 900, up 3%."),
        ({"note": "gate sticks in frost"}, "The note is “gate sticks in frost”."),
        ({"service": ["fuel", "water"]}, "Its services are fuel and water."),
        ({"crane": "no"}, "It has no crane."),
        ({"isStaffed": "N"}, "It is not staffed."),
        ({"accepts cards": "false"}, "It does not accept cards."),
        ({"dogs allowed": "no"}, "Dogs are not allowed."),
        ({"slipways": "2", "depth": "4 m"}, "It has 2 slipways and a depth of 4 m."),
    ],
)
def test_a_label_is_worded_by_its_grammar(fields, sentence):
    assert sentence in sentences({"marina": "Curlew Quay"} | fields)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"staffed": "no", "floodlit": "yes"}, "not staffed and floodlit"),
        ({"crane": "no", "slipway": "yes"}, "no crane and a slipway"),
        ({"top product": "Rope", "employees": "40"}, "Rope, with 40"),
        ({"top product": "Rope", "employees": "40"}, "Rope, and it "),
        ({"operating costs": "9100"}, "9100 operating costs"),
        ({"days to close": "34"}, "34 days to close"),
        ({"traffic change": "+4%"}, "by 4%"),
        ({"fuel type": "diesel"}, "It is a diesel"),
    ],
)
def test_no_sentence_could_be_taken_to_say_something_else(fields, words):
    allowed = sentences({"marina": "Curlew Quay"} | fields)
    assert allowed
    assert not [sentence for sentence in allowed if words in sentence]


@pytest.mark.parametrize(
    ("data", "sentence"),
    [
        ({"order_id": "A-19", "parcels": "3"}, "Order A-19 has 3 parcels."),
        ({"shop": "Tern", "month": "May 2026", "sales": "$9"}, "In May 2026, Tern reported sales of $9."),
        ({"name": "Ana Li", "job title": "editor"}, "Ana Li is an editor."),
        ({"home side": "Tern", "away side": "Gull"}, "The home side is Tern, and the away side is Gull."),
    ],
)
def test_the_first_sentence_names_the_subject_if_there_is_one(data, sentence):
    assert sentence in sentences(data, skip=0)


def test_a_person_is_not_it_and_has_only_the_gender_that_the_row_gives():
    unknown = sentences({"employee": "Ana Li", "awards": "3"})
    assert not [sentence for sentence in unknown if sentence.split()[0] in ("It", "Its", "He", "She", "His", "Her")]
    assert "She has 3 awards." in sentences({"employee": "Ana Li", "gender": "F", "awards": "3"}, skip=2)


@pytest.mark.parametrize(
    ("keyword", "sentence"),
    [
        ("provisional", "These figures are provisional."),
        ("terms apply", "Terms apply."),
        ("investors", "This report is intended for investors."),
        ("harbour", "This report covers the harbour."),
    ],
)
def test_a_loose_keyword_claims_little(keyword, sentence):
    assert sentence in sentences({"marina": "Curlew Quay"}, keywords=[keyword])


def test_a_waiting_keyword_is_woven_in_where_it_fits():
    allowed = sentences({"item": "Orlo", "type": "kettle"}, skip=0, waiting=["elegant"])
    assert allowed["Orlo is an elegant kettle."] < allowed["Orlo is a kettle."]


@pytest.mark.parametrize("folder", ["tables", "tuning"])
def test_any_path_through_the_grammar_passes_the_final_check(folder):
    random, written = Random(0), 0
    for table in sorted((CASES / folder).glob("*.csv")):
        with table.open(encoding="utf-8") as file:
            document = read(next(csv.DictReader(file)))
        for _ in range(3):
            if text := wander(document, random):
                assert not check_text(document, text).failure, text
                written += 1
    assert written >= 2.7 * len(list((CASES / folder).glob("*.csv")))


WORDS = "by of is has been no total number sold open year date change cost fees name type auto - ( % 7 W é ?"
LABEL_WORDS = st.sampled_from(WORDS.split())
VALUES = st.sampled_from(["yes", "no", "1", "-3%", "$4", "2020", "9 May", "Tern Ltd.", "a b"]) | st.text(max_size=12)


@settings(max_examples=300)
@given(
    st.dictionaries(st.lists(LABEL_WORDS, min_size=1, max_size=4).map(" ".join), VALUES, max_size=5),
    st.text(max_size=9),
)
def test_no_row_breaks_the_grammar(data, keyword):
    document = read({"data": {"site": "Tern"} | data, "keywords": [keyword]})
    if not document.problem and (text := wander(document, Random(0))):
        assert "\0" not in text
        assert "Tern" in text


@pytest.fixture(scope="module")
def generator(tiny_models):
    return Generator("tiny", models_dir=tiny_models, precision="float32")


ROW = {"data": {"marina": "Curlew Quay", "berths": "40"}}


@pytest.mark.parametrize("options", [{"beams": 1}, {}, {"temperature": 1.5, "top_p": 0.9}])
def test_even_a_random_model_keeps_to_the_grammar(generator, options):
    [record] = generator.generate([ROW], **options)
    assert record.text in sentences(ROW["data"], skip=0)


def test_free_wording_is_the_models_own(generator):
    [record] = generator.generate([ROW], wording="free")
    assert record.text and record.text not in sentences(ROW["data"], skip=0)


def test_a_banned_word_closes_only_the_forms_that_hold_it(generator):
    [record] = generator.generate([ROW], avoid=["has", "had", "reported", "there", "number", "the"])
    assert record.text in sentences(ROW["data"], skip=0)


def test_one_sentence_may_hold_any_number_of_facts(generator):
    data = {"marina": "Curlew Quay"} | {f"{letter * 3} berths": str(20 + n) for n, letter in enumerate("bcdfghjklm")}
    [record] = generator.generate([{"data": data}], sentences=1)
    assert record.text.count(".") == 1
    assert all(label in record.text for label in list(data)[1:])
