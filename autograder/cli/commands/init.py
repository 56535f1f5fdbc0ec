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
    "breakout.py": "your program",
    "handout.html": "the assignment: open it in a browser",
    "test_breakout.py": "shows each check in pytest, or in your editor's test panel",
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
    for name, content in files.items():
        note = PURPOSES.get(name, "goes with assignment.toml")
        if name not in written:
            path = folder / name
            is_same = path.is_file() and path.read_bytes() == content
            note = "already there" if is_same else "kept: yours differs from a fresh copy"
        print(f"  {name:<17} {note}")
    print("\nRead the handout, then:")
    if folder.resolve() != Path.cwd():
        quoted = f'"{folder}"' if os.name == "nt" else shlex.quote(str(folder))
        print(f"  cd {quoted}")
    print("  python breakout.py")
    print(with_assignment_option("  breakout check breakout.py --stage 1", assignment))
    return 0
