"""A warm-up with an instructor's own words and checks comes out in a browser as on the desktop."""

import pytest

from autograder import check
from benchmarks.workbench_driver import Bench, served, verdicts
from tests.support import ROOT

CHECKS = '''
from autograder.checking import check, expect

@check(stage=1)
def filled(playtest):
    """The bricks are filled."""
    brick = playtest.play().shapes[0]
    expect(brick.is_filled, "A brick is hollow.", about=brick)

@check(stage=1)
def has_a_function(playtest):
    """There is a function."""
    expect(playtest.call("twice", 4) == (4, 4), "It is wrong.")
'''


@pytest.mark.slow
def test_a_warm_up_with_own_checks(chromium, export, tmp_path):
    settings = tmp_path / "term.toml"
    settings.write_text('based_on = "pyramid"\nchecks = "ours.py"\nhandout = "ours.md"')
    (tmp_path / "ours.py").write_text(CHECKS)
    (tmp_path / "ours.md").write_text("# Handing in\n\nBy Friday.")
    source = (ROOT / "solution/warmups/pyramid.py").read_text(encoding="utf-8")
    source = f"def twice(n):\n    return n, n\n{source}"
    (tmp_path / "pyramid.py").write_text(source)
    site = export(tmp_path / "host/week1", "--assignment", settings)
    with served(site.parent) as url, chromium.new_context() as context:
        context.set_default_timeout(600_000)
        bench = Bench(context.new_page(), url + "week1/")
        bench.await_python()
        assert "class Pyramid" in bench.code()
        bench.write(source)
        in_browser = bench.check()
    desktop = check(tmp_path / "pyramid.py", assignment=settings)
    assert verdicts(in_browser) == verdicts(desktop.to_dict())
    assert (desktop.score, desktop.fix_next.id) == (11, "filled")
