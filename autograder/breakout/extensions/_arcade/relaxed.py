"""The base checks that an arcade extension contradicts, judged with that extension in mind.

An extension may be on the assignment and missing from the program. So each judge looks first
at whether the game does the contradicting thing, and otherwise keeps to the base check.
"""

from itertools import combinations

from autograder.breakout.checks import brick_hits, constants, layout, stray_hits, turns, win
from autograder.breakout.checks.moments import ball_moment
from autograder.breakout.checks.serve import serve as base_serve
from autograder.breakout.extensions._arcade.balls import ON_PADDLE
from autograder.breakout.extensions._arcade.boss_fight import duel, first_approach
from autograder.breakout.extensions._arcade.games import (
    DODGING,
    MINUTE,
    MISSING,
    Clearing,
    Ending,
    clearing,
    clearing_small_wall,
    new_pilot,
    watch_for_new_wall,
    with_files,
)
from autograder.breakout.extensions._arcade.measures import grown
from autograder.breakout.extensions._arcade.pilot import Pilot
from autograder.breakout.extensions._arcade.tally import ENOUGH, Tally
from autograder.breakout.extensions._arcade.touring import clear_level, short_files, touring
from autograder.breakout.roles.cast import find_cast
from autograder.breakout.scenarios.serving import serving
from autograder.checking.check import Judge
from autograder.checking.playtest import Playtest
from autograder.checking.verdict import (
    Moment,
    Unreachable,
    Verdict,
    count_of,
    failed,
    passed,
    unsure,
)

SAMPLED_HITS = 70
FALLEN_MS = 45_000  # by which a wall that falls has begun to


def judges(*names: str) -> dict[str, Judge]:
    return {name: JUDGES[name] for name in names}


def bricks_layout(playtest: Playtest) -> Verdict:
    extensions = playtest.assignment.extensions
    verdict = layout.judge_layout(playtest, any_colors="tough_bricks" in extensions)
    game = playtest.run(find_cast).game
    boxes = [brick.box for row in layout.first_rows(game) for brick in row]
    if verdict.status == "pass" or "levels" not in extensions or len(boxes) < 4:
        return verdict
    try:
        if len(playtest.run(touring).walls) < 2:
            return verdict
    except Unreachable:
        return verdict
    window, frame = grown(game.seen.window, 7, 0), game.seen.frame
    if outside := [box for box in boxes if box.joined_with(window) != window]:
        return failed(
            f"{count_of(len(outside), 'brick')} of the first level lay outside the window.",
            "How wide is the longest row of your grid, gaps included?",
            Moment(game, frame, tuple(outside[:10])),
        )
    for one, other in combinations(boxes, 2):
        if grown(one, -1, -1).gap_to(grown(other, -1, -1)) == 0:
            return failed(
                "Two bricks of the first level overlap.",
                "How far is it from the corner of one brick to the same corner of the next?",
                Moment(game, frame, (one, other)),
            )
    return passed(f"The first level has {len(boxes)} bricks, all in the window and apart.")


def serve(playtest: Playtest) -> Verdict:
    verdict = base_serve.judge(playtest)
    if verdict.status != "fail" or not playtest.run(find_cast).has_ball:
        return verdict
    samples, slack = playtest.run(serving), playtest.assignment.tolerances["serve_position"]
    others = [
        (game, flight)
        for game, flight, _ in samples
        if abs(flight.box_at(0).bottom - game.seen.paddle_line) > ON_PADDLE
        or flight.velocity_at(2)[1] >= 0
    ]
    if len(others) == len(samples):
        return verdict
    for game, flight in others:
        window = game.seen.window
        if (
            max(abs(flight.xs[0] - window.centre_x), abs(flight.ys[0] - window.height / 2))
            > 2 * slack
        ):
            return failed(
                "A ball started neither from the centre nor upward from the paddle.",
                "What puts the ball back before a new turn?",
                ball_moment(game, flight, 0),
            )
    return passed("The ball was served upward from the paddle, as the boss extension allows.")


