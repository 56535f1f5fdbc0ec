"""Checks in an instructor's own file: what they can do, and what becomes of their slips."""

from dataclasses import replace

import pytest

from autograder import UsageError, load_assignment
from autograder.data.submission import load_submission
from autograder.grading.grader import grade
from autograder.grading.subjects import instructors_checks
from autograder.sandbox.plain_data import NotPlain, from_text, to_text
from tests.grader.grading import as_submission, unmet
from tests.support import ROOT


def graded(program, path, diagnose=False):
    """By the instructor's checks alone."""
    assignment = load_assignment(path)
    points = {check.id: assignment.points[check.id] for check in instructors_checks(assignment)}
    return grade(as_submission(program), replace(assignment, points=points), diagnose=diagnose)


def test_the_example_passes_blue_and_rings_black(term, blue_paddle, black_paddle):
    path = term()
    assert graded(blue_paddle, path).score == 3
    result = graded(black_paddle, path)["blue_paddle"]
    assert (result.status, result.stage, result.title) == ("fail", 2, "The paddle is blue")
    assert result.message == "The paddle is black. It should be blue."
    [(left, top, right, bottom)] = result.replay.marks
    assert (right - left, bottom - top) == (60, 10)


def test_what_is_not_built_yet_blocks_a_check(term):
    result = graded((ROOT / "solution/stages/stage1.py").read_text(), term())
    assert unmet(result, "blocked") == {"blue_paddle": "Not tested, because there was no paddle."}


PLAYING = """
    @check(stage=4)
    def plays(playtest):
        player = playtest.play()
        expect(len(player.bricks) == 100 and player.bricks[0].has_color("red"), "wall")
        player.serve()
        player.move_mouse(150)
        expect(abs(player.paddle.centre[0] - 150) <= 31, "paddle")
        expect(player.return_ball(), "return")
        expect(player.wait_until(lambda: len(player.bricks) < 100), "brick")
        expect(player.return_ball(aim=0.2), "second return")
        expect(player.miss_ball(), "miss")
        expect(player.return_ball() and player.ball.kind == "oval", "next turn")

    @check(stage=5)
    def changes_constants(playtest):
        player = playtest.play(constants={"NBRICK_ROWS": 3})
        return passed(f"{len(player.bricks)} bricks")
"""


def test_a_check_plays_in_a_players_words(term, black_paddle):
    result = graded(black_paddle, term(PLAYING))
    assert (unmet(result), result["changes_constants"].message) == ({}, "30 bricks")


@pytest.mark.slow
@pytest.mark.parametrize(
    "path", sorted((ROOT / "tests/games/correct").glob("*.py"))[::3], ids=lambda path: path.stem
)
def test_it_plays_games_of_every_style(term, path):
    checks = PLAYING.partition("    @check(stage=5)")[0].replace(
        ' and player.ball.kind == "oval"', ""
    )
    assignment = replace(load_assignment(term(checks)), points={"plays": 1})
    assert unmet(grade(load_submission(path), assignment, diagnose=False)) == {}


@pytest.mark.slow
def test_a_failure_is_diagnosed(term, black_paddle):
    path = term('''
        @check(stage=2)
        def centred(playtest):
            """The paddle's middle is under the pointer."""
            player = playtest.play()
            player.move_mouse(200)
            expect(player.paddle.centre[0] == 200, "The paddle is off.", about=player.paddle)
    ''')
    slip = black_paddle.replace("event.x - PADDLE_WIDTH", "event.x + PADDLE_WIDTH")
    assert (
        graded(slip, path, diagnose=True)["centred"].place.code == "x = event.x + PADDLE_WIDTH / 2"
    )


FUNCTIONS = """
from acmgraphics import *
def pair(a, b=0): return (a, {b: {1.5}})
def shape(): return GRect(1, 1)
def broken(n): return 1 / n
def endless():
    while True: pass
class Game(GraphicsProgram):
    def double(self, n): return 2 * n
    def run(self):
        while True: self.pause(10)
Game().start()
"""


@pytest.mark.slow
def test_a_call_gives_plain_data_or_a_plain_failure(term):
    calls = {
        "function": "expect(playtest.call('pair', 'a', b=2) == ('a', {2: {1.5}}), 'no')",
        "method": "expect(playtest.call('Game.double', 4) == 8, 'no')",
        "missing": "playtest.call('absent')",
        "shape": "playtest.call('shape')",
        "broken": "playtest.call('broken', 0)",
        "endless": "playtest.call('endless')",
    }
    checks = "".join(f"@check(1)\ndef {n}(playtest):\n    {code}\n" for n, code in calls.items())
    result = graded(FUNCTIONS, term(checks))
    said = unmet(result, "fail")
    assert list(said) == list(unmet(result)) == ["missing", "shape", "broken", "endless"]
    assert "no function called absent" in said["missing"] and "gave a GRect" in said["shape"]
    assert "broken(0)" in said["broken"] and result["broken"].place.line == 5
    assert "froze" in said["endless"]


def test_plain_data_survives_as_it_was():
    value = [(), (1,), set(), {"a": [None, True, -1e999, b"x"]}, "\ud800é"]
    assert from_text(to_text(value)) == value
    value.append(value)
    with pytest.raises(NotPlain):
        to_text(value)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("playtest.play().padle", "line 4: AttributeError"),
        ("assert False", "line 4: AssertionError. To fail a program, use expect()"),
        ("raise SystemExit", "line 4: SystemExit"),
        ("playtest.play().shapes[0].has_color('bleu')", "line 4: UsageError"),
        ("return False", "line 2: CheckError: slip returned False"),
        ("p = playtest.play()\n    while True: p.wait(0)", "Does its loop end?"),
        ("p = playtest.play(); playtest.play(); p.click()", "This game ended"),
    ],
)
def test_an_error_in_a_check_is_for_review_with_its_line(term, code, words):
    path = term(f"@check(1)\ndef slip(playtest):\n    {code}\n", 'based_on = "target"')
    result = graded((ROOT / "solution/warmups/target.py").read_text(), path)["slip"]
    assert (result.status, result.place) == ("review", None)
    assert "our_checks.py, line" in result.message and words in result.message


@pytest.mark.parametrize(
    ("checks", "words"),
    [
        ("def (", "our_checks.py, line 2: SyntaxError"),
        ("x = 1", "has no checks"),
        ("@check\ndef a(p): pass", "line [23]: TypeError: @check needs brackets"),
        ("@check(9)\ndef a(p): pass", "stage must be from 1 to 5"),
        ("@check(1)\ndef a(): pass", "one parameter"),
        ("@check(1)\ndef serve(p): pass", "has a check called serve already"),
        ("@check(1)\ndef a(p): pass\n@check(2)\ndef a(p): pass", "two checks called a"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused(term, checks, words):
    with pytest.raises(UsageError, match=words):
        load_assignment(term(checks))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_however_it_was_saved(term, encoding):
    path = term('@check(1)\ndef ours(playtest):\n    """The café is open."""\n')
    text = (path.parent / "our_checks.py").read_text().replace("\n", "\r\n")
    (path.parent / "our_checks.py").write_bytes(text.encode(encoding))
    assert instructors_checks(load_assignment(path))[0].title == "The café is open"
