"""What a check needs before it can judge."""

from autograder.breakout.checks.needs import need_ball, need_bricks, need_paddle

__all__ = ["need_ball", "need_bricks", "need_paddle"]