def _sampling(playtest: Playtest) -> Pilot:
    """Some ordinary play, up to the first power-up that cannot be dodged."""
    for attempt in range(3):
        pilot = new_pilot(playtest, "hitting bricks", 1050 + attempt)
        story = pilot.seen
        pilot.resume()
        has_new_wall = watch_for_new_wall(pilot)

        def is_done() -> bool:
            is_enough = len(story.knocks) >= SAMPLED_HITS or bool(story.fallers.catches)  # noqa: B023
            return is_enough or has_new_wall()  # noqa: B023

        pilot.play(DODGING, 5 * MINUTE, is_done)
        if len(story.knocks) >= SAMPLED_HITS / 4 or not story.fallers.catches:
            break
    return pilot


def _breaks_classic_rules(playtest: Playtest) -> bool:
    """Whether bricks survive hits or drop things, and the assignment says that they may."""
    extensions = playtest.assignment.extensions
    try:
        story = playtest.run(_sampling).seen
    except Unreachable:
        return False
    is_tough = any(change.touched and change.new for change in story.bricks.changes)
    has_capsules = any(faller.source == "brick" for faller in story.fallers.all)
    return ("tough_bricks" in extensions and is_tough) or (
        "power_ups" in extensions and has_capsules
    )


def brick_removed_and_bounce(playtest: Playtest) -> Verdict:
    if not _breaks_classic_rules(playtest):
        return brick_hits.brick_removed_and_bounce.judge(playtest)
    pilot, tally = playtest.run(_sampling), Tally()
    story = pilot.seen
    hits = [change for change in story.bricks.changes if change.touched]
    for change in hits:
        verdict = failed(
            "The ball hit a brick and ploughed on without bouncing, with no power-up at work.",
            "What should happen to vy when a brick is hit? Does it happen exactly once?",
            pilot.moment(change.when, change.box),
        )
        has_turned = any(abs(knock.when.ms - change.when.ms) < 200 for knock in story.knocks)
        tally.note("bounce", has_turned, verdict)
    broken = sum(change.new is None for change in story.bricks.changes)
    if not broken:
        return failed(
            f"The ball hit bricks {count_of(len(hits), 'time')}, and none of them disappeared.",
            "What happens to a brick when it has no strength left?",
            pilot.moment(),
        )
    return tally.fault() or passed(
        f"The ball broke {count_of(broken, 'brick')}, and bounced as it should."
    )


def only_bricks_removed(playtest: Playtest) -> Verdict:
    if not _breaks_classic_rules(playtest):
        return stray_hits.only_bricks_removed.judge(playtest)
    pilot = playtest.run(_sampling)
    story = pilot.seen
    if story.paddle.box is None and story.paddle_hits and not story.balls.losses[1:]:
        return failed(
            "The paddle vanished when the ball hit it. Only bricks should be removed.",
            "What does your code check before it removes the thing that the ball touched?",
            pilot.moment(story.paddle_hits[-1]),
        )
    # A strip along the top may be kept clear for the score.
    top = min(brick.box.top for brick in story.bricks.histories)
    strays = [
        turn
        for turn in story.stray_turns
        if top < turn.reach.top and turn.reach.bottom < story.paddle_line - 15
        if not story.bricks.near(grown(turn.reach, 12, 12), turn.when.ms - 100)
    ]
    if len(strays) >= ENOUGH and not story.bricks.drops:
        return failed(
            "The ball bounced off something that was not a brick, such as a power-up or a label.",
            stray_hits.HINT,
            pilot.moment(strays[0].when, strays[0].reach),
        )
    return passed("The ball removed nothing but bricks, and bounced off no label or power-up.")


def three_turns(playtest: Playtest) -> Verdict:
    """The base check may catch a multiplier by accident, and count its balls as turns."""
    try:
        verdict = turns.three_turns.judge(playtest)
    except Unreachable:
        if not _breaks_classic_rules(playtest):
            raise
        verdict = unsure("The robot could not count the turns. A person should.")
    if verdict.status == "pass" or not _breaks_classic_rules(playtest):
        return verdict
    pilot = new_pilot(playtest, "losing every turn, with no power-up", 1060)
    wanted, losses = playtest.assignment.constants["NTURNS"], pilot.seen.balls.losses
    pilot.play(DODGING, MINUTE, lambda: bool(pilot.seen.bricks.changes))
    has_new_wall = watch_for_new_wall(pilot)
    goes_on = pilot.play(MISSING, 5 * MINUTE, lambda: len(losses) > wanted)
    if len(losses) == wanted and not (goes_on and not has_new_wall()):
        return passed(f"The player got {count_of(wanted, 'turn')}, and then no more were served.")
    return verdict


