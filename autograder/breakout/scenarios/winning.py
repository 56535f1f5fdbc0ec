"""Plays until the wall is gone, and then watches what the program does."""

from dataclasses import dataclass
from enum import Enum, auto
from math import prod

from autograder.breakout.robot.player import Outcome, Player
from autograder.breakout.scenarios.losing import lose_game, losing
from autograder.breakout.scenarios.probing import new_player
from autograder.breakout.scenarios.serving import serving
from autograder.checking.game import Game
from autograder.checking.playtest import Playtest
from autograder.watch.contacts import WALLS, depth_in_wall
from autograder.watch.flight import Flight
from autograder.watch.wall import Wall

ATTEMPTS = 8
MOST_EARLY_STALLS = 2
MAX_STEPS = 500_000  # in all attempts together
# Trips to the paddle with no brick broken, before we try to shake the ball out of an orbit.
TRIPS_BEFORE_LATE_CATCH = 24
TRIPS_BEFORE_NEW_BALL = 150
TRIPS_WITHOUT_ANY_BRICK = 8
LATE_DEPTHS = (4, 7, 10)


class Ending(Enum):
    CLEARED = auto()
    CUT_SHORT = auto()  # play stopped, with bricks standing and turns in hand
    OUT_OF_TURNS = auto()
    STALLED = auto()  # the ball would not find the last bricks
    UNPLAYABLE = auto()  # the ball left the window, no brick ever broke, or the program crashed


@dataclass
class Winning:
    games: list[Game]  # the last is the one that counts
    ending: Ending
    wall: Wall
    frame: int  # at which play reached that ending
    flight: Flight | None  # the one that reached it
    served_again: Flight | None = None  # a ball that set off on the empty board

    @property
    def game(self) -> Game:
        return self.games[-1]


def winning(playtest: Playtest) -> Winning:
    return win_game(playtest, "clearing the wall")


def win_game(playtest: Playtest, name: str, constants: dict[str, float] | None = None) -> Winning:
    usual = playtest.run(losing)
    turns = len(usual.turns)
    if constants and "NTURNS" in constants:
        turns = min(turns, int(constants["NTURNS"]))
    games: list[Game] = []
    stalls = 0
    for attempt in range(ATTEMPTS):
        seed = 500 + attempt if attempt or constants else _briskest_seed(playtest)
        player = new_player(playtest, name, seed, constants=constants)
        games.append(player.game)
        # A count of bricks can outlive the game that it was made for, so win the second game.
        second_game = usual.restarted and attempt == 0 and not constants
        in_play = lose_game(playtest, player).restarted if second_game else player.serve()
        record = _clear_wall(player, games, turns, in_play)
        steps = sum(flight.steps for game in games for flight in game.seen.flights)
        is_hopeless = attempt >= 2 and not any(game.seen.has_broken_brick for game in games)
        if record.ending in (Ending.CLEARED, Ending.CUT_SHORT) or steps > MAX_STEPS or is_hopeless:
            break
        if record.ending is Ending.UNPLAYABLE and attempt >= 2:
            break
        stalls += record.ending is Ending.STALLED and _is_mostly_standing(record.wall)
        if stalls == MOST_EARLY_STALLS:
            break
    if record.ending is Ending.CLEARED:
        _watch_aftermath(player, record, playtest.assignment.tolerances["steps_after_win"])
    return record


def _briskest_seed(playtest: Playtest) -> int:
    """A fast, slanting ball clears the wall soonest. The second does most of the work."""
    seconds = [sample for sample in playtest.run(serving) if sample.turn == 1]
    if not seconds:
        return 500
    best = max(seconds, key=lambda sample: abs(prod(sample.velocity)))
    return best.game.trace.seed - playtest.first_seed


def _is_mostly_standing(wall: Wall) -> bool:
    return len(wall.standing) > len(wall.bricks) / 2


