"""Make the zip that a class downloads: starter, handout, library and a recorded game.

It holds no solution.
"""

import argparse
from pathlib import Path

from autograder.cli.commands._options import add_assignment_options
from autograder.data.errors import UsageError
from autograder.data.files import write_atomically
from autograder.data.output import check_replaceable
from autograder.data.zips import zipped
from autograder.grading.assignments import load_assignment
from autograder.reports.plain_text import printable

ARCADE_ORDERS = range(11, 21)  # the extensions whose reference is the arcade game itself
CAPSTONE_ORDERS = range(21, 31)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out", type=Path, required=True, metavar="FILE.zip", help="where to write"
    )
    add_assignment_options(parser)
    parser.add_argument(
        "--with",
        dest="added",
        choices=["arcade"],
        help="add the arcade game, and each assigned capstone's starter and tests "
        "(needs a checkout of the kit)",
    )


def run(options: argparse.Namespace) -> int:
    from autograder.publish.download.contents import download_files

    path = options.out.expanduser()
    if path.suffix.lower() != ".zip":
        raise UsageError(f"--out needs a name that ends in .zip, but got {path}.")
    check_replaceable(path)
    assignment = load_assignment(options.assignment or "classic", extensions=options.extensions)
    with_arcade = options.added == "arcade"
    files = download_files(assignment, with_arcade=with_arcade)
    write_atomically(path, zipped(files))

    print(printable(f"Wrote {path} ({path.stat().st_size / 1e6:.1f} MB), with:"))
    for name in sorted({name.split("/")[1] for name in files}):
        print(f"  {name}")
    if with_arcade and (given := among(assignment.extensions, ARCADE_ORDERS)):
        print(f"Note: the arcade game is itself a solution to {given}, which you have assigned.")
    if not with_arcade and (capstones := among(assignment.extensions, CAPSTONE_ORDERS)):
        print(f"Note: for {capstones}, students build on the arcade game. Add --with arcade.")
    return 0


def among(extensions: tuple[str, ...], orders: range) -> str:
    from autograder.breakout.extensions import EXTENSIONS

    return ", ".join(name for name in extensions if EXTENSIONS[name].order in orders)
