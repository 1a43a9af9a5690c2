"""The dates, times and durations of a format code. Months and days have their English names."""

import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Decimal

DATE_CODE = re.compile(r"y+|m+|d+|h+|s+|am/pm|a/p|\[(?:h+|m+|s+)\]")

_PART_OF_SECOND = re.compile(r"[s\[][.,]0+")
_DIGIT_PLACE = re.compile(r"[0#?]")  # beside a date's code, as in `0.00 USD` without quotes around the letters
_SECONDS = {"h": 3_600, "m": 60, "s": 1}
_NAMES = {"mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A"}


def date_text(serial: Decimal, tokens: list[str], epoch: datetime) -> str:
    if serial < 0 or _DIGIT_PLACE.search(_PART_OF_SECOND.sub("", "".join(token[0] for token in tokens))):
        raise ValueError(serial)
    seconds, part = divmod((serial * 86_400).quantize(Decimal(1).scaleb(-tokens.count("0")), ROUND_HALF_UP), 1)
    days, time = divmod(int(seconds), 86_400)
    days += epoch.year < 1904 and 0 < days < 60  # Excel counts a 29 February 1900
    moment = epoch + timedelta(days, time)
    decimals = iter(f"{part:f}"[2:])
    hour = (moment.hour - 1) % 12 + 1 if {"am/pm", "a/p"} & {*tokens} else moment.hour
    numbers = {"y": moment.year % 100, "m": moment.month, "d": moment.day, "h": hour, "s": moment.second}

    def shown(at: int, token: str) -> str:
        if not DATE_CODE.fullmatch(token):
            return next(decimals) if token == "0" else token.removeprefix('"')
        if token[0] == "[":
            return str(int(seconds) // _SECONDS[token[1]]).zfill(len(token) - 2)
        if token[0] == "a":
            return token.upper().split("/")[moment.hour >= 12]
        if token[0] == "y":
            return str(moment.year) if len(token) > 2 else f"{numbers['y']:02}"
        if name := _NAMES.get(token[:4]):
            return moment.strftime(name)[: 1 if token == "mmmmm" else None]
        minutes = token[0] == "m" and (_unit(tokens[:at][::-1]) == "h" or _unit(tokens[at + 1 :]) == "s")
        return str(moment.minute if minutes else numbers[token[0]]).zfill(min(2, len(token)))

    return "".join(shown(at, token) for at, token in enumerate(tokens))


def _unit(tokens: list[str]) -> str:
    """The letter of the first code among these. It is what tells minutes from months."""
    return next(filter(DATE_CODE.fullmatch, tokens), "").lstrip("[")[:1]