def _clear_wall(player: Player, games: list[Game], turns: int, in_play: bool) -> Winning:
    seen, wall = player.seen, player.seen.wall
    lost = dry_trips = 0
    ending = Ending.UNPLAYABLE

    def is_done() -> bool:
        return not wall.standing or seen.wall is not wall

    while in_play and wall.bricks:
        standing = len(wall.standing)
        # Losing one turn on the way shows up a count that starts afresh with each ball.
        spare = turns - lost - 1
        if (spare > 1 and not lost and len(games) == 1 and standing < 0.9 * len(wall.bricks)) or (
            spare > 0 and dry_trips > TRIPS_BEFORE_NEW_BALL
        ):
            outcome = player.miss(is_done)
        elif dry_trips > TRIPS_BEFORE_LATE_CATCH and dry_trips % 8 == 0 and not player.careful:
            outcome = player.catch_late(LATE_DEPTHS[dry_trips // 8 % len(LATE_DEPTHS)])
            player.careful = outcome is Outcome.LOST
        else:
            outcome = player.catch(is_done)
        dry_trips = dry_trips + 1 if len(wall.standing) == standing else 0

        if outcome in (Outcome.LOST, Outcome.STOPPED) and not is_done():
            lost += outcome is Outcome.LOST
            dry_trips = 0
            ball, reach = (
                player.flight.box_at(-1),
                max(player.flight.speed_near(player.flight.steps)),
            )
            is_at_wall = any(depth_in_wall(seen, ball, side) > -reach for side in WALLS)
            in_play = player.serve()
            if in_play and is_at_wall and outcome is Outcome.STOPPED:
                ending = Ending.UNPLAYABLE  # a wall has cost a turn
                break
            ending = Ending.CUT_SHORT if outcome is Outcome.STOPPED else Ending.OUT_OF_TURNS
        if is_done():
            if seen.was_lost(player.flight) or outcome is Outcome.LOST:
                ending = Ending.OUT_OF_TURNS  # the board was tidied, or reset, after a loss
            else:
                ending = Ending.CUT_SHORT if bricks_never_hit(player.game, wall) else Ending.CLEARED
            break
        is_barren = standing == len(wall.bricks) and dry_trips > TRIPS_WITHOUT_ANY_BRICK
        if outcome is Outcome.ESCAPED or is_barren:
            ending = Ending.UNPLAYABLE
            break
        if outcome is Outcome.TRAPPED and not dry_trips:
            continue  # it is busy above the wall
        if outcome is Outcome.TRAPPED or dry_trips > TRIPS_BEFORE_NEW_BALL + 10:
            ending = Ending.STALLED
            break
        if lost > turns + 3:
            ending = Ending.OUT_OF_TURNS
            break
    if player.game.crash and ending is not Ending.CLEARED:
        ending = Ending.UNPLAYABLE
    last_brick = max((brick.gone_at or 0 for brick in wall.bricks), default=0)
    frame = last_brick if ending is Ending.CLEARED else seen.frame
    flight = next((f for f in reversed(seen.flights) if f.frames[0] < frame), None)
    return Winning(games, ending, wall, frame, flight)


def bricks_never_hit(game: Game, wall: Wall) -> int:
    """Count the bricks that were left standing, or swept away at the end, far from the ball."""
    end = max((brick.gone_at or 0 for brick in wall.bricks), default=0)
    if wall.standing and game.seen.wall is not wall:
        end = game.seen.walls[-1][0]
    flights = [flight for flight in game.seen.flights if flight.frames[0] < end]
    last = [brick for brick in wall.bricks if brick.gone_at in (None, end)]
    if not flights or (wall.standing and game.seen.wall is wall):
        return len(wall.standing)
    stopped = flights[-1].frames[-1]
    if any(stopped < frame < end and action.kind == "press" for frame, action in game.trace.inputs):
        return len(last)  # they stood until we clicked, however near the ball had come
    step = flights[-1].step_at(end - 1)
    return sum(not flights[-1].is_touching(step, brick.box, 15) for brick in last)


def _watch_aftermath(player: Player, record: Winning, allowed_steps: float) -> None:
    seen, flight = player.seen, player.flight
    limit = flight.step_at(record.frame) + allowed_steps + 60
    player.rally(lambda: flight.steps > limit or seen.wall is not record.wall, trips=3)
    if seen.wall is record.wall and flight.steps <= limit and player.serve(insist=False):
        player.game.advance(40)
        if seen.wall is record.wall and player.flight.steps > 10:
            record.served_again = player.flight
