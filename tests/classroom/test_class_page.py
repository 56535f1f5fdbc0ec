"""index.html, in Chromium."""

import pytest

from tests.browser_support import PHONE, chromium, open_page  # noqa: F401
from tests.classroom.downloads import CORRECT, STARTER, write_zip
from tests.classroom.grading import CRASHES

pytestmark = pytest.mark.slow

MARKUP = "<img src=x onerror=alert(1)>"
CLASS = {"Zoë": CORRECT, "Ann": STARTER, "Bo": STARTER, "Cy": CRASHES, MARKUP: ""}


@pytest.fixture
def address(grade, tmp_path):
    files = {
        f"{name}_{n}_assignsubmission_file/breakout.py": source
        for n, (name, source) in enumerate(CLASS.items())
    }
    grade.out.mkdir()
    (grade.out / "overrides.csv").write_text("student,score,comment\nBo,9,<i>See me\n")
    grade(write_zip(tmp_path, files))
    return (grade.out / "index.html").as_uri()


def test_the_page_of_a_class(address, open_page):  # noqa: F811
    page = open_page()
    page.goto(address)

    def names():
        return page.locator("#students tbody tr:visible th a").all_inner_texts()

    headings = [
        h for h in page.locator("section:not(#similar) > h2").all_inner_texts() if "Guards" not in h
    ]
    assert headings == ["To review (1)", "Scores", "Commonest bugs", "Everyone"]
    assert page.locator("#review li a").all_inner_texts() == [MARKUP]
    assert "<i>See me" in page.inner_text("#students")
    bars = page.locator(".histogram b").all_inner_texts()
    assert bars == ["3", *[""] * 9, "1"]

    page.wait_for_selector("#bugs details[open] breakout-replay canvas")
    assert not any(name in page.inner_text("#bugs") for name in CLASS)

    page.click("th >> text=Score")
    assert names() == [MARKUP, "Ann", "Cy", "Bo", "Zoë"]
    page.click("th >> text=Score")
    assert names()[:2] == ["Zoë", "Bo"]
    page.fill("#students input", "zoe")
    assert names() == ["Zoë"]
    assert page.inner_text("#students output") == "1 of 5 students"
    page.click("#students a:visible")
    assert page.inner_text("h1") == "Zoë"
    page.go_back()
    assert (page.input_value("#students input"), names()) == ("zoe", ["Zoë"])
    for words, found in {
        "": ["Zoë", "Bo", "Cy", "Ann", MARKUP],
        "to review": [MARKUP],
        "without crashing": ["Cy"],
        "lost ann": ["Ann"],
        "9 of 100": ["Bo"],
    }.items():
        page.fill("#students input", words)
        assert sorted(names()[:2]) + sorted(names()[2:]) == sorted(found[:2]) + sorted(found[2:])
    assert not page.locator("a[href$='.csv']").count()
    assert (page.errors, page.refused) == ([], [])


def test_the_page_fits_a_phone(address, open_page):  # noqa: F811
    page = open_page(**PHONE | {"viewport": {"width": 320, "height": 640}})
    page.goto(address)
    page.wait_for_selector("#bugs details[open] breakout-replay canvas")
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    lines = """buttons => buttons.map((button) => {
        const words = document.createRange();
        words.selectNodeContents(button);
        return words.getClientRects().length;
    })"""
    assert set(
        page.locator("#play:visible, #slow:visible, #moment:visible").evaluate_all(lines)
    ) == {1}
