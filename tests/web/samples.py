"""A small result with a replay, written out by hand so that every number in it is known."""

from dataclasses import replace

from autograder.data.replay import Replay
from autograder.data.result import CheckResult, Place, Result

BALL, PADDLE, BRICK = 1, 2, 3


def box(kind, width, height, color):
    return [kind, width, height, color, color, []]


def replay(**changes):
    """The ball falls for 100 frames from frame 500, a brick goes, and the ball rises for 50."""
    sample = Replay(
        seed=0,
        edited_constants={},
        inputs=[[3, "move", 10, 10, "", 1], [400, "move", 320, 400, "", 1]],
        width=400,
        height=600,
        background="#ffffff",
        first_frame=500,
        drawings=[
            [BALL, 90, 190, [3], box("oval", 20, 20, "#000000")],
            [PADDLE, 290, 560, [2], box("rect", 60, 10, "#000000")],
            [BRICK, 20, 70, [1], box("rect", 36, 8, "#ff0000")],
        ],
        frames=[
            [100, 10, [[BALL, 1, 3]], []],
            [1, 10, [], [[BRICK]]],
            [50, 10, [[BALL, 1, -3]], []],
        ],
        moment=600,
        marks=[[190, 490, 210, 510]],
        ball_paths=[[[500, 100, 200], [600, 200, 500], [601, 200, 500], [651, 250, 350]]],
    )
    return replace(sample, **changes)


def failure(**changes):
    sample = CheckResult(
        id="wall_bounce",
        title="The ball bounces off the walls",
        stage=3,
        status="fail",
        points=0,
        max_points=10,
        message="The ball turned round at y = 500, with nothing there.",
        hint="Which edge of the ball do you compare with the wall?",
        place=Place("breakout.py", 41, "    self.vy = -self.vy"),
        replay=replay(),
    )
    return replace(sample, **changes)


def result(*checks, warnings=()):
    passed = CheckResult("no_crash", "The program runs", 1, "pass", 5, 5, "It never crashed.")
    return Result("breakout.py", "classic", (passed, *checks), warnings)
