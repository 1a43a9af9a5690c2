"""The shortened words of a header, spelled out. One with two readings needs neighbours that settle it."""

import regex

from keywright.shared.label_spellings import SPELLINGS
from keywright.workers.header_neighbours import between

_ENTRIES = """
abbr abbreviation, acct account, acctg accounting, acctng accounting, accts accounts, accum accumulated,
acq acquisition, actl actual, actv active, addl additional, addr address, adj adjusted, adjmt adjustment, agg aggregate,
agmt agreement, alloc allocation, amort amortization, amt amount, amts amounts, annl annual, approx approximate,
apprvd approved, appt appointment, appts appointments, arrv arrival, asst assistant, attnd attendance, avail available,
avg average, avgs averages, bal balance, bdgt budget, bdrms bedrooms, birthdate birth date, bkg booking, bkgs bookings,
bldg building, bldgs buildings, brkdwn breakdown, calc calculated, capt captain, categ category, ccy currency,
chg change, chk check, chnl channel, chol cholesterol, clm claim, clms claims, cmdty commodity, cmpny company,
cmt comment, cmts comments, cnt count, cntry country, cnty county, coef coefficient, coeff coefficient,
contribs contributions, cpty counterparty, ctgy category, ctns cartons, ctry country, cumul cumulative, cust customer,
custs customers, cvg coverage, dbl double, depr depreciation, deprec depreciation, dept department, depts departments,
descr description, dest destination, dflt default, disch discharge, dlvd delivered, dlvry delivery, dmg damage,
dob date of birth, dscnt discount, dur duration, dvsn division, educ education, elev elevation, empl employee,
empls employees, emps employees, enrl enrollment, enrlmt enrollment, eqpt equipment, equip equipment, evt event,
evts events, exch exchange, excl excluding, fcst forecast, firstname first name, fname first name, freq frequency,
frgt freight, fwd forward, govt government, grp group, hdcnt headcount, hdct headcount, hgt height, hhld household,
hhlds households, hosp hospital, hrly hourly, hrs hours, hshld household, ht height, hwy highway, img image,
imgs images, incl including, insp inspection, intl international, invc invoice, invty inventory, jrnl journal,
lang language, lastname last name, lbl label, lgth length, liab liability, liabs liabilities, lname last name,
locn location, lvl level, maint maintenance, max maximum, mbr member, mbrs members, mdns maidens, mdse merchandise,
mfg manufacturing, mfr manufacturer, mgmt management, mgr manager, mgrs managers, mins minutes, misc miscellaneous,
mkt market, mktg marketing, mkts markets, mnth month, mrkt market, msg message, msgs messages, mtd month-to-date,
mtge mortgage, mth month, mthly monthly, mths months, natl national, nbr number, notl notional, ntwk network,
num number, oppty opportunity, opptys opportunities, orig original, ovhd overhead, pcnt percentage, pct percentage,
pctile percentile, pctl percentile, pkg package, pkgs packages, pmt payment, pmts payments, popn population,
prcnt percentage, prcp precipitation, precip precipitation, prev previous, prj project, purch purchase, pwr power,
pymt payment, pymts payments, qoq quarter-on-quarter, qtd quarter-to-date, qtr quarter, qtrly quarterly, qtrs quarters,
qty quantity, qtys quantities, rcpt receipt, rcpts receipts, rcvd received, recd received, recvd received,
reimb reimbursement, reqd required, rgn region, rmks remarks, rpt report, rqst request, rqsts requests, rslt result,
rsn reason, schl school, secs seconds, sess session, shpd shipped, shpmt shipment, shpmts shipments, shrs shares,
spd speed, sqft sq ft, sqkm sq km, sqm sq m, src source, srvc service, srvr server, stddev standard deviation,
stdev standard deviation, stmt statement, stn station, subj subject, subtot subtotal, supv supervisor, svc service,
svcs services, tgt target, thru through, tkt ticket, tkts tickets, tmpl template, tot total, trx transaction,
trxn transaction, txn transaction, txns transactions, unemp unemployment, univ university, unsubs unsubscribes,
uom unit of measure, usr user, veh vehicle, vehs vehicles, vend vendor, voy voyage, vs versus, wgt weight,
wgtd weighted, whse warehouse, whsl wholesale, wk week, wkday weekday, wkly weekly, wknd weekend, wks weeks, wkt wicket,
wkts wickets, wrk work, wt weight, xfer transfer, xfers transfers, yds yards, yld yield, yoy year-on-year, yr year,
yrly yearly, yrs years, ytd year-to-date, zipcode zip code
"""
_ABBREVIATIONS = dict(entry.strip().split(" ", 1) for entry in _ENTRIES.split(","))
# Beside a figure these are nanometres, a time step or a strength.
_TEXT_SUFFIXES = {"nm": "name", "dt": "date", "cd": "code", "desc": "description", "txt": "", "str": ""}
_TEXT_SUFFIXES |= dict.fromkeys(("ts", "tm", "dttm", "tstamp"), "time")
_OTHER_SENSE = regex.compile(
    r"(?i)(?<=\b(?:cost|profit|call|data) )ctr|(?<=\b(?:svc|service|fuel|late|bank) )chg|(?<=\bvo2 )max"
    r"|(?<=\b(?:bond|credit) )spd|(?<=\b(?:price|total|amount) )ht|adj(?= (?:amt|amount|code|reason))"
    r"|apr(?= (?:\d|sales|revenue))|ht(?= (?:score|goals|result))"
    r"|(?<=\b(?:hiv|tb|diabetes|obesity|smoking|disease) )prev|prev(?= (?:rate|per)\b)"
)
_PLURAL = r"(?:\p{L}+[^\Wsui]s|children|people|staff)"
_SERIAL = (
    "order|inv|invoice|serial|account|acct|phone|part|batch|ticket|room|policy|ref|reference|asset|vendor|customer|cust"
    "|employee|emp|contract|permit|case|claim|flight|item|lot|model|po|receipt|tracking|licen[cs]e|registration|voyage"
    "|voy|ord|cert|badge|booking|container|shipment|job|loan|member|sample|seat|store"
)
_CHANGE = r"(?:change|chg|growth|delta|pct|%)"
_SPAN = (  # "3d" and "1h" are seldom times, and "6m" may be anything
    r"(?:(?P<n>[157]|1[045]|2[18]|[369]0|45|56|1[28]0|365)(?P<unit>d)|(?P<n>[468]|12|24|48|72)(?P<unit>h)"
    r"|(?P<n>\d\d?)(?P<unit>y|yrs?|mo|wks?|hrs?|w(?= (?:change|chg|return|high|low|avg|average)\b)))"
)
_SPAN_UNITS = {"d": "day", "h": "hour", "w": "week", "m": "month", "y": "year"}
_LEADS = "within|last|past|next|first|after|before|over|under|at|in|per|than|for|of|to|open|aged?"
_PHRASES = [
    (regex.compile(rf"(?i)(?<![\w'’&/.-])(?:{pattern})(?![\w'’&/-])"), words)
    for pattern, words in (
        (r"(\p{L}{3,}) \1(?= )", r"\1"),  # from nested keys: "customer customer id"
        (
            r"(?<=^(?:(?:total|tot|avg|average|max) )?)(?:(?:num|nbr|no|n|cnt|count|#)\.? of|num|nbr|#)(?= \p{L})",
            "number of",
        ),
        (rf"(?<=^(?:(?:total|tot|avg|average|max) )?)(?:n|nb|cnt|count|no\.)(?= {_PLURAL}\b)", "number of"),
        (rf"^(?!sales)({_PLURAL}) (?:cnt|count|#)$", r"number of \1"),
        (rf"^(?!series)((?:\p{{L}}+ )?{_PLURAL}) \((?:no\.|(?-i:n)|#|count|number)\)$", r"number of \1"),
        (rf"(?<=\b(?:{_SERIAL}) )(?:no|#)$|(?<=\p{{L}}{{2}}[^\Ws] )no\.$", "number"),
        (r"^min\.?(?= (?!per\b|to\b|of\b|in\b|on\b|max\b|late\b|spent\b|\w+[^\We]ed\b)\p{L})", "minimum"),
        (r"^(?!vo2|min\b)(\p{L}+(?: \p{L}+)?) (max|mean|median)$", r"\2 \1"),
        (rf"mom(?= {_CHANGE})|(?<={_CHANGE} )mom|(?-i:MoM)|m/m", "month-on-month"),
        (rf"wow(?= {_CHANGE})|(?<={_CHANGE} |{_PLURAL} )wow|(?-i:WoW)", "week-on-week"),
        (r"^fy$", "fiscal year"),
        (r"^pnl$", "P&L"),
        (r"f[ /]up|f/u(?= (?:date|visits?|appt)\b)", "follow-up"),
        (r"std\.? dev", "standard deviation"),
        (r"(?<=\b(?:min|minimum|max|avg|mean|air|water|body|oil|room|ambient|surface) )temp$", "temperature"),
        (r"(?<=\b(?:net|gross|total|tot|annual|monthly) )rev$", "revenue"),
        (r"^err$", "error"),
        (r"(?<=\p{L} )(?<!\b(?:match|game|main|head|assistant|asst|video) )ref\.?$", "reference"),
        (r"^sum(?: of)?(?= (?!insured|assured)\p{L}+s$)", "total"),
        (r"w/o(?= )", "without"),
        (r"w/(?= )", "with"),
        (
            r"(no|walk|check|opt|sign|follow|drop) (shows?|ins?|outs?|ups?|offs?)(?=$| (?:rate|count|date|time)\b)",
            r"\1-\2",
        ),
        (r"on time(?= (?:rate|delivery|performance)\b)", "on-time"),
    )
]
_CAPITALS = [
    (regex.compile(rf"\b(?:{pattern})\b"), word)
    for pattern, word in (
        (r"(?<=\bemploye[er] )ni|ni(?= (?:number|contributions?)\b)", "NI"),
        (r"arr(?! (?:time|date|delay|airport|city|station|port)\b)", "ARR"),
        (r"ph(?! (?:no|number)\b)", "pH"),
        (r"hr(?= (?:manager|department|contact|cases?)\b)", "HR"),
        (r"^us(?= \w)", "US"),
        (r"^it(?= (?:load|spend|budget|costs?|tickets|staff)\b)", "IT"),
        (r"^e(?=\.? coli)", "E"),
        (r"(?<=\b(?:vitamin|hepatitis) )[a-ek]\d*|fy\d+|q\d+", ""),
    )
]
_SPAN_AFTER_LEAD = regex.compile(rf"(?i)(?<=\b(?:{_LEADS}) ){_SPAN}$")
_SPAN_FIRST = regex.compile(rf"(?i)(?<![\w.,/-]){_SPAN}(?= \p{{L}})")
_SPAN_LAST = regex.compile(rf"(?i)(?P<rest>\p{{L}}[\p{{L}} ]*) {_SPAN}")
_WORD = regex.compile(r"(?<![\w'’&/])(\w+)(?:\.(?= |$))?(?![\w'’&/])")


