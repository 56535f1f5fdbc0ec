"""How often the first failure quotes the line to fix, and what finding it costs.

    python benchmarks/diagnosis.py development [--each] [--only WORD]
    python benchmarks/diagnosis.py held_out

Each slip in benchmarks/slips is one edit to a correct program, with the lines that would fix it.
A model wrote and labelled them without sight of the diagnosis. Work on the development half, and
keep the held-out half for reporting: it is only ever shown in total.

Cost is the processor time of the diagnosis alone, in plain grades of the program without its slip.
The child's time is counted on Linux and macOS only.
"""

import argparse
import os
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path
from statistics import mean, median
from typing import Any
from unittest.mock import patch

from autograder.checking.playtest import Playtest
from autograder.data.result import CheckResult, Result
from autograder.data.submission import Submission, load_submission
from autograder.diagnosis.causes import diagnosed
from autograder.grading import grader
from autograder.sandbox.process import ChildProcess

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

SLIPS = Path(__file__).parent / "slips"
OUTCOMES = ("a line to fix", "a wrong line", "no line", "no check failed")


def program(name: str) -> Submission:
    path = SLIPS / "programs" / name
    return load_submission(path if path.is_dir() else path.with_suffix(".py"))


def used(runner: ChildProcess) -> float:
    """A child's time is known only once it has ended. The next game starts another."""
    runner.stop_game()
    runner._discard_process()
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


def timed_grade(submission: Submission) -> tuple[Result, float, float]:
    """Return the result, the seconds up to the verdicts, and the seconds of the diagnosis."""
    runner = ChildProcess()
    readings = [used(runner)]

    def timed(playtest: Playtest, *others: Any) -> list[CheckResult]:
        readings.append(used(runner))
        results = diagnosed(playtest, *others)
        readings.append(used(runner))
        return results

    with patch.object(grader, "diagnosed", timed):
        result = grader.grade(submission, grader.choose_assignment(submission, None), runner=runner)
    return result, readings[1] - readings[0], readings[2] - readings[1]


def plain_seconds(name: str) -> float:
    """The middle one of three, since a process's first grade also loads the grader."""
    grades = [timed_grade(program(name)) for _ in range(3)]
    if (result := grades[0][0]).status != "pass":
        raise SystemExit(f"{name} should pass every check, but: {result.fix_next}")
    return median(seconds for _, seconds, _ in grades)


def outcome_of(slip: dict[str, Any]) -> tuple[str, float, str]:
    correct = program(slip["program"])
    file = slip.get("file", correct.entry)
    text = correct.sources[file].replace(slip["old"], slip["new"])
    result, _, seconds = timed_grade(replace(correct, sources=correct.sources | {file: text}))
    first = result.fix_next
    if first is None or first.status != "fail":
        return "no check failed", seconds, result.status
    if first.place is None:
        return "no line", seconds, first.id
    is_right = first.place.file == file and first.place.line in slip["lines"]
    told = f"{first.id}, line {first.place.line}, {first.cause}: {first.seen}"
    return "a line to fix" if is_right else "a wrong line", seconds, told


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("half", choices=("development", "held_out"))
    parser.add_argument("--each", action="store_true", help="show each development slip")
    parser.add_argument("--only", default="", help="keep to the slips with this in their names")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    if options.half == "held_out" and (options.each or options.only):
        parser.error("The held-out half is only ever shown in total.")
    slips = tomllib.loads((SLIPS / f"{options.half}.toml").read_text(encoding="utf-8"))["slip"]
    slips = [slip for slip in slips if options.only in slip["name"]]
    names = sorted({slip["program"] for slip in slips})
    tally: Counter[str] = Counter()
    costs = []
    with ProcessPoolExecutor(options.jobs) as pool:
        plain = dict(zip(names, pool.map(plain_seconds, names), strict=True))
        for slip, (outcome, seconds, told) in zip(slips, pool.map(outcome_of, slips), strict=True):
            tally[outcome] += 1
            costs.append(seconds / plain[slip["program"]])
            if options.each:
                print(f"{outcome:15} {costs[-1]:4.1f} {slip['name']}: {told}", flush=True)
    for outcome in OUTCOMES:
        print(f"{outcome}: {tally[outcome]} of {len(slips)} ({tally[outcome] / len(slips):.0%})")
    print(f"cost in plain grades: median {median(costs):.1f}, worst {max(costs):.1f}")
    print(f"a plain grade: {mean(plain.values()):.1f} s of processor time")


if __name__ == "__main__":
    main()
