"""Tries an edited copy of the program against the checks, as cheaply as is sound."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from math import inf

from autograder.checking.check import Check
from autograder.checking.playtest import Playtest, Scenario
from autograder.checking.verdict import Unreachable, Verdict
from autograder.data.submission import Submission
from autograder.diagnosis.meter import AFTERMATH, GRADE, START, Meter

Judge = Callable[[Check, Playtest], Verdict]

DEAR = GRADE / 4  # for one scenario
WHILE = re.compile(r"^([ \t]*while\b)(?!.*:=)", re.MULTILINE)


class Trials:
    def __init__(
        self,
        playtest: Playtest,
        checks: Sequence[Check],
        verdicts: Mapping[str, Verdict],
        judge: Judge,
    ) -> None:
        self.meter = Meter(playtest.runner)
        self._original, self._verdicts, self._judge = playtest, verdicts, judge
        self._costs = {
            scenario: sum(START + game.seen.frame for game in games)
            for scenario, games in playtest.games_of.items()
        }
        resting = {scenario: playtest.scenarios_resting_on(scenario) for scenario in self._costs}
        # So that an edit which breaks something is found out soon.
        self.checks = sorted(
            checks,
            key=lambda check: (
                check.is_afterword,
                verdicts[check.id].status != "pass",
                sum(cost for each, cost in self._costs.items() if check.judge in resting[each]),
            ),
        )

    def playtest_of(self, program: Submission) -> Playtest:
        """See sandbox/child/tracing.py for `__lap__`."""
        sources = {
            name: WHILE.sub(r"\1 __lap__() and ", text) for name, text in program.sources.items()
        }
        return self._original.of_copy(replace(program, sources=sources), self.meter)

    def screen(self, program: Submission, check: Check) -> tuple[Playtest, Verdict | None]:
        """Play again only the scenario in which a check failed, and borrow the other records.

        Returns the check's verdict, or None if all that it now objects to is a borrowed game.
        """
        failure = self._verdicts[check.id]
        game, frame = failure.moment[:2] if failure.moment else (None, 0)
        stale = next((s for s, games in self._original.games_of.items() if game in games), None)
        if stale and self._costs[stale] > DEAR + 3 * frame:
            # The fault showed early in a long game, so the beginning may be enough to go by.
            self.meter.horizon = AFTERMATH + 2 * frame
            try:
                copy, verdict = self._play(program, check, stale)
            finally:
                self.meter.horizon = inf
            if verdict and verdict.status == "fail" and are_alike(verdict, failure):
                return copy, verdict
        return self._play(program, check, stale)

    def _play(
        self, program: Submission, check: Check, stale: Scenario | None
    ) -> tuple[Playtest, Verdict | None]:
        original, copy = self._original, self.playtest_of(program)
        if stale is not None:
            kept = self._costs.keys() - original.scenarios_resting_on(stale)
            copy.records = {s: record for s, record in original.records.items() if s in kept}
            if check.is_afterword:  # it would not ask for this scenario itself
                with suppress(Unreachable):
                    copy.run(stale)
        verdict = self._judge(check, copy)
        return copy, None if self._is_borrowed(verdict) else verdict

    def confirm(self, copy: Playtest, cured: Check | None) -> dict[str, Verdict] | None:
        """Judge every check on the copy's own games. None if one that must pass does not.

        The dear scenarios are played last, when the cheap ones have nothing against the edit.
        """
        needed = [each for each in self.checks if self._verdicts[each.id].status == "pass"]
        needed[:0] = [cured] if cured and not cured.is_afterword else []
        cheap = [scenario for scenario, cost in self._costs.items() if cost < DEAR]
        self._forget(copy, cheap)
        if any(record is self._original.records.get(each) for each, record in copy.records.items()):
            for check in needed:
                verdict = self._judge(check, copy)
                if verdict.status == "fail" and verdict.moment and not self._is_borrowed(verdict):
                    return None
            self._forget(copy, self._costs)
        verdicts = {}
        for check in self.checks:
            verdicts[check.id] = self._judge(check, copy)
            if verdicts[check.id].status != "pass" and (check in needed or check is cured):
                return None
        return verdicts

    def _is_borrowed(self, verdict: Verdict) -> bool:
        return verdict.moment is not None and verdict.moment.game in self._original.games

    def _forget(self, copy: Playtest, scenarios: Iterable[Scenario]) -> None:
        """Drop those that are borrowed, and whatever was worked out from any record."""
        lent, unwanted = self._original.records, set(scenarios)
        judges = {check.judge for check in self.checks}
        copy.records = {
            scenario: record
            for scenario, record in copy.records.items()
            if (
                scenario not in unwanted
                if scenario in lent and record is lent[scenario]
                else copy.games_of.get(scenario)
                and not (scenario in judges and record.status != "pass")
            )
        }


def are_alike(one: Verdict, other: Verdict) -> bool:
    """Whether two failures differ in no more than their numbers."""
    return len({re.sub(r"[-\d,.]+|s\b", "", each.message) for each in (one, other)}) == 1
