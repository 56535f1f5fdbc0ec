"""Changes the starter's constants in a copy, and sees whether the game changes to match.

Each measure is compared with the unchanged game, so a fault that another check has found is
not counted again here.
"""

from collections.abc import Iterator

from autograder.breakout.checks.crashes import crash_verdict
from autograder.breakout.checks.layout import first_rows
from autograder.breakout.checks.moments import ball_moment
from autograder.breakout.checks.needs import ABOUT_PLAY, need_ball, need_bricks
from autograder.breakout.checks.paddle_motion import overhang, paddle_clamped
from autograder.breakout.checks.win import judge_win, win_ends_game
from autograder.breakout.events.story import Story
from autograder.breakout.events.wall import Brick
from autograder.breakout.roles.cast import find_cast
from autograder.breakout.scenarios.losing import lose_game, losing
from autograder.breakout.scenarios.probing import new_player, probing
from autograder.breakout.scenarios.winning import win_game
from autograder.checking.check import check
from autograder.checking.game import Game
from autograder.checking.playtest import Playtest
from autograder.checking.problems import OURS, problems_of
from autograder.checking.verdict import (
    Moment,
    Unreachable,
    Verdict,
    count_of,
    failed,
    passed,
    unsure,
)
from autograder.data.constants import constants_of
from autograder.data.rules import BRICK, columns_in, has_gaps

NAMES = ("NBRICK_ROWS", "NBRICKS_PER_ROW", "NTURNS", "PADDLE_WIDTH", "BALL_RADIUS")
USUAL_COLORS = 5
HINT = "Where does your code use a plain number that should have come from {}?"

Values = dict[str, float]


@check(stage=5, doubt=ABOUT_PLAY)
def follows_constants(playtest: Playtest) -> Verdict:
    """The game obeys its constants."""
    return judge_constants(playtest, NAMES, with_win=True)


def judge_constants(playtest: Playtest, names: tuple[str, ...], *, with_win: bool) -> Verdict:
    need_bricks(playtest)
    need_ball(playtest)
    own = {name: n for name, n in constants_of(playtest.submission).items() if name in names}
    if not own:
        return unsure(
            f"The program sets none of {', '.join(names)} to a plain number, so they could not "
            "be changed. A person should see whether it uses constants of its own."
        )
    pattern = playtest.assignment.rules["wall_pattern"]
    # The smaller walls are still wide enough for every row of a pattern to have a brick.
    fewest_columns = max((line.index(BRICK) + 1 for line in pattern), default=1)
    changed = _new_values(own, max(4, fewest_columns))
    worths = playtest.assignment.rules["row_points"]
    if worths and changed.get("NBRICK_ROWS", 0) > len(worths):  # a further row has no worth
        del own["NBRICK_ROWS"], changed["NBRICK_ROWS"]
    fault = _first_fault(playtest, own, changed, with_win)
    colors = len(playtest.assignment.rules["row_colors"]) or USUAL_COLORS
    if fault and "NBRICK_ROWS" in own and own["NBRICK_ROWS"] != colors:
        # A program may fairly share its rows out among the colours.
        changed = changed | {"NBRICK_ROWS": colors, "NBRICKS_PER_ROW": max(3, fewest_columns)}
        changed = {name: changed[name] for name in NAMES if name in own}
        fault = _first_fault(playtest, own, changed, with_win) and fault
    return fault or passed(f"The game obeyed a copy with {_listed(changed)}.")


def _first_fault(
    playtest: Playtest, own: Values, changed: Values, with_win: bool
) -> Verdict | None:
    finders = (_size_faults, _turn_faults, *([_win_faults] if with_win else []))
    return next((verdict for find in finders for verdict in find(playtest, own, changed)), None)


def _new_values(own: Values, columns: int) -> Values:
    """A small wall is quick to clear, and asks for no more colours than the program has."""

    def other_than(name: str, first: int, second: int) -> int:
        return second if own.get(name) == first else first

    values = {
        "NBRICK_ROWS": other_than("NBRICK_ROWS", 2, 4),
        "NBRICKS_PER_ROW": other_than("NBRICKS_PER_ROW", columns, columns + 1),
        "NTURNS": other_than("NTURNS", 2, 3),
        "PADDLE_WIDTH": round(own.get("PADDLE_WIDTH", 0)) + 40,
        "BALL_RADIUS": round(own.get("BALL_RADIUS", 0)) + 3,
    }
    return {name: values[name] for name in NAMES if name in own}


