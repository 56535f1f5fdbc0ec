"""Checks written as the released lecture 7 taught run unchanged."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.support import ROOT


@pytest.fixture
def cells(released):
    notebook = json.loads((released / "kit/notebooks/7_for_instructors.ipynb").read_bytes())
    return [(cell["cell_type"], "".join(cell["source"])) for cell in notebook["cells"]]


def code_with(words, cells):
    """The cell that has these words or, if it is prose, the code that it quotes."""
    [(kind, source)] = [cell for cell in cells if words in cell[1]]
    return source if kind == "code" else re.search("```python\n(.*?)```", source, re.DOTALL)[1]


@pytest.mark.slow
def test_every_cell_runs_and_says_what_it_did(cells, monkeypatch, capsys):
    monkeypatch.chdir("kit/notebooks")
    shown = []
    monkeypatch.setitem(sys.modules, "IPython.display", SimpleNamespace(HTML=shown.append))
    names = {}
    for kind, source in [*cells, ("code", code_with('programs["a crawl"]', cells))]:
        if kind == "code":
            exec(source, names)
    said = capsys.readouterr().out

    assert "95 of 100\nno_sticky_paddle -> " in said
    assert "['RETURNED', 'RETURNED', 'RETURNED', 'LOST']" in said
    assert len(re.findall(r"frames: +\d+ shapes new or gone", said)) == 8
    assert (len(names["game"].seen.wall.bricks), len(names["flight"].removals) > 2) == (100, True)
    assert {bounce.axis for bounce in names["flight"].bounces} == {"x", "y"}
    verdicts = re.findall(r"^.{22} (pass|fail|review|blocked) +(.*)", said, re.MULTILINE)
    assert [status for status, _ in verdicts] == [
        *("pass", "fail", "pass"),  # small_steps
        *("pass", "pass", "fail"),  # time_to_react
        *("review", "review", "review"),  # the exercise
        *("pass", "pass", "pass", "fail"),  # and its answer
    ]
    assert verdicts[1][1] == "The ball moves 8 pixels at a time."
    seconds = [float(re.search(r"\d\.\d\d", message)[0]) for _, message in verdicts[3:6]]
    assert seconds == pytest.approx([0.83, 0.93, 0.08], abs=0.04)
    assert "breakout-replay" in shown[0]


@pytest.mark.slow
def test_an_extension_dropped_into_the_kit_is_on_the_menu(cells):
    kit = Path("kit")
    for name in ("acmgraphics", "autograder", "handout", "starter"):
        shutil.copytree(ROOT / name, kit / name)
    imports = re.findall(r"from autograder\..*\n", code_with("KIT = ", cells))
    function = code_with("def time_to_react", cells).partition("verdict = try_out")[0]
    (kit / "autograder/extensions/time_to_react.py").write_text(
        "".join([*imports, function, code_with("EXTENSION = ", cells)]), "utf-8"
    )
    (kit / "handout/extensions/time_to_react.md").write_text(
        "# Time to react\n\n## Goal\n\nGive the player a chance.\n\n## What it teaches\n\nSpeed."
        "\n\n## Difficulty\n\nEasy.\n\n## What is checked\n\nThe serve takes a while.\n"
    )
    hasty = (kit / "solution/breakout.py").read_text("utf-8").replace("DELAY = 10", "DELAY = 1")
    (kit / "hasty.py").write_text(hasty, "utf-8")

    def breakout(*words):
        command = [sys.executable, "-m", "autograder", *words, "--extension", "time_to_react"]
        done = subprocess.run(command, cwd=kit, capture_output=True, text=True)
        assert done.returncode in (0, 1) and done.stdout, done.stderr
        return done.stdout

    check = json.loads(breakout("check", "hasty.py", "--json"))["checks"][-1]
    assert (check["id"], check["status"], check["max_points"]) == ("time_to_react", "fail", 3)
    assert "A player needs 0.3." in check["message"]
    breakout("init", "student")
    assert "Give the player a chance." in (kit / "student/handout.html").read_text("utf-8")
