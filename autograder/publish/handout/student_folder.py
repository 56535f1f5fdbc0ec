"""The folder that a student starts from."""

import json
import re
from pathlib import Path

from autograder.data.assignment import Assignment, brick_width
from autograder.data.constants import edit_constants
from autograder.data.files import shipped_folder
from autograder.data.rules import has_gaps
from autograder.data.text import decode_source
from autograder.publish.handout.assignment_file import (
    assignment_files,
    is_classic,
    with_assignment_option,
)
from autograder.publish.handout.document import compose
from autograder.publish.handout.web_page import to_html

TEST_FILE = Path(__file__).with_name("test_breakout.py.template")


def student_files(assignment: Assignment) -> dict[str, bytes]:
    """Return the content of each file, by name."""
    files = {
        assignment.program: starter(assignment),
        "handout.html": to_html(compose(assignment)),
        f"test_{assignment.program}": TEST_FILE.read_text(encoding="utf-8")
        .replace("breakout.py", assignment.program)
        .replace("test_breakout", f"test_{Path(assignment.program).stem}"),
    }
    settings = {} if is_classic(assignment) else assignment_files(assignment)
    return {name: text.encode() for name, text in files.items()} | settings


def starter(assignment: Assignment) -> str:
    """Return the starter program, with this assignment's constants."""
    constants = assignment.constants
    source = decode_source((shipped_folder("starter") / assignment.program).read_bytes())
    source = with_assignment_option(edit_constants(source, constants), assignment)
    return source if assignment.warm_up else _with_rules(source, assignment)


def _with_rules(source: str, assignment: Assignment) -> str:
    constants, rules = assignment.constants, assignment.rules
    if constants["BRICK_WIDTH"] != brick_width(constants):
        source = re.sub(r"(?m)^(BRICK_WIDTH = ).*", rf"\g<1>{constants['BRICK_WIDTH']}", source)
    if colors := rules["row_colors"]:
        source = re.sub(r"(?m)^(ROW_COLORS = )\[.*\]", rf"\g<1>{json.dumps(colors)}", source)
    added = []
    if rules["rows_per_color"] != 2:
        source = source.replace("  # two rows of each", "")
        added.append(f"ROWS_PER_COLOR = {rules['rows_per_color']}")
    if has_gaps(rules):
        tile = "".join(f'    "{line}",\n' for line in rules["wall_pattern"])
        added.append(
            '# "#" is a brick and "." an empty place. The pattern repeats across and down.'
        )
        added.append(f"WALL_PATTERN = [\n{tile}]")
    if rules["row_points"] and "score" in assignment.extensions:
        added.append(f"ROW_POINTS = {rules['row_points']}  # for a brick in each row, from the top")
    source = re.sub(r"(?m)^ROW_COLORS = .*", lambda line: "\n".join([line[0], *added]), source)
    if rules["kicker_bounce"] != 7 and "kicker" in assignment.extensions:
        kick = (
            f"KICKER_BOUNCE = {rules['kicker_bounce']}  # this bounce off the paddle speeds it up"
        )
        source = re.sub(r"(?m)^NTURNS = .*", lambda line: f"{line[0]}\n{kick}", source)
    return source
