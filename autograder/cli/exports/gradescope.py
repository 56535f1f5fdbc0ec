"""Make the zip that a Gradescope programming assignment takes as its autograder."""

import argparse
import json
import re
from collections.abc import Iterator
from importlib.metadata import requires
from pathlib import Path

import acmgraphics
import autograder
from autograder.cli.commands._options import add_assignment_options
from autograder.data.files import write_atomically
from autograder.data.output import check_replaceable
from autograder.data.zips import zipped

DISTRIBUTION = "breakout-classroom"
SCRIPTS = {"setup.sh": "setup.sh", "run_autograder": "run_autograder.sh"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, required=True, metavar="FILE.zip")
    add_assignment_options(parser)


def run(options: argparse.Namespace) -> int:
    from autograder.classroom.gradescope import harness
    from autograder.classroom.job import assignment_copy, choose_settings
    from autograder.data.points import number

    settings = choose_settings(options.assignment, options.extensions)
    check_replaceable(options.out)
    own_file = options.assignment and Path(assignment_copy(options.assignment)).name
    saved = {
        "format": harness.FORMAT,
        "preset": None if own_file else options.assignment,
        "assignment_file": own_file,
        "extensions": options.extensions,
        "seconds": harness.SECONDS,
    }
    scripts = Path(harness.__file__).parent
    members = {
        # A checkout on Windows may have given the scripts line ends that Bash cannot read.
        name: (scripts / file).read_bytes().replace(b"\r\n", b"\n")
        for name, file in SCRIPTS.items()
    }
    members[harness.SETTINGS] = json.dumps(saved, indent=2).encode()
    members["requirements.txt"] = "".join(_requirements(bool(settings.extensions))).encode()
    if own_file and settings.assignment:
        members |= settings.assignment.files
        members[own_file] = Path(options.assignment).read_bytes()
    write_atomically(options.out, zipped(members | dict(_kit_files()), runnable=SCRIPTS))
    rubric = settings.rubric()
    points = number(rubric.scoring.required(rubric.points))
    print(f"Wrote {options.out}. On Gradescope, give the autograder {points} points and upload it.")
    if by_hand := [f"{name} ({number(most)})" for name, most in rubric.scoring.by_hand.items()]:
        print(f"Enable manual grading, and add a question for each of: {', '.join(by_hand)}.")
    if rubric.late:
        print("The late policy is not applied there. `breakout grade` applies it to an export.")
    return 0


def _requirements(with_physics: bool) -> Iterator[str]:
    for requirement in requires(DISTRIBUTION) or ():
        extra = re.search(r"""extra == ["'](.+?)["']""", requirement)
        if not extra:
            yield f"{requirement}\n"
        elif with_physics and extra[1] == "physics":  # an extension's program may import it
            yield f"{requirement.partition(';')[0]}\n"


def _kit_files() -> Iterator[tuple[str, bytes]]:
    for package in (acmgraphics, autograder):
        root = Path(package.__path__[0])
        for path in sorted(root.rglob("*")):
            parts = path.relative_to(root.parent).parts
            if path.is_file() and not any(part.startswith((".", "__pycache__")) for part in parts):
                yield "/".join(("kit", *parts)), path.read_bytes()
