import pytest

from autograder import check
from autograder.breakout.checks import CHECKS
from autograder.data.belongings import list_folder
from autograder.data.submission import load_submission
from tests.games.variations import LEGAL
from tests.grader.grading import graded, textbook_with, unmet
from tests.support import ROOT

REDRAWN = ROOT / "tests/games/correct/redraws_every_frame.py"
GAMES = [path for path in list_folder(REDRAWN.parent) if path != REDRAWN]


def test_the_solution_gets_full_marks():
    result = check(ROOT / "solution/breakout.py")
    assert (unmet(result), result.score, result.max_score) == ({}, 100, 100)
    assert len(result.checks) == 14


def test_the_starter_runs_but_earns_nothing():
    result = check(ROOT / "starter/breakout.py")
    assert result.score == 0
    assert result["no_crash"].status == "pass"
    assert result.fix_next.id == "bricks_layout"
    assert result["wall_bounce"].status == "blocked"


@pytest.mark.parametrize("stage", [1, 2, 3, 4])
def test_a_checkpoint_passes_its_own_stage_and_not_the_next(stage):
    path = ROOT / f"solution/stages/stage{stage}.py"
    assert unmet(check(path, stage=stage)) == {}
    to_fix = graded(load_submission(path), stage=stage + 1).fix_next
    assert (to_fix.stage, to_fix.status) == (stage + 1, "fail")


@pytest.mark.slow
@pytest.mark.parametrize("path", GAMES, ids=lambda path: path.stem)
def test_a_correct_game_gets_full_marks(path):
    assert unmet(check(path)) == {}


@pytest.mark.slow
def test_a_game_that_redraws_everything_in_every_frame_is_followed():
    # Clearing its wall takes many seconds, so that is left to the benchmark of seeds.
    only = ("no_crash", "bricks_layout", "paddle_follows", "paddle_clamped", "three_turns")
    assert unmet(graded(load_submission(REDRAWN), only=only)) == {}


@pytest.mark.slow
@pytest.mark.parametrize("variation", LEGAL, ids=lambda variation: variation.name)
def test_an_odd_but_legal_game_gets_full_marks(variation):
    # The check of constants plays three more games, and matters to only these.
    with_constants = variation.name in ("TiledBackground", "RowsAreSharedAmongTheColours")
    only = [each.id for each in CHECKS if with_constants or each.id != "follows_constants"]
    assert unmet(graded(variation.submission(), only=only)) == {}


def test_a_pause_in_the_wrong_unit_gets_a_note_and_costs_nothing():
    result = graded(textbook_with("self.pause(10)", "self.pause(0.01)"), only=["serve"])
    assert unmet(result) == {}
    assert any("too fast" in warning for warning in result.warnings)
