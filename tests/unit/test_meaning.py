"""The check that each value is said of the right thing, and the read-back that measures it."""

from dataclasses import replace

import pytest

from keywright.shared.facts import FactFinder
from keywright.shared.labels import readable
from keywright.shared.options import Options
from keywright.shared.records import Document
from keywright.shared.rows import to_documents
from keywright.workers.controls import meaning
from keywright.workers.controls.claims import Claims
from keywright.workers.controls.diction import Diction
from keywright.workers.controls.goal import Goal
from keywright.workers.controls.guards import Grounding, Guards
from keywright.workers.controls.meaning import Meaning
from keywright.workers.engine.choices import Choices
from keywright.workers.engine.lane import Path
from keywright.workers.engine.vocabulary import Vocabulary
from keywright.workers.evaluation.read_back import agrees, askable, control_texts
from keywright.workers.generator import Generator
from keywright.workers.prompts import Brief

ROW = {"firm": "Orlo", "rent": "$4", "wages": "$9", "members": "30", "new members": "7", "cause": "a worn seal"}
ROW |= {"rent change": "-2%", "W": "12", "employer NI": "$5"}


def meaning_of(fields, row=ROW, **options):
    [document] = to_documents([row], Options(**options))
    brief = Brief(tuple(fact for fact in document.facts if fact.field in fields), report=True)
    return Meaning(brief, document.facts, document.facts[0], FactFinder(document)), brief


@pytest.mark.parametrize(
    ("fields", "sentence", "doubted"),
    [
        (["firm", "rent", "wages"], "Orlo paid rent of $4 and $9 in wages.", []),
        (["firm", "rent", "wages"], "Orlo paid $4 and $9.", ["rent", "wages"]),
        (["rent", "wages"], "It paid rent of $9 and wages of $4.", ["wages", "rent"]),
        (["rent", "wages"], "It paid $9 in rent and $4 in wages.", ["wages", "rent"]),
        (["new members"], "It has 7 members.", ["new members"]),
        (["members"], "It has 30 new members.", ["members"]),
        (["members", "new members"], "It has 30 members, including 7 new members.", []),
        (["rent change"], "Rents fell by 2%.", []),
        (["rent change"], "It fell by 2%.", ["rent change"]),
        (["rent", "rent change"], "The rent was $4, down 2%.", []),
        (["wages", "rent change"], "Wages were $9, down 2%.", ["rent change"]),
        (["members", "new members"], "It has 7 members and 30 new members.", ["new members", "members"]),
        (["members", "new members"], "It has 30 new members and 7 new members.", ["members"]),
        (["employer NI"], "The employer paid $5.", ["employer NI"]),
        (["W"], "It scored 12 goals.", ["W"]),
        (["W"], "Its W is 12.", []),
        (["cause"], "It is a worn seal.", ["cause"]),
        (["cause"], "It was caused by a worn seal.", []),
    ],
)
def test_a_value_is_doubted_unless_its_own_label_stands_beside_it(fields, sentence, doubted):
    assert [fact.label for fact in meaning_of(fields)[0].doubts(sentence)] == doubted


def test_values_under_each_others_labels_are_never_put_to_the_model():
    check, _ = meaning_of(["rent", "wages"])
    assert check.is_crossed("Rent was $9, and wages were $4.")
    assert check.is_crossed("It paid $4, and the rent came to $9 in wages.")
    assert not check.is_crossed("It paid $4, and $9.")
    assert check.is_crossed("It had rent of $4 on wages of $9.")


@pytest.mark.parametrize(
    ("header", "words"),
    [
        ("openToNewMembers", "open to new members"),
        ("return1yPct", "return 1y pct"),
        ("co2Level", "co2 level"),
        ("W", "W"),
    ],
)
def test_a_header_is_divided_into_its_words(header, words):
    assert readable(header) == words


