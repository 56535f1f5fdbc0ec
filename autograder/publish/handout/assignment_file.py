"""Writes an assignment as the TOML file that matches its handout."""

import json
import re
from dataclasses import replace
from pathlib import Path

from autograder.data.assignment import FILE_NAME, FORMAT, Assignment, brick_width
from autograder.data.errors import UsageError
from autograder.grading.assignments import load_assignment, load_found_assignment
from autograder.grading.own_checks import own_checks

FIRST_LINE = "# The settings that match the handout. If you edit them, build the handout again."


def is_classic(assignment: Assignment) -> bool:
    """Whether the grader needs no file to know this assignment."""
    return replace(assignment, name="classic") == load_assignment()


def with_assignment_option(text: str, assignment: Assignment) -> str:
    """Make the commands that a student is told to type use this assignment."""
    if is_classic(assignment):
        return text
    command = r"(breakout (?:check \w+\.py|init \w+))"
    return re.sub(command, rf"\1 --assignment {FILE_NAME}", text)


def assignment_files(assignment: Assignment) -> dict[str, bytes]:
    """Return the assignment's file and all that it names: what to write wherever it is to go."""
    return {FILE_NAME: to_toml(assignment).encode(), **assignment.files}


def to_toml(assignment: Assignment) -> str:
    """Spell out every setting, so that the file grades alike whatever the presets later say."""
    every_check = [*load_assignment(assignment.warm_up or "classic").points, *assignment.extensions]
    if content := assignment.files.get(assignment.checks):
        every_check += [check.id for check in own_checks(assignment.checks, content)]
    constants = dict(assignment.constants)
    if not assignment.warm_up and constants["BRICK_WIDTH"] == brick_width(constants):
        del constants["BRICK_WIDTH"]  # so that it still follows the others when they are edited
    lines = _settings(
        format=FORMAT,
        name=assignment.name,
        extensions=assignment.extensions,
        skip=[check for check in every_check if check not in assignment.points],
    )
    optional = {
        "based_on": assignment.warm_up,
        "course": assignment.course,
        "handout": assignment.handout,
        "checks": assignment.checks,
    }
    lines += _settings(**{key: value for key, value in optional.items() if value})
    scoring = {"bonus": assignment.scoring.bonus, "bonus_cap": assignment.scoring.bonus_cap}
    lines += _settings(**{key: value for key, value in scoring.items() if value})
    if assignment.due:
        lines.append(f"due = {assignment.due.isoformat(' ')}")
    for table, settings in (
        ("constants", constants),
        ("rules", assignment.rules),
        ("tolerances", assignment.tolerances),
        ("points", assignment.points),
        ("by_hand", assignment.scoring.by_hand),
        ("late", assignment.late.public_settings() if assignment.late else {}),
    ):
        if settings:
            lines += ["", f"[{table}]", *_settings(**settings)]
    return "\n".join([FIRST_LINE, *lines, ""])


def describes(path: Path, assignment: Assignment) -> bool:
    """Whether the file already says just this, in whatever words."""
    try:
        # Loading it runs its checks, so first make sure that they are the ones we have run.
        if checks := load_found_assignment(path).checks:
            file = path.parent / checks
            if not file.is_file() or file.read_bytes() != assignment.files.get(checks):
                return False
        return load_assignment(path) == assignment
    except UsageError:
        return False


def _settings(**settings: object) -> list[str]:
    # JSON and TOML write numbers, truth values, text and lists alike, except that TOML escapes DEL.
    return [
        f"{key if key.isascii() else json.dumps(key, ensure_ascii=False)} = "
        + f"{json.dumps(value, ensure_ascii=False)}".replace("\x7f", "\\u007f")
        for key, value in settings.items()
    ]
