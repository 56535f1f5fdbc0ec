"""Options that several commands share."""

import argparse

from autograder.data.assignment import preset_names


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