def test_the_search_prefers_a_form_of_a_label_to_a_word_that_only_starts_alike():
    bias = Diction(meaning_of(["terminus"], {"terminus": "Leeds"})[1]).after("The", complete=False)
    assert bias(" terminal", False) < bias(" termin", False) < bias(" terminus", False)


@pytest.mark.parametrize(("label", "past_shunned"), [("forecast", True), ("versus forecast", False)])
def test_all_of_a_forecast_is_kept_out_of_the_past(label, past_shunned):
    [document] = to_documents([{label: "fog", "wind": "9 km/h"}], Options())
    bias = Diction(Brief(document.facts[1:], report=True), document.facts).after("The wind", complete=False)
    assert (bias(" was", False) < bias(" is", False)) == past_shunned


def test_a_part_of_a_value_is_not_spent_by_itself():
    grounding = Grounding(meaning_of(["month"], {"month": "Dec 2025"})[1], [], "", "")
    assert [grounding.allows(f"It was in {part}.", whole=True) for part in ("Dec 2025", "2025")] == [True, False]


def test_a_figure_of_a_label_may_start_as_one_of_a_value_does():
    row = {"site": "Dock 2", "sales 2024": "$500"}
    grounding = Grounding(meaning_of(row, row)[1], [], "", "")
    assert [grounding.allows("Dock 2 sales in 2", whole) for whole in (False, True)] == [True, False]


def test_a_change_may_stand_inside_the_list_of_its_level():
    row = {"margin": ["4%", "5%"], "margin change": "2%", "staff": "9"}
    assert not meaning_of(row, {"data": row})[0].is_crossed("Margin was 4%, up 2%, and 5%, with 9 staff.")


@pytest.mark.parametrize(("gender", "allowed"), [({}, []), ({"sex": "F"}, ["Her"]), ({"gender": "male"}, ["His"])])
def test_a_person_has_no_gender_that_the_row_lacks(gender, allowed):
    [document] = to_documents([{"name": "Sam Li", "rent": "$4"} | gender], Options())
    claims = Claims(Brief(document.facts[1:2], report=True), document.facts, document.facts[0])
    assert [word for word in ("His", "Her") if claims.allows(f"{word} rent is $4.", whole=True)] == allowed


def test_an_opening_article_leaves_a_name_its_own():
    grounding = Grounding(meaning_of(["book"], {"book": "The Salt Road"})[1], [], "", "")
    assert grounding.allows("The book is The Salt Road.", whole=True)


def test_a_rival_swaps_like_values_or_drops_a_reworded_fact():
    check, brief = meaning_of(["rent", "wages", "cause"], paraphrase=("cause",))
    rent, _, cause = brief.facts
    assert [(f.label, f.value) for f in check.rival(rent).facts[:2]] == [("wages", "$4"), ("rent", "$9")]
    assert check.rival(cause).facts == brief.facts[:2]
    assert check.doubts("Rent was $4 and wages were $9.") == [cause]
    assert check.doubts("Rent was $4 and wages were $9, as the seal was worn.") == []


@pytest.mark.parametrize(
    ("data", "sentence", "allowed"),
    [
        ({"rent": "$4"}, "The rent stood at $4.", True),
        ({"rent": "$4"}, "The monthly rent stood at $4.", False),
        ({"rent": "$4", "budget": "$9"}, "The rent was $4 out of a budget of $9.", False),
        ({"rent per day": "$4"}, "The rent was $4 per day.", True),
        ({"rent": "$4"}, "The rent was $4 each.", False),
        ({"rent": "$4"}, "The rent was not $4.", False),
        ({"rent": "$4"}, "The rent rose by $4.", False),
        ({"rent": "$4"}, "The rent was over $4.", False),
        ({"rent": "$4", "size": "small"}, "The rent was $4 due to its small size.", False),
        ({"minimum rent": "$4"}, "The maximum rent was $4.", False),
        ({"minimum rent": "$4"}, "The minimum rent was $4.", True),
        ({"rent": "over $4"}, "The rent was over $4.", True),
        ({"rent": "$4", "let": "no"}, "It is not let, and its rent is $4.", True),
        ({"passed audit": "no"}, "It did not pass the audit.", True),
        ({"rent": "$4", "let": "no"}, "It is not let, and its rent is not $4.", False),
        ({"rent": "$4", "trade change": "-2%"}, "Trade fell 2%, and the rent was $4.", True),
        ({"rent": "$4", "trade change": "-2%"}, "Trade fell 2%, and the rent rose to $4.", False),
    ],
)
def test_a_sentence_claims_no_more_than_its_brief(data, sentence, allowed):
    _, brief = meaning_of(data, data)
    assert Claims(brief, brief.facts, None).allows(sentence, whole=True) == allowed


