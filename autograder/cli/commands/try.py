"""Try an assignment on programs that should pass it, and on programs that should not.

A program in the --fail folder may name the checks that it should fail, in a comment such as
"# fails: blue_paddle, serve". Exits with 0 if all came out as they should, and 1 if not.
"""

import argparse
from pathlib import Path

from autograder.cli.commands._options import add_assignment_options
from autograder.data.assignment import Assignment
from autograder.data.errors import UsageError
from autograder.reports.plain_text import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_assignment_options(parser)
    for flag, name, what in (("--pass", "right", "pass every"), ("--fail", "wrong", "fail some")):
        parser.add_argument(
            flag,
            dest=name,
            type=Path,
            metavar="DIR",
            action="append",
            default=[],
            help=f"a folder of programs, or one program, that should {what} check (repeatable)",
        )


def run(options: argparse.Namespace) -> int:
    from autograder.grading.assignments import load_assignment
    from autograder.grading.rehearsal import programs_in, rehearse

    if not (options.right or options.wrong):
        raise UsageError("Name the programs to try, with --pass DIR, --fail DIR or both.")
    assignment = load_assignment(options.assignment or "classic", extensions=options.extensions)
    programs = [
        (path, should_pass)
        for folders, should_pass in ((options.right, True), (options.wrong, False))
        for folder in folders
        for path in programs_in(folder.expanduser())
    ]
    surprises, failed = 0, set()
    for path, should_pass in programs:
        outcome = rehearse(path, assignment, should_pass=should_pass)
        surprises += bool(outcome.surprises)
        failed |= set(outcome.failed)
        what = f"fails {', '.join(outcome.failed)}" if outcome.failed else "fails no check"
        what = "passes" if should_pass and not outcome.surprises else what
        print(printable(f"{'WRONG' if outcome.surprises else 'ok':5}  {path} {what}"), flush=True)
        for surprise in outcome.surprises:
            print(printable(f"         {surprise}"))
    print(f"\n{len(programs) - surprises} of {len(programs)} came out as they should.")
    if options.wrong and (unproved := _own_ids(assignment) - failed):
        print(f"No program failed {', '.join(sorted(unproved))}. Add one that should.")
    return 1 if surprises else 0


def _own_ids(assignment: Assignment) -> set[str]:
    from autograder.grading.subjects import instructors_checks

    return {check.id for check in instructors_checks(assignment)}
