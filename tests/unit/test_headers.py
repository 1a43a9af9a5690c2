import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from keywright.shared.check import check_text
from keywright.shared.labels import change, readable, truth
from keywright.shared.options import Options
from keywright.shared.records import Document, Fact
from keywright.shared.rows import to_documents
from keywright.shared.sentences import ends_sentence
from keywright.workers.grouping import find_subject
from keywright.workers.headers import spoken
from keywright.workers.planner import plan
from keywright.workers.unit_table import BRACKETED, UNITS


def document(*data, avoid=(), **options):
    facts = tuple(Fact(field=f"f{n}", label=label, value=value) for n, (label, value) in enumerate(data))
    return Document(id="1", facts=facts, avoid=tuple(avoid), options=Options(**options))


def read(*data, **options):
    return [(fact.label, fact.value) for fact in spoken(document(*data, **options)).facts]


REWRITTEN = [
    ("revenue_gbp", "21740", "revenue", "£21740"),
    ("profit_gbp", "-500", "profit", "-500 GBP"),
    ("Price [EUR]", "12.50", "price", "€12.50"),
    ("Cost ($)", "1,200", "cost", "$1,200"),
    ("salary_chf", "90000", "salary", "90000 CHF"),
    ("price_usd_per_kg", "4", "price per kg", "$4"),
    ("cost_per_hour_usd", "25", "cost per hour", "$25"),
    ("revenue_2023_usd", "25", "revenue 2023", "$25"),
    ("aum_usd_millions", "6.6", "AUM", "$6.6 million"),
    ("Sales (in millions of USD)", "6.6", "sales", "$6.6 million"),
    ("Debt ($bn)", "2", "debt", "$2 billion"),
    ("population_millions", "8.9", "population", "8.9 million"),
    ("return_pct", "7.9", "return", "7.9%"),
    ("return_pct", "-0.4", "return", "-0.4%"),
    ("win_pct", "0.625", "win percentage", "0.625"),
    ("% on time", "95", "on-time rate", "95%"),
    ("pct_of_sales", "12", "share of sales", "12%"),
    ("opt_in_pct", "40", "opt-in rate", "40%"),
    ("sales_yoy_pct", "-6.0", "sales year-on-year change", "-6.0%"),
    ("Weight (kg)", "72", "weight", "72 kg"),
    ("WEIGHT_IN_KG", "72", "weight", "72 kg"),
    ("durationMin", "45", "duration", "45 minutes"),
    ("temp_c", "-3", "temperature", "-3°C"),
    ("min_temp_f", "41", "minimum temperature", "41°F"),
    ("speed_kmh", "88", "speed", "88 km/h"),
    ("output_mwh", "410", "output", "410 MWh"),
    ("lead_time_days", "1", "lead time", "1 day"),
    ("Sick leave (days)", "4", "sick leave", "4 days"),
    ("area sq ft", "850", "area", "850 sq ft"),
    ("area_m2", "85", "area", "85 sq m"),
    ("height_m", "31", "height", "31 m"),
    ("revenue_gbp", "£5", "revenue", "£5"),
    ("revenue_usd_m", "5", "revenue USD m", "5"),
    ("revenue_k_usd", "5", "revenue", "$5 thousand"),
    ("orders_over_100_usd", "5", "orders over 100 USD", "5"),
    ("eur_usd", "1.08", "EUR USD", "1.08"),
    ("ctr", "2.1%", "CTR", "2.1%"),
    ("ebitda_margin", "12%", "EBITDA margin", "12%"),
    ("Avg. Qty", "3", "average quantity", "3"),
    ("num_orders", "3", "number of orders", "3"),
    ("n_employees", "3", "number of employees", "3"),
    ("order_no", "A7", "order number", "A7"),
    ("dept_mgr_nm", "Ana Li", "department manager name", "Ana Li"),
    ("ship_dt", "2024-05-01", "ship date", "2024-05-01"),
    ("notes_txt", "fragile", "notes", "fragile"),
    ("visit_cnt", "3", "visit count", "3"),
    ("Revenue (£m)", "8.0", "revenue", "£8.0 million"),
    ("Revenue ($000)", "12", "revenue", "$12 thousand"),
    ("Cash bid ($/bu)", "4.31", "cash bid per bushel", "$4.31"),
    ("Slump (mm)", "165", "slump", "165 mm"),
    ("Power (mW)", "12", "power", "12 mW"),
    ("Glucose (mg/dL)", "92", "glucose", "92 mg/dL"),
    ("Energy kWh/m2", "140", "energy", "140 kWh per sq m"),
    ("Weight (kg)", "5 kg", "weight", "5 kg"),
    ("max_kw", "350", "maximum power", "350 kW"),
    ("7d strength (MPa)", "29.5", "7-day strength", "29.5 MPa"),
    ("return1yPct", "7.9", "1-year return", "7.9%"),
    ("seen_within_4h", "71%", "seen within 4 hours", "71%"),
    ("mom_change_pct", "8.5", "month-on-month change", "8.5%"),
    ("noShowPct", "4.6", "no-show rate", "4.6%"),
    ("employer_ni_gbp", "90", "employer NI", "£90"),
    ("hba1c_pct", "6.1", "HbA1c", "6.1%"),
    ("vitamin_c", "12", "vitamin C", "12"),
    ("n_america", "12", "n America", "12"),
    ("orders_cnt", "3", "number of orders", "3"),
    ("properties.customer.customer_id", "A7", "customer ID", "A7"),
    ("holdover_minutes", "35", "holdover", "35 minutes"),
    ("avg_daily_use_hrs", "11.5", "average daily use", "11.5 hours"),
    ("Body Dose (mSv)", "0.42", "body dose", "0.42 mSv"),
    ("terminus_change [m]", "-46", "terminus change", "-46 m"),
    ("terminusChangeM", "-48", "terminus change", "-48 m"),
    ("net_balance [m w.e.]", "-1.84", "net balance", "-1.84 metres water equivalent"),
    ("Avg Price (p/kg)", "318.5", "average price", "318.5 p/kg"),
    ("Change vs LW (p/kg)", "+9.2", "change versus last week", "+9.2 p/kg"),
    ("Burials (no.)", "312", "number of burials", "312"),
    ("speech_score_change_pts", "+24", "speech score change", "+24 points"),
    ("sched_var_hrs", "+6.5", "schedule deviation", "+6.5 hours"),
    ("sched_dep_time", "07:15", "scheduled departure time", "07:15"),
    ("disch_teu", "1840", "discharge", "1840 TEU"),
    ("creatinine_umol_l", "88", "creatinine", "88 µmol/L"),
    ("voy_no", "512W", "voyage number", "512W"),
    ("shot_diff", "+46", "shot difference", "+46"),
    ("oper_result", "£420", "operating result", "£420"),
    ("spend_per_pax_eur", "6.41", "spend per person", "€6.41"),
    ("critical_viol", "2", "critical violations", "2"),
    ("unrealised_pnl", "62,300", "unrealised P&L", "62,300"),
    ("FY", "2024/25", "fiscal year", "2024/25"),
    ("f_up_date", "2025-03-01", "follow-up date", "2025-03-01"),
    ("Inv. Amt", "40", "invoice amount", "40"),
    ("inv_turns", "4", "inventory turns", "4"),
]
LEFT = """
Days, Hours, %, (kg), working days, sick_days, opening hours, part_time_hours, cost per hour, price_per_kg, price_kg,
price_min, Price (min), revenue_m, revenue_mm, Sales (mm), Population (m), length_in, wait_s, sales_gb,
staff_ft, last_30_days, cases_per_million, sales_m2, grade_c, range_nm, votes_no, n_status, power_mW,
Weight (net; kg), Root Cause, miles per hour, duration_sec_min, cost_ctr, portfolio_size_mm, Item(s), Goals (A),
Calls (in), Vision (L), Room rate (pp), FX (USD/EUR), Sex (m/f), mom_age, 5w, 3d_prints, min_played, HT score,
match_ref, W, GP, Pts, pos, occ, pax, econ, pt_name, op_result, shift_diff, viol_crime, portfolio_var, cost_var,
usage_mo, prev_rate, Votes (no), Loads (N), Enrolled (pts), Change (m), output_mwe, FY revenue, pnl_count
"""
LEFT = [label.strip() for label in LEFT.split(",")]