def spelled_out(label: str, text: bool = False) -> str:
    """`text` says that the values are no bare numbers."""
    stem, _, last = label.rpartition(" ")
    if text and stem and last.lower() in _TEXT_SUFFIXES:
        label = f"{stem} {_TEXT_SUFFIXES[last.lower()]}".strip()
    for pattern, words in _PHRASES:
        label = pattern.sub(words, label)
    return with_capitals(_WORD.sub(_expansion, _with_spans(label)))


def with_capitals(label: str) -> str:
    """Only the case changes."""
    for pattern, word in _CAPITALS:
        label = pattern.sub(word or (lambda found: found[0].upper()), label)
    return _WORD.sub(_capitals, label)


def _capitals(word: regex.Match[str]) -> str:
    if _OTHER_SENSE.match(word.string, word.start()) or word[1] == "Apr":
        return word[0]
    return SPELLINGS.get(word[1].lower(), word[1]) + word[0].removeprefix(word[1])


def _expansion(word: regex.Match[str]) -> str:
    if _OTHER_SENSE.match(word.string, word.start()):
        return word[0]
    short = word[1].lower()
    previous = _in_full(word.string[: word.start()].rstrip().rpartition(" ")[2])
    following = _in_full(word.string[word.end() :].lstrip().partition(" ")[0])
    return between(previous, short, following) or _ABBREVIATIONS.get(short, word[0])


def _in_full(word: str) -> str:
    word = word.lower().rstrip(".")
    return _ABBREVIATIONS.get(word, word)


def _with_spans(label: str) -> str:
    """The times in "within 4h", "7d strength" and "return 1y"."""

    def span(found: regex.Match[str], gap: str = "-") -> str:
        return found["n"] + gap + _SPAN_UNITS[found["unit"][0].lower()]

    label = _SPAN_AFTER_LEAD.sub(lambda found: span(found, " ") + "s" * (found["n"] != "1"), label)
    if last := _SPAN_LAST.fullmatch(label):
        return f"{span(last)} {last['rest']}"
    return _SPAN_FIRST.sub(span, label)