def test_an_offered_keyword_lends_its_denial_to_nothing_else():
    _, brief = meaning_of(["rent"])
    claims = Claims(replace(brief, offers=("no pets",)), brief.facts, None)
    texts = ["The rent is $4, with no", "The rent is $4, with no pets.", "The rent is not $4.", "It has no rent of $4."]
    assert [claims.allows(text, whole=True) for text in texts] == [True, True, False, False]


@pytest.mark.parametrize("report", [False, True])
def test_a_reports_keyword_comes_once_but_its_words_are_not_used_up_before_it(report):
    brief, document = Brief(keywords=("league", "final figures"), report=report), Document(id="1")
    guards = Guards(document, FactFinder(document), [], brief, None, "")
    assert guards.allow("The league is the league.", whole=True) != report
    assert guards.allow("The league figures are final figures.", whole=True)


@pytest.mark.parametrize(
    ("label", "value", "bare_allowed"),
    [("change", "+12%", False), ("balance", "-12%", False), ("result", "(12%)", False), ("change", "-12%", True)],
)
def test_a_figure_is_not_spent_in_a_form_that_does_not_state_its_fact(label, value, bare_allowed):
    grounding = Grounding(meaning_of([label], {label: value})[1], [], "", "")
    assert grounding.allows(f"It was {value}", whole=True)
    assert grounding.allows("It was 12%", whole=True) == bare_allowed


@pytest.fixture(scope="module")
def generator(tiny_models):
    return Generator("tiny", models_dir=tiny_models, precision="float32")


def test_a_model_that_cannot_tell_labels_apart_must_spell_them_out_or_fail(generator, monkeypatch):
    row = {"firm": "Orlo", "rent": "$4", "wages": "$9", "cause": "a worn seal"}
    monkeypatch.setattr(meaning, "_CLEARLY_BETTER", 1000)
    spelled, impossible = generator.generate([row, row | {"avoid": "wages"}], paraphrase=["cause"])
    assert [word in spelled.text.lower() for word in ("rent", "wage", "a worn seal")] == [True] * 3
    assert (impossible.error.code, "wages: $9" in impossible.error.message) == ("unclear_meaning", True)


@pytest.mark.parametrize(("under_rival", "unclear"), [(-9.0, False), (-2.0, True)])
def test_the_model_vouches_only_for_a_sentence_that_is_clearly_likelier_than_under_its_rival(under_rival, unclear):
    doubts = list(meaning_of(["rent"])[1].facts)
    trial = meaning.Trial((7,), Path(0, 0, (0,)), doubts, [[1]])
    assert bool(trial.unclear([Choices([], {7: -1.0}), Choices([], {7: under_rival})])) == unclear


@pytest.mark.parametrize(
    ("answer", "value", "right"),
    [
        ("$6.6 million", "$6.6 million", True),
        ("fell 6.0%", "-6.0%", True),
        ("104", "104 minutes", True),
        ("the login page", "Login page", True),
        ("$6.7 million", "$6.6 million", False),
        ("million", "$6.6 million", False),
        ("2-4", "2", False),
        ("Yuki Haddad was the player of the match", "Yuki Haddad", False),
        ("Dock Road", "Dock Lane", False),
        ("", "7", False),
    ],
)
def test_an_answer_must_be_the_value(answer, value, right):
    assert agrees(answer, value) == right


