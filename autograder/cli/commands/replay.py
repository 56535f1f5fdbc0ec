"""Watch, in a window, the moment behind a check's verdict.

The program is graded again, which gives the same games as before.
"""

import argparse
from pathlib import Path

from autograder.cli.commands._options import add_assignment_options, assignment_for_program
from autograder.data.errors import UsageError, suggest
from autograder.reports.plain_text import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", type=Path, metavar="PATH", help="a program, or its folder")
    parser.add_argument(
        "check", nargs="?", metavar="CHECK", help="such as wall_bounce (default: the first to fix)"
    )
    parser.add_argument(
        "--stage", type=int, choices=range(1, 6), metavar="N", help="as given to `breakout check`"
    )
    add_assignment_options(parser)


def run(options: argparse.Namespace) -> int:
    from autograder.cli.viewing.clip import watch
    from autograder.grading.grader import check

    result = check(
        options.path,
        stage=options.stage,
        assignment=assignment_for_program(options),
        extensions=options.extensions,
    )
    known = [each.id for each in result.checks]
    if options.check and options.check not in known:
        raise UsageError(f"There is no check {options.check!r}. {suggest(options.check, known)}")
    chosen = result[options.check] if options.check else result.fix_next
    if chosen is None:
        print("Every check passes, so there is nothing to replay.")
        return 0
    print(f"{chosen.title}: {chosen.status}\n{printable(chosen.message)}", flush=True)
    if chosen.replay is None:
        print("There is no replay of this. To try the game yourself, use `breakout play`.")
        return 0
    watch(chosen.replay, f"Replay: {chosen.id}")
    return 0
