"""Reads the times that an LMS writes for people, in their language, and guesses at none."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import datetime, timedelta, timezone

MAX_LENGTH = 100
# English, German, Dutch, French, Spanish, Portuguese, Italian and the Scandinavian languages.
MONTHS = (
    "january januari janner janvier enero janeiro gennaio",
    "february februari fevrier febrero fevereiro febbraio",
    "march marz mrz maart mrt mars marzo marco marts",
    "april avril abril aprile",
    "may mai mei mayo maio maggio maj",
    "june juni juin junio junho giugno",
    "july juli juillet julio julho luglio",
    "august augustus aout agosto augusti",
    "september septembre septiembre setembro settembre",
    "october oktober octobre octubre outubro ottobre",
    "november novembre noviembre novembro",
    "december dezember decembre diciembre dezembro dicembre desember",
)
AFTERNOON = re.compile(r"(?<![a-z])p\.? ?m(?![a-z])|下午|午後|오후")
MORNING = re.compile(r"(?<![a-z])a\.? ?m(?![a-z])(?!.*[0-9])|上午|午前|오전")  # not "am 5. Mai"
ZONE = re.compile(r"(?<=:[0-9]{2})(?:\.[0-9]+)? ?(?:z|utc|gmt|([-+])([0-9]{2}):?([0-9]{2}))$")
DAY_AND_MONTH = re.compile(r"(?<![0-9])([0-9]{1,2})([-/._])([0-9]{1,2})\2 ?[0-9]{4}")


def read_times(texts: Iterable[str]) -> dict[str, datetime | None]:
    """The times of one sheet or download. 25/10/2026 in one says what 05/10/2026 is in another."""
    distinct = set(texts)
    dates = filter(None, map(DAY_AND_MONTH.search, distinct))
    orders = {int(d[1]) > 12 for d in dates if max(int(d[1]), int(d[3])) > 12}
    day_first = orders.pop() if len(orders) == 1 else None
    return {text: read_time(text, day_first) for text in distinct}


def read_time(text: str, day_first: bool | None = None) -> datetime | None:
    """None unless it gives a date and a time of day, and can mean only one."""
    if len(text) > MAX_LENGTH:
        return None
    text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    text = unicodedata.normalize("NFC", text).strip()
    zone = ZONE.search(text)
    text = text[: zone.start()] if zone else text
    numbers = re.findall("[0-9]+", text)
    try:
        date, clock = _date(text, numbers, day_first)
        time = datetime(*date, *_clock(text, clock))
        return time.replace(tzinfo=_zone(zone)) if zone else time
    except (ValueError, OverflowError):
        return None


def _date(
    text: str, numbers: list[str], day_first: bool | None
) -> tuple[tuple[int, int, int], list[str]]:
    """Also returns the numbers that follow the date."""
    if month := _named_month(text):
        day, year = sorted(numbers[:2], key=len)
        rest = numbers[2:]
    else:
        first, second, third, *rest = numbers
        if len(first) == 4:
            year, month, day = first, int(second), third
        else:
            # Whoever writes dots puts the day first.
            if first == second or re.search(r"[0-9]\. ?[0-9]+\. ?[0-9]{4}", text):
                day_first = True
            if day_first is None:
                raise ValueError("The day and the month could be either way round.")
            day, other = (first, second) if day_first else (second, first)
            year, month = third, int(other)
    if len(year) != 4:
        raise ValueError("The year could be any of the numbers.")
    return (int(year), month, int(day)), rest


def _named_month(text: str) -> int:
    """0 for none. The last one counts, since "mar." is also a weekday."""
    for word in reversed(re.findall("[a-z]{3,}", text)):
        months = [n for n, names in enumerate(MONTHS, 1) if f" {word}" in f" {names}"]
        if len(months) == 1:
            return months[0]
    return 0


def _clock(text: str, numbers: list[str]) -> tuple[int, int, int]:
    if len(numbers) == 1 and len(numbers[0]) in (3, 4):  # a file's name cannot hold a colon
        numbers = [numbers[0][:-2], numbers[0][-2:]]
    hour, minute, second = map(int, numbers if len(numbers) == 3 else [*numbers, "0"])
    if hour <= 12 and (AFTERNOON.search(text) or MORNING.search(text)):
        hour = hour % 12 + 12 * bool(AFTERNOON.search(text))
    return hour, minute, second


def _zone(match: re.Match[str]) -> timezone:
    offset = timedelta(hours=int(match[2] or 0), minutes=int(match[3] or 0))
    return timezone(-offset if match[1] == "-" else offset)
