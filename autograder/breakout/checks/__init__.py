"""The checks. Each is a function of a Playtest that asks for scenarios and returns a Verdict."""

from autograder.breakout.checks.brick_hits import brick_removed_and_bounce
from autograder.breakout.checks.clicks import click_midflight_harmless
from autograder.breakout.checks.constants import follows_constants
from autograder.breakout.checks.crashes import no_crash
from autograder.breakout.checks.layout import bricks_layout
from autograder.breakout.checks.paddle_hits import no_sticky_paddle, paddle_bounce
from autograder.breakout.checks.paddle_motion import paddle_clamped, paddle_follows
from autograder.breakout.checks.serve import serve
from autograder.breakout.checks.stray_hits import only_bricks_removed
from autograder.breakout.checks.turns import three_turns
from autograder.breakout.checks.walls import wall_bounce
from autograder.breakout.checks.win import win_ends_game
from autograder.checking.verdict import Check

CHECKS = tuple(
    Check(judge.__name__, title, stage, judge)
    for stage, judge, title in (
        (1, no_crash, "The program runs without crashing"),
        (1, bricks_layout, "The wall of bricks is laid out and coloured as asked"),
        (2, paddle_follows, "The paddle follows the mouse from side to side"),
        (2, paddle_clamped, "The paddle goes up to each wall, and no further"),
        (3, serve, "The ball is served from the centre, downward, at a random angle"),
        (3, wall_bounce, "The ball bounces off the walls and the ceiling"),
        (4, paddle_bounce, "The paddle sends the ball back up"),
        (4, no_sticky_paddle, "The ball never sticks to the paddle"),
        (4, brick_removed_and_bounce, "A brick that is hit disappears, and the ball bounces"),
        (4, only_bricks_removed, "Nothing but a brick is treated as a brick"),
        (5, three_turns, "A miss costs a turn, and the turns run out"),
        (5, win_ends_game, "The last brick ends the game"),
        (5, click_midflight_harmless, "A click does nothing while the ball is in flight"),
        (5, follows_constants, "The game obeys its constants"),
    )
)
