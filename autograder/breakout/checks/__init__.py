"""The checks. Each asks for the games that it needs, and reads their log."""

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

CHECKS = (
    no_crash,
    bricks_layout,
    paddle_follows,
    paddle_clamped,
    serve,
    wall_bounce,
    paddle_bounce,
    no_sticky_paddle,
    brick_removed_and_bounce,
    only_bricks_removed,
    three_turns,
    win_ends_game,
    click_midflight_harmless,
    follows_constants,
)
