"""Counts how often a rule was kept and broken. In a busy game, one odd sight proves nothing."""

from collections import Counter, defaultdict

from autograder.checking.verdict import Verdict

ENOUGH = 3


class Tally:
    def __init__(self) -> None:
        self.kept: Counter[str] = Counter()
        self._broken: defaultdict[str, list[Verdict]] = defaultdict(list)

    def note(self, rule: str, is_kept: bool, otherwise: Verdict) -> None:
        if is_kept:
            self.kept[rule] += 1
        else:
            self._broken[rule].append(otherwise)

    def seen(self, rule: str) -> int:
        return self.kept[rule] + len(self._broken.get(rule, ()))

    @property
    def has_doubts(self) -> bool:
        """Whether one more sighting might condemn the game."""
        return any(len(broken) > self.kept[rule] for rule, broken in self._broken.items())

    def fault(self) -> Verdict | None:
        for rule, broken in self._broken.items():
            if len(broken) >= ENOUGH and len(broken) > 2 * self.kept[rule]:
                return broken[0]
        return None
