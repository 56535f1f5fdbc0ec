"""Plays until the wall is gone, and then watches what the program does."""

from dataclasses import dataclass
from enum import Enum, auto
from math import prod

from autograder.breakout.events.contacts import WALLS, depth_in_wall
from autograder.breakout.events.flight import Flight
from autograder.breakout.events.hits import unbroken
from autograder.breakout.events.log import Log
from autograder.breakout.events.story import Story
from autograder.breakout.events.wall import MOST_IN_ONE_HIT, Wall
from autograder.breakout.robot.cues import CLICK
from autograder.breakout.robot.player import Outcome, Player
from autograder.breakout.robot.server import wait_patiently
from autograder.breakout.scenarios.losing import is_a_real_ball, lose_game, losing
from autograder.breakout.scenarios.probing import new_player
from autograder.breakout.scenarios.serving import serving
from autograder.checking.game import Game, never
from autograder.checking.playtest import Playtest

ATTEMPTS = 8
MOST_EARLY_STALLS = 2
MAX_STEPS = 500_000  # in all attempts together
# Trips to the paddle with no brick broken, before we try to shake the ball out of an orbit.
TRIPS_BEFORE_LATE_CATCH = 16
TRIPS_BEFORE_NEW_BALL = 100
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
    games: list[Game[Story]]  # the last is the one that counts
    ending: Ending
    wall: Wall
    frame: int  # at which play reached that ending
    flight: Flight | None  # the one that reached it
    bricks_left: int
    served_again: Flight | None = None  # a ball that set off on the empty board

    @property
    def game(self) -> Game[Story]:
        return self.games[-1]


def winning(playtest: Playtest) -> Winning:
    return win_game(playtest, "clearing the wall")


def win_game(playtest: Playtest, name: str, constants: dict[str, float] | None = None) -> Winning:
    usual = playtest.run(losing)
    turns = len(usual.turns)
    if constants and "NTURNS" in constants:
        turns = min(turns, int(constants["NTURNS"]))
    games: list[Game[Story]] = []
    stalls = 0
    for attempt in range(ATTEMPTS):
        seed = 500 + attempt if attempt or constants else _briskest_seed(playtest)
        player = new_player(playtest, name, seed, constants=constants)
        games.append(player.game)
        # A count of bricks can outlive the game that it was made for, so win the second game.
        second_game = usual.restarted and attempt == 0 and not constants
        in_play = lose_game(playtest, player).restarted if second_game else player.serve()
        wall = player.seen.wall
        ending = _clear(player, wall, turns, not attempt) if in_play else Ending.UNPLAYABLE
        record = _conclude(games, wall, ending)
        steps = sum(flight.steps for game in games for flight in game.seen.flights)
        is_hopeless = attempt >= 2 and not any(game.seen.has_broken_brick for game in games)
        if record.ending in (Ending.CLEARED, Ending.CUT_SHORT) or steps > MAX_STEPS or is_hopeless:
            break
        if record.ending is Ending.UNPLAYABLE and attempt >= 2:
            break
        stalls += record.ending is Ending.STALLED and len(wall.standing) > len(wall.bricks) / 2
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


