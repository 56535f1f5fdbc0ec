"""Loses every turn, and then asks for another."""

from dataclasses import dataclass, field

from autograder.breakout.robot.player import Outcome, Player, Serve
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


@dataclass
class Losing:
    game: Game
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
    expected = playtest.assignment.constants["NTURNS"]
    is_lenient = playtest.assignment.rules["own_geometry"]
    most = MOST_OWN_TURNS if is_lenient else expected + EXTRA_TURNS
    rebuilds_each_turn = False  # then a new wall is no sign of a new game
    notices: list[set[str]] = []  # the text on show after each loss
    while len(record.turns) <= most:
        walls = len(seen.walls)
        record.turns += _unwatched_turns(player, record)
        is_due = len(record.turns) < expected
        if not player.serve(insist=is_due, wary=not is_due):
            record.ran_out = bool(record.turns)
            break
        if record.turns and not rebuilds_each_turn and _is_new_game(player, walls, notices):
            rebuilds_each_turn = bool(is_lenient) and len(record.turns) == 1
            if not rebuilds_each_turn:
                record.ran_out = record.restarted = True
                break
        if not record.turns or player.flight is not record.turns[-1].flight:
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


def _unwatched_turns(player: Player, record: Losing) -> list[Serve]:
    """Balls that served themselves and were lost while we looked away."""
    since = record.turns[-1].flight.frames[-1] if record.turns else player.seen.frame
    return [
        Serve(flight, flight.frames[0], 0)
        for flight in player.seen.flights
        if flight.frames[0] >= since and flight.ended and player.seen.was_lost(flight)
    ]


def _watch_for_ghost(player: Player, record: Losing) -> None:
    """A ball that is hidden but still moving gives itself away if the paddle happens to hit it."""
    game, wall = player.game, player.seen.wall
    for sweep in range(GHOST_SWEEPS):
        if game.is_idle or player.habits.hands_off:
            break
        game.move_mouse(game.seen.window.width * (sweep * 0.38 % 1), frames=GHOST_FRAMES)
    late = [
        (b.gone_at, b.box) for b in wall.bricks if b.gone_at and b.gone_at > record.lost_at + 20
    ]
    if late and len(late) < len(wall.standing):  # a wall may be taken down as a farewell
        record.ghost_hit = min(late)


def _break_a_brick(player: Player, record: Losing, clicks: bool) -> Outcome:
    """With a hole in the wall, a new game can be told from one more turn."""
    flight = player.flight
    for _ in range(2):  # falling, then rising
        _advance_to(player, flight.steps + STEPS_BEFORE_CLICK)
        dy = abs(flight.velocity_at(flight.steps)[1])
        room = (player.seen.paddle_line - flight.box_at(-1).bottom) / max(dy, 0.1)
        if not flight.ended and (flight.heading_y < 0 or room > 8):
            record.clicks.append((player.seen.frame, flight.steps))
            if clicks:
                player.game.click()
            else:
                player.game.advance(2)
        if flight.heading_y < 0:
            break
        if (outcome := player.catch()) is not Outcome.RETURNED:
            return outcome
    _advance_to(player, flight.steps + min(STEPS_AFTER_CLICK, int(150 / max(dy, 0.1))))
    record.balls_shown = sum(s.look == flight.ball.look for s in player.seen.scenery.values())
    return player.rally(lambda: player.seen.has_broken_brick or flight.heading_y > 0, trips=1)


def _advance_to(player: Player, step: int) -> None:
    flight = player.flight
    for _ in range(4):
        player.game.advance(step - flight.steps)


def _is_new_game(player: Player, walls_before: int, notices: list[set[str]]) -> bool:
    seen, lost = player.seen, player.serves[-2].flight
    if seen.has_broken_brick:
        rebuilt = len(seen.walls) > walls_before or seen.walls[-1][0] >= lost.frames[-1]
        return rebuilt and len(seen.walls) > 1
    # No brick could be broken, so the wall tells us nothing; but turns that had been counted
    # down on the screen, and a notice that a click has now cleared, do.
    showing = {str(shape.look.detail[0]) for shape in seen.labels}
    cleared = notices[-1] - showing - set().union(*notices[:-1])
    return len(notices) > 1 and any(not any(map(str.isdigit, text)) for text in cleared)
