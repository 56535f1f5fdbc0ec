"""The games that more than one arcade check needs."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from enum import Enum, auto

from autograder.breakout.checks.needs import need_ball, need_paddle
from autograder.breakout.extensions._arcade.bricks import History, Layout, differ
from autograder.breakout.extensions._arcade.measures import When
from autograder.breakout.extensions._arcade.pilot import Pilot, Tactics
from autograder.breakout.extensions._arcade.story import ArcadeStory
from autograder.breakout.roles.cast import find_cast
from autograder.breakout.scenarios.probing import probing
from autograder.checking.playtest import Playtest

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
MOST_WORK = 1_000_000  # see ArcadeStory.work: about twenty classic walls


def new_pilot(
    playtest: Playtest,
    name: str,
    seed: int,
    *,
    copy: Playtest | None = None,
    constants: dict[str, float] | None = None,
) -> Pilot:
    """Start a game of the program, or of an edited `copy` of it."""
    need_ball(playtest)
    need_paddle(playtest, steerable=True)
    cast, habits = playtest.run(find_cast), playtest.run(probing).habits
    plain = cast.new_story(other_sizes=bool(constants))
    story = ArcadeStory(plain.casting, is_erratic=plain.is_erratic)
    game = (copy or playtest).new_game_for(story, name, seed, constants=constants)
    return Pilot(game, habits, playtest.assignment.constants["NTURNS"])


@contextmanager
def with_files(playtest: Playtest, files: dict[str, bytes]) -> Iterator[Playtest]:
    submission = playtest.submission
    with Playtest(
        replace(submission, assets=submission.assets | files), playtest.assignment
    ) as copy:
        copy.first_seed = playtest.first_seed
        yield copy


def needed_bricks(playtest: Playtest, pilot: Pilot) -> list[History]:
    spare = "white" if "tough_bricks" in playtest.assignment.extensions else None
    return [brick for brick in pilot.seen.bricks.standing.values() if brick.color != spare]


def watch_for_new_wall(pilot: Pilot) -> Callable[[], bool]:
    bricks = pilot.seen.bricks
    before = len(bricks.histories)
    return lambda: len(bricks.histories) >= before + NEW_WALL


class Ending(Enum):
    CLEARED = auto()
    CUT_SHORT = auto()  # play stopped or began afresh, with bricks standing and no ball lost
    LOST = auto()
    STALLED = auto()


@dataclass
class Clearing:
    pilot: Pilot
    ending: Ending
    bricks: list[History]  # all that there were
    left: int  # needed bricks that were never broken
    when: When
    flew_on: bool = False  # over the empty board, or a ball was served on it
    next_wall: Layout | None = None


def clear_wall(
    playtest: Playtest, pilot: Pilot, tactics: Tactics, each_look: Callable[[], None] = lambda: None
) -> Clearing:
    """Play until the wall is gone, and then see what comes next."""
    wall = pilot.seen.bricks
    pilot.resume()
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
        if not is_flying and not has_new_wall() and pilot.resume(has_new_wall):
            pilot.fly(tactics, 500, has_new_wall)
        record.flew_on = is_flying or (pilot.is_in_play and not has_new_wall())
    if has_new_wall() and record.ending is not Ending.LOST and pilot.resume():
        record.next_wall = wall.layout()
    return record


def _conclude(
    pilot: Pilot, bricks: list[History], spare: set[History], *, is_stalled: bool
) -> Clearing:
    story, wall = pilot.seen, pilot.seen.bricks
    old = set(bricks)
    newcomers = [b for b in wall.histories if b not in old and bricks and b.born >= bricks[0].born]
    when = newcomers[0].born if len(newcomers) >= NEW_WALL else story.balls.last_move
    # Those that went as play ended were tidied away, unless a ball or a blast could explain it.
    last = [b for b in bricks if b not in spare and (b.gone is None or b.gone.ms >= when.ms - 1)]
    may_be_blast = any(b.first_color == "cyan" and b.gone for b in last) and len(last) < 30
    is_powered = any(c.ended and when.ms - c.ended.ms < MINUTE / 2 for c in story.fallers.catches)
    # No check but tough_bricks has a view on whether white bricks must be broken.
    left = [b for b in last if b.color != "white" and not (b.gone and b.changes[-1].touched)]
    if len(newcomers) >= NEW_WALL and (len(left) <= 2 or may_be_blast or is_powered):
        left = [] if len(left) < 30 else left  # a new wall hides the last of the old
    elif may_be_blast or is_powered or len(left) <= 2:  # the ball may be put away as it hits
        left = [brick for brick in left if brick.gone is None]
    # It may have taken a long wait, or several tries, to begin another game.
    halt = max((f.times[-1] for f in story.flights if f.frames[1] < when.frame), default=when.ms)
    was_lost = any(loss.ms >= min(halt, when.ms) - 4_000 for loss in story.balls.losses[-1:])
    was_overrun = bool(wall.drops) and wall.drops[-1].bottom > story.paddle_line - 100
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
        work += record.pilot.seen.work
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
    wall = pilot.seen.bricks
    before, has_new_wall = wall.layout(), watch_for_new_wall(pilot)
    pilot.game.press_key("s", 1)
    pilot.fly(DODGING, 300)
    if not differ(before, wall.layout()):
        pilot.fly(DODGING, 2_000, has_new_wall)
        if pilot.is_in_play and not has_new_wall():
            return False
    pilot.resume()
    return differ(before, wall.layout())
