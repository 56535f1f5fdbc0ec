"""What the handout shows, and how it fits each screen."""

import re
import shutil
import subprocess
from base64 import b64decode
from dataclasses import replace
from datetime import datetime

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from acmgraphics.painting.images import decode
from autograder import UsageError, load_assignment
from autograder.data.assignment import brick_width
from autograder.publish.handout.document import compose
from autograder.publish.handout.figures import FIGURES, draw
from autograder.publish.handout.figures.court import Court
from autograder.publish.handout.pdf import can_make_pdf, to_pdf
from autograder.publish.handout.web_page import to_html
from tests.browser_support import chromium, open_page  # noqa: F401
from tests.support import ROOT, need

CLASSIC = load_assignment()
WORDS = """\
Read this first. <!-- not for students -->

### Handing in

Use [the portal](https://example.edu/portal), `<!-- like this -->`.

![The portal](art/portal.png)

```
an unclosed fence
"""
TERM = replace(
    CLASSIC,
    course="CS 101",
    due=datetime(2027, 3, 5, 17),
    handout="ours.md",
    files={
        "ours.md": WORDS.encode("utf-16"),
        "art/portal.png": (ROOT / "handout/figures/kicker.png").read_bytes(),
    },
)
SHOWN = ("CS 101", "Due Friday 5 March 2027 at 17:00", "From your instructor", "<!-- like this -->")


def sections_of(html):
    _, *rest = re.split(r"<h2[^>]*>(.*?)</h2>", html)
    return dict(zip(rest[::2], rest[1::2], strict=True))


def test_each_stage_has_its_own_pictures():
    stages = [
        text for title, text in sections_of(to_html(compose(CLASSIC))).items() if ":" in title
    ]
    assert [text.count("<img") for text in stages] == [2, 1, 1, 3, 2]
    assert "first brick" in stages[3]


def test_the_course_the_date_and_the_instructors_words_are_on_the_page():
    html = to_html(compose(TERM)).replace("&lt;", "<").replace("&gt;", ">")
    assert [text for text in SHOWN if text not in html] == []
    assert "not for students" not in html
    sections = sections_of(html)
    assert list(sections)[-3:] == ["Handing in", "How it is graded", "The library on one page"]
    assert 'href="https://example.edu/portal"' in sections["Handing in"]
    assert 'alt="The portal" src="data:image/png' in sections["Handing in"]


def test_the_first_picture_has_this_terms_sizes_and_colours(tmp_path):
    (tmp_path / "a.toml").write_text(
        "[constants]\nWIDTH = 800\nHEIGHT = 500\nNBRICK_ROWS = 3\nNBRICKS_PER_ROW = 2\n"
        "BRICK_WIDTH = 300\nBRICK_HEIGHT = 20\nBRICK_SEP = 10\nPADDLE_WIDTH = 200\n"
        '[rules]\nrow_colors = ["navy", "gold"]'
    )
    html = to_html(compose(load_assignment(tmp_path / "a.toml")))
    image = decode(b64decode(re.search(r"base64,([^\"]+)", html)[1]))
    assert image.get_size() == (800, 500)
    expected = {
        (100, 75): "000080",
        (700, 115): "000080",
        (100, 140): "ffd700",
        (90, 75): "ffffff",
        (400, 75): "ffffff",
        (100, 170): "ffffff",
        (305, 465): "000000",
    }
    assert {at: bytes(image.get_at(at)[:3]).hex() for at in expected} == expected


@settings(max_examples=8, derandomize=True, deadline=None, database=None)
@given(
    st.fixed_dictionaries({name: st.sampled_from([1, 0.1, 0.5, 2]) for name in CLASSIC.constants})
)
def test_any_constants_can_be_drawn(factors):
    constants = {name: max(1, round(CLASSIC.constants[name] * by)) for name, by in factors.items()}
    constants["BRICK_WIDTH"] = brick_width(constants)
    assume(constants["BRICK_WIDTH"] > 0)
    court = Court.of(replace(CLASSIC, constants=constants, points={"bricks_layout": 1}))
    assert all(draw(name, court).startswith(b"\x89PNG") for name in FIGURES)


def test_a_wall_too_big_to_draw_is_owned_up_to():
    counts = {"NBRICK_ROWS": 9000, "NBRICKS_PER_ROW": 9000}
    html = to_html(compose(replace(CLASSIC, constants=CLASSIC.constants | counts)))
    assert "drawn with other values" in html
    assert "drawn with other values" not in to_html(compose(load_assignment("campy")))


@pytest.mark.slow
def test_the_pdf_has_the_instructors_words_and_names_a_damaged_picture():
    need(can_make_pdf() and shutil.which("pdftotext"), "the pdf extra and pdftotext")
    pdf = to_pdf(compose(TERM))
    text = subprocess.run(["pdftotext", "-", "-"], input=pdf, capture_output=True).stdout.decode()
    assert [words for words in SHOWN if words not in " ".join(text.split())] == []
    assert b"https://example.edu/portal" in pdf
    with pytest.raises(UsageError, match=r"damaged\? art/portal\.png"):
        to_pdf(compose(replace(TERM, files=TERM.files | {"art/portal.png": b"no picture"})))


@pytest.mark.slow
@pytest.mark.parametrize("width", [320, 390, 700, 1000, 1400])
def test_the_contents_and_every_word_are_in_reach_at_any_width(width, open_page):  # noqa: F811
    page = open_page(viewport={"width": width, "height": 700})
    page.set_content(to_html(compose(load_assignment(extensions=["score", "tough_bricks"]))))
    page.get_by_role("link", name="How it is graded").click()
    assert 0 <= page.get_by_role("heading", name="How it is graded").bounding_box()["y"] + 1 < 50
    if page.locator(".to-contents").is_visible():
        page.locator(".to-contents").click()
    assert -1 <= page.locator("nav").bounding_box()["y"] < 100
    cut = page.evaluate(
        """() => {
            const cut = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
            while (texts.nextNode()) {
                for (const word of texts.currentNode.data.matchAll(/\\w+/g)) {
                    const range = new Range();
                    range.setStart(texts.currentNode, word.index);
                    range.setEnd(texts.currentNode, word.index + word[0].length);
                    const boxes = [...range.getClientRects()];
                    if (boxes.length > 1 || boxes[0]?.right > innerWidth) cut.push(word[0]);
                }
            }
            return cut;
        }"""
    )
    assert cut == []
