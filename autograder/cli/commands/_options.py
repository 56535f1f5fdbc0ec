"""Options that several commands share."""

import argparse
import os
import shlex
import subprocess
import sys

from autograder.data.assignment import Assignment, preset_names
from autograder.reports.plain_text import printable


def add_assignment_options(parser: argparse.ArgumentParser) -> None:
    """Adds `assignment` (None if not given) and `extensions` to the options."""
    parser.add_argument(
        "--assignment",
        metavar="NAME_OR_TOML",
        help=f"an assignment file, or one of: {', '.join(preset_names())}",
    )
    parser.add_argument(
        "--extension",
        dest="extensions",
        metavar="NAME",
        action="append",
        default=[],
        help="switch on an extension (repeatable; `breakout handout --list` shows them)",
    )


def assignment_for_program(options: argparse.Namespace) -> Assignment | str | None:
    """The one that was asked for, or else the one beside `options.path`, which is announced."""
    from autograder.grading.assignments import file_beside, load_found_assignment

    asked_for: str | None = options.assignment
    path = file_beside(options.path) if asked_for is None and options.path.exists() else None
    if path is None:
        return asked_for
    stream = sys.stderr if getattr(options, "json", False) else sys.stdout
    print(printable(f"Using the settings in {path}, beside the program."), file=stream, flush=True)
    assignment = load_found_assignment(path, options.extensions)
    if assignment.checks:
        flags = [("--stage", getattr(options, "stage", None))]
        flags += [("--extension", name) for name in options.extensions]
        words = ["breakout", "check", str(options.path), "--assignment", str(path)]
        words += [str(word) for flag in flags if flag[1] for word in flag]
        command = subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
        print(
            printable(
                f"It names more checks, in {assignment.checks}. They are left out, because they "
                "are Python, which is run only if you ask. If you trust that file:"
            ),
            f"  {printable(command)}",
            sep="\n",
            file=stream,
            flush=True,
        )
    return assignment
