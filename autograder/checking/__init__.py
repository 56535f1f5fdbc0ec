"""The way to drive a program and to write a check. It knows no game.

    @check(stage=2, points=3)
    def blue_paddle(playtest: Playtest) -> None:
        '''The paddle is blue.'''
        paddle = playtest.play().paddle
        expect(paddle.has_color("blue"), f"The paddle is {paddle.color_name}.", about=paddle)

The names below, as docs/guides/own-checks.md describes them, are public. The rest may change.
"""

from autograder.checking.check import check, expect
from autograder.checking.player import Player
from autograder.checking.playtest import Playtest
from autograder.checking.thing import Thing
from autograder.checking.verdict import Verdict, passed, unsure

__all__ = ["Player", "Playtest", "Thing", "Verdict", "check", "expect", "passed", "unsure"]
