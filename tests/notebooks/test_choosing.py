"""Which file nbgrader grades, and what it says of a check that passes for nothing."""

from dataclasses import replace

import pytest
from rich.console import Console

from autograder import CheckResult, Result, load_assignment
from autograder.publish.handout.student_folder import starter
from autograder.publish.nbgrader.program import choose_program
from autograder.publish.nbgrader.stages import Graded
from autograder.reports.page import render
from autograder.reports.terminal import show
from tests.support import ROOT

STARTER = starter(load_assignment("campy"))  # with other constants and commands
GAME = (ROOT / "solution/breakout.py").read_text(encoding="utf-8")
BEGUN = (ROOT / "solution/stages/stage1.py").read_text(encoding="utf-8")
UNPAID = CheckResult("no_crash", "It runs", 1, "pass", 0, 5, "Its points come later.")


@pytest.mark.parametrize(
    ("files", "graded", "doubt"),
    [
        ({"breakout.py": GAME, "copy.py": STARTER, "sums.py": "print(1)"}, "breakout.py", ""),
        ({"breakout.py": STARTER, "final.py": GAME}, "final.py", "so final.py was graded"),
        ({"breakout.py": STARTER, "mine/a.py": GAME}, "a.py", "so mine/a.py was graded"),
        ({"breakout.py": BEGUN, "final.py": GAME}, "breakout.py", "and not final.py"),
        ({"breakout.py": STARTER, "a.py": GAME, "b.py": BEGUN}, "breakout.py", "not a.py or b.py"),
        ({"breakout.py": "import game", "game.py": GAME}, "breakout.py", ""),
    ],
)
def test_the_file_that_is_graded(tmp_path, files, graded, doubt):
    for name, source in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(source, encoding="utf-8")
    choice = choose_program(tmp_path, "breakout.py")
    assert choice.submission.entry == graded
    assert doubt in choice.doubt if doubt else not choice.doubt


def test_lost_points_need_a_person_only_if_the_file_may_be_the_wrong_one():
    result = Result("breakout.py", "classic", (replace(UNPAID, status="fail"),))
    assert Graded(result, "Only breakout.py was graded").needs_a_person(1)
    assert not Graded(result).needs_a_person(1)


def test_every_report_says_why_a_pass_earns_nothing():
    failed = replace(UNPAID, id="bricks_layout", status="fail", message="No bricks.")
    result = Result("breakout.py", "classic", (UNPAID, failed))
    console = Console(width=90)
    with console.capture() as terminal:
        show(result, console)
    for report in (terminal.get(), result._repr_html_(), render(result)):
        assert UNPAID.message in report
