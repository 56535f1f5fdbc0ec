"""Watches enough serves to catch a fault that shows only now and then."""

from typing import NamedTuple

from autograder.breakout.robot.player import Outcome
from autograder.breakout.scenarios.probing import new_player
from autograder.checking.game import Game
from autograder.checking.playtest import Playtest
from autograder.watch.flight import Flight

ENOUGH_SERVES = 42  # finds a fault in one serve of eleven 98 times in 100
FEWEST_GAMES = 8
MOST_GAMES = 42  # a fair coin falls the same way this often less than once in 10**12
SERVES_PER_GAME = 3
TRIAL_GAMES = 3  # in which later turns must show themselves worth playing for


class Sample(NamedTuple):
    game: Game
    flight: Flight
    turn: int  # from 0

    @property
    def velocity(self) -> tuple[float, float]:
        """The first move may include a nudge into place, and the second a bounce off a label."""
        flight = self.flight
        has_hit = any(b.step == 1 and (b.scenery or flight.removals) for b in flight.bounces[:2])
        return flight.velocity_at(1 if has_hit else 2)


def serving(playtest: Playtest) -> list[Sample]:
    samples: list[Sample] = []
    draws = 0  # serves that were not a copy of an earlier one in the same game
    click_between_turns = False
    for games in range(MOST_GAMES):
        sides = {sample.velocity[0] > 0 for sample in samples if sample.turn == 0}
        later_sides = {sample.velocity[0] > 0 for sample in samples if sample.turn > 0}
        is_fair = len(sides) == 2 and len(later_sides) != 1
        if draws >= ENOUGH_SERVES and games >= FEWEST_GAMES and is_fair:
            break
        player = new_player(playtest, "serving", 100 + games)
        speeds = set()
        for turn in range(SERVES_PER_GAME if games < TRIAL_GAMES or draws > games else 1):
            if turn and player.miss() is not Outcome.LOST:
                break
            if not player.serve(expect_click=turn > 0 and click_between_turns, insist=not turn):
                break
            if turn and player.flight is samples[-1].flight:
                break  # it bounced back from below the floor
            if turn:
                click_between_turns = player.serves[-1].prompts > 0
            samples.append(Sample(player.game, player.flight, turn))
            speeds.add(round(abs(samples[-1].velocity[0]), 6))
        draws += len(speeds)
    return samples
