"""The numbers and bars on the screen, such as a score, a timer or the boss's health."""

import re
from collections import Counter, defaultdict

from autograder.breakout.extensions._arcade.measures import When, area_of
from autograder.watch.tracks import Track

NUMBER = re.compile(r"([^\W\d]*)\W*?(\d{1,12}(?:,\d{3})*(?:\.\d+)?)")

Series = list[tuple[When, float]]  # each new value


class Readouts:
    def __init__(self) -> None:
        # One label may hold several numbers, each known by the word before it.
        self.numbers: defaultdict[tuple[Track, str, int], Series] = defaultdict(list)
        self.bars: defaultdict[Track, Series] = defaultdict(list)
        self._firsts: dict[Track, Track] = {}  # for each that has taken the place of another

    def hand_over(self, old: Track, new: Track) -> None:
        self._firsts[new] = self._firsts.get(old, old)

    def read_label(self, label: Track, now: When) -> None:
        words: Counter[str] = Counter()
        first = self._firsts.get(label, label)
        for word, digits in NUMBER.findall(label.look.detail[0]):
            words[word] += 1
            series, value = self.numbers[first, word, words[word]], float(digits.replace(",", ""))
            if not series or series[-1][1] != value:
                series.append((now, value))

    def note_resize(self, bar: Track, born: When, old_area: float, now: When) -> None:
        series = self.bars[self._firsts.get(bar, bar)]
        if not series:
            series.append((born, old_area))
        series.append((now, area_of(bar)))


def value_at(series: Series, ms: float) -> float:
    return next((value for when, value in reversed(series) if when.ms <= ms), series[0][1])
