"""The two runners give the same results. `python -m benchmarks.workbench` compares many more."""

import pytest

from autograder import check
from benchmarks.workbench_driver import verdicts
from tests.games.planted import BUGS, source
from tests.games.variations import LEGAL
from tests.support import ROOT

pytestmark = pytest.mark.slow

STAGE_1 = (ROOT / "solution/stages/stage1.py").read_text(encoding="utf-8")
# It crashes in any game that finds a trace of an earlier one.
MEDDLER = """
import builtins, os, random, sys, time, acmgraphics, helper
assert not hasattr(builtins, "seen") and not hasattr(acmgraphics.GRect, "seen")
assert not helper.games and "colorsys.seen" not in sys.modules
builtins.seen = acmgraphics.GRect.seen = sys.modules["colorsys.seen"] = time
assert not os.path.exists("scores.txt")
open("scores.txt", "w").close()
helper.games.append(1)
raise ValueError(random.random(), time.time())
"""


def planted(check_id):
    return {"breakout.py": source(next(bug for bug in BUGS if bug.check == check_id))}


@pytest.fixture
def compare(shared_bench, tmp_path):
    def compare(sources, stage):
        for name, text in sources.items():
            (tmp_path / name).write_text(text, encoding="utf-8")
        shared_bench.open_sources(sources, tmp_path / "work.zip")
        shared_bench.turn_to(f"Stage {stage}")
        desktop = check(tmp_path / "breakout.py", stage=stage)
        assert verdicts(shared_bench.check()) == verdicts(desktop.to_dict())
        return desktop

    return compare


@pytest.mark.parametrize(("check_id", "stage"), [("paddle_clamped", 2), ("wall_bounce", 3)])
def test_a_planted_bug_is_shown_with_its_replay(compare, shared_bench, check_id, stage):
    result = compare(planted(check_id), stage)
    assert result[check_id].status == "fail"
    assert result.fix_next.title in shared_bench.text("#verdict h2")
    shared_bench.page.wait_for_selector("breakout-replay canvas")
    assert str(stage) not in shared_bench.passed_stages()


def test_a_decorated_game(compare):
    assert compare(LEGAL[0].submission().sources, 3).status == "pass"


def test_no_game_sees_what_the_one_before_did(compare, shared_bench):
    for _ in range(2):
        result = compare({"breakout.py": MEDDLER, "helper.py": "games = []\n"}, 2)
        assert "ValueError" in result["no_crash"].message
    assert shared_bench.text(".marked").startswith("raise ValueError")


def test_an_endless_loop_has_the_same_line(compare):
    loop = "n = 0\nwhile n != 5:\n    k = 0\n    while k < 50:\n        k += 1\n    n += 2\n"
    assert compare({"breakout.py": loop}, 1)["no_crash"].place.line == 2


def test_a_check_can_be_cancelled(shared_bench):
    shared_bench.write("while True:\n    pass\n")
    shared_bench.turn_to("Stage 1")
    shared_bench.page.click("#check")
    shared_bench.await_text("#progress", "1 of ")
    shared_bench.press("Cancel")
    assert "cancelled" in shared_bench.text("#verdict")
    shared_bench.write(STAGE_1)
    assert shared_bench.check()["status"] == "pass"
