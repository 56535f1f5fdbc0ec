"""The numbers and bars on the screen, such as a score, a timer or the boss's health."""

import re
from collections import Counter, defaultdict

from autograder.breakout.extensions._arcade.things import Thing, When

NUMBER = re.compile(r"([^\W\d]*)\W*?(\d{1,12}(?:,\d{3})*(?:\.\d+)?)")

Series = list[tuple[When, float]]  # each new value


class Readouts:
    def __init__(self) -> None:
        # One label may hold several numbers, each known by the word before it.
        self.numbers: defaultdict[tuple[Thing, str, int], Series] = defaultdict(list)
        self.bars: defaultdict[Thing, Series] = defaultdict(list)

    def read_label(self, label: Thing, now: When) -> None:
        words: Counter[str] = Counter()
        for word, digits in NUMBER.findall(label.look.detail[0]):
            words[word] += 1
            series, value = self.numbers[label, word, words[word]], float(digits.replace(",", ""))
            if not series or series[-1][1] != value:
                series.append((now, value))

    def note_resize(self, bar: Thing, old_area: float, now: When) -> None:
        series = self.bars[bar]
        if not series:
            series.append((bar.born, old_area))
        series.append((now, bar.area))


def value_at(series: Series, ms: float) -> float:
    return next((value for when, value in reversed(series) if when.ms <= ms), series[0][1])
