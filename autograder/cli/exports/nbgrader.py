"""Make an nbgrader course that sets Breakout and grades it stage by stage."""

import argparse
from pathlib import Path

from autograder.cli.commands._options import add_assignment_options
from autograder.grading.assignments import load_assignment
from autograder.reports.plain_text import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="the course's folder"
    )
    add_assignment_options(parser)


def run(options: argparse.Namespace) -> int:
    from importlib.util import find_spec

    from autograder.data.output import replace_own
    from autograder.publish.nbgrader.contents import course_files

    assignment = load_assignment(options.assignment or "classic", extensions=options.extensions)
    folder = options.out.expanduser()
    replace_own(folder, course_files(assignment))
    (folder / "exchange").mkdir(exist_ok=True)
    print(printable(f"Wrote the course to {folder}. Its README.md lists the steps."))
    name = assignment.warm_up or "breakout"
    print(f"The first, in that folder, is: nbgrader generate_assignment {name}")
    if find_spec("nbgrader") is None:
        print("nbgrader is not installed here. It comes with the kit's [teach] extra.")
    return 0
