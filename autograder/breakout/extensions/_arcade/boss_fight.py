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
from autograder.breakout.extensions._arcade.measures import When, started
from autograder.breakout.extensions._arcade.pilot import Pilot, Tactics
from autograder.checking.playtest import Playtest

MOST_LEVELS = 12
LURE_MS = 1_200  # at each side, to see whether anything follows the paddle
ENTRANCE_LURES = 8  # on an empty board, a boss may take its time to arrive
BOMBING_MS = MINUTE
FIGHT_MS = 30 * MINUTE
MOST_TOUCHES = 150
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
        if not pilot.resume():
            break
        wall = pilot.seen.bricks.layout()
        if wall and walls[1:] and not differ(wall, walls[0]) and not differ(wall, walls[1]):
            break  # the game has begun again
        walls.append(wall)
        if level >= (levels or 0) and _lure(pilot, is_known=levels is not None):
            return Approach(pilot, True, level)
        if not pilot.resume() or skip_level(pilot):
            continue
        if pilot.seen.ufo.box and _lure(pilot, is_known=levels is not None):
            return Approach(pilot, True, level + 1)
        if not pilot.seen.bricks.standing:
            break
        if clear_wall(playtest, pilot, CATCHING).ending is not Ending.CLEARED:
            return Approach(pilot, False, level, could_finish=bool(pilot.game.crash))
    return Approach(pilot, False, level)


def first_approach(playtest: Playtest) -> Approach:
    # A small wall soon shows that nothing comes after it. Anything else is tried on the real one.
    record = approach(playtest, "looking for a boss", 1400, 0, SMALL_WALL)
    pilot = record.pilot
    has_ended = not pilot.is_in_play or bool(pilot.seen.bricks.standing)
    if record.could_finish and has_ended and not (pilot.seen.ufo.sliders or pilot.game.crash):
        return record
    for attempt in range(ATTEMPTS // 2):
        record = approach(playtest, "meeting the boss", 1400 + attempt)
        if record.could_finish:
            break
    return record


def _lure(pilot: Pilot, *, is_known: bool) -> bool:
    ufo = pilot.seen.ufo
    for turn in range(2 if pilot.seen.bricks.standing else ENTRANCE_LURES):
        pilot.play(Tactics(park=turn % 2), LURE_MS, lambda: ufo.box is not None)
    if ufo.box is None or is_known:
        return ufo.box is not None
    # Long enough for one that only patrols to have gone both ways.
    for side in (0, 1, 0, 1):
        pilot.play(Tactics(park=side), 2.5 * LURE_MS)
    return ufo.follows_paddle or not pilot.seen.bricks.standing


def bombs_of(pilot: Pilot) -> list[Faller]:
    """Those that fell far enough to be no mere spark."""
    story = pilot.seen
    return [
        faller
        for faller in story.fallers.all
        if faller.source == "sky" and faller.birthplace.top < story.window.height / 2
        if faller.box.top > 0.8 * story.paddle_line and faller.heading_y > 0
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
    story, record = pilot.seen, Bombing(pilot)
    most = playtest.assignment.constants["NTURNS"] + EXTRA_LIVES
    tactics = replace(DODGING, catches=("sky",), aims=False)
    since = pilot.ms

    def landings() -> list[When]:
        ends = (b.landed or (b.ended if b.was_caught else None) for b in bombs_of(pilot))
        return [when for when in ends if when and when.ms > since]

    def is_sinking() -> bool:
        return any(
            b.landed and b.box.top < story.paddle_bottom for b in story.fallers.live.values()
        )

    while len(record.strikes) < most and pilot.is_in_play:
        pilot.play(tactics, BOMBING_MS, lambda: bool(landings()) or story.ufo.box is None)
        if not landings():
            record.gave_up = pilot.ms - since >= BOMBING_MS
            break
        when, fallen = min(landings()), len(story.balls.losses)
        balls = story.balls.at(when.ms - 1e-6)
        # Stay under the bomb: a game may not count it until it has sunk well into the paddle.
        pilot.fly(tactics, 1_500, lambda: not is_sinking())
        pilot.fly(DODGING, 1_500, lambda: all(ball.ended for ball in balls))  # noqa: B023
        stopped = not any(ball in balls for ball in story.balls.flying)
        has_new_wall = watch_for_new_wall(pilot)
        is_served = pilot.resume() and not (has_new_wall() and story.ufo.box is None)
        fresh = max(story.balls.flying, key=started, default=None)
        is_low = fresh is not None and story.balls.began_on_paddle(fresh)
        if len(story.balls.losses) == fallen and balls:
            next_ball = started(fresh) if fresh and is_served else None
            record.strikes.append(Strike(when, stopped, next_ball, is_low))
        since = pilot.ms
        if not is_served:
            record.ran_out = True
            break
    # A paddle that jumps onto a bomb may be gone before the two are seen to touch.
    arrival = min((slider.born.ms for slider in story.ufo.sliders.values()), default=0) + 100
    taken = {end.ms for ball, end in story.balls.ends.items() if ball not in story.balls.fallen}
    unseen = [
        ms
        for ms in taken
        if ms > arrival and not any(-100 < ms - s.when.ms < 3_000 for s in record.strikes)
    ]
    record.lives = len(story.balls.losses) + sum(s.ended_turn for s in record.strikes) + len(unseen)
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
        work += pilot.seen.work
        is_tireless = len(pilot.seen.ufo.touches) >= MOST_TOUCHES
        if record.is_won or is_tireless or work > MOST_WORK or pilot.game.crash:
            break
    return record


def _fight(pilot: Pilot) -> Duel:
    story = pilot.seen
    start = min((slider.born for slider in story.ufo.sliders.values()), default=story.now)

    def is_done() -> bool:
        return story.ufo.box is None or len(story.ufo.touches) >= MOST_TOUCHES

    while pilot.play(CATCHING, FIGHT_MS, is_done) and story.ufo.box is None:
        # It may only have blinked, or been drawn afresh.
        for side in (0, 1):
            pilot.fly(Tactics(park=side), LURE_MS, lambda: story.ufo.box is not None)
        if story.ufo.box is None:
            break
    last_move = story.balls.last_move.ms
    line = story.paddle_line - 15
    ends = [bomb.times[-1] for bomb in bombs_of(pilot) if bomb.box.bottom > line]
    was_beaten = any(abs(last_move - ms) < 300 for ms in ends + [w.ms for w in story.balls.losses])
    has_stopped = not pilot.is_in_play and not was_beaten and not pilot.game.crash
    flew_on = pilot.is_in_play and story.ufo.box is None
    is_won = bool(story.ufo.sliders) and (has_stopped or flew_on)
    return Duel(pilot, start, is_won, flew_on)
