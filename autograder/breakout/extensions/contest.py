"""An open-ended entry. People judge it; the robot only records some play for them."""

from pathlib import Path
from tempfile import TemporaryDirectory

from autograder.breakout.checks.crashes import explain
from autograder.breakout.extensions.base import Extension
from autograder.breakout.scenarios.probing import new_player
from autograder.checking.check import EXTENSION_STAGE, Check
from autograder.checking.playtest import Playtest
from autograder.checking.verdict import Moment, Verdict, unsure
from autograder.data.submission import load_program

ENTRY = "contest.py"
TRIPS = 4  # of the ball, before the replay
FRAMES_AFTER = 200


def contest(playtest: Playtest) -> Verdict:
    submission = playtest.submission
    if ENTRY not in submission.assets:
        return _record(playtest)
    with TemporaryDirectory() as scratch:
        entry = load_program(submission.write_to(Path(scratch)) / ENTRY, whole_folder=True)
    with Playtest(entry, playtest.assignment) as own:
        return _record(own)


def _record(playtest: Playtest) -> Verdict:
    player = new_player(playtest, "recording the entry", seed=2400)
    game = player.game
    if player.serve():
        player.rally(trips=TRIPS)
    moment = Moment(game, game.seen.frame)
    game.advance(FRAMES_AFTER)
    name = playtest.submission.entry
    if game.crash:
        seen = explain(game.crash, game)
    elif game.seen.has_window:
        seen = "The replay shows a few seconds of the robot's game."
    else:
        seen = "It opened no window, so there is no replay."
    return unsure(f"People judge this one: play {name}, and fill in the sheet. {seen}", moment)


EXTENSION = Extension(
    Check("contest", "The entry goes to the judges", EXTENSION_STAGE, contest),
    points=18,
    order=24,
)
