"""Small assignments for the weeks before Breakout. Their checks judge only what can be seen."""

from autograder.checking.check import Check
from autograder.warmups import bouncing_ball, mouse_reporter, pyramid, target

WARM_UPS: dict[str, tuple[Check, ...]] = {
    "pyramid": pyramid.CHECKS,
    "target": target.CHECKS,
    "mouse_reporter": mouse_reporter.CHECKS,
    "bouncing_ball": bouncing_ball.CHECKS,
}
