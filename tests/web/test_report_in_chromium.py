"""The report page, used as a student would use it."""

from base64 import b64encode

import pytest

from acmgraphics.painting import render_png
from autograder.cli import main
from autograder.data.result import Place
from autograder.reports.page import render, replay_html
from autograder.reports.picture import MARK_COLOR
from tests.browser_support import PHONE
from tests.support import ROOT
from tests.web.pixels import color_at
from tests.web.samples import BALL, box, failure, replay, result

pytestmark = pytest.mark.slow


@pytest.fixture
def show(open_page, tmp_path):
    """Open HTML from a file, with no network, on a clock that the test moves."""
    pages = []

    def show(html, *, fake_clock=False, **options):
        (tmp_path / "report.html").write_text(html, encoding="utf-8")
        page = open_page(offline=True, **options)
        pages.append(page)
        if fake_clock:
            page.clock.install(time=0)
        page.goto((tmp_path / "report.html").as_uri())
        page.wait_for_selector("#frame:not(:empty)", state="attached")
        if fake_clock:
            page.clock.pause_at(3600)
        return page

    yield show
    assert [(page.errors, page.refused) for page in pages] == [([], [])] * len(pages)


def frame(page):
    return int(page.locator("#frame").inner_text().split()[1])


def test_values_follow_the_replay_as_it_steps(show):
    values = [["self.vy", [[500, "3"], [601, "-3"]]], ["<b>hit</b>", [[601, "self.paddle"]]]]
    page = show(render(result(failure(replay=replay(values=values)))))
    page.get_by_role("button", name="Go to the moment").click()
    assert page.locator(".values dd").first.inner_text() == "3"
    page.get_by_role("button", name="Step forward").click()
    shown = page.locator(".values dt, .values .changed dd").all_inner_texts()
    assert shown == ["self.vy", "-3", "<b>hit</b>", "self.paddle"]


def test_a_replay_opens_just_before_the_moment_and_works_by_keyboard(show):
    page = show(render(result(failure())))
    canvas = page.locator("canvas")
    assert page.locator("#when").inner_text() == "0.40 s before the moment"
    assert color_at(canvas, 166, 378) == "#000000"  # the ball, 60 frames on
    assert color_at(canvas, 184, 500) == MARK_COLOR
    assert color_at(canvas, 130, 290) != "#ffffff"  # its path

    page.keyboard.press("Tab")
    frames = []
    for key in ("ArrowRight", "ArrowLeft", "Home", "ArrowLeft", "End", "m"):
        page.keyboard.press(key)
        frames.append(frame(page))
    assert frames == [561, 560, 500, 500, 651, 600]
    assert page.locator("#when").inner_text() == "This is the moment"

    assert color_at(canvas, 30, 74) == "#ff0000"
    for key in ("Tab", "Tab", "Tab", "Space"):  # the button that steps forward
        page.keyboard.press(key)
    assert (frame(page), color_at(canvas, 30, 74)) == (601, "#ffffff")
    page.keyboard.press("ArrowLeft")
    assert color_at(canvas, 30, 74) == "#ff0000"


def test_another_balls_path_shows_only_while_that_ball_is_in_play(show):
    earlier = [[500, 300, 100], [520, 300, 300]]
    page = show(render(result(failure(replay=replay(ball_paths=[earlier, *replay().ball_paths])))))
    canvas = page.locator("canvas")
    assert color_at(canvas, 300, 150) == "#ffffff"
    page.get_by_role("slider").fill("15")
    assert color_at(canvas, 300, 150) != "#ffffff"