def _clear(player: Player, wall: Wall, turns: int, may_waste_one: bool) -> Ending:
    """CLEARED means only that the wall is no more: it may have been swept away."""
    seen, lost, dry_trips = player.seen, 0, 0

    def is_done() -> bool:
        return not wall.standing or seen.wall is not wall

    while wall.bricks and lost <= turns + 3:
        standing, spare = len(wall.standing), turns - lost - 1
        # Losing one turn on the way shows up a count that starts afresh with each ball.
        wastes = may_waste_one and spare > 1 and not lost and standing < 0.95 * len(wall.bricks)
        if wastes or (spare > 0 and dry_trips > TRIPS_BEFORE_NEW_BALL):
            outcome = player.miss(is_done)
        elif dry_trips > TRIPS_BEFORE_LATE_CATCH and dry_trips % 4 == 0 and not player.careful:
            outcome = player.catch_late(LATE_DEPTHS[dry_trips // 4 % len(LATE_DEPTHS)])
            player.careful = outcome is Outcome.LOST
        else:
            outcome = player.catch(is_done)
        dry_trips = dry_trips + 1 if len(wall.standing) == standing else 0

        flight = player.flight
        is_lost = outcome is Outcome.LOST or (is_done() and seen.was_lost(flight))
        if not is_lost and (is_done() or (outcome is Outcome.STOPPED and _has_won(player, wall))):
            return Ending.CLEARED
        if is_lost or outcome is Outcome.STOPPED:
            lost, dry_trips = lost + is_lost, 0
            ball, reach = flight.box_at(-1), max(flight.speed_near(flight.steps))
            if not player.serve() or seen.wall is not wall:
                return Ending.OUT_OF_TURNS if is_lost else Ending.CUT_SHORT
            if not is_lost and any(depth_in_wall(seen, ball, side) > -reach for side in WALLS):
                return Ending.UNPLAYABLE  # a wall has cost a turn
        is_barren = standing == len(wall.bricks) and dry_trips > TRIPS_WITHOUT_ANY_BRICK
        if outcome is Outcome.ESCAPED or is_barren:
            return Ending.UNPLAYABLE
        is_trapped = outcome is Outcome.TRAPPED and dry_trips > 0  # or it is busy above the wall
        if is_trapped or dry_trips > TRIPS_BEFORE_NEW_BALL + 10:
            return Ending.STALLED
    return Ending.OUT_OF_TURNS if wall.bricks else Ending.UNPLAYABLE


def _has_won(player: Player, wall: Wall) -> bool:
    """The last bricks may still be fading."""
    return len(wall.standing) <= 2 * MOST_IN_ONE_HIT and not _bricks_left(player.game, wall)


def _bricks_left(game: Game[Story], wall: Wall) -> int:
    return len(unbroken(game, wall, Log([game], 0).bricks_linger))


def _conclude(games: list[Game[Story]], wall: Wall, ending: Ending) -> Winning:
    game, seen = games[-1], games[-1].seen
    hits = [hit for hit in Log([game], 0).hits if hit.brick in wall.bricks]
    left = _bricks_left(game, wall) if ending in (Ending.CLEARED, Ending.CUT_SHORT) else 0
    if ending is Ending.CLEARED and left:
        ending = Ending.CUT_SHORT
    if game.crash and ending is not Ending.CLEARED:
        ending = Ending.UNPLAYABLE
    if not hits or ending not in (Ending.CLEARED, Ending.CUT_SHORT):
        flight = seen.flights[-1] if seen.flights else None
        return Winning(games, ending, wall, seen.frame, flight, len(wall.standing))
    last = max(hits, key=lambda hit: hit.flight.frames[hit.step])
    flight, frame = last.flight, last.flight.frames[last.step]
    if len({hit.brick for hit in hits}) < len(wall.bricks):  # the ball's last move was the end
        rebuilt = [other.built_at for other in seen.walls if other.built_at > frame]
        flight = [f for f in seen.flights if f.frames[0] < min(rebuilt, default=seen.frame)][-1]
        frame = min([flight.frames[-1], *rebuilt])
    return Winning(games, ending, wall, frame, flight, left)


def _watch_aftermath(player: Player, record: Winning, allowed_steps: float) -> None:
    game, seen, flight = player.game, player.seen, player.flight
    limit = flight.step_at(record.frame) + allowed_steps + 60

    def is_new_wall() -> bool:
        return seen.wall is not record.wall

    player.rally(lambda: flight.steps > limit or is_new_wall(), trips=3)
    if flight.steps > limit or is_new_wall():
        return
    if player.serve(insist=False, until=is_new_wall) and not is_new_wall():
        is_again = player.flight is not flight and is_a_real_ball(player)
        player.let_fly(round(allowed_steps) + 5)  # it may be the same ball, going on its way
        record.served_again = player.flight if is_again and not is_new_wall() else None
    elif not is_new_wall() and game.trace.inputs[-1][0] > record.frame:
        CLICK.give(game)  # a ball that plays on unseen needs one more to show itself again
        wait_patiently(game, never)
