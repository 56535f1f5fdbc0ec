"""The folder that a student starts from."""

import json
import re
from pathlib import Path

from autograder.data.assignment import Assignment, brick_width
from autograder.data.constants import edit_constants
from autograder.data.files import shipped_folder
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
        "breakout.py": starter(assignment),
        "handout.html": to_html(compose(assignment)),
        "test_breakout.py": TEST_FILE.read_text(encoding="utf-8"),
    }
    settings = {} if is_classic(assignment) else assignment_files(assignment)
    return {name: text.encode() for name, text in files.items()} | settings


def starter(assignment: Assignment) -> str:
    """Return the starter program, with this assignment's constants."""
    constants = assignment.constants
    source = decode_source((shipped_folder("starter") / "breakout.py").read_bytes())
    source = edit_constants(source, constants)
    if constants["BRICK_WIDTH"] != brick_width(constants):
        source = re.sub(r"(?m)^(BRICK_WIDTH = ).*", rf"\g<1>{constants['BRICK_WIDTH']}", source)
    if colors := assignment.rules["row_colors"]:
        source = re.sub(r"(?m)^(ROW_COLORS = )\[.*\]", rf"\g<1>{json.dumps(colors)}", source)
    return with_assignment_option(source, assignment)
