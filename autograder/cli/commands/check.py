"""Play a program and say what to fix next.

Exits with 0 if every check passes, 1 if not, and 2 for a wrong call.
"""

import argparse
import json
from pathlib import Path

from autograder.cli.commands._options import add_assignment_options, assignment_for_program
from autograder.data.errors import UsageError
from autograder.data.files import write_atomically
from autograder.data.submission import load_submission


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", type=Path, metavar="PATH", help="a program, or its folder")
    parser.add_argument(
        "--stage", type=int, choices=range(1, 6), metavar="N", help="stop after stage N (1 to 5)"
    )
    add_assignment_options(parser)
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    parser.add_argument(
        "--report", type=Path, metavar="FILE.html", help="also write a page with replays"
    )


def run(options: argparse.Namespace) -> int:
    from autograder.grading.assignments import program_in
    from autograder.grading.grader import check

    if options.report and options.report.suffix.lower() not in (".html", ".htm"):
        raise UsageError(f"--report needs a name that ends in .html, but got {options.report}.")
    assignment = assignment_for_program(options)
    result = check(
        options.path, stage=options.stage, assignment=assignment, extensions=options.extensions
    )
    if options.report:
        from autograder.reports.page import render

        page = render(
            result,
            command_path=str(options.path),
            command_options=_repeat(options),
            sources=load_submission(program_in(options.path, result.warm_up)).sources,
        )
        write_atomically(options.report, page)
    if options.json:
        print(json.dumps(result.to_dict(replays=False), indent=2))
    else:
        from rich.console import Console

        from autograder.reports.terminal import show

        show(result, Console(), options.stage)
        if options.report:
            print(f"The report is in {options.report}. Open it in a browser.")
        elif result.fix_next and result.fix_next.replay:
            print("To watch what happened, run this again with --report report.html")
    return 0 if result.status == "pass" else 1


def _repeat(options: argparse.Namespace) -> list[str]:
    """The options that another command needs in order to play the same games."""
    given = [("--stage", options.stage), ("--assignment", options.assignment)]
    given += [("--extension", name) for name in options.extensions]
    return [word for flag, value in given if value is not None for word in (flag, str(value))]