def win_ends_game(playtest: Playtest) -> Verdict:
    extensions = playtest.assignment.extensions
    try:
        has_boss = "boss" in extensions and playtest.run(first_approach).has_ufo
        walls = len(playtest.run(touring).walls) if "levels" in extensions else 1
        may_fall = "falling_wall" in extensions and playtest.run(_does_wall_fall)
    except Unreachable:
        return win.win_ends_game.judge(playtest)
    if has_boss:
        return _judge_boss_end(playtest)
    if walls > 1:
        with with_files(playtest, short_files(playtest)) as copy:
            verdict = _judge_end(clear_level(playtest, walls - 1, copy), "of the last level ")
        if verdict.status == "pass":
            return verdict
        return _judge_end(clear_level(playtest, walls - 1), "of the last level ")
    if not may_fall and not _breaks_classic_rules(playtest):
        return win.win_ends_game.judge(playtest)
    verdict = _judge_end(playtest.run(clearing))
    if verdict.status == "review" and may_fall:
        smaller = _judge_end(playtest.run(clearing_small_wall))
        return smaller if smaller.status == "pass" else verdict
    return verdict


def _does_wall_fall(playtest: Playtest) -> bool:
    pilot = new_pilot(playtest, "seeing whether the wall falls", 1080)
    drops = pilot.seen.bricks.drops
    pilot.play(DODGING, FALLEN_MS, lambda: bool(drops))
    return bool(drops)


def _judge_boss_end(playtest: Playtest) -> Verdict:
    pilot, _, is_won, flew_on = playtest.run(duel)
    if pilot.game.crash:
        raise Unreachable("the boss could not be fought", [pilot.game])
    if not is_won:
        return unsure("The robot could not beat the boss. A person should see whether that wins.")
    if flew_on and not pilot.seen.bricks.standing:
        return failed(
            "The boss was beaten, but the ball went on flying round the empty board.",
            "What ends your loop when the UFO's health reaches zero?",
            pilot.moment(),
        )
    return passed("The robot beat the boss, and that was the end of the fight.")


def _judge_end(record: Clearing, which: str = "") -> Verdict:
    pilot = record.pilot
    moment = pilot.moment(record.when)
    if pilot.game.crash:
        raise Unreachable("the last brick was never reached", [pilot.game])
    if record.ending is Ending.CUT_SHORT:
        return failed(
            f"The game stopped with {count_of(record.left, 'brick')} {which}still standing, and "
            "turns in hand. It should go on until the last brick.",
            "What does your count of bricks start at? Does it go down when a brick breaks, or at "
            "every hit?",
            moment,
        )
    if record.ending is not Ending.CLEARED:
        return unsure(
            f"The robot could not clear the wall. A person should see whether the last brick "
            f"{which}wins.",
            moment,
        )
    if record.flew_on and pilot.seen.ufo.box is None:
        return failed(
            f"The last brick {which}that was needed broke, but play went on. It should end.",
            "Does your count of bricks go down for every one that breaks, however it breaks?",
            moment,
        )
    return passed(f"The robot broke the last brick {which}that was needed, and play ended.")


def follows_constants(playtest: Playtest) -> Verdict:
    """With level files, the grid decides the wall's size. White bricks change what wins."""
    names: tuple[str, ...] = constants.NAMES
    if "levels" in playtest.assignment.extensions:
        names = tuple(name for name in names if not name.startswith("NBRICK"))
    return constants.judge_constants(playtest, names, with_win=not _breaks_classic_rules(playtest))


JUDGES: dict[str, Judge] = {
    judge.__name__: judge
    for judge in (
        bricks_layout,
        serve,
        brick_removed_and_bounce,
        only_bricks_removed,
        three_turns,
        win_ends_game,
        follows_constants,
    )
}
