"""Watches enough serves to catch a fault that shows only now and then."""

from typing import NamedTuple

from autograder.breakout.events.balls import SERVE_LENGTH
from autograder.breakout.events.flight import Flight
from autograder.breakout.events.story import Story
from autograder.breakout.robot.cues import Cue
from autograder.breakout.robot.player import Outcome
from autograder.breakout.roles.cast import find_cast
from autograder.breakout.scenarios.catching import catching
from autograder.breakout.scenarios.losing import losing
from autograder.breakout.scenarios.probing import new_player, probing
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
    known = _serves_so_far(playtest)
    samples = list(known)
    # Serves that were not a copy of an earlier one in the same game.
    draws = len({(sample.game, round(abs(sample.velocity[0]), 6)) for sample in samples})
    between_turns: tuple[Cue, ...] = ()
    turns = min(SERVES_PER_GAME, int(playtest.assignment.constants["NTURNS"]))
    played = len({sample.game for sample in samples})
    for games in range(played, MOST_GAMES):
        sides = {sample.velocity[0] > 0 for sample in samples if sample.turn == 0}
        later_sides = {sample.velocity[0] > 0 for sample in samples if sample.turn > 0}
        is_fair = len(sides) == 2 and len(later_sides) != 1
        if draws >= ENOUGH_SERVES and games >= FEWEST_GAMES and is_fair:
            break
        if games == played + TRIAL_GAMES and samples[-1:] == known[-1:]:
            break
        player = new_player(playtest, "serving", 100 + games)
        speeds = set()
        for turn in range(turns if games < played + TRIAL_GAMES or draws > games + played else 1):
            if turn and player.miss() is not Outcome.LOST:
                break
            if not player.serve(
                hurry=between_turns if turn else (), insist=games == played or not turn
            ):
                break
            if turn and (player.flight is samples[-1].flight or player.flight.is_extra):
                break  # it bounced back from below the floor
            if turn:
                between_turns = player.serves[-1].cues
            samples.append(Sample(player.game, player.flight, turn))
            speeds.add(round(abs(samples[-1].velocity[0]), 6))
        draws += len(speeds)
    return samples


def _serves_so_far(playtest: Playtest) -> list[Sample]:
    """Starting a game is dear, so the games of other scenarios count too."""
    lost = playtest.run(losing)
    games = [playtest.run(find_cast).game, playtest.run(probing).game, *playtest.run(catching)]
    return [
        *(Sample(lost.game, serve.flight, turn) for turn, serve in enumerate(lost.turns[:3])),
        *(Sample(game, flight, 0) for game in games[:3] for flight in game.seen.flights[:1]),
    ]
