"""Every way of drawing a warm-up passes, and each slip fails the check that is about it."""

import pytest

from autograder import check, load_assignment
from autograder.data.warm_ups import NAMES
from autograder.grading.grader import grade
from tests.grader.grading import as_submission, unmet
from tests.support import ROOT
from tests.warmups.programs import BRICKS, RIGHT, WRONG, program


@pytest.fixture(autouse=True)
def raise_our_own_errors(monkeypatch):
    monkeypatch.setenv("BREAKOUT_DEBUG", "1")


def graded(name, *recipe, diagnose=False):
    return grade(as_submission(program(name, *recipe)), load_assignment(name), diagnose=diagnose)


def each_of(table):
    return [(name, style) for name, styles in table.items() for style in styles]


@pytest.mark.parametrize("name", NAMES)
def test_the_solution_has_full_marks_and_the_starter_none(name):
    result = check(ROOT / "solution/warmups", assignment=name)
    assert (unmet(result), result.score, result.program) == ({}, 10, f"{name}.py")
    starter = check(ROOT / "starter" / f"{name}.py", assignment=name)
    assert (starter.score, starter.status, starter["no_crash"].status) == (0, "fail", "pass")


@pytest.mark.slow
@pytest.mark.parametrize(("name", "style"), each_of(RIGHT))
def test_a_right_program_passes(name, style):
    assert unmet(graded(name, *RIGHT[name][style])) == {}


@pytest.mark.slow
@pytest.mark.parametrize(("name", "slip"), each_of(WRONG))
def test_a_wrong_program_is_told_what_is_wrong(name, slip):
    wanted, *recipe = WRONG[name][slip]
    result = graded(name, *recipe)
    print(name, slip, unmet(result, "fail"), result.fix_next and result.fix_next.hint)
    assert (result.status, result.fix_next.id) == ("fail", wanted)
    assert result.fix_next.replay


def test_filled_bars_may_be_bricks_so_a_person_looks():
    bars = "for n in range(1, 15):\n    self.add(solid(GRect(300-15*n, 120+12*n, 30*n, 12), 'red'))"
    assert unmet(graded("pyramid", bars), "fail") == {}


@pytest.mark.slow
def test_a_slip_in_a_warm_up_is_traced_to_its_line():
    result = graded("pyramid", BRICKS, "(row + 1)", "(row - 1)", diagnose=True)
    assert "(row - 1)" in result.fix_next.place.code
