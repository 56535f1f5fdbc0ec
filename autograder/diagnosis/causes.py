"""Takes a program's failures in turn, and finds the line behind each where it can."""

import os
import re
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from autograder.checking.check import EXTENSION_STAGE, Check
from autograder.checking.playtest import Playtest
from autograder.checking.verdict import Moment, Verdict
from autograder.data.result import CheckResult
from autograder.diagnosis.clues import Clues, Symptom
from autograder.diagnosis.meter import GRADE, Spent
from autograder.diagnosis.reading.names import Names
from autograder.diagnosis.reading.source import Source, place_in
from autograder.diagnosis.search import BUDGET, Cure, Search
from autograder.diagnosis.tracing import outline_of, trace
from autograder.diagnosis.trials import Judge, Trials
from autograder.diagnosis.values import Values, values_for
from autograder.diagnosis.wording import QUESTIONS, what_was_traced
from autograder.sandbox.trace import Origin

LIMIT = 6.5 * GRADE  # at which even a trial that is under way is dropped
SHORT_TURN = 0.7 * GRADE
LATER_TURN = 1.2 * GRADE  # in all, for each failure but the first
LATER_FLOOR = 2  # the least score for those: they are often stages that are not yet written
LONG_GAME = 4_000  # frames
LONGEST_TRACE = 40_000  # frames: a traced one costs several plain ones
TELLING = GRADE  # more, to trace the values at a line that has been found
MOST_SEARCHES = 3
AFTERMATH = 60  # frames after the moment: a line may take so long to show what it has done

# The line that raises one of these is often sound, and was handed something that was not.
VICTIM = re.compile(
    r"None|'(method|function)'|method_descriptor|^AttributeError: .* has no attribute '\w+'\.?$"
    r"|^UnboundLocalError|^IndexError|^RecursionError|not callable"
)


def diagnosed(
    playtest: Playtest,
    checks: Sequence[Check],
    verdicts: Mapping[str, Verdict],
    results: Sequence[CheckResult],
    judge: Judge,
) -> list[CheckResult]:
    """The same results with causes, lines and values added. No status or score changes."""
    bonus = playtest.assignment.scoring.bonus  # one that was not attempted has no slip to find
    failed = [c for c in checks if verdicts[c.id].status == "fail" and c.id not in bonus]
    by_id = {result.id: result for result in results}
    if not failed:
        return list(results)
    told: dict[str, CheckResult] = {}
    try:
        case = _Case(playtest, Trials(playtest, checks, verdicts, judge), verdicts)
        with suppress(Spent):
            case.search(failed[:MOST_SEARCHES])
        for check, cure in case.found():
            if check.id not in told:
                told = case.tell(check, cure, by_id) | told
    except Exception:  # the grade stands without it, whatever in the program we could not read
        if os.environ.get("BREAKOUT_DEBUG"):
            raise
    unaided = {each.id: _unaided(playtest, verdicts[each.id], by_id[each.id]) for each in failed}
    return list((by_id | unaided | told).values())


