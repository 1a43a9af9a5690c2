import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from keywright.shared.cells import split_phrases
from keywright.shared.columns import RESERVED
from keywright.shared.errors import Refused
from keywright.shared.exact_json import parse_json
from keywright.shared.limits import MAX_ROW_CHARS
from keywright.shared.option_layers import layer_options
from keywright.shared.records import Document
from keywright.shared.rows import to_documents


def read(*rows, **options):
    return list(to_documents(rows, layer_options(options)))


def facts(document):
    return [(fact.label, fact.value) for fact in document.facts]


@pytest.mark.parametrize(
    ("cell", "keywords"),
    [
        ("red, blue", ("red", "blue")),
        ("Paris, France; Rome", ("Paris, France", "Rome")),
        ("one, two\r\nthree\n", ("one, two", "three")),
        ("1,200 units,3,5 kg,late", ("1,200 units", "3,5 kg", "late")),
        ("2023,2024", ("2023", "2024")),
        ("car | auto; car|auto;;", ("car|auto",)),
        ('["a, b", "c"]', ("a, b", "c")),
        (["a, b", 12, "a,  b", None], ("a, b", "12")),
        ("N/A", ()),
    ],
)
def test_keyword_cells(cell, keywords):
    [document] = read({" KeyWords ": cell})
    assert document.keywords == keywords


def test_values_stay_as_typed():
    row = '{"id": 7, "a": 19.90, "b": false, "c": 0, "d": null, "e": "n/a", "f": "00417", "g": 1e-7, "h": NaN}'
    [document] = read(parse_json(row))
    assert document.id == "7"
    assert facts(document) == [("a", "19.90"), ("b", "false"), ("c", "0"), ("f", "00417"), ("g", "1e-7")]


def test_text_is_composed_and_only_context_keeps_line_breaks():
    [document] = read({"context": " Dear  Zoe\u0308,\r\n\r\nWe ", "city": "Malmo\u0308\n\u00a0C"})
    assert (document.context, facts(document)) == ("Dear Zoë,\n\nWe", [("city", "Malmö C")])


def test_data_objects_lists_and_triples():
    nested, triples, in_a_cell = read(
        {"data": {"colours": ["black", "white"], "size": {"height": "45 cm"}}},
        {"data": [["Oslo", "country", "Norway"]]},
        {"data": '{"price": 1.10}'},
    )
    assert facts(nested) == [("colours", "black"), ("colours", "white"), ("size height", "45 cm")]
    assert nested.facts[2].field == "size"
    assert (triples.facts[0].about, facts(triples)) == ("Oslo", [("country", "Norway")])
    assert facts(in_a_cell) == [("price", "1.10")]


def test_fields_choose_order_and_relabel_even_reserved_columns():
    row = {"SKU": "007", "Options": "Rust", "Cost": "9", "Title": "Beanie", "SEO terms": "warm", "URL": "http://x"}
    columns = {"id": "sku", "keywords": "SEO terms"}
    [document] = read(row, fields=["title", {"Options": "colour"}], columns=columns, subject="COLOUR")
    assert (document.id, document.keywords) == ("007", ("warm",))
    assert facts(document) == [("Title", "Beanie"), ("colour", "Rust")]
    assert document.options.subject == "Options"


def test_excluded_columns_and_data_are_neither_facts_nor_faults():
    [document] = read({"a": "1", "margin": "#DIV/0!", "data": {"cost": 3, "b": 2}}, exclude="Margin, cost")
    assert facts(document) == [("a", "1"), ("b", "2")]


def test_a_rows_options_beat_the_jobs():
    own, plain = read(
        {"keywords": "a", "x": 1, "y": 2, "options": '{"beams": 4, "exclude": ["y"]}'},
        {"keywords": "b"},
        beams=1,
        seed=5,
        keywords=["b"],
    )
    assert (own.options.beams, own.options.seed, own.keywords, facts(own)) == (4, 5, ("a", "b"), [("x", "1")])
    assert (plain.id, plain.options.beams, plain.keywords) == ("2", 1, ("b",))


