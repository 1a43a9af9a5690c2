from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from keywright.shared.options import Options
from keywright.shared.records import Document, Fact
from keywright.workers.planner import plan, set_apart, split


def document(data=(), keywords=(), avoid=(), **options):
    facts = tuple(Fact(field=label, label=label, value=value) for label, value in data)
    return Document(id="1", facts=facts, keywords=tuple(keywords), avoid=tuple(avoid), options=Options(**options))


def labels(briefs):
    return [[fact.label for fact in brief.facts] for brief in briefs]


def test_the_subject_comes_first():
    data = [("price", "4"), ("Title", "Lamp"), ("sku", "9")]
    assert labels(plan(document(data)))[0][0] == "Title"
    assert labels(plan(document(data, subject="sku")))[0][0] == "sku"


def test_related_facts_share_a_sentence_and_a_name_comes_after_a_stranger():
    data = {
        "club": "Oakham",
        "town": "Leeds",
        "wins": "3",
        "coach": "Ana Li",
        "fee": "$4",
        "min age": "9",
        "max age": "16",
    }
    assert labels(plan(document(data.items()))) == [["club", "town", "wins"], ["fee", "coach"], ["min age", "max age"]]


def test_a_period_is_followed_by_a_figure_and_a_qualifier_by_what_it_qualifies():
    data = {"club": "Oakham", "month": "May", "coach": "Ana Li", "fees": "$4", "wins": "3", "fees change": "2%"}
    told = [label for sentence in labels(plan(document(data.items()))) for label in sentence]
    assert told == ["club", "month", "fees", "fees change", "wins", "coach"]


def test_a_keyword_joins_the_facts_that_hold_its_words_and_loses_banned_alternatives():
    row = document([("name", "Lamp"), ("list price", "4")], ["price list", "low price", "cheap|gift"], ["cheap"])
    assert [brief.keywords for brief in plan(row)] == [("price list",), ("low price", "gift")]
    assert [brief.keywords for brief in plan(row, sentence_facts=2)] == [("price list", "low price"), ("gift",)]


def test_a_keyword_follows_its_fact_into_a_sentence_of_its_own():
    *_, brief = plan(
        document([("shop", "Orlo"), ("a", "1"), ("b", "2"), ("fees", "$4"), ("deficit", "$9")], ["deficit"])
    )
    assert [part.keywords for part in set_apart(brief, brief.facts[-1], None)] == [(), ("deficit",)]


def test_a_keyword_for_a_span_joins_a_change():
    briefs = plan(document([("name", "Orlo"), ("rent change", "-2%")], ["month on month"]))
    assert [brief.keywords for brief in briefs] == [("month on month",)]


def test_a_date_or_a_code_before_a_name_is_not_the_subject():
    for first in (("date", "3 May 2026"), ("sku", "K-9")):
        assert labels(plan(document([first, ("product name", "Orlo"), ("price", "4")])))[0][0] == "product name"
    assert labels(plan(document([("order id", "K-9"), ("customer name", "Orlo")])))[0][0] == "order id"


def triples(*entries):
    facts = tuple(Fact(field=label, label=label, value=value, about=about) for about, label, value in entries)
    return Document(id="1", facts=facts)


def test_triples_are_told_from_their_root_in_sentences_as_long_as_the_models_examples():
    row = triples(
        ("Peru", "capital", "Lima"),
        ("Inca Kola", "country", "Peru"),
        ("Lima", "mayor", "Bo"),
        ("Inca Kola", "year", "1935"),
    )
    assert labels(plan(row, sentence_facts=3)) == [["year", "country"], ["capital", "mayor"]]
    assert labels(plan(row, sentence_facts=4)) == [["year", "country", "capital", "mayor"]]


@given(st.lists(st.tuples(*[st.sampled_from("abcd")] * 3), min_size=1, max_size=12))
def test_any_graph_of_triples_is_planned_exactly_once(entries):
    row = triples(*entries)
    assert Counter(fact for brief in plan(row) for fact in brief.facts) == Counter(row.facts)


@given(
    st.lists(
        st.tuples(st.sampled_from(["name", "a b", "b c", "d"]), st.sampled_from(["Ana", "4", "x" * 70])), max_size=20
    ),
    st.sets(st.text("abc", min_size=1, max_size=2), min_size=1),
    st.none() | st.integers(1, 6),
)
def test_everything_is_planned_exactly_once(data, keywords, sentences):
    row = document(data, sorted(keywords), sentences=sentences)
    briefs = plan(row)
    assert len(briefs) <= (sentences or len(data) + len(keywords))
    for parts in (briefs, [part for brief in briefs for part in split(brief) or [brief]]):
        assert Counter(fact for brief in parts for fact in brief.facts) == Counter(row.facts)
        assert sorted(word for brief in parts for word in brief.keywords) == sorted(keywords)


def test_a_thing_is_introduced_by_what_it_is_and_a_list_of_words_stands_apart_from_other_words():
    data = [
        ("name", "Ada"),
        ("staff", "4"),
        ("trade", "baking"),
        ("trade", "brewing"),
        ("owner", "Ana Li"),
        ("type", "shop"),
    ]
    first, *later = labels(plan(document(data)))
    assert first[:2] == ["name", "type"]
    assert not any({"trade", "owner"} <= set(sentence) for sentence in (first, *later))


def test_a_temperature_varies_the_plan_by_the_seed_but_keeps_every_fact_and_the_opening():
    data = [
        ("shop", "Orlo"),
        ("rent", "$4"),
        ("staff", "9"),
        ("area", "70 m²"),
        ("tills", "3"),
        ("margin", "8%"),
        ("b", "x"),
    ]

    def plans(temperature):
        return [labels(plan(document(data, temperature=temperature, seed=seed))) for seed in range(20)]

    assert len(set(map(str, plans(0)))) == 1
    assert len(set(map(str, plans(0.8)))) > 8
    assert plans(0.8) == plans(0.8)
    for sentences in plans(0.8):
        assert sentences[0] == plans(0)[0][0]
        assert sorted(label for sentence in sentences for label in sentence) == sorted(dict(data))
