"""Puts the handout together for one assignment.

`handout/assignment.md` reads as the classic assignment. Whatever depends on the assignment file
stands between a pair of comments there, and is written afresh here.
"""

import re
from collections.abc import Callable, Iterator
from datetime import datetime
from pathlib import PurePosixPath

from markdown_it.tree import SyntaxTreeNode

from autograder.checking.check import EXTENSION_STAGE
from autograder.data.assignment import Assignment
from autograder.data.errors import UsageError
from autograder.data.files import shipped_folder
from autograder.data.named_files import picture_name
from autograder.data.rules import BRICK, has_gaps, rows_in_words
from autograder.data.scoring import title_of
from autograder.data.text import decode_text
from autograder.grading.assignments import load_assignment
from autograder.grading.subjects import checks_of, instructors_checks
from autograder.publish.handout.assignment_file import with_assignment_option
from autograder.publish.handout.figures import FIGURES, draw, warm_ups
from autograder.publish.handout.figures.court import Court, can_be_drawn
from autograder.publish.handout.markup import Handout, Picture, read_blocks
from autograder.publish.handout.sections import read_page, read_section

INSTRUCTORS_PLACE = "<!-- the instructor's own Markdown goes here -->"
BLOCK = re.compile(r"(<!-- (\w+) -->\n).*?(<!-- /\2 -->\n)", re.S)
MEANINGS = {
    ("WIDTH", "HEIGHT"): "The window",
    ("PADDLE_WIDTH", "PADDLE_HEIGHT"): "The paddle",
    ("PADDLE_Y_OFFSET",): "From the paddle down to the floor",
    ("NBRICK_ROWS", "NBRICKS_PER_ROW"): "How many rows, and bricks in each",
    ("BRICK_WIDTH", "BRICK_HEIGHT"): "One brick",
    ("BRICK_SEP",): "The gap between bricks",
    ("BRICK_Y_OFFSET",): "From the ceiling down to the bricks",
    ("BALL_RADIUS",): "Half the width of the ball",
    ("NTURNS",): "How many balls the player gets",
}


def compose(assignment: Assignment) -> Handout:
    if assignment.warm_up:
        return _compose_warm_up(assignment)
    court = Court.of(assignment)

    def figure(address: str) -> Picture:
        name = PurePosixPath(address).stem
        kept = shipped_folder("handout") / address
        return Picture.of_figure(
            address, draw(name, court) if name in FIGURES else kept.read_bytes()
        )

    handout = _handout(read_page("assignment.md"), assignment, figure, court.colors)
    handout.sheets.append(read_blocks(read_page("library.md"), figure))
    return handout


def _compose_warm_up(assignment: Assignment) -> Handout:
    def figure(address: str) -> Picture:
        return Picture.of_figure(
            address, warm_ups.FIGURES[assignment.warm_up](assignment.constants)
        )

    constants = ", ".join(f"`{name}` = {value:g}" for name, value in assignment.constants.items())
    ending = read_page("warmups/ending.md").format(constants=constants, program=assignment.program)
    task, _, credit = read_page(f"warmups/{assignment.warm_up}.md").partition("\n*")
    text = f"{task}\n{ending}\n{'*' * bool(credit)}{credit}"
    return _handout(text, assignment, figure, Court.of(load_assignment()).colors)


def _handout(
    page: str, assignment: Assignment, figure: Callable[[str], Picture], colors: tuple[str, ...]
) -> Handout:
    title, _, text = fill_blocks(page, assignment).partition("\n")
    task, grading = with_assignment_option(text, assignment).split(INSTRUCTORS_PLACE)
    own = [*_own_checks(assignment), *_own_words(assignment)]
    blocks = [*read_blocks(task, figure), *own, *read_blocks(grading, figure)]
    return Handout(
        title=title.lstrip("# "),
        course=assignment.course,
        due=_in_words(assignment.due) if assignment.due else "",
        colors=colors,
        sheets=[blocks],
    )


def _own_checks(assignment: Assignment) -> list[SyntaxTreeNode]:
    """A section for each check whose docstring says more than its title."""

    def no_picture(address: str) -> Picture:
        raise UsageError(
            f"A docstring in {assignment.checks} shows {address}. Put pictures in the Markdown "
            "file that `handout` names."
        )

    blocks = []
    for check in instructors_checks(assignment):
        if check.description:
            points = assignment.points[check.id]
            stage = f"stage {check.stage}, " * (check.stage < EXTENSION_STAGE)
            title = f"{check.title} ({stage * (not assignment.warm_up)}worth {points:g})"
            blocks += read_blocks(f"# {title}\n\n{_demoted(check.description)}", no_picture)
    return blocks


def _own_words(assignment: Assignment) -> list[SyntaxTreeNode]:
    if assignment.handout not in assignment.files:
        return []

    def picture(address: str) -> Picture:
        name = picture_name(address, assignment.handout)
        return Picture(name, assignment.files[name], "own")

    blocks = read_blocks(decode_text(assignment.files[assignment.handout]), picture)
    if blocks and blocks[0].tag != "h2":  # or it would seem to belong to the section before
        blocks = read_blocks("# From your instructor", picture) + blocks
    return blocks


def _in_words(due: datetime) -> str:
    return f"{due:%A} {due.day} {due:%B %Y} at {due:%H:%M} {due.tzname() or ''}".strip()


