import pytest

from keywright.shared.check import check_text
from keywright.shared.feasibility import find_obstacle
from keywright.shared.options import Options
from keywright.shared.rows import to_documents


def document(**row):
    [result] = to_documents([row], Options())
    return result


def fault(text, **row):
    failure = check_text(document(**row), text).failure
    return failure and failure.code


def test_spans_point_at_keywords_and_facts():
    text = "Unaudited sales at Dock 7 fell 6.0%."
    spans = check_text(document(keywords=["unaudited"], data={"site": "Dock 7", "growth": "-6.0%"}), text).spans
    assert [(span.kind, span.name, text[span.start : span.end]) for span in spans] == [
        ("keyword", "unaudited", "Unaudited"),
        ("fact", "site", "Dock 7"),
        ("fact", "growth", "6.0%"),
    ]


def test_the_context_meets_no_keyword_but_gives_numbers():
    assert fault("It was warm.", context="We saw Lisbon.", keywords=["Lisbon"]) == "missing_keyword"
    assert fault("Ana stayed 3 days.", context="It took 3 days.", data={"name": "Ana"}) is None


def test_the_message_names_every_fault():
    message = check_text(document(keywords=["tram"], avoid=["wine"], data={"seats": "4"}), "WINE for 5").failure.message
    assert all(part in message for part in ("'tram'", "seats: 4", "'5'", "'wine'", "end of a sentence"))


@pytest.mark.parametrize(
    ("data", "text", "code"),
    [
        ({"beds": "2", "baths": "2"}, "It has 2 beds and baths.", "missing_fact"),
        ({"beds": "2", "baths": "2"}, "It has 2 beds and 2 baths.", None),
        ({"beds": "2"}, "It has two beds.", "missing_fact"),
        ({"site": "Dock 7", "cranes": "7"}, "Dock 7 is big. Dock 7 has cranes.", "missing_fact"),
        ({"site": "Dock 7", "cranes": "7"}, "Dock 7 has 7 cranes.", None),
        ({"colours": ["black", "white"]}, "It is black.", "missing_fact"),
        ({"code": "00417"}, "Its code is 417.", "missing_fact"),
        ({"name": "Ana"}, "Ana has three cats.", "invented_number"),
        ({"top 10 finishes": "4"}, "She has 4 top 10 finishes.", None),
        ({"growth": "-6.0%"}, "Sales fell by 6.0%.", None),
        ({"growth": "-6.0%"}, "It saw a drop in sales of 6.0%.", None),
        ({"growth": "-6.0%"}, "Growth was -6.0%.", None),
        ({"growth": "-6.0%"}, "Sales fell -6.0%.", "wrong_polarity"),
        ({"growth": "-6.0%"}, "Sales fell 6.0%, so down by -6.0%.", "wrong_polarity"),
        ({"growth": "-6.0%"}, "Sales grew 6.0%.", "missing_fact"),
        ({"growth": "-6.0%"}, "Growth fell to 6.0%.", "missing_fact"),
        ({"growth": "-6.0%"}, "Costs fell and sales rose 6.0%.", "missing_fact"),
        ({"growth": "2.7%"}, "Sales fell 2.7%.", "missing_fact"),
        ({"growth": "-6.0%", "margin": "6.0%"}, "Sales fell 6.0%.", "missing_fact"),
        ({"low": "-4°C"}, "It fell 4°C.", "missing_fact"),
        ({"low": "-4°C"}, "It fell to -4°C.", None),
        ({"Waterproof": "no"}, "It is waterproof.", "wrong_polarity"),
        ({"Waterproof": "no"}, "It isn’t waterproof.", None),
        ({"Waterproof": "N"}, "It is not heavy, and it is waterproof.", "wrong_polarity"),
        ({"Waterproof": "no"}, "It is not waterproof. It is waterproof.", "wrong_polarity"),
        ({"Waterproof": "no"}, "It is not dry.", "missing_fact"),
        ({"Waterproof": "Y"}, "It is not heavy but waterproof.", None),
        ({"Waterproof": "no"}, "The waterproof design has no warranty.", "wrong_polarity"),
        ({"garage": "no"}, "A garage isn't included.", None),
        ({"paid": True}, "It is not yet paid.", "wrong_polarity"),
        ({"paid": True}, "It has yet to be paid.", "wrong_polarity"),
        ({"hasGarage": False}, "It does not come with a garage.", None),
        ({"hasGarage": "TRUE"}, "A garage is not included.", "wrong_polarity"),
        ({"pets_allowed": "no"}, "It does not allow pets.", None),
        ({"needs repair": "no"}, "It does not need repair.", None),
        ({"needs repair": "yes"}, "It doesn't need repair.", "wrong_polarity"),
        ({"heating": "yes", "heat pump": "yes"}, "It has a heat pump.", "missing_fact"),
        ({"smoking": "no", "smoke alarm": "yes"}, "Smoking is not allowed. It has a smoke alarm.", None),
        ({"qualified": "no"}, "It did not qualify.", None),
        ({"no smoking": "yes"}, "It is a no smoking room.", None),
        ({"bed and breakfast": "no"}, "It is not a bed and breakfast.", None),
        ({"parking": "yes", "free parking": "no"}, "It has parking, but no free parking.", None),
        ({"street": "garage lane", "garage": "no"}, "It is on garage lane, and has no garage.", None),
        ({"fees": "no fees", "insured": "no"}, "It is insured with no fees.", "wrong_polarity"),
    ],
)
def test_facts(data, text, code):
    assert fault(text, data=data) == code


def test_a_paraphrased_field_may_be_reworded():
    row = {"data": {"name": "Ana", "mood": "v. happy"}}
    assert fault("Ana is delighted.", **row) == "missing_fact"
    assert fault("Ana is delighted.", **row, options={"paraphrase": ["Mood"]}) is None


def test_prose_may_have_numbers():
    assert fault("A tram has 40 seats.", keywords=["tram"]) is None


def test_sentences_end_and_differ():
    assert fault("A tram came and", keywords=["tram"]) == "unfinished"
    assert fault("A tram came. It left.\n\nA tram  came!", keywords=["tram"]) == "repeated_sentence"


@pytest.mark.parametrize(
    ("row", "code"),
    [
        ({"keywords": ["Red Wine"], "avoid": ["wine"]}, "contradiction"),
        ({"keywords": ["red wine|cider"], "avoid": ["wine"]}, None),
        ({"keywords": ["winery"], "avoid": ["wine"]}, None),
        ({"data": {"drink": "wine"}, "avoid": ["wine"]}, "contradiction"),
        ({"data": {"garage": "no"}, "avoid": ["garage"]}, "contradiction"),
        ({"id": "x", "avoid": ["wine"]}, "nothing_to_write"),
    ],
)
def test_obstacles(row, code):
    obstacle = find_obstacle(document(**row))
    assert (obstacle and obstacle.code) == code


def test_a_value_inside_the_name_of_its_subject_is_not_yet_stated():
    row = document(data=[["Abilene Airport", "city", "Abilene"]])
    assert check_text(row, "Abilene Airport is an airport.").failure.code == "missing_fact"
    assert not check_text(row, "Abilene Airport serves Abilene.").failure
