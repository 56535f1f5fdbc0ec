"""Tries an edited copy of the program against the checks, as cheaply as is sound."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from autograder.checking.check import Check
from autograder.checking.game import Game
from autograder.checking.playtest import Playtest, Scenario
from autograder.checking.verdict import Verdict
from autograder.data.submission import Submission
from autograder.diagnosis.meter import START, Meter

Judge = Callable[[Check, Playtest], Verdict]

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
        costs = [
            (
                playtest.scenarios_resting_on(scenario),
                sum(START + each.seen.frame for each in games),
            )
            for scenario, games in playtest.games_of.items()
        ]
        # So that an edit which breaks something is found out soon.
        self._checks = sorted(
            checks,
            key=lambda check: (
                check.is_afterword,
                verdicts[check.id].status != "pass",
                sum(frames for resting, frames in costs if check.judge in resting),
            ),
        )

    def playtest_of(self, program: Submission) -> Playtest:
        """See sandbox/child/tracing.py for `__lap__`."""
        sources = {
            name: WHILE.sub(r"\1 __lap__() and ", text) for name, text in program.sources.items()
        }
        return self._original.of_copy(replace(program, sources=sources), self.meter)

    def screen(self, program: Submission, check: Check) -> tuple[Playtest, Verdict]:
        """Judge one check, playing again only the scenarios in which it is seen to fail.

        The others are borrowed from the program as it was.
        """
        original, copy = self._original, self.playtest_of(program)
        verdict = self._verdicts[check.id]
        if verdict.moment is None:
            return copy, self._judge(check, copy)
        copy.records = {scenario: original.records[scenario] for scenario in self._players()}
        while verdict.moment and (stale := _player_of(original, verdict.moment.game)):
            if copy.records.get(stale) is not original.records.get(stale):
                break  # a record of the copy's own holds a game of the original's
            self._forget(copy, original.scenarios_resting_on(stale))
            self._judge(replace(check, judge=_playing(stale, check)), copy)
            verdict = self._judge(check, copy)
            if verdict.status != "fail" or stale not in original.records:
                break
        return copy, verdict

    def confirm(self, copy: Playtest) -> dict[str, Verdict] | None:
        """Judge every check on the copy's own games. None if one that passed no longer does."""
        self._forget(copy, self._players())
        verdicts = {}
        for check in self._checks:
            verdicts[check.id] = self._judge(check, copy)
            if self._verdicts[check.id].status == "pass" != verdicts[check.id].status:
                return None
        return verdicts

    def _players(self) -> list[Scenario]:
        """The scenarios that started games themselves, and did not just look over others'."""
        return [s for s in self._original.records if self._original.games_of.get(s)]

    def _forget(self, copy: Playtest, scenarios: Iterable[Scenario]) -> None:
        """Drop those that are borrowed, and whatever was worked out from any record."""
        lent, unwanted = self._original.records, set(scenarios)
        judges = {check.judge for check in self._checks}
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


def _player_of(playtest: Playtest, game: Game[Any]) -> Scenario | None:
    return next((s for s, games in playtest.games_of.items() if game in games), None)


def _playing(scenario: Scenario, check: Check) -> Callable[[Playtest], Verdict]:
    """A check that only looks over the games of others would not ask for this one itself."""

    def judge(playtest: Playtest) -> Verdict:
        if check.is_afterword:
            playtest.run(scenario)
        return Verdict("pass", "")

    return judge
