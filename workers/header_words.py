"""How people shorten column names: units, abbreviations and acronyms."""

from typing import NamedTuple


class Unit(NamedTuple):
    many: str  # follows the figure, with its space
    one: str = ""  # where it differs
    symbol: str = ""  # of a currency, which may come first instead
    kind: str = "measure"  # or "money", "share", "scale"
    after: str = ""  # a pattern that the rest of the label must hold, as the spelling has other readings
    plain: bool = True  # brackets or "in" show it to be a unit, whatever the rest of the label is


# "Lead time days" is a time in days, but "sick days" and "part time hours" are things that are counted.
_TIME = (
    r"(?:(?<!(?:part|full|on|start|end|arrival|departure|opening|closing)[ -])time|duration|age|tenure|terms?|delay"
    r"|wait|latency|period|length|experience|warranty|life|lifespan|lifetime|runtime|uptime|downtime|turnaround"
    r"|interval|timeout|elapsed|notice|maturity|stay)$|^(?:average )?(?:time (?:to|on|in|spent)|length of) .*"
)
_SIZE = "height|width|depth|elevation|altitude|diameter|thickness|wingspan|ascent"
_LENGTH = f"{_SIZE}|length|size|radius|waist|rain|rainfall|precipitation|snow|snowfall"
_DISTANCE = "distance|length|range|radius|mileage|odometer|travell?ed|driven|visibility|commute"
_AREA = "area|size|space|floor|plot|lot|land|footprint"
_MASS = "weight|mass|payload|protein|fat|sugars?|salt|fibre|fiber|carbs|carbohydrates?|sodium|caffeine|dose|dosage"
_VOLUME = "volume|capacity|fuel|water|size|displacement"
_POWER = "power|capacity|output|load|demand|peak|engine|motor"
_DATA = "size|storage|memory|ram|disk|capacity|data"
_HEAT = "temp|temperature|dew point|melting point|boiling point"