def test_only_single_plain_values_are_asked_for_and_the_control_shifts_them():
    rows = list(to_documents([{"data": {"rent": "$4", "open": "no", "days": ["a", "b"], "wages": "$9"}}], Options()))
    assert [fact.label for fact in askable(rows[0])] == ["rent", "wages"]
    assert [text for shift in (0, 1) for _, text in control_texts(rows, shift)] == [
        "The rent is $4. The wages is $9.",
        "The rent is $9. The wages is $4.",
    ]


@pytest.mark.parametrize(
    ("sentence", "crossed"),
    [
        ("The software industry has its base in Leeds.", True),
        ("Its industry is software, and its base is Leeds.", False),
    ],
)
def test_one_value_in_words_is_not_said_of_another(sentence, crossed):
    [document] = to_documents([{"data": {"name": "Acme", "industry": "software", "base": "Leeds"}}], Options())
    subject, *facts = document.facts
    found = Meaning(Brief(facts=tuple(facts), report=True), document.facts, subject, FactFinder(document))
    assert found.is_crossed(sentence) == crossed


@pytest.mark.parametrize(
    ("label", "sentence", "stray"),
    [
        ("lease cost", "It had $4.", True),
        ("lease cost", "The lease was $4.", True),
        ("lease cost", "The lease cost was $4.", False),
        ("cost per day", "The day cost $4.", True),
        ("number of coins", "It had $4 coins.", False),
        ("amount raised", "It raised $4.", False),
        ("500m split", "The split was $4.", True),
        ("500m split", "The 500m split was $4.", False),
        ("7-day cost", "The 7-day cost was $4.", False),
        ("replaced by", "It replaced $4.", True),
        ("duration", "It lasted $4.", False),
        ("country of origin", "It was born in $4.", True),
    ],
)
def test_a_value_needs_all_of_its_label_or_a_verb_that_may_say_the_same(label, sentence, stray):
    check, _ = meaning_of([label], {"firm": "Orlo", label: "$4"})
    assert bool(check.strays(sentence)) == stray


def test_one_kind_is_not_given_under_the_label_of_another():
    row = {"name": "Ana", "instance of": "human", "occupation": "actor"}
    check, _ = meaning_of(row, row)
    assert check.strays("Ana is an actor, and the occupation is human.")
    assert not check.strays("Ana is a human, and the occupation is actor.")


def test_a_label_may_stand_before_the_subject():
    row = {"country": "Peru", "capital": "Lima"}
    assert not meaning_of(row, row)[0].doubts("The capital of Peru is Lima.")


def test_a_sentence_is_dropped_as_soon_as_no_ending_could_save_it():
    check, _ = meaning_of(["rent", "wages"])
    assert check.is_lost("It had rent of $4 on wages of $9")
    assert check.is_lost("Rent was $4, and wages were $9, and it is a firm with a total of rent and")
    assert not check.is_lost("It had $4 in rent and $9 in wages")


def test_a_yes_no_label_is_never_finished_for_the_model(tiny_models):
    [document] = to_documents([{"refund issued": "no", "cause": "Worn seal on pump"}], Options())
    goal = Goal(Brief(document.facts, report=True), FactFinder(document), Vocabulary(tiny_models.parent / "base"))
    trails = [trail._replace(done=3) for step in goal.next_steps(goal.needs, [], False).values() for trail in step]
    assert {trail.need for trail in trails if goal.known_tokens([trail])[0]} == {1}


def test_a_label_with_an_acronym_can_open_its_sentence(tiny_models):
    [document] = to_documents([{"firm": "Orlo", "net ARR": "$4"}], Options())
    brief = Brief(document.facts[1:], report=True, spelled_out=document.facts[1:])
    assert not Goal(brief, FactFinder(document), Vocabulary(tiny_models.parent / "base")).missing("Net ARR is $4.")