class _Case:
    def __init__(self, playtest: Playtest, trials: Trials, verdicts: Mapping[str, Verdict]) -> None:
        self._playtest, self._trials, self._verdicts = playtest, trials, verdicts
        self._source = Source(playtest.submission)
        self._names = Names(self._source)
        self._searches: dict[str, tuple[Check, Search]] = {}

    def search(self, failed: Sequence[Check]) -> None:
        """Each failure has a short turn first: a slip may show more clearly in a later one."""
        self._trials.meter.limit = LIMIT
        first, *later = failed
        # An extension that fails has most often not been written at all.
        longer = [each for each in failed if each.stage < EXTENSION_STAGE]
        brief = [
            each for each in later if self._moment_of(self._verdicts[each.id]).frame < LONG_GAME
        ]
        turns = [(each, SHORT_TURN) for each in (first, *brief)]
        turns += [(each, BUDGET if each is first else LATER_TURN) for each in longer]
        for check, allowance in turns if self._source.trees else ():
            if any(check.id in cure.cured for other, cure in self.found() if other is not check):
                continue
            if check.id not in self._searches:
                if self._trials.meter.work > BUDGET / 2:
                    continue
                search = Search(self._trials, self.clues_to(check), check, self._verdicts)
                self._searches[check.id] = check, search
            self._searches[check.id][1].go_on(allowance, 0 if check is first else LATER_FLOOR)

    def found(self) -> list[tuple[Check, Cure]]:
        """The cure that explains the most comes first."""
        cures = [(check, search.best) for check, search in self._searches.values() if search.best]
        return sorted(cures, key=lambda pair: pair[1].reach, reverse=True)

    def clues_to(self, check: Check) -> Clues:
        verdict, source = self._verdicts[check.id], self._source
        moment = self._moment_of(verdict)
        nodes = outline_of(source)
        last = max(1, min(moment.frame + AFTERMATH, moment.game.seen.frame, LONGEST_TRACE))
        traced = trace(self._trials, source, moment, [[node] for node in nodes], last)
        origins = _marked_origins(moment)
        handled = {
            line for origin in origins for line in (*origin, *traced.touched.get(origin, ()))
        }
        window, marks = moment.game.seen.window, moment.marks
        symptom = Symptom(
            f"{check.id} {check.title}",
            f"{verdict.message} {verdict.hint}",
            verdict.problem,
            tuple(each for _, each in moment.game.seen.problems if each.kind == "warning"),
            (window.width, window.height),
            (marks[0].width, marks[0].height) if marks else (0, 0),
            moment.game.edited_constants,
            moment.speed and moment.speed[0],
        )
        probed: dict[Any, Any] = {nodes[key]: each for key, each in traced.probed.items()}
        return Clues(source, self._names, self._playtest.assignment, symptom, probed, handled)

    def _moment_of(self, verdict: Verdict) -> Moment:
        if verdict.moment:
            return verdict.moment
        game = (
            self._playtest.games
            or [self._trials.playtest_of(self._source.submission).new_game("a look")]
        )[0]
        return Moment(game, game.seen.frame)

    def tell(
        self, check: Check, cure: Cure, results: Mapping[str, CheckResult]
    ) -> dict[str, CheckResult]:
        """Return new results for this check, and for any others that have the same cause."""
        source, edit, clues = self._source, cure.edit, self._searches[check.id][1].clues
        victims = [name for name in results if name == check.id or name in cure.cured]
        statement = source.statement_of(edit.at)
        # Reports show the first victim's replay, so that one needs the values too.
        values: dict[str, Values] = {}
        for name in dict.fromkeys((check.id, victims[0])):
            with suppress(Spent):
                self._trials.meter.limit = LIMIT + TELLING
                moment, replay = self._moment_of(self._verdicts[name]), results[name].replay
                if moment.frame <= LONGEST_TRACE:
                    values[name] = values_for(self._trials, clues, statement, moment, replay)
        seen = edit.seen
        if check.id in values and not edit.speaks_for_itself:
            frame = self._moment_of(self._verdicts[check.id]).frame
            seen = f"{what_was_traced(clues, statement, values[check.id].at_line, frame)} {seen}"
        place = place_in(source.submission, source.file_of[edit.at], edit.line or edit.at.lineno)
        hint = f"{' '.join(seen.split())}\n{QUESTIONS[edit.cause]}".strip()
        told = {}
        for name in victims:
            replay = results[name].replay
            if replay and name in values:
                replay = replace(replay, values=values[name].stories)
            told[name] = replace(
                results[name], cause=edit.cause, place=place, hint=hint, replay=replay
            )
        return told


def _unaided(playtest: Playtest, verdict: Verdict, result: CheckResult) -> CheckResult:
    """With no cure found, a line is quoted only if it is the one that went wrong by itself."""
    problem, place = verdict.problem, result.place
    if not (problem and place):
        return result
    submission = playtest.submission
    for file in (*submission.sources, *submission.assets):
        module = file.removesuffix(".py")
        is_namesake = module != file and module in sys.stdlib_module_names
        if is_namesake and re.search(rf"\b{module}\b", problem.message):
            seen = f"Your file {file} is found in place of Python's own module `{module}`."
            hint, place = f"{seen}\n{QUESTIONS['hidden_module']}", place_in(submission, file, 1)
            return replace(result, cause="hidden_module", place=place, hint=hint)
    noted = verdict.moment.game.seen.problems if verdict.moment else []
    is_foreseen = any(each.kind == "warning" and each[2:4] == place[:2] for _, each in noted)
    is_victim = problem.kind == "error" and VICTIM.search(problem.message) and not is_foreseen
    if is_victim or problem.kind == "unpaused":  # which is noticed at an innocent move
        return replace(result, place=None)
    return replace(result, cause=problem.kind)


def _marked_origins(moment: Moment) -> set[Origin]:
    tracks = getattr(moment.game.seen, "tracks", {})
    found = [tracks[moment.culprit]] if moment.culprit in tracks else []
    for track in tracks.values() if moment.marks else ():
        shape = track.at(moment.frame) or track.at(moment.frame - 1) or track
        if any(
            all(abs(a - b) < 1 for a, b in zip(shape.box, mark, strict=True))
            for mark in moment.marks
        ):
            found.append(track)
    return {origin for track in found for origin in track.origins}
