"""The report page and the still picture, without a browser."""

import re
import shlex
import subprocess
import sys
from base64 import b64encode
from dataclasses import replace
from html import unescape
from random import Random

import pytest

from acmgraphics.painting.images import decode
from autograder.data.result import Place, Result
from autograder.reports.page import render
from autograder.reports.picture import MARK_COLOR, PATH_COLOR, moment_png
from autograder.reports.rings import merged
from tests.support import ROOT
from tests.web.samples import failure, replay, result


def words_of(page):
    return " ".join(unescape(re.sub(r"(?s)<(script|style)>.*?</\1>|<[^>]*>", " ", page)).split())


def color_at(picture, x, y):
    return "#" + bytes(picture.get_at((x, y))[:3]).hex()


def test_the_page_gives_the_score_then_the_first_failure_with_its_evidence():
    unsure = failure(id="serve", title="The serve", status="review", replay=None)
    words = words_of(render(result(unsure, failure(), warnings=("No sandbox.",)), title="Ada"))
    in_order = [
        "Ada", "5 of 25", "Fix this first", "0 of 10 points", "The ball bounces off the walls",
        "y = 500", "Line 41 of breakout.py", "self.vy = -self.vy", "Which edge",
        "breakout replay breakout.py wall_bounce", "After that", "The serve", "No sandbox.",
        "Every check", "It never crashed.",
    ]  # fmt: skip
    assert re.search(".*".join(map(re.escape, in_order)), words)


def slip(**changes):
    place = Place("breakout.py", 3, "vx = -self.vx")
    hint = "`vx` here is <new>.\nWhose is it?"
    return failure(cause="lost_self", place=place, hint=hint, **changes)


def test_one_slip_is_told_once_and_the_checks_that_it_fails_come_under_it():
    second = slip(id="win", title="The last brick", message="It never ended.")
    words = words_of(render(result(slip(), second)))
    in_order = [
        "Fix this first", "0 of 20 points", "Line 3 of breakout.py", "vx = -self.vx",
        "vx here is <new>.", "Whose is it?", "This one slip fails 2 checks", "y = 500",
        "It never ended.", "Every check",
    ]  # fmt: skip
    assert re.search(".*".join(map(re.escape, in_order)), words)
    assert words.count("Whose is it?") == 1 and "After that" not in words


def test_the_whole_program_is_shown_with_only_the_cause_marked():
    lines = ["# <b>mine</b>", "def bounce(self):", "    vx = -self.vx", *["pass"] * 30, "last = 1"]
    sources = {"breakout.py": "\n".join(lines), "parts.py": "a = 1\nb = 2\nc = 3\n"}
    listing = render(result(slip()), sources=sources).split('id="program"')[1]
    assert re.findall(r'class="cause" id="file0-3"><i>3</i>(.*?)<', listing) == [lines[2]]
    assert listing.count('class="cause"') == 1
    assert all(text in words_of(listing) for text in ("# <b>mine</b>", "last = 1", "c = 3"))


def test_an_alert_comes_first_and_only_once_even_with_full_marks():
    alerted = replace(result(warnings=("Too fast to play.", "A note.")), alert="Too fast to play.")
    words = words_of(render(Result.from_dict(alerted.to_dict())))
    assert re.search("Before anything else Too fast to play.*Every check passed.*A note", words)
    assert words.count("Too fast") == 1 and "Well done" not in words


def test_a_blocked_check_says_why_but_is_not_called_a_thing_to_fix():
    blocked = failure(status="blocked", replay=None, message="No ball was served.")
    words = words_of(render(result(blocked)))
    assert "No ball was served." in words
    assert "Fix this first" not in words


def test_only_a_real_full_score_is_praised():
    assert "Well done" in render(result())
    assert "Well done" not in render(result(failure()))
    assert "Well done" not in render(Result("breakout.py", "classic", ()))


@pytest.mark.parametrize(
    "path", ["a b/breakout.py", "O'Neil.py", '$(date) `id` "x";!.py', "Zoë.py", "a\\b.py", "x\\"]
)
def test_a_shell_reads_the_command_as_the_path_and_nothing_more(path):
    page = render(result(failure()), command_path=path, command_options=["--assignment", "a b"])
    command = unescape(re.search(r'class="command"><code>(.*?)<', page)[1])
    expected = ["breakout", "replay", path, "wall_bounce", "--assignment", "a b"]
    assert shlex.split(command) == expected
    assert not re.search(r"[$`!]", re.sub(r"'[^']*'", "", command))


def test_a_picture_is_carried_once_however_many_frames_and_replays_show_it():
    data = b64encode(Random(0).randbytes(150_000)).decode()
    drawing = [9, 0, 0, [0], ["image", 400, 600, None, None, [data]]]
    clip = replay(drawings=[drawing], frames=[[1, 10, [], [drawing]]] * 20)
    page = render(result(*(failure(id=f"check{n}", replay=clip) for n in range(10))))
    assert len(data) < len(page) < len(data) + 60_000


def test_rendering_imports_nothing_heavy():
    code = (
        "import sys; from tests.web.samples import *; from autograder.reports.page import render;"
        "render(result(failure())); print(sorted({'pygame', 'rich'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT).strip() == b"[]"


def test_the_still_shows_the_moment_with_its_mark_and_the_path_so_far():
    picture = decode(moment_png(replay()))
    assert picture.get_size() == (400, 600)
    assert color_at(picture, 205, 502) == "#000000"  # the ball
    assert color_at(picture, 30, 74) == "#ff0000"  # the brick goes only in the next frame
    assert color_at(picture, 184, 500) == MARK_COLOR
    assert PATH_COLOR in {color_at(picture, 150 + n // 3, 350 + n) for n in range(12)}
    assert {color_at(picture, 230 + n // 3, 410 - n) for n in range(12)} == {"#ffffff"}


def test_the_still_leaves_out_a_ball_that_was_lost_earlier():
    paths = [[[500, 300, 100], [520, 300, 300]], *replay().ball_paths]
    assert moment_png(replay(ball_paths=paths)) == moment_png(replay())


def test_culprits_that_touch_share_one_ring():
    left, right, far = [0, 0, 20, 20], [60, 0, 80, 20], [0, 200, 20, 220]
    assert merged([left, right, far]) == [left, right, far]
    assert merged([left, right, far, [15, 25, 65, 35]]) == [far, [0, 0, 80, 35]]


def test_the_still_marks_a_runaway_ball_at_the_edge():
    far = replay(marks=[[1e12, 300, 1e12, 320]], ball_paths=[[[500, 0, 0], [600, 1e12, 310]]])
    assert color_at(decode(moment_png(far)), 398, 310) == MARK_COLOR


def test_the_still_of_a_huge_window_is_scaled_down():
    assert decode(moment_png(replay(width=60_000, height=30_000))).get_size() == (1200, 600)