@pytest.mark.parametrize(
    ("row", "code", "named"),
    [
        ({"margin": "#DIV/0!"}, "spreadsheet_error", "margin"),
        ({"options": {"beam": 2}}, "bad_options", "Did you mean 'beams'"),
        ({"options": {"beams": 0}}, "bad_options", "beams"),
        ({"options": "Rust"}, "bad_options", "fields"),
        ({"a": 1, "options": {"subject": "b"}}, "bad_options", "'b'"),
        ({"data": [["a", "b"]]}, "bad_row", "subject, label, value"),
        ({"data": "{oops"}, "bad_row", "not valid JSON"),
        ({"a": "half \ud83d"}, "bad_row", "half of a character"),
        ({"context": "word " * MAX_ROW_CHARS}, "too_large", "too long"),
        ({"note": "word " * MAX_ROW_CHARS}, "too_large", "too long"),
        ({"data": {"x" * 2 * MAX_ROW_CHARS: {"a": 1}}}, "too_large", "label"),
        ({"a": list(range(1000))}, "too_large", "facts"),
        ({"a": parse_json("[" * 50 + "1" + "]" * 50)}, "too_large", "nested"),
    ],
)
def test_a_faulty_row_fails_alone(row, code, named):
    bad, good = read(row, {"keywords": "fine"})
    assert bad.problem.code == code
    assert named in bad.problem.message
    assert (good.problem, good.keywords) == (None, ("fine",))


@pytest.mark.parametrize(
    ("rows", "options", "cause"),
    [
        ([{"id": "a"}, {"id": "b"}, {"ID": "a"}], {}, "Rows 1 and 3 repeat the id 'a'"),
        ([{"a": "1", "img": "https://example.com/a.png"}], {}, "'img' holds URLs.*'a', 'img'"),
        ([{"a": "ok"}, {"a": "<p>Hi</p>", "options": "Rust"}], {}, "'a' holds markup"),
        ([{"a": "word " * 100, "b": "<br>"}], {"exclude": ["b"]}, "'a' holds long text"),
        ([{f"c{n}": n for n in range(31)}], {}, "over 30"),
        ([{"Keyword": "a"}], {}, "looks like 'keywords'"),
        ([{"key words": "a"}], {}, "looks like 'keywords'"),
        ([{"avoid_words": "a"}], {}, "looks like 'avoid'"),
        ([{"keywords": "a", "KEYWORDS": "b"}], {}, "Two columns"),
        ([{"cost": 1}], {"exclude": ["cots"]}, "'cots'.*'cost'"),
        ([{"a": 1}], {"fields": ["a", "b"]}, "'b'"),
        ([{"a": 1}], {"columns": {"id": "SKU"}}, "'SKU'"),
        ([{"a": 1}], {"columns": {"title": "a"}}, "'title'"),
        ([{"a": 1, "b": 2}], {"subject": "b", "exclude": ["b"]}, "not among the facts"),
        ([{"a": 1}], {"paraphrase": ["z"]}, "not among the facts"),
        ([{"id": ["a"]}], {}, "id of row 1"),
        (["text"], {}, "not an object"),
        ([], {}, "no rows"),
    ],
)
def test_a_faulty_table_is_refused(rows, options, cause):
    with pytest.raises(Refused, match=cause):
        read(*rows, **options)


def test_ordinary_columns_and_chosen_facts_are_not_refused():
    row = {"date": "May", "content": "wool", "reference": "A-1", "keyboard": "UK", "size": "a<b", "firm": "AT&T; R&D"}
    [document] = read(row | {"data": {"site": "https://example.com"}})
    assert facts(document) == [*row.items(), ("site", "https://example.com")]


@given(st.lists(st.from_regex(r"[a-z]+( [a-z]+| 1,000)?", fullmatch=True), min_size=1), st.sampled_from(";\n,"))
def test_joined_phrases_split_back(phrases, separator):
    assert split_phrases(f"{separator} ".join(phrases)) == phrases


NAMES = st.sampled_from([*RESERVED, "fields", "subject", "beams", "a"]) | st.text(max_size=4)
SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=8)
VALUES = st.recursive(SCALARS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(NAMES, inner), max_leaves=6)


@settings(max_examples=300)
@given(st.dictionaries(NAMES, VALUES, max_size=4))
def test_any_row_is_refused_or_survives_json(row):
    try:
        [document] = read(row)
    except Refused:
        return
    assert Document.model_validate_json(document.model_dump_json()) == document
