"""Grade a whole class, from a folder or an LMS download.

Running it again with the same --out resumes, and regrades only what has changed.
"""

import argparse
from pathlib import Path

from autograder.cli.commands._options import add_assignment_options
from autograder.data.errors import UsageError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "submissions",
        type=Path,
        metavar="FOLDER_OR_ZIP",
        help="a download from Canvas, Moodle, Blackboard, Brightspace or Gradescope, "
        "or one file or folder for each student",
    )
    parser.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="where the grades and reports go"
    )
    add_assignment_options(parser)
    parser.add_argument(
        "--gradebook",
        type=Path,
        metavar="EXPORT.csv",
        help="the export of your gradebook: a filled-in copy goes to DIR/gradebook.csv",
    )
    parser.add_argument(
        "--column", metavar="TITLE", help="the gradebook's column to fill in, if it is not obvious"
    )
    parser.add_argument(
        "--compare",
        type=Path,
        action="append",
        default=[],
        metavar="FOLDER_OR_ZIP",
        help="also look for copies of these: an earlier term, or public solutions (repeatable)",
    )
    where = parser.add_mutually_exclusive_group()
    where.add_argument(
        "--jobs", type=int, metavar="N", help="how many to grade at once (default: one per core)"
    )
    where.add_argument(
        "--scheduler", metavar="ADDRESS", help="grade on a Dask cluster (needs the cluster extra)"
    )


def run(options: argparse.Namespace) -> int:
    from autograder.classroom.run import grade_download

    if options.jobs is not None and options.jobs < 1:
        raise UsageError(f"--jobs needs a number above 0, but got {options.jobs}.")
    if options.column and not options.gradebook:
        raise UsageError("--column names a column of the gradebook, so it needs --gradebook.")
    grade_download(
        options.submissions,
        options.out,
        assignment=options.assignment,
        extensions=options.extensions,
        gradebook=options.gradebook,
        column=options.column,
        jobs=options.jobs,
        scheduler=options.scheduler,
        compare=options.compare,
        command=_without_out(options.words),
    )
    return 0


def _without_out(words: list[str]) -> list[str]:
    """The output folder may be moved."""
    parser = argparse.ArgumentParser(add_help=False)
    parser.add_argument("--out")
    return parser.parse_known_args(words)[1]
