"""Finds what may be the bouncing ball, and follows it for long enough to judge it."""

from functools import partial
from typing import NamedTuple

from autograder.checking import Player, Playtest
from autograder.checking.player import game_of
from autograder.data.constants import constants_of
from autograder.warmups.common import Sight, Values, nudges
from autograder.warmups.journey import Journey
from autograder.watch.shapes import Box
from autograder.watch.tracks import Track

PATIENCE = 8  # seconds
STRIDE, MOST_FRAMES = 400, 8_000
MOST_SHAPES = 30_000  # that a program may make before we have seen enough
ENOUGH_TURNS = 4  # on each axis
SEEDS = 3  # a speed that is left to chance may come out as 0
MOST_RIVALS = 4


class Flight(NamedTuple):
    ball: Track
    frames: list[int]  # in which it had moved
    journeys: tuple[Journey, Journey]

    @property
    def boxes(self) -> list[Box]:
        return self.journeys[0].boxes


Flights = Sight[list[Flight]]  # the likeliest to be the ball comes first


def watch(playtest: Playtest, changed: Values) -> Flights:
    own = constants_of(playtest.submission)  # the ball's size, and the window's, are left free
    constants = {name: own.get(name, n) for name, n in playtest.assignment.constants.items()}
    constants |= changed
    for seed in range(SEEDS):
        player = playtest.play(seed, constants=changed)
        game, size = game_of(player), 2 * constants["BALL_RADIUS"]
        for nudge in (lambda: None, *nudges(player)):
            nudge()
            if game.wait(PATIENCE * 1000, partial(_has_a_ball, player, size)) or game.is_over:
                break
        last, flights = game.seen.frame + MOST_FRAMES, _flights(player, size)
        while flights and not game.is_idle and game.seen.frame < last:
            if _has_seen_enough(flights[0], player):
                break
            game.advance(max(STRIDE, game.seen.frame // 2))
            flights = _flights(player, size)
        if not flights or min(journey.span for journey in flights[0].journeys) > size:
            break
    return Sight(player, game.seen.frame, flights, constants)


def _movers(player: Player) -> list[Track]:
    tracks = game_of(player).seen.tracks.values()
    return [track for track in tracks if track.look.kind != "text" and _distance(track) > 8]


def _distance(track: Track) -> float:
    """How far its centre has ranged, across and down together."""
    centres = [
        (x + look.width / 2, y + look.height / 2) for *_, x, y, _, look in track.runs if look
    ]
    return sum(max(along) - min(along) for along in zip(*centres, strict=True))


def _has_a_ball(player: Player, size: float) -> bool:
    """Snow, say, may fall while the ball waits for a click."""
    return any(0.4 * size <= track.look.width <= 2 * size for track in _movers(player))


def _flights(player: Player, size: float) -> list[Flight]:
    seen = game_of(player).seen

    def likelihood(track: Track) -> tuple[object, ...]:
        look = track.usual_look()
        is_round = look.kind != "rect" and abs(look.width - look.height) <= look.width / 5
        lap = min(_distance(track), seen.window.width + seen.window.height) // 100
        return is_round, abs(look.width - size) <= 2, lap, track.opacity, look.width, track.depth

    flights = []
    for track in sorted(_movers(player), key=likelihood, reverse=True)[:MOST_RIVALS]:
        frames, boxes = list[int](), list[Box]()
        for frame in range(track.born, track.changed_at + 1):
            if (shape := track.at(frame)) and [shape.box] != boxes[-1:]:
                frames.append(frame)
                boxes.append(shape.box)
        if boxes[2:] and boxes[0].gap_to(boxes[1]) > size:  # it was only being put in its place
            del frames[0], boxes[0]
        flights.append(Flight(track, frames, (Journey(boxes, 0), Journey(boxes, 1))))
    return flights


def _has_seen_enough(flight: Flight, player: Player) -> bool:
    seen = game_of(player).seen
    has_escaped = flight.boxes[-1].gap_to(seen.window) > 100
    has_toured = all(len(journey.turns) >= ENOUGH_TURNS for journey in flight.journeys)
    return has_escaped or has_toured or len(seen.tracks) > MOST_SHAPES