def fill_blocks(text: str, assignment: Assignment) -> str:
    writers = {
        "constants": _constants,
        "colours": _colours,
        "grip": _grip,
        "extensions": _extensions,
        "rubric": _rubric,
    }
    return BLOCK.sub(lambda block: block[1] + writers[block[2]](assignment) + block[3], text)


def _constants(assignment: Assignment) -> str:
    lines = ["| Constant | Value | Meaning |", "|---|---|---|"]
    for names, meaning in MEANINGS.items():
        values = ", ".join(f"{assignment.constants[name]:g}" for name in names)
        lines.append(f"| {', '.join(f'`{name}`' for name in names)} | {values} | {meaning} |")
    if assignment.rules["own_geometry"]:
        lines += ["", "These values are suggestions. You may choose your own sizes and counts."]
    if not can_be_drawn(assignment):
        lines += ["", "The pictures in this handout were drawn with other values."]
    return "\n".join(lines) + "\n"


def _colours(assignment: Assignment) -> str:
    colors, count = assignment.rules["row_colors"], assignment.rules["rows_per_color"]
    each = f"{rows_in_words(count)} to a colour"
    if not colors:
        text = (
            f"Colour the rows{' in pairs' * (count == 2)}, {each}. The colours are your choice.\n"
        )
    else:
        text = (
            f"Colour the rows{' in pairs' if count == 2 else f', {each}'}, from the top: "
            f"{', '.join(colors)}.\nIf there are more rows than that, begin the colours again.\n"
        )
    if not has_gaps(assignment.rules):
        return text
    tile = "\n".join(assignment.rules["wall_pattern"])
    return (
        f"**This wall has a pattern: some of those places stay empty.** Below, `{BRICK}` is a "
        "brick and `.` is an empty place. Start at the top left, and repeat the pattern across and "
        "down. Centre the wall as if every place held a brick. The starter has the pattern as "
        f"`WALL_PATTERN`.\n\n```\n{tile}\n```\n\n{text}"
    )


def _grip(assignment: Assignment) -> str:
    if assignment.rules["paddle_centred"]:
        return "Keep the middle of the paddle under the pointer.\n"
    return "The game feels best with the paddle's middle under the pointer, but you may choose.\n"


def _extensions(assignment: Assignment) -> str:
    if not assignment.extensions:
        return ""
    pieces = [
        "## Extensions",
        "Finish the five stages first, and keep a copy of that game. Then add what follows to "
        "`breakout.py`. Where an extension changes an earlier rule, follow the extension.",
        "<!-- in a terminal -->\nTo have the robot try the extensions, leave `--stage` out of the "
        "command.\n<!-- /in a terminal -->",
    ]
    for name in assignment.extensions:
        section = read_section(name, assignment.rules)
        points = assignment.points.get(name)
        worth = "not graded" if points is None else f"{points:g} point{'s' * (points != 1)}"
        if points is not None and name in assignment.scoring.bonus:
            worth = f"optional: a bonus of {worth}"
        pieces.append(f"## {section.title} ({worth})")
        for heading, text in section.parts.items():
            gap = " " if text[:1].isalnum() else "\n\n"  # a heading cannot run into a list
            pieces.append(f"**{heading}.**{gap}{_demoted(text)}")
    return "\n\n".join(pieces).replace("](../figures/", "](figures/") + "\n"


def _rubric(assignment: Assignment) -> str:
    lines = ["| Stage | What the robot looks for | Check | Points |", "|---|---|---|--:|"]
    scoring, bonus = assignment.scoring, []
    for check in checks_of(assignment):
        name, points = check.id, assignment.points[check.id]
        title = read_section(name).title if name in assignment.extensions else check.title
        title = title.replace("|", "\\|")
        if name in scoring.bonus:
            bonus.append(f"| Bonus | {title} | `{name}` | +{points:g} |")
        else:
            stage = "Extension" if check.stage == EXTENSION_STAGE else check.stage
            lines.append(f"| {stage} | {title} | `{name}` | {points:g} |")
    for name, points in scoring.by_hand.items():
        lines.append(f"| By hand | {title_of(name)}, marked by a person | | {points:g} |")
    lines += [f"| | **Total** | | **{assignment.max_score:g}** |", *bonus]
    return "\n\n".join(["\n".join(lines), *_policy(assignment)]) + "\n"


def _policy(assignment: Assignment) -> Iterator[str]:
    scoring = assignment.scoring
    if scoring.bonus:
        cap = f" Together, bonuses add at most {scoring.bonus_cap:g}." if scoring.bonus_cap else ""
        yield f"A bonus is optional. It adds to your score, but not to the total.{cap}"
    if scoring.by_hand:
        yield "`breakout check` shows only the robot's points. A person gives the others later."
    if assignment.rules["partial_credit"]:
        yield "Where a check has several parts, you earn a share of its points for each that holds."
    if assignment.late:
        yield f"**Late work.** {assignment.late.in_words()}"


def _demoted(markdown: str) -> str:
    """Put every heading one level lower. Comments in code look like headings, so skip code."""
    pieces = markdown.split("```")
    pieces[::2] = [re.sub(r"^(#+ )", r"#\1", piece, flags=re.M) for piece in pieces[::2]]
    return "```".join(pieces)
