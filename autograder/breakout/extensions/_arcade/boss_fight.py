"""Gets to the boss, and plays it twice: once under its bombs, and once to win."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from autograder.breakout.extensions._arcade.bricks import Layout, differ
from autograder.breakout.extensions._arcade.fallers import Faller
from autograder.breakout.extensions._arcade.games import (
    ATTEMPTS,
    CATCHING,
    DODGING,
    MINUTE,
    MOST_WORK,
    SMALL_WALL,
    Ending,
    clear_wall,
    new_pilot,
    skip_level,
    watch_for_new_wall,
)
from autograder.breakout.extensions._arcade.pilot import Pilot, Tactics
from autograder.breakout.extensions._arcade.things import When
from autograder.checking.playtest import Playtest

MOST_LEVELS = 12
LURE_MS = 1_200  # at each side, to see whether anything follows the paddle
ENTRANCE_LURES = 8  # on an empty board, a boss may take its time to arrive
BOMBING_MS = MINUTE
FIGHT_MS = 30 * MINUTE
MOST_TOUCHES = 150
ON_PADDLE = 30  # pixels: a ball that sets off this near its top was sitting there
EXTRA_LIVES = 3  # beyond those expected, before we conclude that they never run out


class Approach(NamedTuple):
    pilot: Pilot
    has_ufo: bool
    levels: int  # that came before
    could_finish: bool = True  # False if a wall stood in the way, and we could not clear it


def approach(
    playtest: Playtest,
    name: str,
    seed: int,
    levels: int | None = None,
    constants: dict[str, float] | None = None,
) -> Approach:
    """Skip or clear each level until something slides overhead, as it did after `levels`."""
    pilot = new_pilot(playtest, name, seed, constants=constants)
    walls: list[Layout] = []
    for level in range(MOST_LEVELS):
        if not pilot.serve():
            break
        wall = pilot.screen.bricks.layout()
        if wall and walls[1:] and not differ(wall, walls[0]) and not differ(wall, walls[1]):
            break  # the game has begun again
        walls.append(wall)
        if level >= (levels or 0) and _lure(pilot, is_known=levels is not None):
            return Approach(pilot, True, level)
        if not pilot.serve() or skip_level(pilot):
            continue
        if pilot.screen.ufo.box and _lure(pilot, is_known=levels is not None):
            return Approach(pilot, True, level + 1)
        if not pilot.screen.bricks.standing:
            break
        if clear_wall(playtest, pilot, CATCHING).ending is not Ending.CLEARED:
            return Approach(pilot, False, level, could_finish=bool(pilot.game.crash))
    return Approach(pilot, False, level)


def first_approach(playtest: Playtest) -> Approach:
    # A small wall soon shows that nothing comes after it. Anything else is tried on the real one.
    record = approach(playtest, "looking for a boss", 1400, 0, SMALL_WALL)
    pilot = record.pilot
    has_ended = not pilot.is_in_play or bool(pilot.screen.bricks.standing)
    if record.could_finish and has_ended and not (pilot.screen.ufo.sliders or pilot.game.crash):
        return record
    for attempt in range(ATTEMPTS // 2):
        record = approach(playtest, "meeting the boss", 1400 + attempt)
        if record.could_finish:
            break
    return record


def _lure(pilot: Pilot, *, is_known: bool) -> bool:
    ufo = pilot.screen.ufo
    for turn in range(2 if pilot.screen.bricks.standing else ENTRANCE_LURES):
        pilot.play(Tactics(park=turn % 2), LURE_MS, lambda: ufo.box is not None)
    if ufo.box is None or is_known:
        return ufo.box is not None
    # Long enough for one that only patrols to have gone both ways.
    for side in (0, 1, 0, 1):
        pilot.play(Tactics(park=side), 2.5 * LURE_MS)
    return ufo.follows_paddle or not pilot.screen.bricks.standing


def bombs_of(pilot: Pilot) -> list[Faller]:
    """Those that fell far enough to be no mere spark."""
    screen = pilot.screen
    return [
        faller
        for faller in screen.fallers.all
        if faller.source == "sky" and faller.thing.birthplace.top < screen.window.height / 2
        if faller.thing.y > 0.8 * screen.paddle_top and faller.dy > 0
    ]


class Strike(NamedTuple):
    when: When
    ended_turn: bool
    next_ball: When | None  # None if the game was over
    was_on_paddle: bool


@dataclass
class Bombing:
    pilot: Pilot
    strikes: list[Strike] = field(default_factory=list)
    lives: int = 0  # that were lost in any way
    ran_out: bool = False
    gave_up: bool = False  # after a long wait for a bomb


def bombing(playtest: Playtest) -> Bombing:
    """A lucky ball may beat the boss first, so this may take a few games."""
    levels = playtest.run(first_approach).levels
    for attempt in range(1, 4 * ATTEMPTS + 1):
        pilot = approach(playtest, "standing under the bombs", 1409 + attempt, levels).pilot
        record = _take_bombs(playtest, pilot)
        if record.ran_out or record.gave_up or len(record.strikes) > 3 or pilot.game.crash:
            break
        if attempt >= ATTEMPTS and len(bombs_of(pilot)) >= 2:
            break  # with fewer, only a fight that lasts a minute can settle it
    return record


def _take_bombs(playtest: Playtest, pilot: Pilot) -> Bombing:
    screen, record = pilot.screen, Bombing(pilot)
    most = playtest.assignment.constants["NTURNS"] + EXTRA_LIVES
    tactics = replace(DODGING, catches=("sky",), aims=False)
    since = pilot.ms

    def landings() -> list[When]:
        ends = (b.landed or (b.ended if b.was_caught else None) for b in bombs_of(pilot))
        return [when for when in ends if when and when.ms > since]

    def is_sinking() -> bool:
        return any(
            b.landed and b.thing.y < screen.paddle_bottom for b in screen.fallers.live.values()
        )

    while len(record.strikes) < most and pilot.is_in_play:
        pilot.play(tactics, BOMBING_MS, lambda: bool(landings()) or screen.ufo.box is None)
        if not landings():
            record.gave_up = pilot.ms - since >= BOMBING_MS
            break
        when, fallen = min(landings()), len(screen.losses)
        balls = [
            b for b in screen.balls.all if b.started <= when and not (b.ended and b.ended < when)
        ]
        # Stay under the bomb: a game may not count it until it has sunk well into the paddle.
        pilot.fly(tactics, 1_500, lambda: not is_sinking())
        pilot.fly(DODGING, 1_500, lambda: all(ball.ended for ball in balls))  # noqa: B023
        stopped = not any(ball.is_flying(screen.now) for ball in balls)
        has_new_wall = watch_for_new_wall(pilot)
        is_served = pilot.serve() and not (has_new_wall() and screen.ufo.box is None)
        fresh = max(screen.balls.flying(screen.now), key=lambda ball: ball.started, default=None)
        is_low = fresh is not None and abs(screen.paddle_top - fresh.origin.bottom) < ON_PADDLE
        if len(screen.losses) == fallen and balls:
            next_ball = fresh.started if fresh and is_served else None
            record.strikes.append(Strike(when, stopped, next_ball, is_low))
        since = pilot.ms
        if not is_served:
            record.ran_out = True
            break
    # A paddle that jumps onto a bomb may be gone before the two are seen to touch.
    arrival = min((thing.born.ms for thing in screen.ufo.sliders), default=0) + 100
    taken = {ball.ended.ms for ball in screen.balls.all if ball.ended and not ball.fell}
    unseen = [
        ms
        for ms in taken
        if ms > arrival and not any(-100 < ms - s.when.ms < 3_000 for s in record.strikes)
    ]
    record.lives = len(screen.losses) + sum(s.ended_turn for s in record.strikes) + len(unseen)
    return record


class Duel(NamedTuple):
    pilot: Pilot
    start: When
    is_won: bool
    flew_on: bool  # after the UFO had gone


def duel(playtest: Playtest) -> Duel:
    first, work = playtest.run(first_approach), 0
    for attempt in range(ATTEMPTS):
        pilot = approach(playtest, "fighting the boss", 1420 + attempt, first.levels).pilot
        record = _fight(pilot)
        work += pilot.work
        is_tireless = len(pilot.screen.ufo_touches) >= MOST_TOUCHES
        if record.is_won or is_tireless or work > MOST_WORK or pilot.game.crash:
            break
    return record


def _fight(pilot: Pilot) -> Duel:
    screen = pilot.screen
    start = min((thing.born for thing in screen.ufo.sliders), default=screen.now)

    def is_done() -> bool:
        return screen.ufo.box is None or len(screen.ufo_touches) >= MOST_TOUCHES

    while pilot.play(CATCHING, FIGHT_MS, is_done) and screen.ufo.box is None:
        # It may only have blinked, or been drawn afresh.
        for side in (0, 1):
            pilot.fly(Tactics(park=side), LURE_MS, lambda: screen.ufo.box is not None)
        if screen.ufo.box is None:
            break
    last_move = max((ball.moved.ms for ball in screen.balls.all), default=0)
    line = screen.paddle_top - 15
    ends = [bomb.moved.ms for bomb in bombs_of(pilot) if bomb.thing.box.bottom > line]
    was_beaten = any(abs(last_move - ms) < 300 for ms in ends + [w.ms for w in screen.losses])
    has_stopped = not pilot.is_in_play and not was_beaten and not pilot.game.crash
    flew_on = pilot.is_in_play and screen.ufo.box is None
    is_won = bool(screen.ufo.sliders) and (has_stopped or flew_on)
    return Duel(pilot, start, is_won, flew_on)
