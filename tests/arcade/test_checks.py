"""The five arcade checks, on correct games, plain games and planted bugs."""

import pytest

from autograder.breakout.extensions import EXTENSIONS
from autograder.checking.playtest import Playtest
from autograder.data.submission import load_submission
from autograder.grading.assignments import load_assignment
from autograder.grading.grader import check
from tests.games.arcade.edits import BUGS, CORRECT, LONG, write_game
from tests.support import ROOT

pytestmark = pytest.mark.slow

NAMES = list(BUGS)


@pytest.fixture
def no_lingering(monkeypatch):
    """Most of the cost of a pass is the wait for two like power-ups to come together."""
    monkeypatch.setattr("autograder.breakout.extensions.power_ups.COINCIDENCES", ())


def judge(name, path):
    with Playtest(load_submission(path), load_assignment(extensions=[name])) as playtest:
        return EXTENSIONS[name].check.judge(playtest)


def not_passed(result):
    return {each.id: each.message for each in result.checks if each.status != "pass"}


def cases(edits):
    return [(name, case) for name in NAMES for case in edits[name] if case not in LONG]


def test_the_arcade_game_gets_full_marks(no_lingering):
    assert not_passed(check(ROOT / "solution/arcade", extensions=NAMES)) == {}


@pytest.mark.parametrize("name", NAMES)
def test_a_classic_game_with_just_that_extension_gets_full_marks(name, tmp_path, no_lingering):
    assert not_passed(check(write_game(name, (), tmp_path), extensions=[name])) == {}


def test_a_plain_game_fails_the_extensions_and_nothing_else():
    result = check(ROOT / "solution/breakout.py", extensions=NAMES)
    assert {each.id: each.status for each in result.checks if each.status != "pass"} == (
        dict.fromkeys(NAMES, "fail")
    )


@pytest.mark.parametrize(("name", "case"), cases(CORRECT))
def test_another_correct_way_passes(name, case, tmp_path):
    verdict = judge(name, write_game(name, CORRECT[name][case], tmp_path))
    assert verdict.status == "pass", verdict.message


@pytest.mark.parametrize(("name", "case"), cases(BUGS))
def test_a_planted_bug_fails_for_its_own_reason(name, case, tmp_path):
    words, *pairs = BUGS[name][case]
    verdict = judge(name, write_game(name, pairs, tmp_path))
    assert verdict.status == "fail", verdict.message
    assert words in verdict.message
    assert verdict.hint
    assert verdict.moment or verdict.problem
