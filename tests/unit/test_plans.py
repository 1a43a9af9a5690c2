"""The user's own plan, from the options to the finished text."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from keywright.shared.check import check_text
from keywright.shared.errors import Refused
from keywright.shared.option_layers import layer_options
from keywright.shared.options import Options
from keywright.shared.rows import to_documents
from keywright.shared.sentences import split_sentences
from keywright.workers.generator import Generator
from keywright.workers.planner import plan

ROW = {"name": "Dock Works", "Revenue": "$41", "costs": "$37", "staff": "58", "notes": "", "keywords": "ferry"}
PLAN = [
    {"heading": "Money in 2031", "fields": "costs, REVENUE", "keywords": ["audit"]},
    {"heading": "Notes", "fields": ["notes"]},
    {"heading": "People", "sentences": [{"fields": ["staff"], "sentence_length": 9}, {"keywords": "audit; cargo"}]},
]


def document(paragraphs, row=ROW):
    [only] = to_documents([row], layer_options({"plan": paragraphs}))
    return only


def test_each_part_gets_what_it_names_and_nothing_is_lost():
    briefs = plan(document(PLAN))
    assert [(b.heading, [fact.field for fact in b.facts], b.keywords, b.length) for b in briefs] == [
        ("Money in 2031", ["name", "costs", "Revenue"], (), None),
        ("Money in 2031", [], ("audit",), None),
        ("People", ["staff"], (), 9),
        ("People", [], ("audit", "cargo"), None),
        (None, [], ("ferry",), None),
    ]


def test_the_text_has_the_headings_and_keeps_to_the_plan(tiny_models):
    [record] = Generator("tiny", models_dir=tiny_models).generate([ROW], plan=PLAN)
    first, money, second, people, *_ = record.text.split("\n\n")
    assert (first, second) == ("Money in 2031", "People")
    assert [part in money.lower() for part in ("$41", "$37", "audit", "58")] == [True, True, True, False]
    staff, words = split_sentences(people.lower())
    assert ("58" in staff, "audit" in words, "cargo" in words) == (True, True, True)
    assert {record.text[span.start : span.end].lower() for span in record.spans} == {
        *("dock works", "$41", "$37", "58", "ferry", "audit", "cargo")
    }


def test_a_heading_meets_no_need_and_invents_no_number():
    row = document([{"heading": "The ferry in 2031", "fields": ["name"]}], {"name": "Dock", "keywords": "ferry"})
    assert check_text(row, "The ferry in 2031\n\nDock has a ferry.").failure is None
    assert check_text(row, "The ferry in 2031\n\nDock is open.").failure.code == "missing_keyword"
    assert check_text(row, "The ferry in 2031\n\nDock has a ferry in 2031.").failure.code == "invented_number"


def test_a_heading_that_is_to_be_avoided_fails_its_row(tiny_models):
    [record] = Generator("tiny", models_dir=tiny_models).generate([ROW], plan=PLAN, avoid=["people"])
    assert (record.error.code, "The heading 'People'" in record.error.message) == ("contradiction", True)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"plan": [{"fields": ["turnover"]}]}, "'turnover', which is not among the facts"),
        ({"plan": [{"fields": ["costs"]}, {"fields": ["Costs"]}]}, "'costs' twice"),
        ({"plan": [{"fields": ["costs"]}, {"heading": "Empty"}]}, "item 2: give each paragraph either"),
        ({"plan": [{"fields": ["costs"], "sentences": [{}]}]}, "item 1: give each paragraph either"),
        ({"plan": [{"field": ["costs"]}]}, "item 1, 'field': Extra"),
        ({"plan": [{"fields": ["costs"], "heading": "a\nb"}]}, "item 1, 'heading'"),
        ({"plan": [{"keywords": [{"a": 1}]}]}, "where text belongs"),
        ({"plan": [{"sentences": [{}] * 150}] * 2}, "over 200 sentences"),
        ({"plan": [{"fields": ["costs"]}], "sentences": 2}, "leave out `sentences`"),
        ({"plan": "costs"}, "Option 'plan': it must be a list"),
        ({"plan": ["costs"]}, "item 1: it must be an object"),
    ],
)
def test_a_faulty_plan_is_refused_with_its_cause(options, cause):
    with pytest.raises(Refused, match=cause):
        list(to_documents([ROW], layer_options(options)))


def test_a_rows_own_faulty_plan_fails_that_row_alone():
    bad, good = to_documents([ROW | {"options": {"plan": [{"fields": ["turnover"]}]}}, ROW], Options())
    assert (bad.problem.code, good.problem) == ("bad_options", None)


@given(
    st.permutations(["name", "Revenue", "costs", "staff", "notes"]),
    st.lists(st.tuples(st.integers(0, 2), st.booleans(), st.sampled_from(["ferry", "a | b"])), min_size=1, max_size=4),
)
def test_any_plan_states_each_fact_once_and_survives_storage(names, shapes):
    parts = [
        ({"fields": names[2 * n : 2 * n + size], "keywords": [word]}, own) for n, (size, own, word) in enumerate(shapes)
    ]
    row = document([{"sentences": [part]} if own else part for part, own in parts])
    briefs = plan(row)
    assert Counter(fact for brief in briefs for fact in brief.facts) == Counter(row.facts)
    assert {word for brief in briefs for word in brief.keywords} == set(row.keywords)
    assert Options.model_validate_json(row.options.model_dump_json(exclude_unset=True)) == row.options