@pytest.mark.parametrize(("label", "value", "new_label", "new_value"), REWRITTEN)
def test_a_header_is_read_aloud(label, value, new_label, new_value):
    assert read((label, value)) == [(new_label, new_value)]
    assert not check_text(document((label, value)), f"It was {new_value}.").failure


@pytest.mark.parametrize("label", LEFT)
def test_a_doubtful_header_is_left(label):
    assert read((label, "12")) == [(label, "12")]


@pytest.mark.parametrize(
    "data",
    [
        [("weight_kg", "5"), ("weight_lbs", "11")],
        [("weight_kg", "5"), ("Weight", "heavy")],
        [("qty", "5"), ("quantity", "6")],
        [("Reach (L)", "5"), ("Reach (R)", "9")],
        [("7d_sales", "5"), ("stores", "7")],
        [("weight_kg", "5"), ("weight_kg", "unknown")],
        [("weight_kg", "7"), ("place", "Dock 7")],
        [("weight_kg", "6"), ("change", "-6")],
        [("mgr_approved", "yes")],
        [("team", "Reds"), ("name_txt", "Ana")],
    ],
)
def test_the_rest_of_the_row_can_forbid_a_rewrite(data):
    assert read(*data) == data


@pytest.mark.parametrize(
    ("header", "words"),
    [
        ("avgRevPAR", "avg RevPAR"),
        ("eNPSScore", "eNPS score"),
        ("EBITDA_MARGIN", "EBITDA margin"),
        ("CAHPS", "CAHPS"),
        ("CITY", "city"),
        ("Non-English Speakers", "non-English speakers"),
        ("March Sales", "March sales"),
        ("May Contain Nuts", "may contain nuts"),
        ("Follow-up Due", "follow-up due"),
        ("iOS Users", "iOS users"),
        ("address.city", "address city"),
        ("active_flag", "active"),
        ("fraud_flag", "fraud flag"),
        ("Insured (Y/N)?", "insured"),
    ],
)
def test_a_label_keeps_only_its_own_capitals_and_words(header, words):
    assert readable(header) == words == readable(words)


