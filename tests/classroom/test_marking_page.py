"""`breakout mark`, in Chromium, with names, programs and comments that hold HTML."""

import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from importlib.util import find_spec

import pytest

from autograder.classroom.marking.folder import Folder
from autograder.classroom.marking.marker import Marker
from tests.browser_support import chromium, open_page  # noqa: F401
from tests.classroom.downloads import CORRECT, STARTER, write_zip
from tests.classroom.grading import BREAKOUT, PATIENCE, add_settings, rows, scores
from tests.support import need

pytestmark = pytest.mark.slow

MARKUP = "<img src=x onerror=alert(1)>"
SOURCE = f'# {MARKUP}\nTITLE = "</code></script>{MARKUP}"\n{CORRECT}'
FILES = {
    f"A{MARKUP}_1_assignsubmission_file/breakout.py": SOURCE,
    "Bo_2_assignsubmission_file/breakout.py": STARTER,
    "Bo_2_assignsubmission_file/breakout (1).py": CORRECT,
    "Cy_3_assignsubmission_file/essay.html": MARKUP,
}


@pytest.fixture
def out(grade, tmp_path):
    need(find_spec("flask"), "the marking extra")
    add_settings(grade, "[by_hand]\nstyle = 10")
    grade(write_zip(tmp_path, FILES))
    return grade.out


@contextmanager
def serving(folder):
    command = [*BREAKOUT, "mark", folder, "--marker", f"Eve{MARKUP}", "--no-browser"]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            yield re.search(r"http://127\.0\.0\.1:\S+", process.stdout.readline())[0]
        finally:
            process.send_signal(signal.SIGINT)
            process.communicate(timeout=PATIENCE)
    assert process.returncode == 0


@pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals")
def test_a_class_is_marked_from_the_keyboard(out, open_page):  # noqa: F811
    page = open_page()

    def keys(*presses, then=""):
        """Return the score on show. Text to type starts with a space."""

        def press():
            for key in presses:
                page.keyboard.type(key[1:]) if key[0] == " " else page.keyboard.press(key)

        if then:
            with page.expect_navigation():
                press()
            assert page.inner_text("h1") == then
        else:
            press()
        page.evaluate("saving")
        assert not page.locator("img").count()
        return page.inner_text("#sum .score")

    with serving(out) as address:
        page.goto(address)
        assert MARKUP in page.inner_text("#L2")
        keys("j", "c", f" {MARKUP} is no title", "Tab", " 2", "Enter")
        assert page.inner_text("#L2 + .note p") == f"{MARKUP} is no title"
        assert keys("g", " nine", "Enter") == "100 of 110 so far"
        assert "Not saved. nine is not a figure" in page.inner_text("#said")
        assert keys("g", " 9", "Tab", f" </textarea>{MARKUP}", "Enter") == "107 of 110"

        keys("d", then="Bo")
        page.wait_for_selector("#findings breakout-replay canvas")
        assert keys("r", "Tab", "Enter") == "80 of 110 so far"  # passes the wall
        assert keys("u") == "0 of 110 so far"
        keys("f", "Tab", "Enter", then="Bo")
        assert keys("f", "Tab", "Tab", "Enter") == "100 of 110 so far"  # grades the other file
        assert not page.locator("#problems").count()
        keys("Escape", "c", " title", "ArrowDown", "Enter")
        assert keys("g", " 10", "Enter") == "108 of 110"
        assert keys("e", "Tab", " 3", "Enter") == "107 of 110"

        keys("n", then="Cy")
        assert keys("s", " 40", "Enter", "g", " 0", "Enter") == "40 of 110"
        page.reload()
        assert page.locator("#roster small").all_inner_texts() == ["106", "107", "40"]
        keys("/", " img", "Enter", then=f"A{MARKUP}")
        assert page.input_value("#comment") == f"</textarea>{MARKUP}"
        page.click("#L5")
        keys(" Clicked", "Enter")
        assert keys("x") == "106 of 110"
        assert page.locator(".note").count() == 1

    assert list(scores(out).values()) == ["106", "107", "40"]
    assert rows(out)["Bo"]["file"] == "breakout (1).py"
    page.goto(next((out / "reports").glob("A*.html")).as_uri())
    assert f"{MARKUP} is no title" in page.inner_text("main")
    assert (page.locator("img").count(), page.errors, page.refused) == (0, [], [])


def test_nothing_is_served_without_the_token(out):
    from autograder.classroom.marking.server import make_app

    client = make_app(Marker(Folder(out), "Eve"), "secret").test_client()
    change = {"action": "set", "seen": {}, "what": "score", "text": "1"}
    for path in ("/", "/?student=Bo", "/secre/?student=Bo", "/é/page.js"):
        assert client.get(path).status_code == client.post(path, json=change).status_code == 403
    assert client.get("/secret/?student=Bo", headers={"Host": "example.test"}).status_code == 400
    assert client.post("/secret/?student=Bo", data=change).status_code == 415
    assert client.get("/secret/sent?student=Cy&file=../../grades.csv").status_code == 404
    assert not (out / "marks").exists()
    with client.get("/secret/sent?student=Cy&file=essay.html") as essay:
        assert essay.headers["Content-Disposition"].startswith("attachment")
    assert client.post("/secret/?student=Bo", json=change).status_code == 200
