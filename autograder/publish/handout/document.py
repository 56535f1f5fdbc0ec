"""Puts the handout together for one assignment.

`handout/assignment.md` reads as the classic assignment. Whatever depends on the assignment file
stands between a pair of comments there, and is written afresh here.
"""

import re
from collections.abc import Iterator
from datetime import datetime
from pathlib import PurePosixPath

from markdown_it.tree import SyntaxTreeNode

from autograder.breakout.checks import CHECKS
from autograder.data.assignment import Assignment
from autograder.data.files import shipped_folder
from autograder.data.named_files import picture_name
from autograder.data.scoring import title_of
from autograder.data.text import decode_text
from autograder.publish.handout.assignment_file import with_assignment_option
from autograder.publish.handout.figures import FIGURES, draw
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
    court = Court.of(assignment)

    def figure(address: str) -> Picture:
        name = PurePosixPath(address).stem
        kept = shipped_folder("handout") / address
        return Picture.of_figure(
            address, draw(name, court) if name in FIGURES else kept.read_bytes()
        )

    title, _, text = fill_blocks(read_page("assignment.md"), assignment).partition("\n")
    stages, grading = with_assignment_option(text, assignment).split(INSTRUCTORS_PLACE)
    blocks = [*read_blocks(stages, figure), *_own_words(assignment), *read_blocks(grading, figure)]
    return Handout(
        title=title.lstrip("# "),
        course=assignment.course,
        due=_in_words(assignment.due) if assignment.due else "",
        colors=court.colors,
        sheets=[blocks, read_blocks(read_page("library.md"), figure)],
    )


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
    colors = assignment.rules["row_colors"]
    if not colors:
        return "Colour the rows in pairs, two rows to a colour. The colours are your choice.\n"
    return (
        f"Colour the rows in pairs, from the top: {', '.join(colors)}.\n"
        "If there are more rows than that, begin the colours again.\n"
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
        section = read_section(name)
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
    checks = {check.id: check for check in CHECKS}
    scoring, bonus = assignment.scoring, []
    for name, points in assignment.points.items():
        if name in scoring.bonus:
            bonus.append(f"| Bonus | {read_section(name).title} | `{name}` | +{points:g} |")
            continue
        if name in assignment.extensions:
            stage, title = "Extension", read_section(name).title
        else:
            stage, title = str(checks[name].stage), checks[name].title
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
