"""Watches enough serves to catch a fault that shows only now and then."""

from typing import NamedTuple

from autograder.breakout.events.balls import SERVE_LENGTH
from autograder.breakout.events.flight import Flight
from autograder.breakout.events.story import Story
from autograder.breakout.robot.cues import Cue
from autograder.breakout.robot.player import Outcome
from autograder.breakout.scenarios.probing import new_player
from autograder.checking.game import Game
from autograder.checking.playtest import Playtest

ENOUGH_SERVES = 42  # finds a fault in one serve of eleven 98 times in 100
FEWEST_GAMES = 8
MOST_GAMES = 42  # a fair coin falls the same way this often less than once in 10**12
SERVES_PER_GAME = 3
TRIAL_GAMES = 3  # in which later turns must show themselves worth playing for
MEASURED_STEPS = 4


class Sample(NamedTuple):
    game: Game[Story]
    flight: Flight
    turn: int  # from 0

    @property
    def velocity(self) -> tuple[float, float]:
        """Once it is under way: the first move may include a nudge, or be a slow one."""
        flight = self.flight
        last = flight.bounces[0].step if flight.bounces else flight.steps
        end = next((s for s in range(2, last) if flight.distance(0, s) >= SERVE_LENGTH), last)
        start = max(end - MEASURED_STEPS, min(1, end - 1))
        dx, dy = flight.xs[end] - flight.xs[start], flight.ys[end] - flight.ys[start]
        return dx / (end - start), dy / (end - start)


def serving(playtest: Playtest) -> list[Sample]:
    samples: list[Sample] = []
    draws = 0  # serves that were not a copy of an earlier one in the same game
    between_turns: tuple[Cue, ...] = ()
    turns = min(SERVES_PER_GAME, int(playtest.assignment.constants["NTURNS"]))
    for games in range(MOST_GAMES):
        sides = {sample.velocity[0] > 0 for sample in samples if sample.turn == 0}
        later_sides = {sample.velocity[0] > 0 for sample in samples if sample.turn > 0}
        is_fair = len(sides) == 2 and len(later_sides) != 1
        if draws >= ENOUGH_SERVES and games >= FEWEST_GAMES and is_fair:
            break
        if games == TRIAL_GAMES and not samples:
            break
        player = new_player(playtest, "serving", 100 + games)
        speeds = set()
        for turn in range(turns if games < TRIAL_GAMES or draws > games else 1):
            if turn and player.miss() is not Outcome.LOST:
                break
            if not player.serve(hurry=between_turns if turn else (), insist=not games or not turn):
                break
            if turn and (player.flight is samples[-1].flight or player.flight.is_extra):
                break  # it bounced back from below the floor
            if turn:
                between_turns = player.serves[-1].cues
            samples.append(Sample(player.game, player.flight, turn))
            speeds.add(round(abs(samples[-1].velocity[0]), 6))
        draws += len(speeds)
    return samples
