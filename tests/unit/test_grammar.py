"""The slips that the search steers a report away from."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from keywright.shared.options import Options
from keywright.shared.rows import to_documents
from keywright.workers.controls.grammar import Proofreader
from keywright.workers.prompts import Brief

SHOP = {"shop": "Orlo"}


def proofreader(data, subject=SHOP, keywords=()):
    [document] = to_documents([{"data": subject | data}], Options())
    brief = Brief(tuple(fact for fact in document.facts if fact.field in data), keywords, report=True)
    return Proofreader(brief, document.facts, document.facts[0])


@pytest.mark.parametrize(
    ("data", "slip", "mended"),
    [
        ({"refund issued": "no"}, "No refund issued.", "No refund was issued."),
        ({"rent": "$4", "seals intact": "Y"}, "Rent is $4, and seals intact.", "Rent is $4, and the seals are intact."),
        ({"items lost": "96"}, "A total of 96 items lost.", "Orlo lost 96 items."),
        ({"offers delivery": "yes"}, "The offer delivery.", "The shop offers delivery."),
        ({"region": "Kent"}, "It has a region of Kent.", "Its region is Kent."),
        ({"member of": "Guild"}, "Member of Guild.", "It is a member of Guild."),
        ({"rent": "$4"}, "Its rent is a rent of $4.", "It has a rent of $4."),
        (
            {"type": "film", "editor": "Ana Li"},
            "It is a film editor is Ana Li.",
            "It is a film, and its editor is Ana Li.",
        ),
        ({"rent": "$4", "let": "yes"}, "Its rent is $4 and is let.", "It has a rent of $4 and is let."),
        ({"tills": "1"}, "There were 1 till.", "There was 1 till."),
        ({"market": "United States"}, "Its market is United States.", "Its market is the United States."),
        ({"stock below minimum": "no"}, "Stock was not stock below minimum.", "Stock was not below the minimum."),
        ({"days": ["Mon", "Tue", "Wed"]}, "The days are Mon and Tue and Wed.", "The days are Mon, Tue, and Wed."),
        ({"title": "Emma", "open": "Y"}, "The title is Emma, and it is open.", "It is open, and the title is Emma."),
        ({"tills": "13"}, "There was 13 tills.", "There were 13 tills."),
        ({"tills lost": "13"}, "13 tills were lost.", "A total of 13 tills were lost."),
        ({"fines collected": "$4"}, "The fines collected was $4.", "The total of fines collected was $4."),
        ({"rent change": "+4%"}, "The rent rose by +4%.", "The rent change was +4%."),
        ({"QC pass": "no"}, "The QC pass was not reported.", "There was no QC pass."),
        (SHOP | {"ward": "Dockside"}, "The Dockside ward is Orlo.", "The shop is Orlo, and its ward is Dockside."),
        ({"member of": ["EU", "WTO"]}, "It is a member of the EU, WTO.", "It is a member of the EU and the WTO."),
        ({"rent": "$4"}, "It has a rent of $4 and is located.", "It has a rent of $4."),
        (
            {"rent": "$4", "fuel costs": "$9"},
            "Rent of $4, with fuel costs of $9.",
            "Rent was $4, with fuel costs of $9.",
        ),
        ({"call recorded": "no"}, "No call recorded.", "The call was not recorded."),
        ({"sizes": ["s", "m", "l"]}, "The sizes are s and m and l.", "The sizes are s, m and l."),
        ({"owner": "United States Steel"}, "Owner United States Steel.", "The owner is United States Steel."),
        ({"market": "Peru", "tax": "5%"}, "The market is Peru, with tax of 5%.", "The market is Peru, and tax is 5%."),
        ({"month": "May 2025"}, "It is for the May 2025 month.", "It is for the month of May 2025."),
        ({"installs": "+4%"}, "Installments were +4%.", "Installs were +4%."),
        ({"weight": "2 kg"}, "It is weighty at 2 kg.", "It weighs 2 kg."),
        ({"appealed": "no"}, "The amount appealed was not.", "It was not appealed."),
        ({"head office": "Perth"}, "Its head office is Perth.", "Its head office is in Perth."),
        (SHOP | {"ward": "Dock"}, "The ward of Dock is the Orlo.", "The ward of Orlo is Dock."),
        ({"installs": "+4%"}, "It has +4% install share.", "It has +4% installs."),
        ({"made the final": "no"}, "It was not made the final.", "It has not made the final."),
        ({"rent": "$4"}, "Their rent is $4.", "Its rent is $4."),
    ],
)
def test_a_slip_is_found_and_its_mended_form_is_clean(data, slip, mended):
    assert (proofreader(data).slips(slip) > 0, proofreader(data).slips(mended)) == (True, 0)


@pytest.mark.parametrize(
    ("subject", "suitable"),
    [
        ({"depot": "Harlow", "manager": "Ana Li"}, ["Its"]),
        ({"employee name": "Ana Li"}, ["Their"]),
        ({"name": "Ana Li", "occupation": "vet"}, ["Their"]),
        ({"name": "Ana Li", "sex": "female"}, []),
        ({"club": "Rovers"}, ["Its", "Their"]),
        ({"host club": "Rovers", "visiting club": "City"}, []),
    ],
)
def test_a_pronoun_suits_the_subject(subject, suitable):
    reader = proofreader({"fee": "$4"}, subject)
    assert [word for word in ("Its", "Their") if not reader.slips(f"{word} fee is $4.")] == suitable


@pytest.mark.parametrize(
    ("data", "keywords", "slip", "mended"),
    [
        ({}, ("quiet", "family home"), "It is quiet family home.", "It is a quiet family home."),
        ({}, ("late fee", "safety"), "The late fee is safety.", "This report relates to safety and the late fee."),
        ({}, ("nightly",), "The rate is for nightly.", "The rate applies nightly."),
        ({}, ("predicted",), "This is as predicted.", "This is predicted."),
        ({}, ("leak", "repaired"), "It was leak repaired.", "The leak was repaired."),
        (
            {"sales change": "-2%", "rent": "$4"},
            ("year on year",),
            "Sales fell 2%, while rent was $4 year on year.",
            "Sales fell 2% year on year, while rent was $4.",
        ),
    ],
)
def test_keywords_are_joined_soundly(data, keywords, slip, mended):
    reader = proofreader(data, keywords=keywords)
    assert (reader.slips(slip) > 0, reader.slips(mended)) == (True, 0)


def test_a_keyword_does_not_put_the_row_in_another_period():
    readers = (proofreader({}, SHOP | period, ("tax year",)) for period in ({}, {"month": "May"}))
    assert [reader.slips("These figures are for the tax year.") for reader in readers] == [0, 1]


def test_a_keyword_keeps_its_own_words():
    assert not proofreader({}, keywords=("they deliver", "thank you")).slips("They deliver, and thank you.")


@given(
    st.sampled_from(["They are open", "It is what it is", "Their Finest", "a rent of", "x, and y"]), st.integers(0, 9)
)
def test_the_words_of_a_value_are_never_a_slip(words, number):
    value = f"{words} {number}"
    assert not proofreader({"motto": value, "rent": "$4"}).slips(f"Its motto is {value}, and its rent is $4.")