@pytest.mark.parametrize(
    ("headers", "labels"),
    [
        ("Pos,P,W,D,L,GD,Pts", "position,games played,wins,draws,losses,goal differential,points"),
        ("team,GP,W,L,P", "team,games played,wins,losses,P"),
        ("item,W,D,L,GP", "item,W,D,L,GP"),
        ("overs,wickets,econ", "overs,wickets,economy rate"),
        ("rooms,occ", "rooms,occupancy"),
        ("flight,pax", "flight,passengers"),
        ("sales,op_result", "sales,operating result"),
        ("surgeon,revenue,op_result", "surgeon,revenue,op result"),
        ("clinic,pt_ref", "clinic,patient reference"),
        ("clinic,therapy,pt_name", "clinic,therapy,pt name"),
    ],
)
def test_the_rest_of_the_row_can_settle_a_reading(headers, labels):
    data = [(header, str(20 + n)) for n, header in enumerate(headers.split(","))]
    assert [readable(label) for label, _ in read(*data)] == labels.split(",")


def test_min_beside_max_is_no_unit():
    assert read(("wait_min", "5"), ("wait_max", "9")) == [("minimum wait", "5"), ("maximum wait", "9")]


def test_an_answer_gains_capitals_and_is_still_found():
    assert read(("sla_met", "no")) == [("SLA met", "no")]
    assert not check_text(document(("sla_met", "no")), "The SLA was not met.").failure


