"""The checks of the five extensions in solution/extended.py."""

from dataclasses import replace

import pytest

from autograder import check, load_assignment
from autograder.grading.grader import grade
from tests.games.one_extension import RIGHT_GAMES, WRONG_GAMES
from tests.grader.grading import as_submission, unmet
from tests.support import ROOT

FIVE = ("sound", "messages", "steering", "kicker", "score")


def first_of_each(games):
    return list({game.extension: game for game in reversed(games)}.values())


def slow_but_for(quick, games):
    return [pytest.param(g, id=str(g), marks=() if g in quick else pytest.mark.slow) for g in games]


def grade_extension(game):
    assignment = replace(load_assignment(extensions=[game.extension]), points={game.extension: 1})
    return grade(as_submission(game.source()), assignment, diagnose=False)


@pytest.mark.parametrize(
    "path",
    [
        "solution/extended.py",
        pytest.param("tests/games/extended/state_machine.py", marks=pytest.mark.slow),
    ],
)
def test_a_game_with_all_five_gets_full_marks(path):
    result = check(ROOT / path, extensions=FIVE)
    assert unmet(result) == {}
    assert result.score == result.max_score > 100


@pytest.mark.slow
@pytest.mark.parametrize("game", RIGHT_GAMES, ids=str)
def test_a_game_that_adds_one_extension_passes(game):
    assert unmet(grade_extension(game)) == {}


@pytest.mark.parametrize("game", slow_but_for(first_of_each(WRONG_GAMES), WRONG_GAMES))
def test_a_wrong_game_is_told_what_went_wrong(game):
    (result,) = grade_extension(game).checks
    assert result.status == "fail"
    assert game.complaint in result.message
    assert result.replay is not None


@pytest.mark.slow
def test_the_checks_allow_for_the_arcade_extensions():
    shared = ["messages", "score"]
    assignment = load_assignment(extensions=[*shared, "tough_bricks", "power_ups", "levels"])
    assignment = replace(assignment, points=dict.fromkeys(shared, 1))
    assert unmet(check(ROOT / "solution" / "arcade", assignment=assignment)) == {}


def test_a_game_with_no_ball_is_blocked_not_failed():
    result = check(ROOT / "solution" / "stages" / "stage2.py", extensions=FIVE)
    assert {result[name].status for name in FIVE} == {"blocked"}
