"""The advice for a program that is not started, or is started with no size."""

import re
import textwrap

import pytest

from tests.library.scripted import run_python, write_game


@pytest.mark.parametrize("ending", ["", "Game.start()", "Game().run()", "Game().wait_for_click()"])
@pytest.mark.parametrize(("constants", "size"), [("", "400, 600"), ("WIDTH = HEIGHT = 9", "WIDTH")])
def test_advice_to_start_always_has_a_size(constants, size, ending, tmp_path):
    said = run_python(write_game(tmp_path, "self.pause(1)", ending=f"{constants}\n{ending}")).stderr
    assert f"Game().start({size}" in said.replace("Game.start()", "")


@pytest.mark.parametrize(("height", "is_told"), [(600, True), (50, False)])
def test_no_size_is_questioned_where_the_constants_do_not_fit(height, is_told, tmp_path):
    game = write_game(tmp_path, ending=f"WIDTH, HEIGHT = 400, {height}\nGame().start()")
    said = run_python(game).stderr
    assert bool(re.search(r"game.py:7: .*start\(WIDTH, HEIGHT\)\?", said)) == is_told == bool(said)


@pytest.mark.parametrize(
    ("ending", "is_told"), [("", True), ("Game().start(9, 9)", False), ("1 / 0", False)]
)
def test_an_editor_that_outlives_the_file_gets_the_advice_too(ending, is_told, tmp_path):
    editor = """
        import contextlib, os, sys
        code = compile(open(sys.argv[1]).read(), sys.argv[1], "exec")
        with contextlib.suppress(ZeroDivisionError):
            exec(code, {"__name__": "__main__"})
        print(sys.getprofile(), flush=True)
        os._exit(0)
    """
    done = run_python("-c", textwrap.dedent(editor), write_game(tmp_path, ending=ending))
    assert done.stderr.count("never started") == is_told
    assert done.stdout == "None\n"
