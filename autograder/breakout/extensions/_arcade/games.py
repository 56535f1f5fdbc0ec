"""The games that more than one arcade check needs."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from enum import Enum, auto

from autograder.breakout.checks.needs import need_ball, need_paddle
from autograder.breakout.extensions._arcade.bricks import Brick, Layout, differ
from autograder.breakout.extensions._arcade.pilot import Pilot, Tactics
from autograder.breakout.extensions._arcade.screen import Cast
from autograder.breakout.extensions._arcade.things import When
from autograder.breakout.roles.cast import find_cast
from autograder.breakout.scenarios.probing import probing
from autograder.checking.playtest import Playtest
from autograder.checking.verdict import Unreachable

MINUTE = 60_000
DODGING = Tactics()
CATCHING = Tactics(catches=("brick",))
MISSING = Tactics(balls=0)

# Constants for a copy whose wall is quick to clear.
SMALL_WALL: dict[str, float] = {"NBRICK_ROWS": 1, "NBRICKS_PER_ROW": 4}
NEW_WALL = 3  # bricks that must appear
DRY_SPELL = 3 * MINUTE  # with no brick touched: the ball is in an orbit
LONGEST_LEVEL = 60 * MINUTE
ATTEMPTS = 6
MOST_WORK = 1_000_000  # see Pilot.work: about twenty classic walls


def new_pilot(
    playtest: Playtest,
    name: str,
    seed: int,
    *,
    copy: Playtest | None = None,
    constants: dict[str, float] | None = None,
) -> Pilot:
    """Start a game of the program, or of an edited `copy` of it."""
    cast, habits = playtest.run(_cast), playtest.run(probing).habits
    return Pilot((copy or playtest).new_game(name, seed, constants=constants), habits, cast)


@contextmanager
def with_files(playtest: Playtest, files: dict[str, bytes]) -> Iterator[Playtest]:
    submission = playtest.submission
    with Playtest(
        replace(submission, assets=submission.assets | files), playtest.assignment
    ) as copy:
        copy.first_seed = playtest.first_seed
        yield copy


def _cast(playtest: Playtest) -> Cast:
    need_ball(playtest)
    need_paddle(playtest, steerable=True)
    seen, record = playtest.run(find_cast).game.seen, playtest.run(probing)
    paddle = next((probe.after for probe in record.probes if probe.after), None)
    if paddle is None or not seen.flights:
        raise Unreachable("there is no paddle", [record.game])
    box = seen.wall.bricks[0].box if seen.wall.bricks else None
    return Cast(seen.flights[-1].ball.look, paddle, (box.width, box.height) if box else None)


def needed_bricks(playtest: Playtest, pilot: Pilot) -> list[Brick]:
    spare = "white" if "tough_bricks" in playtest.assignment.extensions else None
    return [brick for brick in pilot.screen.bricks.standing.values() if brick.color != spare]


def watch_for_new_wall(pilot: Pilot) -> Callable[[], bool]:
    bricks = pilot.screen.bricks
    before = len(bricks.all)
    return lambda: len(bricks.all) >= before + NEW_WALL


class Ending(Enum):
    CLEARED = auto()
    CUT_SHORT = auto()  # play stopped or began afresh, with bricks standing and no ball lost
    LOST = auto()
    STALLED = auto()


@dataclass
class Clearing:
    pilot: Pilot
    ending: Ending
    bricks: list[Brick]  # all that there were
    left: int  # needed bricks that were never broken
    when: When
    flew_on: bool = False  # over the empty board, or a ball was served on it
    next_wall: Layout | None = None


def clear_wall(
    playtest: Playtest, pilot: Pilot, tactics: Tactics, each_look: Callable[[], None] = lambda: None
) -> Clearing:
    """Play until the wall is gone, and then see what comes next."""
    wall = pilot.screen.bricks
    pilot.serve()
    bricks, start = list(wall.standing.values()), pilot.ms
    has_new_wall, needed = watch_for_new_wall(pilot), needed_bricks(playtest, pilot)
    spare = set(bricks) - set(needed)
    changes_seen, left, progress_ms = 0, len(needed), start

    def is_done() -> bool:
        nonlocal changes_seen, left, progress_ms
        each_look()
        if has_new_wall():
            return True
        if len(wall.changes) > changes_seen:
            if any(change.touched for change in wall.changes[changes_seen:]):
                progress_ms = pilot.ms
            changes_seen = len(wall.changes)
            # A rainbow may have been showing white at first.
            left = sum(not b.gone and (b not in spare or b.color != "white") for b in bricks)
        return not left or pilot.ms - progress_ms > DRY_SPELL

    goes_on = bool(bricks) and pilot.play(tactics, LONGEST_LEVEL, is_done)
    if goes_on and left and not has_new_wall():  # a new ball will have a new path
        pilot.fly(MISSING, MINUTE)
        progress_ms = pilot.ms
        goes_on = pilot.play(tactics, LONGEST_LEVEL, is_done)
    record = _conclude(pilot, bricks, spare, is_stalled=goes_on and not has_new_wall())
    if record.ending is Ending.CLEARED:
        pilot.fly(tactics, 3_000, has_new_wall)
        is_flying = pilot.is_in_play and not has_new_wall()
        if not is_flying and not has_new_wall() and pilot.serve(has_new_wall):
            pilot.fly(tactics, 500, has_new_wall)
        record.flew_on = is_flying or (pilot.is_in_play and not has_new_wall())
    if has_new_wall() and record.ending is not Ending.LOST and pilot.serve():
        record.next_wall = wall.layout()
    return record


def _conclude(
    pilot: Pilot, bricks: list[Brick], spare: set[Brick], *, is_stalled: bool
) -> Clearing:
    screen, wall = pilot.screen, pilot.screen.bricks
    old = set(bricks)
    newcomers = [b for b in wall.all if b not in old and bricks and b.born >= bricks[0].born]
    flights = [ball.moved for ball in screen.balls.all]
    when = newcomers[0].born if len(newcomers) >= NEW_WALL else max(flights, default=screen.now)
    # Those that went as play ended were tidied away, unless a ball or a blast could explain it.
    last = [b for b in bricks if b not in spare and (b.gone is None or b.gone.ms >= when.ms - 1)]
    may_be_blast = any(b.first_color == "cyan" and b.gone for b in last) and len(last) < 30
    is_powered = any(c.ended and when.ms - c.ended.ms < MINUTE / 2 for c in screen.fallers.catches)
    # No check but tough_bricks has a view on whether white bricks must be broken.
    left = [b for b in last if b.color != "white" and not (b.gone and b.changes[-1].touched)]
    if len(newcomers) >= NEW_WALL and (len(left) <= 2 or may_be_blast or is_powered):
        left = [] if len(left) < 30 else left  # a new wall hides the last of the old
    elif may_be_blast or is_powered or len(left) <= 2:  # the ball may be put away as it hits
        left = [brick for brick in left if brick.gone is None]
    was_lost = bool(screen.losses) and screen.losses[-1].ms >= when.ms - 4_000
    was_overrun = bool(wall.drops) and wall.drops[-1].bottom > screen.paddle_top - 100
    if bricks and not left:
        ending = Ending.CLEARED
        when = max((b.gone for b in bricks if b.gone and b not in spare), default=when)
    elif is_stalled:
        ending = Ending.STALLED
    else:
        is_lost = was_lost or was_overrun or pilot.game.crash or not bricks
        ending = Ending.LOST if is_lost else Ending.CUT_SHORT
    return Clearing(pilot, ending, bricks, len(left), when)


def keep_trying(attempt: Callable[[int], Clearing]) -> Clearing:
    work = 0
    for number in range(ATTEMPTS):
        record = attempt(number)
        work += record.pilot.work
        is_settled = record.ending in (Ending.CLEARED, Ending.CUT_SHORT)
        if is_settled or work > MOST_WORK or record.pilot.game.crash:
            break
    return record


def clearing(playtest: Playtest) -> Clearing:
    """The first wall, with the help of any power-ups."""
    return keep_trying(
        lambda number: clear_wall(
            playtest, new_pilot(playtest, "clearing the first wall", 1000 + number), CATCHING
        )
    )


def clearing_small_wall(playtest: Playtest) -> Clearing:
    def attempt(number: int) -> Clearing:
        pilot = new_pilot(playtest, "clearing a smaller wall", 1070 + number, constants=SMALL_WALL)
        return clear_wall(playtest, pilot, CATCHING)

    return keep_trying(attempt)


def skip_level(pilot: Pilot) -> bool:
    """Press S with a ball in play, and return whether that brought another wall, or none."""
    wall = pilot.screen.bricks
    before, has_new_wall = wall.layout(), watch_for_new_wall(pilot)
    pilot.press("s")
    pilot.fly(DODGING, 300)
    if not differ(before, wall.layout()):
        pilot.fly(DODGING, 2_000, has_new_wall)
        if pilot.is_in_play and not has_new_wall():
            return False
    pilot.serve()
    return differ(before, wall.layout())
