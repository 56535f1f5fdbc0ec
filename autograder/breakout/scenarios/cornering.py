"""Brings the ball to a brick just as it is in a side wall, where one bounce can undo the other."""

from collections import Counter
from math import copysign

from autograder.breakout.events.contacts import depth_in_wall
from autograder.breakout.events.log import Log
from autograder.breakout.events.story import Story
from autograder.breakout.robot.aim import forecast
from autograder.breakout.robot.player import Outcome, Player
from autograder.breakout.scenarios.probing import new_player
from autograder.checking.game import Game
from autograder.checking.playtest import Playtest

WANTED = 16  # such meetings
MOST_GAMES = 24
MOST_STEPS = 70_000
MOST_TRIPS = 30  # in one game: the bricks by the walls are soon gone
DEEPEST = 16  # pixels past the paddle's top


def is_at_risk(log: Log) -> bool:
    """A ball that keeps an even pace leaves a wall as it came, so it is never caught inside."""
    sinks = any(
        depth_in_wall(each.game.seen, each.flight.box_at(each.step), each.side) > 0.5
        for each in log.contacts
        if each.cause == "wall"
    )
    jerks = Counter[bool]()
    for _, flight, step, *_ in log.hits:
        if 3 < step < flight.steps - 3:
            speeds = [abs(flight.velocity_at(step + ahead)[0]) for ahead in (-2, 0, 1, 2)]
            jerks[max(speeds) - min(speeds) > 1.01] += 1
    return sinks and jerks[True] > 0.2 * jerks.total()


def cornering(playtest: Playtest) -> list[Game[Story]]:
    """The later a ball is hit, the further along it leaves, and so it can be aimed."""
    games: list[Game[Story]] = []
    may_be_late = True
    while len(games) < MOST_GAMES:
        player = new_player(playtest, "aiming for a corner", 800 + len(games))
        games.append(player.game)
        for _ in range(MOST_TRIPS if player.serve() else 0):
            flight, seen = player.flight, player.seen
            outcome = player.catch(lambda: flight.heading_y > 0 < flight.ys[-1] - seen.wall.bottom)  # noqa: B023
            if outcome is Outcome.INTERRUPTED:
                depth = _depth_for_a_corner(player) if may_be_late else 0
                outcome = player.catch_late(depth) if depth else player.catch()
                may_be_late &= outcome is Outcome.RETURNED or not depth
            if outcome is not Outcome.RETURNED:
                break
        log = Log(games, 0)
        meetings = sum(
            depth_in_wall(game.seen, flight.box_at(step), side) > 0
            for game, flight, step, *_ in log.hits
            for side in ("left", "right")
        )
        if meetings >= WANTED or sum(flight.steps for _, flight in log.flights) > MOST_STEPS:
            break
    return games


def _depth_for_a_corner(player: Player) -> float:
    """How late to hit the ball so that it rises into a corner of the wall; 0 if it cannot."""
    flight, seen = player.flight, player.seen
    dx, dy = flight.speed_near(flight.steps)
    landing, radius, width = (
        forecast(flight, seen, seen.paddle_line),
        flight.radius,
        seen.window.width,
    )
    bricks = [brick.box for brick in seen.wall.standing.values()]
    lowest = [
        max((box.bottom for box in bricks if box.left <= x <= box.right), default=0)
        for x in (2 * radius, width - 2 * radius)
    ]
    span = width - 2 * radius
    for late in range(1, int(DEEPEST / max(dy, 1)) + 1):
        for side, bottom in enumerate(lowest):
            steps = 2 * late + (seen.paddle_line - 2 * radius - bottom) / max(dy, 1)
            x = (landing.x - radius + copysign(dx, landing.heading_x) * steps) % (2 * span)
            if bottom and min(abs(x - side * span), 2 * span - x if not side else span) <= dx:
                return late * dy
    return 0
