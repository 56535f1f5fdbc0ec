"""Make a student's folder: the starter, the handout and a test file."""

import os
import shlex
from argparse import ArgumentParser, Namespace
from pathlib import Path

from autograder.cli.commands._options import add_assignment_options
from autograder.data.output import add_missing
from autograder.grading.assignments import load_assignment
from autograder.publish.handout.assignment_file import with_assignment_option
from autograder.publish.handout.student_folder import student_files

PURPOSES = {
    "handout.html": "the assignment: open it in a browser",
    "assignment.toml": "this term's settings for the checks",
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="files already there are kept")
    add_assignment_options(parser)


def run(arguments: Namespace) -> int:
    assignment = load_assignment(arguments.assignment or "classic", extensions=arguments.extensions)
    folder = arguments.folder.expanduser()
    files = student_files(assignment)
    written = add_missing(folder, files)
    print(f"In {folder}:")
    program = assignment.program
    purposes = PURPOSES | {
        program: "your program",
        f"test_{program}": "shows each check in pytest, or in your editor's test panel",
        assignment.checks: "your instructor's own checks",
    }
    for name, content in files.items():
        note = purposes.get(name, "goes with assignment.toml")
        if name not in written:
            path = folder / name
            is_same = path.is_file() and path.read_bytes() == content
            note = "already there" if is_same else "kept: yours differs from a fresh copy"
        print(f"  {name:<{max(map(len, files)) + 1}} {note}")
    print("\nRead the handout, then:")
    if folder.resolve() != Path.cwd():
        quoted = f'"{folder}"' if os.name == "nt" else shlex.quote(str(folder))
        print(f"  cd {quoted}")
    print(f"  python {program}")
    stage = "" if assignment.warm_up else " --stage 1"
    print(with_assignment_option(f"  breakout check {program}{stage}", assignment))
    return 0
