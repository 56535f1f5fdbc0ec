"""Loses every turn, and then asks for another."""

from dataclasses import dataclass, field

from autograder.breakout.events.story import BALL, Story
from autograder.breakout.robot.player import Outcome, Player
from autograder.breakout.robot.server import Serve
from autograder.breakout.scenarios.probing import new_player
from autograder.checking.game import Game
from autograder.checking.playtest import Playtest
from autograder.watch.shapes import Box

EXTRA_TURNS = 3  # beyond those expected, before we conclude that they never run out
MOST_OWN_TURNS = 12  # where a program may choose how many it gives
ATTEMPTS = 4  # a game may be spoilt by some other fault
STEPS_BEFORE_CLICK = 4
STEPS_AFTER_CLICK = 25
GHOST_SWEEPS = 24
GHOST_FRAMES = 100
GHOST_STRIDE = 0.38  # of the window's width


@dataclass
class Losing:
    game: Game[Story]
    turns: list[Serve] = field(default_factory=list)  # of the first game, if it can start again
    outcome: Outcome | None = None  # of the last turn
    ran_out: bool = False
    restarted: bool = False  # after running out, a click began a whole new game
    lost_at: int = 0  # the frame at which the last ball was lost
    ghost_hit: tuple[int, Box] | None = None  # a brick that broke after that, and its frame
    balls_shown: int = 0  # a little while after the clicks
    clicks: list[tuple[int, int]] = field(default_factory=list)  # frame and step, in the first turn


def losing(playtest: Playtest) -> Losing:
    for attempt in range(ATTEMPTS):
        player = new_player(playtest, "losing every turn", 400 + attempt)
        record = lose_game(playtest, player)
        if record.outcome in (Outcome.LOST, Outcome.RETURNED):
            break
    if record.ran_out and not record.restarted:
        _watch_for_ghost(player, record)
    return record


def losing_with_clicks(playtest: Playtest) -> Losing:
    """The same game as `losing`, but for two clicks while the first ball is in flight."""
    seed = playtest.run(losing).game.trace.seed - playtest.first_seed
    return lose_game(playtest, new_player(playtest, "clicking in mid-flight", seed), clicks=True)


def lose_game(playtest: Playtest, player: Player, *, clicks: bool = False) -> Losing:
    record, seen = Losing(player.game), player.seen
    expected = player.game.edited_constants.get("NTURNS", playtest.assignment.constants["NTURNS"])
    is_lenient = playtest.assignment.rules["own_geometry"]
    most = MOST_OWN_TURNS if is_lenient else expected + EXTRA_TURNS
    rebuilds_each_turn = False  # then a new wall is no sign of a new game
    notices: list[set[str]] = []  # the text on show after each loss
    while len(record.turns) <= most:
        record.turns += _unwatched_turns(player, record)
        is_due = len(record.turns) < expected
        is_served = player.serve(insist=is_due, wary=not is_due)
        if is_served and record.turns and not rebuilds_each_turn:
            record.restarted = _is_new_game(player, notices)
            if record.restarted and is_lenient and len(record.turns) == 1:
                record.restarted, rebuilds_each_turn = False, True
        if not is_served or record.restarted or not (is_due or is_a_real_ball(player)):
            record.ran_out = bool(record.turns)
            break
        if not record.turns or player.serves[-1].flight is not record.turns[-1].flight:
            record.turns.append(player.serves[-1])
        elif record.outcome is Outcome.LOST:
            record.outcome = Outcome.RETURNED  # from below the floor
            break
        record.outcome = _break_a_brick(player, record, clicks) if len(player.serves) == 1 else None
        if record.outcome in (None, Outcome.RETURNED, Outcome.INTERRUPTED):
            record.outcome = player.lose_turn()
        if record.outcome is not Outcome.LOST:
            break
        record.lost_at = seen.frame
        if not seen.has_broken_brick:
            notices.append({str(s.look.detail[0]) for s in seen.labels})
    return record


def is_a_real_ball(player: Player) -> bool:
    """After the end, what flies is celebration, unless it is served as before or can be hit."""
    flight, earlier = player.flight, [serve.flight for serve in player.serves[:-1]]
    is_as_before = any(
        other.ball.origin == flight.ball.origin and other.start.gap_to(flight.start) == 0
        for other in earlier
    )
    return is_as_before or flight in earlier or player.catch() is Outcome.RETURNED


def _unwatched_turns(player: Player, record: Losing) -> list[Serve]:
    """Balls that served themselves and were lost while we looked away."""
    since = record.turns[-1].flight.frames[0] if record.turns else player.seen.frame
    return [
        Serve(flight, ())
        for flight in player.seen.flights
        if flight.frames[0] > since and flight.is_from_centre and not flight.is_extra
        if flight.ended and player.seen.was_lost(flight)
    ]


def _watch_for_ghost(player: Player, record: Losing) -> None:
    """A ball that is hidden but still moving gives itself away if the paddle happens to hit it."""
    game, wall = player.game, player.seen.wall
    for sweep in range(GHOST_SWEEPS):
        if game.is_idle or player.habits.hands_off or not wall.standing:
            break
        game.move_mouse(game.seen.window.width * (sweep * GHOST_STRIDE % 1), frames=GHOST_FRAMES)
    late = [b for b in wall.bricks if b.gone_at and b.gone_at > record.lost_at + 20]
    is_farewell = len(late) >= len(wall.standing)  # a wall may be taken down at the end
    unseen = [(b.gone_at or 0, b.box) for b in late if not b.stirred_at]
    if unseen and not is_farewell and wall is player.seen.wall:
        record.ghost_hit = min(unseen)


def _break_a_brick(player: Player, record: Losing, clicks: bool) -> Outcome:
    """With a hole in the wall, a new game can be told from one more turn."""
    flight, seen = player.flight, player.seen
    for _ in range(2):  # falling, then rising
        player.let_fly(STEPS_BEFORE_CLICK if flight.heading_y < 0 else 0)
        dy = abs(flight.velocity_at(flight.steps)[1])
        room = (seen.paddle_line - flight.box_at(-1).bottom) / max(dy, 0.1)
        if not flight.ended and (flight.heading_y < 0 or room > 7):
            record.clicks.append((seen.frame, flight.steps))
            if clicks:
                player.game.click()
            else:
                player.game.advance(2)
        if flight.heading_y < 0:
            break
        if (outcome := player.catch()) is not Outcome.RETURNED:
            return outcome
    player.let_fly(min(STEPS_AFTER_CLICK, int(150 / max(dy, 0.1))))
    record.balls_shown = sum(
        shape.role == BALL or (shape.look == flight.ball.look and shape.origin not in seen.hushed)
        for shape in seen.shapes.values()
        if len(shape.runs) == 1 or shape.role == BALL
    )
    return player.rally(lambda: seen.has_broken_brick or flight.heading_y > 0, trips=1)


def _is_new_game(player: Player, notices: list[set[str]]) -> bool:
    seen, lost = player.seen, player.serves[-2].flight
    if seen.has_broken_brick:
        return len(seen.walls) > 1 and seen.wall.built_at > lost.frames[0]
    # No brick could be broken, so the wall tells us nothing; but turns that had been counted
    # down on the screen, and a notice that a click has now cleared, do.
    showing = {str(shape.look.detail[0]) for shape in seen.labels}
    cleared = notices[-1] - showing - set().union(*notices[:-1])
    return len(notices) > 1 and any(not any(map(str.isdigit, text)) for text in cleared)
