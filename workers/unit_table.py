"""The units that headers name, and how each is written after a figure."""

from typing import NamedTuple

from keywright.shared.label_spellings import CURRENCY_CODES


class Unit(NamedTuple):
    many: str  # follows the figure, with its space
    one: str = ""  # where it differs
    symbol: str = ""  # of a currency, which may come first instead
    kind: str = "measure"  # or "money", "share", "scale", "ratio"
    after: str = ""  # a pattern that the rest of the label must hold, as the spelling has other readings
    plain: bool = True  # brackets or "in" show it to be a unit, whatever the rest of the label is


# "Lead time days" is a time in days, but "sick days" and "part time hours" are things that are counted.
_TIME = (
    r"(?:(?<!(?:part|full|on|start|end|arrival|departure|opening|closing)[ -])time|duration|age|tenure|terms?|delay"
    r"|wait|latency|period|length|experience|warranty|life|lifespan|lifetime|runtime|uptime|downtime|turnaround"
    r"|interval|timeout|elapsed|notice|maturity|stay|runway|lag|wear|sleep)(?: change)?$"
    r"|^(?:average )?(?:time (?:to|on|in|spent)|length of) .*"
)
# Only before a plural: "usage mo" is for each month.
_SPENT = rf"{_TIME}|(?:use|usage|holdover|outage|overrun|layover|dwell|commute|variance|deviation|mttr|mtbf|aht)$"
_BRIEF = rf"{_TIME}|latency|duration|exposure|drift|jitter|offset|ping|response|rtt|ttfb|p[59]\d"
_MINUTES = (  # "min" is also a minimum
    "(?:duration|time|runtime|downtime|wait|delay|crossing|journey|commute|response|sleep|exercise|dwell|turnaround"
    "|mttr|aht)$(?<!(?:on|part)[ -]time)"
)
_SIZE = "height|width|depth|elevation|altitude|diameter|thickness|wingspan|ascent|descent|snowline|draught|radius"
_IN_METRES = "length|distance|elevation gain|jump|throw|terminus|visibility|(?:water|sea|river|tide) level"
_LENGTH = f"{_SIZE}|length|size|waist|rain|rainfall|precipitation|snow|snowfall"
_DISTANCE = "distance|length|range|radius|mileage|odometer|travell?ed|driven|visibility|commute"
_AREA = "area|size|space|floor|plot|lot|land|footprint"
_MASS = "weight|mass|payload|protein|fat|sugars?|salt|fibre|fiber|carbs|carbohydrates?|sodium|caffeine|dose|dosage"
_VOLUME = "volume|capacity|fuel|water|size|displacement"
_POWER = "power|capacity|output|load|demand|peak|engine|motor"
_DATA = "size|storage|mem|memory|ram|disk|capacity|data"
_HEAT = "temp|temperature|dew point|melting point|boiling point"

