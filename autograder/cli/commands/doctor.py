"""Look over this computer's set-up, and print a report to paste into a course forum.

Run it in the folder of your program. The exit status is 1 if it finds a problem.
"""

import argparse
from pathlib import Path

from autograder.cli.doctor import examine
from autograder.data.errors import UsageError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "path", nargs="?", type=Path, default=Path(), help="your program, or its folder"
    )


def run(options: argparse.Namespace) -> int:
    path: Path = options.path
    if not path.exists():
        raise UsageError(f"There is no file or folder named {path}.")
    report = examine(path if path.is_dir() else path.parent)
    print(report)
    return 1 if report.problems else 0