_MEASURES = {
    "%, pct, percent, per cent, percentage, perc": Unit("%", kind="share"),
    "bps": Unit(" bps", kind="share"),
    "pp, ppt, pct points, percentage points": Unit(
        " percentage points", " percentage point", kind="share", after="change|difference|diff|delta|gap", plain=False
    ),
    "years, yrs": Unit(" years", " year", after=_TIME),
    "months, mths": Unit(" months", " month", after=_TIME),
    "weeks, wks": Unit(" weeks", " week", after=_TIME),
    "days": Unit(" days", " day", after=_TIME),
    "hours, hrs": Unit(" hours", " hour", after=_TIME),
    "hr, h": Unit(" hours", " hour", after=_TIME, plain=False),
    "minutes, mins": Unit(" minutes", " minute", after=_TIME),
    "min": Unit(" minutes", " minute", after="(?:duration|time|runtime|wait|delay)$(?<!(?:on|part) time)", plain=False),
    "seconds, secs": Unit(" seconds", " second", after=_TIME),
    "sec": Unit(" seconds", " second", after=_TIME, plain=False),
    "ms, msec, milliseconds": Unit(" ms", after=_TIME, plain=False),
    "kg, kgs, kilos, kilograms": Unit(" kg"),
    "g, grams": Unit(" g", after=_MASS),
    "mg": Unit(" mg", after=_MASS),
    "lbs": Unit(" lbs", " lb"),
    "lb": Unit(" lb", after="weight|mass|payload", plain=False),
    "oz": Unit(" oz", after=_MASS),
    "tonnes": Unit(" tonnes", " tonne"),
    "tons": Unit(" tons", " ton"),
    "km, kms, kilometres, kilometers": Unit(" km", after=_DISTANCE),
    "miles": Unit(" miles", " mile", after=_DISTANCE),
    "mi": Unit(" miles", " mile", after=_DISTANCE, plain=False),
    "metres": Unit(" metres", " metre", after=f"{_LENGTH}|{_DISTANCE}"),
    "meters": Unit(" meters", " meter", after=f"{_LENGTH}|{_DISTANCE}"),
    "m": Unit(" m", after=f"(?:{_SIZE})$", plain=False),
    "cm": Unit(" cm", after=_LENGTH),
    "mm": Unit(" mm", after=f"(?!size)(?:{_LENGTH})", plain=False),
    "ft, feet": Unit(" feet", " foot", after=_LENGTH, plain=False),
    "inches": Unit(" inches", " inch"),
    "sq ft, sqft, square feet, ft²": Unit(" sq ft", after=_AREA),
    "sq m, sqm, square metres, square meters, m²": Unit(" sq m", after=_AREA),
    "m2": Unit(" sq m", after=_AREA, plain=False),
    "sq km, sqkm, km2, km²": Unit(" sq km", after=_AREA),
    "ha, hectares": Unit(" hectares", " hectare", after=_AREA),
    "acres": Unit(" acres", " acre"),
    "litres": Unit(" litres", " litre"),
    "liters": Unit(" liters", " liter"),
    "l": Unit(" L", after=_VOLUME, plain=False),
    "ml": Unit(" ml", after=_VOLUME),
    "gallons": Unit(" gallons", " gallon"),
    "m3, m³": Unit(" cubic metres", " cubic metre", after=_VOLUME, plain=False),
    "kmh, kph, kmph, km/h, km h, km per hour": Unit(" km/h"),
    "mph, miles per hour": Unit(" mph"),
    "m/s": Unit(" m/s"),
    "knots": Unit(" knots", " knot", after="speed|wind|gusts?"),
    "°c, ° c, deg c, degc, degrees c, celsius, degrees celsius": Unit("°C"),
    "°f, ° f, deg f, degf, degrees f, fahrenheit, degrees fahrenheit": Unit("°F"),
    "c": Unit("°C", after=_HEAT, plain=False),
    "f": Unit("°F", after=_HEAT, plain=False),
    "watts": Unit(" watts", " watt"),
    "kw": Unit(" kW", after=_POWER),
    "mw": Unit(" MW", after=_POWER),
    "gw": Unit(" GW", after=_POWER),
    "hp": Unit(" hp", after=_POWER),
    "kb": Unit(" KB", after=_DATA, plain=False),
    "mb": Unit(" MB", after=_DATA, plain=False),
    "gb": Unit(" GB", after=rf"(?<!market )(?:{_DATA})", plain=False),
    "tb": Unit(" TB", after=_DATA, plain=False),
    "db": Unit(" dB", after="noise|sound|loudness", plain=False),
}
_SYMBOLS = "kWh MWh GWh TWh mAh kcal kJ Hz kHz MHz GHz Mbps Gbps rpm bpm mpg psi kPa hPa mmHg ppm"
_CODES = "USD GBP EUR JPY CHF CAD AUD NZD CNY RMB INR SEK NOK DKK PLN CZK HUF HKD SGD ZAR BRL MXN KRW AED NGN"
_CURRENCIES = {code.lower(): Unit(f" {code}", kind="money") for code in _CODES.split()} | {
    spelling: Unit(many, one, symbol, "money")
    for spellings, many, one, symbol in (
        ("usd us$", " USD", "", "$"),
        ("$ dollars", " dollars", " dollar", "$"),
        ("gbp £", " GBP", "", "£"),
        ("eur € euros", " EUR", "", "€"),
        ("inr ₹", " INR", "", "₹"),
    )
    for spelling in spellings.split()
}
# A shortened scale stays short: "billion" for "bn" would be a number that the row lacks.
SCALES = {f"{scale}{s}": f" {scale}" for scale in ("thousand", "million", "billion") for s in ("", "s")}
SCALES |= {"bn": " bn", "mn": " mn"}
UNITS = {spelling: unit for spellings, unit in _MEASURES.items() for spelling in spellings.split(", ")}
UNITS |= {symbol.lower(): Unit(f" {symbol}") for symbol in _SYMBOLS.split()} | _CURRENCIES

