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

DEAR = GRADE / 8  # for one scenario
MORE_SHAPES = 600  # a cure may bring a whole wall
WHILE = re.compile(r"^([ \t]*while\b)(?!.*:=)", re.MULTILINE)


class Trials:
    def __init__(
        self,
        playtest: Playtest,
        checks: Sequence[Check],
        verdicts: Mapping[str, Verdict],
        judge: Judge,
    ) -> None:
        made = max((len(game.seen.tracks) for game in playtest.games), default=0)
        self.meter = Meter(playtest.runner, 2 * made + MORE_SHAPES)
        self._original, self._verdicts, self._judge = playtest, verdicts, judge
        self._costs = {
            scenario: sum(START + game.seen.frame for game in games)
            for scenario, games in playtest.games_of.items()
        }
        resting = {scenario: playtest.scenarios_resting_on(scenario) for scenario in self._costs}
        # A step of a trial that costs more has wrecked the game, and the robot is struggling.
        self._most_for_a_step = 1.2 * max(GRADE, sum(self._costs.values()))
        # So that an edit which breaks something is found out soon.
        self.checks = sorted(
            checks,
            key=lambda check: (
                check.is_afterword,
                verdicts[check.id].status == "blocked",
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

        Returns the check's failure, if one of the copy's own games shows it.
        """
        failure = self._verdicts[check.id]
        game, frame = failure.moment[:2] if failure.moment else (None, 0)
        stale = next((s for s, games in self._original.games_of.items() if game in games), None)
        if not (failure.problem or (failure.moment and failure.moment.points_at_something)):
            stale = None  # something is absent, and borrowed games would never look for it
        if stale and self._costs[stale] > DEAR + 3 * frame:
            # The fault showed early in a long game, so the beginning may be enough to go by.
            self.meter.horizon = AFTERMATH + 2 * frame
            try:
                copy, verdict = self._play(program, check, stale)
            finally:
                self.meter.horizon = inf
            if verdict and are_alike(verdict, failure):
                return copy, verdict
        return self._play(program, check, stale)

    def _play(
        self, program: Submission, check: Check, stale: Scenario | None
    ) -> tuple[Playtest, Verdict | None]:
        copy = self.playtest_of(program)
        if stale is not None:
            kept = self._costs.keys() - {stale}
            copy.records = {s: record for s, record in self._original.records.items() if s in kept}
            if check.is_afterword:  # it would not ask for this scenario itself
                with suppress(Unreachable):
                    copy.run(stale)
        with self.meter.allowing(self._most_for_a_step):
            verdict = self._judge(check, copy)
        return copy, verdict if self._is_own_failure(verdict, copy) else None

    def confirm(self, copy: Playtest, cured: Check | None) -> dict[str, Verdict] | None:
        """Judge every check on the copy's own games. None if one that must pass does not.

        The dear scenarios are played last, when the cheap ones have nothing against the edit.
        """
        needed = [c for c in self.checks if self._verdicts[c.id].status == "pass" or c is cured]
        self._give_back(copy, [each for each, cost in self._costs.items() if cost < DEAR])
        if self._borrowed_by(copy):
            with self.meter.allowing(self._most_for_a_step):
                if any(self._is_own_failure(self._judge(check, copy), copy) for check in needed):
                    return None
            self._give_back(copy, self._costs)
        verdicts = {}
        for check in self.checks:
            verdicts[check.id] = self._judge(check, copy)
            if verdicts[check.id].status != "pass" and check in needed:
                return None
        return verdicts

    def _is_own_failure(self, verdict: Verdict, copy: Playtest) -> bool:
        is_own = (
            verdict.moment.game in copy.games if verdict.moment else not self._borrowed_by(copy)
        )
        return verdict.status == "fail" and is_own

    def _borrowed_by(self, copy: Playtest) -> set[Scenario]:
        lent = self._original.records
        return {s for s, record in copy.records.items() if s in lent and record is lent[s]}

    def _give_back(self, copy: Playtest, scenarios: Iterable[Scenario]) -> None:
        """Drop those that are borrowed, with all that rests on them or sums up every game."""
        borrowed = self._borrowed_by(copy).intersection(scenarios)
        stale = {each for scenario in borrowed for each in copy.scenarios_resting_on(scenario)}
        stale |= {check.judge for check in self.checks if check.is_afterword}
        copy.records = {s: record for s, record in copy.records.items() if s not in stale}


def are_alike(one: Verdict, other: Verdict) -> bool:
    """Whether two failures differ in no more than their numbers."""
    return len({re.sub(r"[-\d,.]+|s\b", "", each.message) for each in (one, other)}) == 1
