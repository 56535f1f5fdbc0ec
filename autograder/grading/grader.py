"""Runs the checks on one submission and gathers their verdicts into a result."""

import os
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from autograder.breakout.checks.crashes import explain
from autograder.breakout.checks.pace import pace_warnings
from autograder.checking.check import EXTENSION_STAGE, Check
from autograder.checking.playtest import Playtest
from autograder.checking.problems import OURS, problems_of
from autograder.checking.verdict import Moment, Unreachable, Verdict
from autograder.data.assignment import Assignment
from autograder.data.errors import UsageError
from autograder.data.result import CheckResult, Result
from autograder.data.submission import Submission, load_submission
from autograder.diagnosis.causes import diagnosed
from autograder.diagnosis.evidence import replay_of
from autograder.diagnosis.notes import leftover_notes, pause_behind
from autograder.diagnosis.reading.source import place_in
from autograder.grading.assignments import load_assignment, program_in
from autograder.grading.subjects import checks_of, robot_of
from autograder.sandbox.adapters import detect_library, preset_for
from autograder.sandbox.isolation import missing_guards
from autograder.sandbox.runner import Runner

AssignmentChoice = Assignment | str | os.PathLike[str] | None

CUT_SHORT = {
    "syntax": "Python cannot read the program",
    "stuck": "the program froze first",
    "pesters": "the program kept stopping to wait for typing",
    "breakpoint": "the program stopped at a breakpoint first",
}


def check(
    path: str | os.PathLike[str],
    *,
    stage: int | None = None,
    assignment: AssignmentChoice = None,
    extensions: Iterable[str] = (),
) -> Result:
    """Grade a program's file, or the folder that holds it.

    `stage` keeps to the checks of that stage and the earlier ones. `assignment` is a preset's name
    or a TOML file; without one, the program's graphics library chooses the preset.
    """
    extensions = list(extensions)
    if assignment is not None and not isinstance(assignment, Assignment):
        assignment = load_assignment(assignment, extensions=extensions)
    submission = load_submission(program_in(Path(path), assignment))
    return grade(submission, choose_assignment(submission, assignment, extensions), stage=stage)


def choose_assignment(
    submission: Submission, assignment: AssignmentChoice, extensions: Iterable[str] = ()
) -> Assignment:
    if not isinstance(assignment, Assignment):
        name = preset_for(detect_library(submission)) if assignment is None else assignment
        return load_assignment(name, extensions=extensions)
    extended = load_assignment(
        assignment.warm_up or "classic", extensions=[*assignment.extensions, *extensions]
    )
    added = {
        name: extended.points[name]
        for name in extended.extensions
        if name not in assignment.extensions
    }
    return replace(assignment, points=assignment.points | added, extensions=extended.extensions)


def checks_for(assignment: Assignment, stage: int | None = None) -> list[Check]:
    if stage is not None and not 1 <= stage <= EXTENSION_STAGE:
        raise UsageError(f"There is no stage {stage}. The stages are 1 to {EXTENSION_STAGE - 1}.")
    return [each for each in checks_of(assignment) if stage is None or each.stage <= stage]


def grade(
    submission: Submission,
    assignment: Assignment,
    *,
    stage: int | None = None,
    seed: int = 0,
    runner: Runner | None = None,
    progress: Callable[[Check], None] = lambda check: None,
    diagnose: bool = True,
) -> Result:
    """`progress` is told of each check as its turn comes."""
    checks = checks_for(assignment, stage)
    robot = robot_of(assignment)
    with Playtest(submission, assignment, seed, runner=runner, robot=robot) as playtest:
        in_order = sorted(checks, key=lambda each: each.is_afterword)
        verdicts = {}
        for each in in_order:
            progress(each)
            verdicts[each.id] = _judge(each, playtest)
        verdicts = _allow_for_our_limits(verdicts, playtest)
        results = [_conclude(each, verdicts, playtest) for each in checks]
        alert = _alert(playtest)
        if diagnose:
            results = diagnosed(
                playtest, [each for each in checks if each.is_diagnosed], verdicts, results, _judge
            )
        return Result(
            submission.entry,
            assignment.name,
            tuple(results),
            tuple(filter(None, [alert, *_warnings(playtest, results)])),
            scoring=assignment.scoring,
            alert=alert,
            warm_up=assignment.warm_up,
        )