_ABBREVIATIONS = """
abbr abbreviation, acct account, accts accounts, accum accumulated, acq acquisition, addl additional, addr address,
adj adjusted, agg aggregate, agmt agreement, alloc allocation, amt amount, amts amounts, approx approximate,
appt appointment, appts appointments, asst assistant, avail available, avg average, bal balance,
bdgt budget, bldg building, calc calculated, capt captain, categ category, chg change, chk check, chnl channel,
cmt comment, cmts comments, cnt count, cntry country, coef coefficient, coeff coefficient, ctry country,
ccy currency, cumul cumulative, cust customer, custs customers, dept department,
depts departments, depr depreciation, descr description, dest destination, dlvry delivery, dob date of birth,
dur duration, educ education, elev elevation, empl employee, equip equipment, excl excluding,
fcst forecast, fname first name, freq frequency, govt government, grp group, hdcnt headcount, hosp hospital,
hrly hourly, hrs hours, ht height, hgt height, incl including, insp inspection, intl international,
invc invoice, lang language, lname last name, lvl level, maint maintenance, mbr member, mbrs members,
mfg manufacturing, mfr manufacturer, mgmt management, mgr manager, mgrs managers, mins minutes, misc miscellaneous,
mkt market, mktg marketing, msg message, msgs messages, mtd month-to-date, mth month, mthly monthly,
mths months, natl national, nbr number, num number, orig original, pct percentage, pctl percentile, pkg package,
pkgs packages, pmt payment, pmts payments, prev previous, prj project, purch purchase, pymt payment,
qoq quarter-on-quarter, qtd quarter-to-date, qtr quarter, qtrly quarterly, qty quantity, rcpt receipt,
rcvd received, recd received, reqd required, rgn region, rmks remarks, rpt report, secs seconds,
shpmt shipment, spd speed, sqft sq ft, src source, stddev standard deviation, stdev standard deviation,
stmt statement, subtot subtotal, supv supervisor, svc service, svcs services, tkt ticket,
tkts tickets, tot total, trx transaction, txn transaction, txns transactions, univ university, usr user,
uom unit of measure, veh vehicle, vend vendor, wgt weight, whse warehouse, wk week, wkly weekly, wks weeks,
wt weight, yld yield, yoy year-on-year, yr year, yrly yearly, yrs years, ytd year-to-date
"""
ABBREVIATIONS = dict(entry.strip().split(" ", 1) for entry in _ABBREVIATIONS.split(","))
# Beside a figure these are nanometres, a time step or a strength.
TEXT_SUFFIXES = {"nm": "name", "dt": "date", "cd": "code", "desc": "description", "txt": "", "str": ""}

_ACRONYMS = """
AOV API APR APY ARPU AUM B2B B2C BMI CAC CAGR CEO CFO CLV CO2 COGS CPA CPC CPI CPM CPU CRM CSAT CTO CTR CVR DAU DSO
EAN EBIT EBITDA EPS ERP ESG ETA ETF FTE FX FY GDP GMV GPA GPS GPU GST HQ IBAN ICU ID IP IPO IRR ISBN ISIN KPI LTM
LTV MAU MOQ MPG MRR MSRP MTBF MTTR NPS NPV OEE OEM PO Q1 Q2 Q3 Q4 QA ROA ROAS ROE ROI RRP SEO SKU SLA SMS TTM UK
UPC URL USA UTC UUID VAT VIN WACC
"""
ACRONYMS = {word.lower(): word for word in f"{_ACRONYMS} {_CODES}".split()}
ACRONYMS |= {f"{word.lower()}s": f"{word}s" for word in ("FTE", "ID", "KPI", "SKU", "SLA", "URL")}
