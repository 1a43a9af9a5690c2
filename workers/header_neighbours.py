"""Abbreviations whose reading depends on the word beside them, or on the other columns."""

import regex

# Each line is "short forms = reading: the words that settle it", which are given in full.
# A reading such as "variance" or "difference" makes a figure a change, and is refused unless the header already did.
_BEFORE = """
adm = admission: date source
ann = annual: salary revenue income fee rent leave premium
arr = arrival: time date delay airport city station port
cert = certificate: number no id
conv = conversion: rate
cum = cumulative: total sales revenue cases deaths return
curr cur = current: balance year month quarter status
dep = departure: time delay airport city station port
diff = difference: versus from to percentage
disc = discount: amount rate percentage code
div = dividend: yield payout
econ = economic: growth activity impact output value sector
eff = effective: date dt from
emp = employee: id no number name nm count
err = error: rate count code cd message percentage
est = estimated: cost value price revenue time delivery arrival duration hours completion
ins = insurance: premium provider policy claim
inv = invoice: no number date dt amount
inv = inventory: turns turnover level
neg = negative: reviews tests feedback
obs = observation: date time
op oper = operating: profit income margin loss expenses
oper = operating: result cost costs hours revenue
ord = order: id no number date quantity
perf = performance: rating score review bonus
pop = population: density growth estimate
pos = positive: reviews
pts = points: diff difference conceded against earned redeemed
ref = reference: no number
resp = response: time
rev = revenue: growth per
sched = schedule: var variance adherence
sched = scheduled: date time start end arrival departure arr dep hours delivery
std = standard: cost price hours error err
viol = violation: code date type count description
"""
_AFTER = """
avail = availability: data system service
diff = difference: pts points point goal goals shot shots score price cost time age rank weight percentage
err = error: std standard
lw = last week: versus
ly = last year: versus
py = prior year: versus
hr = hour: per
min = minute: per
mo = month: per
sec = second: per
pax = person: per
pnl = P&L: realised unrealised realized unrealized daily net gross trading year-to-date month-to-date
pop = population: urban rural resident
pos = position: league grid finish finishing
pts = points: loyalty reward bonus league story basis
sal = salary: annual base gross monthly
var = deviation: sched schedule
viol viols = violations: critical major minor repeat safety total
"""


def _by_neighbour(lines: str) -> dict[tuple[str, str], str]:
    entries = (regex.split(" = |: ", line) for line in lines.strip().splitlines())
    return {
        (short, word): full for shorts, full, words in entries for short in shorts.split() for word in words.split()
    }


_BY_NEXT, _BY_PREVIOUS = _by_neighbour(_BEFORE), _by_neighbour(_AFTER)


def _row_with(*words: str, without: str = "") -> str:
    return "".join(rf"(?=.*\b(?:{word})\b)" for word in words) + (rf"(?!.*\b(?:{without})\b)" if without else "")


def _columns(*labels: str) -> str:
    return "".join(rf"(?=.*^(?:{label})$)" for label in labels)


_CLINICAL = r"patients?|pt|clinic\w*|hospital|diagnosis|mrn|nurse|surgeon|surgery|procedure|audiologist|physician"
# W and L are also a width and a length, and GP a gross profit.
_STANDINGS = _columns("w", "l") + f"(?:{_columns('pts|points|gd|gf|pld')}|{_columns('gp|mp|p', 'team|club|player')})"
_BY_ROW = [  # what is short, its reading, and what the labels of the row must show, one to a line
    (regex.compile(rf"(?i)(?<![\w&/-])(?:{short})(?![\w&/-])"), words, regex.compile(f"(?ims){row}"))
    for short, words, row in (
        ("^w$", "wins", _STANDINGS),
        ("^l$", "losses", _STANDINGS),
        ("^d$", "draws", _STANDINGS),
        ("^(?:gp|pld)$", "games played", _STANDINGS),
        ("^p$", "games played", _STANDINGS + _columns("pts|points") + _row_with(without="gp|mp|pld|played")),
        ("^mp$", "matches played", _STANDINGS + _columns("d", "pts|points") + _row_with(without="gp|p|pld")),
        ("^pts$", "points", _STANDINGS),
        ("^pos$", "position", _STANDINGS),
        ("^gd$", "goal differential", _STANDINGS + _columns("d")),
        ("^gf$", "goals for", _STANDINGS + _columns("ga")),
        ("^ga$", "goals against", _STANDINGS + _columns("gf")),
        ("^econ$", "economy rate", _row_with("overs", "wkts|wickets")),
        ("^mat$", "matches", _row_with("runs", "wkts|wickets|inns|innings")),
        ("^occ(?=$| rate| pct| ?%)", "occupancy", _row_with("rooms|beds|adr|revpar", without="age|sex|income")),
        ("(?<!per )pax", "passengers", _row_with("flights?|airline|airport|vessel|ferry|train|bus", without="hotel")),
        ("^ata$", "actual arrival", _row_with("vessel|voy|voyage|eta|atd")),
        ("^atd$", "actual departure", _row_with("vessel|voy|voyage|etd|ata")),
        ("op(?= (?:result|costs?)\\b)", "operating", _row_with("sales|revenue|turnover", without=_CLINICAL)),
        (
            "^pt(?= (?:id|ref|name|age|dob|sex|gender|comments?)$)",
            "patient",
            _row_with(_CLINICAL.replace("pt|", ""), without=r"physio\w*|therap\w+|rehab\w*|ot|patient"),
        ),
    )
]


def settled(label: str, row: str) -> str:
    """Spells out what only the other columns explain. `row` holds every `readable` label, one to a line."""
    for short, words, needed in _BY_ROW:
        if short.search(label) and needed.match(row):
            label = short.sub(words, label)
    return label


def between(previous: str, short: str, following: str) -> str | None:
    return _BY_NEXT.get((short, following)) or _BY_PREVIOUS.get((short, previous))
