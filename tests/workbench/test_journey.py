"""From the untouched starter to a graded download, as a student would go."""

import csv

import pytest

from autograder import check
from autograder.cli import main
from benchmarks.workbench_driver import Bench, served, verdicts
from tests.support import ROOT

pytestmark = pytest.mark.slow

WALL = """
for row in range(NBRICK_ROWS):
for column in range(NBRICKS_PER_ROW):
x = 2 + column * (BRICK_WIDTH + BRICK_SEP)
y = BRICK_Y_OFFSET + row * (BRICK_HEIGHT + BRICK_SEP)
brick = GRect(x, y, BRICK_WIDTH, BRICK_HEIGHT)
brick.set_fille\t(True)
brick.set_color(ROW_COLORS[row // 2])
self.add(brik)"""


def test_the_whole_journey(open_page, classic, tmp_path):
    page = open_page(viewport={"width": 1366, "height": 768})
    keys = page.keyboard
    page.set_default_timeout(600_000)  # on a busy machine, Python takes minutes to load
    asked = []
    page.context.on("request", lambda request: asked.append(request.method))
    with served(classic.parent) as url:
        bench = Bench(page, url + "cs1/")
        assert "only in this browser" in bench.text("#handout")
        assert bench.check()["status"] == "fail"
        assert "FIX THIS NEXT\n\nThe wall of bricks" in bench.text("#verdict")
        assert "The grade that counts is your instructor" in bench.text("#verdict")

        # Stage 1, by keyboard alone, with a slip of the finger.
        page.focus("#skip")
        keys.press("Enter")
        before, after = WALL.split("\t")
        assert page.is_hidden("#outdated")
        keys.type(before)
        assert page.is_visible("#outdated")
        page.wait_for_selector(".cm-tooltip-autocomplete:not([class*=disabled]) >> text=set_filled")
        page.wait_for_timeout(200)  # CodeMirror ignores a key that comes as the list opens
        keys.press("Tab")
        keys.type(after)
        keys.press("ControlOrMeta+Enter")
        bench.await_text("#output", "NameError: name 'brik' is not defined")
        bench.await_text(".marked", "self.add(brik)")
        page.locator("#output .link").last.click()
        for key in ("End", "ArrowLeft", "ArrowLeft", "c"):
            keys.press(key)
        typed = bench.code()
        assert "\n                self.add(brick)\n" in typed
        page.wait_for_selector("body[data-offline=ready]")

    # The host has gone, and the page is reloaded.
    bench.reload()
    assert bench.code() == typed
    assert bench.check()["status"] == "pass"
    assert page.is_hidden("#outdated")
    bench.press("Go on to Stage 2")
    assert bench.text("#handout").startswith("Stage 2")

    for stage in (2, 3, 4):
        program = ROOT / f"solution/stages/stage{stage}.py"
        bench.write(program.read_text(encoding="utf-8"))
        assert verdicts(bench.check()) == verdicts(check(program, stage=stage).to_dict())
        assert bench.passed_stages() == list("1234"[:stage])
        bench.press(f"Go on to Stage {stage + 1}")

    solution = ROOT / "solution/breakout.py"
    bench.write(solution.read_text(encoding="utf-8"))
    bench.press("Hand in")
    assert verdicts(bench.check()) == verdicts(check(solution).to_dict())
    assert bench.passed_stages() == list("12345")

    handed_in = bench.download(tmp_path / "class/ada")
    assert handed_in.name == "breakout.py"
    assert main(["grade", str(tmp_path / "class"), "--out", str(tmp_path / "graded")]) == 0
    with open(tmp_path / "graded/grades.csv", encoding="utf-8-sig") as sheet:
        assert [row["score"] for row in csv.DictReader(sheet)] == ["100"]

    bench.go_back_to("Stage 1 passed")
    assert bench.code() == typed
    assert (page.errors, page.refused, set(asked)) == ([], [], {"GET"})
