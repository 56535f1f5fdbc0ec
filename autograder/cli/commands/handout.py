"""Build this term's handout, with the extensions that you choose."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from autograder.breakout.extensions import EXTENSIONS
from autograder.cli.commands._options import add_assignment_options
from autograder.data.assignment import FILE_NAME, Assignment
from autograder.data.errors import UsageError
from autograder.data.output import replace_own
from autograder.grading.assignments import load_assignment
from autograder.publish.handout.assignment_file import assignment_files, describes, is_classic
from autograder.publish.handout.document import compose
from autograder.publish.handout.pdf import can_make_pdf, to_pdf
from autograder.publish.handout.sections import read_section
from autograder.publish.handout.web_page import to_html

PDF_NAME = "handout.pdf"
NO_PDF = (
    f"{PDF_NAME} was not made: it needs a typesetter, which the plain install leaves out.\n"
    "Run `pip install typst` (the kit's `pdf` extra), then this command again."
)


def add_arguments(parser: ArgumentParser) -> None:
    add_assignment_options(parser)
    parser.add_argument(
        "--out", type=Path, metavar="DIR", help=f"for handout.html, {PDF_NAME} and {FILE_NAME}"
    )
    parser.add_argument("--list", action="store_true", help="show the menu of extensions")


def run(arguments: Namespace) -> int:
    source = arguments.assignment or "classic"
    assignment = load_assignment(source, extensions=arguments.extensions)
    if arguments.list:
        _show_menu(
            load_assignment("classic" if assignment.warm_up else source, extensions=EXTENSIONS)
        )
        return 0
    if arguments.out is None:
        raise UsageError("Say where the handout goes with --out DIR, or see the menu with --list.")
    folder = arguments.out.expanduser()
    handout = compose(assignment)
    files = {"handout.html": to_html(handout).encode()}
    if can_make_pdf():
        files[PDF_NAME] = to_pdf(handout)
    if not describes(folder / FILE_NAME, assignment):
        files |= {
            name: content
            for name, content in assignment_files(assignment).items()
            if not (folder / name).is_file() or (folder / name).read_bytes() != content
        }  # one that is there already may be the instructor's original, and must not become ours
    replace_own(folder, files)

    for name in files:
        print(f"Wrote {folder / name}")
    extensions = ", ".join(assignment.extensions) or "none"
    print(f"{assignment.max_score:g} points. Extensions: {extensions}.")
    if not is_classic(assignment):
        settings = ", ".join([FILE_NAME, *assignment.files])
        names_students = assignment.late and assignment.late.extensions
        # With extensions chosen here, only the copy says what the handout does.
        is_own = arguments.assignment and (names_students or not arguments.extensions)
        to_grade = arguments.assignment if is_own else folder / FILE_NAME
        print(f"Give students {settings} too, and grade with --assignment {to_grade}")
        if names_students:
            print(
                f"Do not hand out {to_grade}: it names who has more time. "
                "A copy that this command writes does not."
            )
    if PDF_NAME in files:
        return 0
    print(NO_PDF, file=sys.stderr)
    if (folder / PDF_NAME).exists():
        print(f"The {PDF_NAME} that is there is older, and may not match.", file=sys.stderr)
    return 1


def _show_menu(assignment: Assignment) -> None:
    names = Column("Extension", no_wrap=True)
    table = Table(names, Column("Points", justify="right"), "Difficulty", "Goal", box=None)
    for name in assignment.extensions:
        section = read_section(name)
        points = f"{assignment.points.get(name, 0):g}"
        table.add_row(name, points, section.difficulty, Text(section.summary))
    Console().print(table)
    print("\nChoose with: breakout handout --extension NAME --extension NAME --out DIR")
