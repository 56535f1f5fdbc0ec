"""A right program for the chequered preset, made by editing the classic solution."""

from autograder import load_assignment
from autograder.publish.handout.student_folder import starter
from tests.support import ROOT

EDITS = {
    "self.bricks_left = NBRICK_ROWS * NBRICKS_PER_ROW": """self.score = self.bounces = 0
        self.label = GLabel("Score: 0", 5, HEIGHT - 5)
        self.add(self.label)""",
    "        self.add_bricks()\n": "        self.bricks_left = 0\n        self.add_bricks()\n",
    "                x = left +": """                line = WALL_PATTERN[row % len(WALL_PATTERN)]
                if line[column % len(line)] != "#":
                    continue
                self.bricks_left += 1
                x = left +""",
    "row // 2 % len(ROW_COLORS)])": """row // ROWS_PER_COLOR % len(ROW_COLORS)])
                brick.points = ROW_POINTS[row]""",
    "            self.vy = -abs(self.vy)\n        elif collider is not None:": """\
            if self.vy > 0:
                self.bounces += 1
                if self.bounces == KICKER_BOUNCE:
                    self.vy *= 1.5
            self.vy = -abs(self.vy)
        elif collider is not None and collider is not self.label:
            self.score += collider.points
            self.label.set_label(f"Score: {self.score}")""",
}


def program(assignment="chequered"):
    """It has the constants that the assignment's own starter gives."""
    text = (ROOT / "solution/breakout.py").read_text(encoding="utf-8")
    constants = starter(load_assignment(assignment)).partition("class Breakout")[0]
    text = constants + text[text.index("BALL_SIZE = ") :].replace("GObject | None", "object")
    for old, new in EDITS.items():
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return text
