from textwrap import dedent

import pytest

from tests.support import ROOT

SOLUTION = (ROOT / "solution/breakout.py").read_text(encoding="utf-8")
FILL = "        self.paddle.set_filled(True)\n"


@pytest.fixture
def black_paddle():
    return SOLUTION


@pytest.fixture
def blue_paddle():
    return SOLUTION.replace(FILL, f'{FILL}        self.paddle.set_color("navy")\n')


@pytest.fixture
def term(tmp_path, monkeypatch):
    """Writes an assignment file in the working folder. With no checks given, the example's."""
    monkeypatch.chdir(tmp_path)

    def write(checks="", settings=""):
        example = (ROOT / "examples/own_checks/our_checks.py").read_text(encoding="utf-8")
        opening = "from autograder.checking import *\n"
        (tmp_path / "our_checks.py").write_text(opening + dedent(checks) if checks else example)
        (tmp_path / "assignment.toml").write_text(f'checks = "our_checks.py"\n{settings}')
        return tmp_path / "assignment.toml"

    return write