def _size_faults(playtest: Playtest, own: Values, changed: Values) -> Iterator[Verdict]:
    usual = playtest.run(find_cast).game
    usual_paddle = next(
        (probe.after for probe in playtest.run(probing).probes if probe.after), None
    )
    was_clamped = paddle_clamped.status_in(playtest) == "pass"
    player = new_player(playtest, "with other constants", 600, constants=changed)
    game, seen = player.game, player.seen
    has_ball = player.serve()
    yield from _new_crashes(playtest, game, changed)

    rows, usual_rows = first_rows(game), first_rows(usual)
    pattern = playtest.assignment.rules["wall_pattern"]

    def due(name: str, values: Values) -> float:
        return values[name] if name == "NBRICK_ROWS" else len(columns_in(pattern, 0, values[name]))

    counts = {
        "NBRICK_ROWS": (len(usual_rows), len(rows), "row"),
        "NBRICKS_PER_ROW": (len(usual_rows[0]), len(rows[0]) if rows else 0, "column"),
    }
    for name, (before, after, noun) in counts.items():
        if name in own and before == due(name, own) and after != due(name, changed):
            moment = Moment(game, seen.frame, (), rows[-1][-1].track.id if rows else None)
            yield _disobeyed(name, changed, f"the wall had {count_of(after, noun)}", moment)
    is_full = not has_gaps(playtest.assignment.rules)
    if rows and is_full and "NBRICKS_PER_ROW" in own and _works_out_brick_width(playtest):
        slack = playtest.assignment.tolerances["position"]
        if _off_centre(usual, usual_rows[0]) <= slack and _off_centre(game, rows[0]) > 3 * slack:
            what = f"the wall was {count_of(_off_centre(game, rows[0]), 'pixel')} off centre"
            moment = Moment(game, seen.frame, (), rows[0][-1].track.id)
            yield _disobeyed("NBRICKS_PER_ROW", changed, what, moment)
    if not has_ball:
        moment = Moment(game, seen.frame)
        yield failed(_tried(changed) + "No ball was served.", moment=moment)
    if "BALL_RADIUS" in own and player.flight.radius < usual.seen.flights[0].radius + 1:
        what = f"the ball was still {count_of(2 * player.flight.radius, 'pixel')} across"
        yield _disobeyed("BALL_RADIUS", changed, what, ball_moment(game, player.flight, 0))

    if "PADDLE_WIDTH" not in own or usual_paddle is None or player.habits.hands_off:
        return
    slack = playtest.assignment.tolerances["position"]
    for x in (seen.window.centre_x, 0, seen.window.right):
        game.move_mouse(x, player.habits.mouse_y, player.habits.lag + 1)
        paddle, shape = seen.paddle.box, seen.paddle.shape
        if paddle is None or shape is None:
            continue
        moment = Moment(game, seen.frame, (paddle,), shape.id)
        if paddle.width < usual_paddle.width + slack:
            what = f"the paddle was {count_of(paddle.width, 'pixel')} wide"
            yield _disobeyed("PADDLE_WIDTH", changed, what, moment)
        if was_clamped and (out := overhang(paddle, seen.window)) > slack:
            what = f"{count_of(out, 'pixel')} of the paddle left the window"
            yield _disobeyed("PADDLE_WIDTH", changed, what, moment)


def _works_out_brick_width(playtest: Playtest) -> bool:
    """As the starter does. A program that fixes the width may fix the margin to match."""
    is_named = any("BRICK_WIDTH" in text for text in playtest.submission.sources.values())
    return is_named and "BRICK_WIDTH" not in constants_of(playtest.submission)


def _off_centre(game: Game[Story], row: list[Brick]) -> float:
    return abs(row[0].box.joined_with(row[-1].box).centre_x - game.seen.window.centre_x)


def _turn_faults(playtest: Playtest, own: Values, changed: Values) -> Iterator[Verdict]:
    usual = playtest.run(losing)
    if "NTURNS" not in own or not usual.ran_out or len(usual.turns) != own["NTURNS"]:
        return
    # The full wall stays, so that the game cannot be won by accident.
    values = {"NTURNS": changed["NTURNS"]}
    record = lose_game(playtest, new_player(playtest, "with other turns", 601, constants=values))
    yield from _new_crashes(playtest, record.game, values)
    if record.ran_out and not record.game.crash and len(record.turns) != values["NTURNS"]:
        what = f"the player got {count_of(len(record.turns), 'turn')}"
        moment = ball_moment(record.game, record.turns[-1].flight, 2)
        yield _disobeyed("NTURNS", values, what, moment._replace(culprit=None))


def _win_faults(playtest: Playtest, own: Values, changed: Values) -> Iterator[Verdict]:
    if (
        not {"NBRICK_ROWS", "NBRICKS_PER_ROW"} & set(own)
        or win_ends_game.status_in(playtest) != "pass"
    ):
        return
    record = win_game(playtest, "clearing a smaller wall", changed)
    yield from _new_crashes(playtest, record.game, changed)
    try:
        verdict = judge_win(playtest, record)
    except Unreachable:
        return
    if verdict.status == "fail":
        yield verdict._replace(
            message=_tried(changed) + verdict.message,
            hint="How does your program work out the number of bricks that wins?",
        )


def _new_crashes(playtest: Playtest, game: Game[Story], values: Values) -> Iterator[Verdict]:
    known = {
        (problem.file, problem.line)
        for usual in playtest.games
        if not usual.edited_constants
        for _, problem in problems_of(usual)
    }
    for frame, problem in problems_of(game):
        if problem.kind not in OURS and (problem.file, problem.line) not in known:
            yield crash_verdict(game, frame, problem, _tried(values))


def _disobeyed(name: str, values: Values, what: str, moment: Moment) -> Verdict:
    message = (
        f"In a copy of your program with {name} = {values[name]}, {what}. "
        "The constant should be in charge."
    )
    return failed(message, HINT.format(name), moment)


def _tried(values: Values) -> str:
    return f"The robot tried a copy of your program with {_listed(values)}. "


def _listed(values: Values) -> str:
    return ", ".join(f"{name} = {value}" for name, value in values.items())