_MEASURES = {
    "%, pct, percent, per cent, percentage, perc": Unit("%", kind="share"),
    "bps": Unit(" bps", kind="share"),
    "pp, ppt, pct points, percentage points": Unit(
        " percentage points",
        " percentage point",
        kind="share",
        after="change|difference|diff|delta|gap|swing|versus",
        plain=False,
    ),
    "pts": Unit(" points", " point", after="(?:score|rating|nps)(?: change| difference)?$", plain=False),
    "years, yrs": Unit(" years", " year", after=_TIME),
    "months, mths": Unit(" months", " month", after=_TIME),
    "weeks, wks": Unit(" weeks", " week", after=_TIME),
    "days": Unit(" days", " day", after=rf"{_TIME}|(?:variance|deviation|overrun|dwell|dso|dpo|los)$"),
    "hours, hrs": Unit(" hours", " hour", after=_SPENT),
    "hr, h": Unit(" hours", " hour", after=_TIME, plain=False),
    "mo, mos": Unit(" months", " month", after=_TIME, plain=False),
    "minutes, mins": Unit(" minutes", " minute", after=_SPENT),
    "min": Unit(" minutes", " minute", after=_MINUTES, plain=False),
    "seconds, secs": Unit(" seconds", " second", after=_SPENT),
    "sec": Unit(" seconds", " second", after=_BRIEF),
    "s": Unit(" seconds", " second", after="(?:duration|time|latency|timeout|elapsed)$", plain=False),
    "ms": Unit(" ms", after=_BRIEF, plain=False),
    "msec, millis, milliseconds": Unit(" ms"),
    "kg, kgs, kilos, kilograms": Unit(" kg"),
    "g, grams": Unit(" g", after=_MASS),
    "mg": Unit(" mg", after=_MASS),
    "lbs": Unit(" lbs", " lb"),
    "lb": Unit(" lb", after="weight|mass|payload", plain=False),
    "oz": Unit(" oz", after=_MASS),
    "tonnes": Unit(" tonnes", " tonne"),
    "t": Unit(" tonnes", " tonne", after="(?:weight|mass|payload|cargo|waste|emissions)$", plain=False),
    "tons": Unit(" tons", " ton"),
    "km, kms, kilometres, kilometers": Unit(" km", after=_DISTANCE),
    "miles": Unit(" miles", " mile", after=_DISTANCE),
    "mi": Unit(" miles", " mile", after=_DISTANCE, plain=False),
    "metres": Unit(" metres", " metre", after=f"{_LENGTH}|{_DISTANCE}"),
    "meters": Unit(" meters", " meter", after=f"{_LENGTH}|{_DISTANCE}"),
    "m": Unit(" m", after=f"(?:{_SIZE}|{_IN_METRES})(?: change)?$", plain=False),
    "mwe, m w.e": Unit(" metres water equivalent", after="balance|ablation|accumulation", plain=False),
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
    "m/s": Unit(" m/s", kind="ratio"),
    "m s, mps": Unit(" m/s", kind="ratio", after="speed|velocity|wind|gusts?", plain=False),
    "knots": Unit(" knots", " knot", after="speed|wind|gusts?"),
    "°c, ° c, deg c, degc, degrees c, celsius, degrees celsius": Unit("°C"),
    "°f, ° f, deg f, degf, degrees f, fahrenheit, degrees fahrenheit": Unit("°F"),
    "c": Unit("°C", after=_HEAT, plain=False),
    "f": Unit("°F", after=_HEAT, plain=False),
    "w": Unit(" W", after="(?:power|wattage|output|draw|consumption)$", plain=False),
    "v": Unit(" V", after="voltage$", plain=False),
    "a": Unit(" A", after="current$", plain=False),
    "volts": Unit(" volts", " volt"),
    "amps": Unit(" amps", " amp", after="current"),
    "bar": Unit(" bar", after="pressure"),
    "nm": Unit(" nm", after="wavelength", plain=False),
    "bytes": Unit(" bytes", " byte", after=_DATA),
    "mm hg": Unit(" mmHg"),
    "arcsec": Unit(" arcseconds", " arcsecond"),
    "tco2e, t co2e": Unit(" tCO2e"),
    "kgco2e, kg co2e": Unit(" kg CO2e"),
    "mg dl, mgdl": Unit(" mg/dL", kind="ratio"),
    "mg l, mgl": Unit(" mg/L", kind="ratio"),
    "g dl": Unit(" g/dL", kind="ratio"),
    "mmol l": Unit(" mmol/L", kind="ratio"),
    "g km": Unit(" g/km", kind="ratio"),
    "ug m3, ugm3": Unit(" µg per cubic metre", kind="ratio"),
    "kg m3": Unit(" kg per cubic metre", kind="ratio"),
    "kwh m2": Unit(" kWh per sq m", kind="ratio"),
    "kg ha": Unit(" kg per hectare", kind="ratio"),
    "t ha": Unit(" tonnes per hectare", " tonne per hectare", kind="ratio"),
    "umol l, µmol l": Unit(" µmol/L", kind="ratio"),
    "nmol l": Unit(" nmol/L", kind="ratio"),
    "ng ml": Unit(" ng/mL", kind="ratio"),
    "ug l, µg l": Unit(" µg/L", kind="ratio"),
    "mg kg": Unit(" mg/kg", kind="ratio"),
    "kg m2": Unit(" kg per sq m", kind="ratio"),
    "w m2": Unit(" W per sq m", kind="ratio"),
    "m3 s, m3s, cumecs": Unit(" cubic metres per second", " cubic metre per second", kind="ratio"),
    "cbm": Unit(" cubic metres", " cubic metre", after=_VOLUME),
    "cu ft, cuft, cubic feet": Unit(" cubic feet", " cubic foot"),
    "sq mi, sqmi, square miles": Unit(" square miles", " square mile", after=_AREA),
    "nmi, nautical miles": Unit(" nautical miles", " nautical mile", after=_DISTANCE),
    "kts": Unit(" knots", " knot", after="speed|wind|gusts?", plain=False),
    "msv": Unit(" mSv", after="dose|exposure"),
    "usv, µsv, μsv": Unit(" µSv", after="dose|exposure"),
    "mcg": Unit(" mcg", after=_MASS),
    "kv": Unit(" kV", after="voltage"),
    "dba": Unit(" dBA", after="noise|sound|loudness", plain=False),
    "ntu": Unit(" NTU", after="turbidity"),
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
_SYMBOLS = "kWh MWh GWh TWh mAh kcal kJ Hz kHz MHz GHz Mbps Gbps rpm bpm mpg psi kPa hPa mmHg ppm ppb MPa kVA GiB MiB"
_SYMBOLS += " TEU kWp MWp MVA MMBtu TiB"
# Kept as written, since the "p" may be pence or "per".
_PRICE_UNITS = "p/kg p/kWh p/litre p/therm p/mile c/kg c/kWh c/lb"
_CURRENCIES = {code.lower(): Unit(f" {code}", kind="money") for code in CURRENCY_CODES.split()} | {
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
# Where `readable` left a scale short, "billion" for "bn" would be a number that the row lacks.
SCALES = {f"{scale}{s}": f" {scale}" for scale in ("thousand", "million", "billion") for s in ("", "s")}
SCALES |= {"bn": " bn", "mn": " mn"}
UNITS = {spelling: unit for spellings, unit in _MEASURES.items() for spelling in spellings.split(", ")}
UNITS |= {symbol.lower(): Unit(f" {symbol}") for symbol in _SYMBOLS.split()} | _CURRENCIES
UNITS |= {symbol.lower(): Unit(f" {symbol}", kind="ratio") for symbol in _PRICE_UNITS.split()}

# In brackets and in just these letters, each has one reading.
_CASED = """
ms µs μs ns mm µm μm mL dL µg μg ug mcg mmol µmol mol mEq IU CFU ng kt mW mWh Wh Ah kV mV mA kN Nm Pa GPa mbar
dB dBA dBm MJ GJ BTU cc lux NTU FTE FTEs fps px kbps Mb Gb MB KB kB lb
Sv Gy mGy Bq kBq MBq nmol pmol µL μL pg fL TJ PJ kVAr kNm ksi inHg dBi ktCO2e MtCO2e ktoe Mtoe boe Mcf MMcf DWT cwt
"""
BRACKETED = {symbol: Unit(f" {symbol}") for symbol in _CASED.split()} | {
    symbol: Unit(f" {many}", f" {one}")
    for symbols, many, one in (
        ("t", "tonnes", "tonne"),
        ("Mt", "megatonnes", "megatonne"),
        ("s", "seconds", "second"),
        ("h hr", "hours", "hour"),
        ("yr", "years", "year"),
        ("mo", "months", "month"),
        ("mi", "miles", "mile"),
        ("ft feet", "feet", "foot"),
        ("L", "litres", "litre"),
        ("gal", "gallons", "gallon"),
        ("bu", "bushels", "bushel"),
        ("bbl", "barrels", "barrel"),
        ("m2", "sq m", "sq m"),
        ("m3 m³", "cubic metres", "cubic metre"),
        ("deg degrees °", "degrees", "degree"),
        ("points", "points", "point"),
        ("units", "units", "unit"),
    )
    for symbol in symbols.split()
}
BRACKETED |= {"cents": Unit(" cents", " cent", kind="money"), "pence": Unit(" pence", " penny", kind="money")}
BRACKETED |= {
    "in": UNITS["inches"]._replace(after=_LENGTH, plain=False),
    "d": UNITS["days"]._replace(plain=False),
    "y": UNITS["years"]._replace(plain=False),
}

_DIVISORS = """
l L, dl dL, ml mL, 100ml 100 mL, 100g 100 g, 100km 100 km, kg kg, g g, lb lb, km km, mol mol, kwh kWh, mwh MWh,
m2 sq m, m² sq m, sqm sq m, sqft sq ft, m3 cubic metre, m³ cubic metre, s second, sec second, min minute, h hour,
hr hour, d day, wk week, mo month, yr year, y year, ha hectare, t tonne, bu bushel, bbl barrel, gal gallon
"""
DIVISORS = dict(entry.strip().split(" ", 1) for entry in _DIVISORS.split(","))

_QUANTITIES = {
    "power": "kW MW GW hp watts",
    "energy": "kWh MWh GWh TWh",
    "weight": "kg lbs tonnes tons",
    "distance": "km miles",
    "speed": "km/h mph knots",
    "temperature": "°C °F",
    "pressure": "psi kPa hPa",
    "time": "ms seconds",
    "volume": "litres liters gallons",
    "area": "acres hectares",
}
QUANTITIES = {unit: quantity for quantity, units in _QUANTITIES.items() for unit in units.split()}
