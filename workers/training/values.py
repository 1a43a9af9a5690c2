"""Drawing values from the corpus's patterns, which corpus/README.md describes."""

import calendar
import datetime
import string
from collections.abc import Callable
from functools import cache
from random import Random

import regex
from faker import Faker

_SLOT = regex.compile(r"<([^<>]+)>")
_RANGE = regex.compile(r"(-?[\d,.]+)-(-?[\d,.]+)")
_BAR = regex.compile(r"\|(?![^<]*>)")
_LIST = regex.compile(r"<(?P<kind>list|many):(?P<items>.*)>")
_LIST_SIZES = {"list": (2, 2, 3), "many": (4, 5, 6, 7, 8)}
_LOCALES = ("en_US", "en_GB", "en_IE", "en_IN", "en_NZ", "de_DE", "fr_FR", "es_ES", "sv_SE", "pl_PL")
_DATES = ("{d.day} {d:%B %Y}", "{d.day} {d:%B %Y}", "{d:%B} {d.day}, {d.year}", "{d:%Y-%m-%d}", "{d:%d/%m/%Y}")


@cache
def _faker(locale: str) -> Faker:
    return Faker(locale)


class Values:
    """The values of one document."""

    def __init__(self, random: Random) -> None:
        self._random = random
        currency = random.choice("$$£€")
        truths = random.choice((("yes", "no"), ("Y", "N"), ("true", "false")))
        self._kinds: dict[str, Callable[[], object]] = {
            "A": lambda: random.choice(string.ascii_uppercase),
            "bool": lambda: random.choice(truths),
            "brand": lambda: self._fake(english=True).last_name()[:4] + random.choice(("ia", "ex", "on", "io", "ara")),
            "change": lambda: f"{random.choice((-1, 1)) * random.uniform(0.1, 19):.1f}",
            "city": lambda: self._fake().city(),
            "colour": lambda: self._fake(english=True).safe_color_name(),
            "company": lambda: f"{self._fake().last_name()} {random.choice(('Group', 'Ltd', 'Partners', 'Holdings'))}",
            "country": lambda: self._fake(english=True).country().split(" (")[0],
            "cur": lambda: currency,
            "date": self._date,
            "job": lambda: self._fake(english=True).job().split(",")[0].split("/")[0].lower(),
            "month": lambda: random.choice(calendar.month_name[1:]),
            "person": lambda: f"{self._fake().first_name()} {self._fake().last_name()}",
            "street": lambda: f"{self._fake(english=True).last_name()} {random.choice(('Road', 'Street', 'Avenue'))}",
            "surname": lambda: self._fake().last_name(),
            "time": lambda: f"{random.randrange(24):02}:{random.randrange(60):02}",
            "weekday": lambda: random.choice(calendar.day_name[:]),
            "year": lambda: random.randint(1975, 2028),
        }

    def draw(self, patterns: str) -> list[str]:
        """One value, or the items of a list."""
        pattern = self._random.choice(_BAR.split(patterns))
        if found := _LIST.fullmatch(pattern):
            items = [item.strip() for item in found["items"].split(",")]
            return self._random.sample(items, min(len(items), self._random.choice(_LIST_SIZES[found["kind"]])))
        return [_SLOT.sub(lambda slot: self._fill(slot[1]), pattern)]

    def _fill(self, slot: str) -> str:
        bounds = _RANGE.fullmatch(slot)
        if not bounds:
            return str(self._kinds[slot]())
        low, high = (float(bound.replace(",", "")) for bound in bounds.groups())
        decimals = len(bounds[2].partition(".")[2])
        return f"{self._random.uniform(low, high):z{',' if ',' in slot else ''}.{decimals}f}"

    def _fake(self, english: bool = False) -> Faker:
        faker = _faker("en_US" if english else self._random.choice(_LOCALES))
        faker.seed_instance(self._random.getrandbits(32))
        return faker

    def _date(self) -> str:
        day = datetime.date(2019, 1, 1) + datetime.timedelta(days=self._random.randrange(3650))
        return self._random.choice(_DATES).format(d=day)
