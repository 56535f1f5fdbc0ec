"""What a diagnosis may and may not do to a grade."""

from dataclasses import replace

import pytest

from autograder.checking.check import check
from autograder.checking.playtest import Playtest
from autograder.checking.verdict import Moment, failed, passed
from autograder.data.result import CheckResult, Result
from autograder.diagnosis import causes
from autograder.grading.assignments import load_assignment
from autograder.sandbox.process import ChildProcess
from tests.grader.grading import as_submission, graded
from tests.support import ROOT

SOLUTION = (ROOT / "solution/breakout.py").read_text(encoding="utf-8")


def slipped(old, new):
    assert SOLUTION.count(old) == 1
    return SOLUTION.replace(old, new)


class CountingRunner(ChildProcess):
    games = 0

    def start_game(self, job):
        self.games += 1
        return super().start_game(job)


def test_a_correct_program_plays_no_more_games():
    plain, diagnosed = CountingRunner(), CountingRunner()
    without = graded(SOLUTION, stage=2, runner=plain)
    assert graded(SOLUTION, stage=2, runner=diagnosed, diagnose=True) == without
    assert diagnosed.games == plain.games


@pytest.mark.slow
def test_one_slip_is_the_cause_of_each_failure_that_it_explains_and_changes_no_score():
    text = slipped("PADDLE_WIDTH = 60", "PADDLE_WIDTH = 400")
    plain, result = (graded(text, stage=2, diagnose=wanted) for wanted in (False, True))
    assert [(c.status, c.points, c.message) for c in result.checks] == [
        (c.status, c.points, c.message) for c in plain.checks
    ]
    failures = [each for each in result.checks if each.status == "fail"]
    assert result.sharing_cause(result.fix_next) == failures
    assert {(c.cause, c.place.code) for c in failures} == {
        ("changed_constant", "PADDLE_WIDTH = 400")
    }
    assert any("PADDLE_WIDTH" in note for note in plain.notes)
    assert not any("PADDLE_WIDTH" in note for note in result.notes)
    assert Result.from_dict(result.to_dict()) == result


@pytest.mark.slow
def test_a_test_that_never_came_true_is_told_in_the_students_names_and_numbers():
    text = slipped("if self.ball.x + BALL_SIZE >= WIDTH:", "if self.ball.x + BALL_SIZE == WIDTH:")
    first = graded(text, stage=3, diagnose=True).fix_next
    assert first.place.code == "if self.ball.x + BALL_SIZE == WIDTH:"
    assert first.seen.startswith("This test was never true, though `self.ball.x` ranged from")
    assert ">=" not in first.hint
    story, replay = dict(first.replay.values)["self.ball.x"], first.replay
    shown = [value for frame, value in story if frame <= replay.moment][-1]
    assert float(shown) == pytest.approx(replay.marks[0][0], abs=0.01)


def test_a_crash_is_placed_at_its_cause_and_names_its_own_line_in_the_message():
    text = slipped("self.paddle = GRect(", "paddle = GRect(")
    crash = graded(text, stage=1, diagnose=True)["no_crash"]
    assert (crash.cause, crash.place.code[:14]) == ("lost_self", "paddle = GRect")
    assert f"at line {crash.place.line + 1} " in crash.message


@pytest.mark.parametrize(("line", "is_quoted"), [("print(1 / 0)", True), ("{}.get(1).x", False)])
def test_with_no_cure_a_line_that_was_handed_none_is_not_blamed(line, is_quoted):
    text = slipped(
        "        self.add_paddle()\n", f"        self.add_paddle()\n        y = {line}; y\n"
    )
    text = text.replace("; y\n", "\n        raise SystemError(y)\n")
    crash = graded(text, stage=1, diagnose=True)["no_crash"]
    assert (crash.place and crash.place.code) == (f"y = {line}" if is_quoted else None)


@pytest.mark.slow
def test_a_stage_that_is_not_written_yet_gets_no_line():
    result = graded((ROOT / "solution/stages/stage1.py").read_text(encoding="utf-8"), diagnose=True)
    assert result.fix_next.id == "paddle_follows"
    assert [each.place for each in result.checks] == [None] * len(result.checks)


def test_a_search_stops_at_its_limit(monkeypatch):
    text = slipped("range(NBRICK_ROWS)", "range(1, NBRICK_ROWS)")
    assert graded(text, stage=1, diagnose=True).fix_next.cause == "off_by_one"
    monkeypatch.setattr(causes, "LIMIT", 1000)
    assert graded(text, stage=1, diagnose=True).fix_next.place is None


@pytest.mark.slow
def test_a_fixed_seed_is_a_note_until_it_fails_a_check():
    seeded = "RandomGenerator.get_instance().set_seed(4)"
    text = slipped("        self.add_bricks()\n", f"        {seeded}\n        self.add_bricks()\n")
    assert any("seed is fixed at 4" in note for note in graded(text, stage=1).notes)
    result = graded(text, only=["serve"], diagnose=True)
    assert (result.fix_next.cause, result.fix_next.place.code) == ("fixed_seed", seeded)
    assert not any("seed" in note for note in result.notes)


def test_a_game_too_fast_to_play_is_told_that_first_with_the_line():
    result = graded(slipped("DELAY = 10 ", "DELAY = 0.01 "), stage=2, diagnose=True)
    assert result.status == "pass"
    assert result.warnings[0] == result.alert
    assert "too fast" in result.alert and "DELAY = 0.01" in result.alert


def test_a_file_that_hides_a_module_is_the_cause_of_the_crash_that_follows():
    submission = as_submission("import random\nrandom.uniform(1, 3)\n")
    submission.sources["random.py"] = "print('my first program')\n"
    crash = graded(submission, stage=1, diagnose=True)["no_crash"]
    assert (crash.cause, crash.place[:2]) == ("hidden_module", ("random.py", 1))


ROW = """\
from acmgraphics import GOval, GraphicsProgram

class Row(GraphicsProgram):
    def run(self):
        for i in range(5):
            dot = GOval(30 * i, 10, 20, 20)
        self.add(dot)

Row().start(200, 100)
"""


def test_it_serves_a_check_that_knows_nothing_of_breakout():
    @check(stage=1)
    def five_dots(playtest):
        """There are five dots in a row."""
        game = playtest.new_game("a look")
        count = len(game.seen.shapes)
        return passed("Five.") if count == 5 else failed(f"{count} dots.", "", Moment(game, 1))

    def judge(each, playtest):
        return playtest.run(each.judge)

    blank = CheckResult("five_dots", five_dots.title, 1, "fail", 0, 1, "")
    with Playtest(as_submission(ROW), replace(load_assignment(), constants={})) as playtest:
        verdicts = {"five_dots": judge(five_dots, playtest)}
        [result] = causes.diagnosed(playtest, [five_dots], verdicts, [blank], judge)
    assert (result.cause, result.place.line) == ("indentation", 7)
    assert "outside the loop on line 5" in result.seen