def test_every_unit_can_end_a_sentence():
    endings = {ending for unit in (*UNITS.values(), *BRACKETED.values()) for ending in (unit.many, unit.one)}
    assert [ending for ending in endings if not ends_sentence(f"It was 5{ending}.")] == []


def test_nothing_avoided_is_brought_in():
    assert read(("qty", "5"), avoid=["quantities"]) == [("qty", "5")]
    assert read(("Cost [USD]", "5"), avoid=["$"])[0][1] == "5"


def test_options_name_the_same_facts():
    data = [("weight_kg", "5"), ("qty", "6"), ("dept", "Toys"), ("cost_gbp", "8")]
    original = document(*data, subject="DEPT", paraphrase=["qty"], plan=[{"fields": ["f3"]}, {"fields": ["weight_kg"]}])
    rewritten = spoken(original)
    assert rewritten.facts[3].value == "£8"
    fields = [[[fact.field for fact in brief.facts] for brief in plan(each)] for each in (original, rewritten)]
    assert fields[0] == fields[1]


WORDS = "revenue change yoy time weight temp qty n nm name txt 5 per days gbp usd $ pct % kg c min millions bn m2 7d"
LABELS = st.sampled_from([row[0] for row in REWRITTEN] + LEFT) | st.lists(
    st.sampled_from(WORDS.split()), min_size=1, max_size=3
).map("_".join)
VALUES = st.sampled_from(["1", "5", "5", "-5", "+5", "6.6", "-7", "1,200", "0", "5 kg", "Dock 5", "yes", "no", "GBP"])


@seed(0)
@settings(max_examples=300, deadline=None, database=None)
@given(st.lists(st.tuples(LABELS, VALUES), min_size=1, max_size=4), st.data())
def test_a_text_for_the_rewritten_document_suits_the_original(data, draw):
    names = st.sampled_from([label for label, _ in data] + ["revenue", "weight", "quantity"])
    original = document(
        *data,
        avoid=draw.draw(st.lists(st.sampled_from(["day", "million", "%", "quantity"]), max_size=1)),
        subject=draw.draw(st.none() | names),
        paraphrase=draw.draw(st.lists(names, max_size=1)),
    )
    rewritten = spoken(original)
    assert [fact.field for fact in rewritten.facts] == [fact.field for fact in original.facts]
    assert find_subject(rewritten).field == find_subject(original).field
    assert len({fact.label for fact in rewritten.facts}) == len({fact.label for fact in original.facts})

    def wordings(fact):
        label, move = readable(fact.label), change(fact)
        if truth(fact) is not None:
            return [f"it is {'' if truth(fact) else 'not '}{label}"]
        return [f"{label} was {fact.value}", fact.value, f"{label} fell {move[1] if move else fact.value}"]

    clauses = [draw.draw(st.sampled_from(wordings(fact))) for fact in rewritten.facts]
    extra = draw.draw(st.sampled_from(["", "", " million", " kg", " and 2", " and five", " and 5"]))
    for start in (0, 1):  # with a fact left out, another's figure must not stand in for it
        text = f"So {', '.join(clauses[start:])}{extra}."
        assert check_text(rewritten, text).failure or not check_text(original, text).failure


@pytest.mark.parametrize(
    ("header", "value", "label"),
    [
        ("Hot tub", "no", "has hot tub"),
        ("waterproof", "no", "waterproof"),
        ("accepts cards", "yes", "accepts cards"),
        ("union member", "yes", "union member"),
        ("language used", ["Basque", "Spanish"], "languages used"),
        ("country of origin", ["Peru", "Chile"], "countries of origin"),
        ("member of", ["EFTA", "NATO"], "member of"),
        ("genre", "folk", "genre"),
    ],
)
def test_a_thing_that_is_had_and_a_list_get_labels_that_can_be_copied(header, value, label):
    [document] = to_documents([{"data": {header: value}}], Options())
    assert spoken(document).facts[0].label == label