def _judge(check: Check, playtest: Playtest) -> Verdict:
    try:
        verdict = _verdict_of(check, playtest)
        if verdict.status in ("fail", "blocked") and (doubt := check.doubt(playtest)):
            message = f"{doubt} A person should play it. As the grader saw it: {verdict.message}"
            return Verdict("review", message, "", verdict.moment)
        return verdict
    except OSError:
        raise  # a full disk, say, is no verdict on the student
    except Exception as error:
        if os.environ.get("BREAKOUT_DEBUG"):
            raise
        return Verdict(
            "review",
            f"The grader itself went wrong here ({type(error).__name__}: {error}). "
            "This is no fault of the program's. A person should play it.",
        )


def _verdict_of(check: Check, playtest: Playtest) -> Verdict:
    try:
        return playtest.run(check.judge)
    except Unreachable as unreachable:
        crash = next((game.crash for game in unreachable.games if game.crash), None)
        reason = CUT_SHORT.get(crash.kind, "the program crashed first") if crash else None
        return Verdict("blocked", f"Not tested, because {reason or unreachable.reason}.")


def _allow_for_our_limits(verdicts: dict[str, Verdict], playtest: Playtest) -> dict[str, Verdict]:
    """If we could not follow the program, we cannot say that it failed."""
    is_blocked = any(verdict.status == "blocked" for verdict in verdicts.values())
    for game in playtest.games:
        for frame, problem in problems_of(game):
            # A question that comes once the game is over spoils nothing.
            if problem.kind in OURS and (problem.kind != "input" or is_blocked):
                reason = explain(problem, game)
                moment = Moment(game, frame) if game.seen.has_window else None
                return {
                    name: verdict
                    if verdict.status in ("pass", "review")
                    else Verdict("review", reason, "", verdict.moment or moment, problem)
                    for name, verdict in verdicts.items()
                }
    return verdicts


def _conclude(check: Check, verdicts: dict[str, Verdict], playtest: Playtest) -> CheckResult:
    verdict, max_points = verdicts[check.id], playtest.assignment.points[check.id]
    is_paid, message = verdict.status == "pass", verdict.message
    others = [other for name, other in verdicts.items() if name != check.id]
    if check.is_afterword and is_paid and others and all(o.status != "pass" for o in others):
        is_paid, message = False, f"{message} Its points come once another check passes."
    has_credit = verdict.status == "fail" and playtest.assignment.rules.get("partial_credit")
    credit, moment = verdict.credit if has_credit else 0, verdict.moment
    return CheckResult(
        id=check.id,
        title=check.title,
        stage=check.stage,
        status=verdict.status,
        points=max_points if is_paid else round(max_points * credit, 2),
        max_points=max_points,
        message=message,
        hint=verdict.hint,
        place=place_in(playtest.submission, *verdict.problem[2:4]) if verdict.problem else None,
        replay=replay_of(moment, playtest) if moment and moment.game.seen.has_window else None,
    )


def _alert(playtest: Playtest) -> str:
    has_pace = playtest.games and not playtest.assignment.warm_up
    for warning in pace_warnings(playtest) if has_pace else []:
        place = pause_behind(playtest)
        return (
            f"{warning} See {place.file}, line {place.line}: `{place.code}`" if place else warning
        )
    return ""


def _warnings(playtest: Playtest, results: Iterable[CheckResult]) -> tuple[str, ...]:
    """What has been given as the cause of a failure is not said again."""
    problems = (problem for game in playtest.games for _, problem in game.seen.problems)
    notes = [(each.file, each.line, each.message) for each in problems if each.kind == "warning"]
    told = {result.place[:2] for result in results if result.place and result.seen}
    found = [
        f"{file}, line {line}: {message}"
        for file, line, message in notes + leftover_notes(playtest)
        if (file, line) not in told
    ]
    # The library may have said the same of a file that hides a module.
    found += [note for note in playtest.submission.notes if not any(note in f for f in found)]
    return tuple(dict.fromkeys(found + missing_guards()))