def test_a_real_grade_gives_a_small_page_whose_replay_matches_the_trace(show, tmp_path):
    solution = (ROOT / "solution" / "breakout.py").read_text(encoding="utf-8")
    game, report = tmp_path / "breakout.py", tmp_path / "graded.html"
    game.write_text(solution.replace("self.vx = -abs(self.vx)", "pass"), encoding="utf-8")
    assert main(["check", str(game), "--stage", "3", "--report", str(report)]) == 1
    assert report.stat().st_size < 500_000
    page = show(report.read_text(encoding="utf-8"))
    card = page.locator(".card").first
    assert card.get_attribute("id") == "wall_bounce"
    number = int(card.get_by_text("of breakout.py").first.inner_text().split()[1])
    assert game.read_text().split("\n")[number - 1].strip() in card.locator(".cause").inner_text()
    assert "before the moment" in card.locator("#when").inner_text()

    card.get_by_role("button", name="Go to the moment").click()
    balls, marks = card.locator("breakout-replay").evaluate(
        """({ renderer, clip }) =>
            [[...renderer.drawings.values()].filter((d) => d.kind == "oval"), clip.marks]"""
    )
    assert balls[0]["x"] > 380  # through the right wall
    assert marks[0][:2] == pytest.approx([balls[0]["x"], balls[0]["y"]], abs=1)


def test_playing_keeps_time_lingers_on_the_moment_and_can_be_slowed(show):
    page = show(render(result(failure())), fake_clock=True)
    page.locator("#play").dispatch_event("click")
    page.clock.run_for(200)
    assert frame(page) == pytest.approx(580, abs=2)
    page.locator("#slow").dispatch_event("click")
    page.clock.run_for(500)
    assert frame(page) == pytest.approx(590, abs=2)
    page.locator("#slow").dispatch_event("click")
    page.clock.run_for(600)
    assert frame(page) == 600
    page.clock.run_for(1200)
    assert (frame(page), page.locator("#play").inner_text()) == (651, "Play")


def test_it_fits_a_phone_and_answers_to_fingers(show):
    long = failure(message="x" * 300, place=Place("y" * 80, 1, "z" * 300))
    page = show(render(result(long), title="w" * 80), **PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    assert page.locator("canvas").evaluate("c => c.width / c.clientWidth") == pytest.approx(3, 0.01)
    for button in page.get_by_role("button").all():
        assert min(button.bounding_box()[side] for side in ("width", "height")) >= 40
    page.get_by_role("button", name="Step forward").tap()
    assert frame(page) == 561
    page.get_by_role("slider").tap(position={"x": 2, "y": 16})
    assert frame(page) == 500


def test_whatever_a_student_wrote_stays_text(show):
    markup = "</script><!--\"'><img src=x onerror=alert(1)><b>&amp;"
    label = [7, 10, 30, [9], ["text", 300, 20, "#000000", None, [markup, markup, markup, 16, 14]]]
    image = [8, 0, 0, [9], ["image", 9, 9, None, None, [markup]]]
    check = failure(
        **dict.fromkeys(("id", "title", "message", "hint"), markup),
        place=Place(markup, 1, markup),
        replay=replay(drawings=[label, image], inputs=[[500, "key_down", 0, 0, markup, 1]]),
    )
    page = show(render(result(check, warnings=(markup,)), title=markup, command_path=markup))
    assert page.locator("img, main b").count() == 0
    for selector in ("h1", ".card h3", ".card .said", ".source", ".notes", "#when"):
        assert markup in page.locator(selector).first.inner_text()


def test_fragments_share_a_page_and_survive_being_moved(show):
    green = b64encode(render_png([], 2, 2, "#00ff00")).decode()
    picture = [8, 0, 0, [9], ["image", 50, 50, None, None, [green]]]
    lost = [BALL, float("nan"), float("inf"), [3], box("oval", 20, 20, "#000000")]
    still = replay(drawings=[picture, lost], frames=[], moment=500, ball_paths=[])
    page = show(replay_html(replay()) + replay_html(still))
    moving, fixed = page.locator("breakout-replay").all()
    fixed.locator("canvas").wait_for()
    fixed.evaluate("viewer => viewer.renderer.settled()")
    assert color_at(fixed.locator("canvas"), 25, 40) == "#00ff00"
    assert not fixed.locator("#play").is_visible()

    moving.evaluate("viewer => document.body.prepend(viewer)")
    moving.get_by_role("button", name="Go to the moment").click()
    assert color_at(moving.locator("canvas"), 206, 502) == "#000000"
