"""How a site runs a program, compared with `python game.py`. This Python stands in for Pyodide."""

import os
import subprocess
import sys

import pytest

from tests.support import ROOT

LAUNCH = """
import os, sys, types
sys.modules["pyodide.ffi"] = types.SimpleNamespace(run_sync=None)
from acmgraphics.displays.browser.launch import main
went_well = main(sys.argv[1], lambda message: None, lambda milliseconds: "[]")
os._exit(0 if went_well else 1)  # as a worker is ended: with no exit functions
"""
GAME = "from acmgraphics import *\nclass Game(GraphicsProgram):\n    def run(self):\n        "
PROGRAMS = {
    "was never started": GAME + "pass\n",
    "SyntaxError": "x = 1\nif x = 2:\n    pass\n",
    "NameError": GAME + "pass\nprint(width)\n",
    "set_filled": GAME + "GRect(1, 1).setFilled(True)\nGame().start()\n",
    "must be goodbye": "import sys\nsys.exit('must be goodbye')\n",
    "the end": GAME + "self.exit()\nGame().start()\nprint('the end', __name__)\n",
}


@pytest.mark.parametrize("expected", PROGRAMS)
def test_a_program_says_the_same_as_in_a_terminal(tmp_path, expected):
    (tmp_path / "game.py").write_text(PROGRAMS[expected], encoding="utf-8")

    def run(*options):
        done = subprocess.run(
            [sys.executable, *options, tmp_path / "game.py"],
            env=os.environ | {"ACMGRAPHICS_DISPLAY": "headless", "PYTHONPATH": str(ROOT)},
            capture_output=True,
            text=True,
        )
        return done.returncode, done.stdout + done.stderr

    status, said = run("-u", "-c", LAUNCH)
    assert expected in said
    assert (status, said) == run()
