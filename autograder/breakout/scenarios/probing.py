"""Moves the mouse about, by small steps and by jumps, and notes where the paddle goes."""

from dataclasses import replace
from typing import NamedTuple

from autograder.breakout.events.story import Story
from autograder.breakout.robot.habits import Habits
from autograder.breakout.robot.player import Player
from autograder.breakout.roles.cast import find_cast
from autograder.checking.game import Game
from autograder.checking.playtest import Playtest
from autograder.watch.shapes import Box

# As fractions of the window's width. No wall can be in the paddle's way here.
MIDDLE = (0.42, 0.6, 0.5, 0.38)
EDGE_STEP = 12  # pixels
MOST_GAMES = 30
LONGEST_LAG = 8  # frames before the paddle starts to move
LONGEST_GLIDE = 150  # frames before it arrives


class Probe(NamedTuple):
    kind: str  # "middle", "high", "step" or "jump"
    game: Game[Story]
    frame: int
    mouse: tuple[int, int]
    before: Box | None
    after: Box | None
    shape_id: int | None
    lag: int


class Probing(NamedTuple):
    game: Game[Story]  # the last one
    probes: list[Probe]
    habits: Habits


def probing(playtest: Playtest) -> Probing:
    habits = Habits(way_in=playtest.run(find_cast).habits.way_in)
    record = _probe_with(playtest, habits)
    if not (record.habits.steerable or record.game.crash) and record.game.seen.paddle.box:
        dragged = _probe_with(playtest, replace(habits, drags=True))
        return dragged if dragged.habits.steerable else record
    return record


def _probe_with(playtest: Playtest, habits: Habits) -> Probing:
    start = playtest.run(find_cast)
    width = start.game.seen.window.width
    prober = _Prober(playtest, habits, start.has_ball)
    for fraction in MIDDLE:
        prober.probe([("middle", fraction * width)])
    if prober.game.crash and not any(probe.before != probe.after for probe in prober.probes):
        is_our_doing = any(action.kind == "move" for _, action in prober.game.trace.inputs)
        habits = replace(habits, hands_off=is_our_doing, steerable=False)
        return Probing(prober.game, prober.probes, habits)

    habits = _learn(habits, prober.probes, prober.mouse_y)
    habits = replace(habits, is_prompt=prober.is_prompt)
    prober.probe([("middle", 0.45 * width), ("high", 0.55 * width), ("middle", 0.5 * width)])
    if habits.steerable:
        for edge, inward in ((0, 1), (width - 1, -1)):
            for distance in (0, 9):
                prober.probe([("middle", width / 2), ("jump", edge + inward * distance)])
            for distance in range(int(width * 0.3) // EDGE_STEP * EDGE_STEP, -1, -EDGE_STEP):
                prober.probe([("step", edge + inward * distance)])
        habits = _learn_stops(habits, prober.probes, width)
    return Probing(prober.game, prober.probes, habits)


def new_player(
    playtest: Playtest, name: str, seed: int = 0, *, constants: dict[str, float] | None = None
) -> Player:
    """Start a game, with a player who knows how this program's paddle answers the mouse."""
    habits = playtest.run(probing).habits
    story = playtest.run(find_cast).new_story(other_sizes=bool(constants))
    return Player(playtest.new_game_for(story, name, seed, constants=constants), habits)


class _Prober:
    """Probes while a ball is in play, as some paddles move only then, over several games."""

    def __init__(self, playtest: Playtest, habits: Habits, has_ball: bool) -> None:
        self.probes: list[Probe] = []
        self._playtest, self._habits, self._has_ball = playtest, habits, has_ball
        self._games = 0
        self.is_prompt = False  # the paddle jumps to its place within the handler
        self._start_game()
        paddle = self.game.seen.paddle.box
        self.mouse_y = paddle.top if paddle else self.game.mouse[1]

    def probe(self, moves: list[tuple[str, float]]) -> None:
        """Make these moves in one game."""
        for _ in range(2):
            probes = [self._move(kind, x) for kind, x in moves]
            if self._games >= MOST_GAMES or (not self.game.crash and self._is_in_play()):
                break
            if self.game.crash and not self._can_outlive_crash():
                break
            self._start_game()
        self.probes += [probe for probe in probes if probe is not None]

    def _start_game(self) -> None:
        self._games += 1
        story = self._playtest.run(find_cast).new_story()
        self.game = self._playtest.new_game_for(story, "moving the mouse", self._games)
        self._player = Player(self.game, self._habits)
        self._player.enter()
        if not (self._has_ball and self._player.serve()):
            self.game.advance(300)

    def _can_outlive_crash(self) -> bool:
        """A crash that comes some way into play leaves time for a probe in each new game."""
        crash = self.game.crash
        return bool(self._player.serves and crash and crash.kind == "error" and self.probes)

    def _is_in_play(self) -> bool:
        if not self._player.serves:
            return True
        flight, seen = self._player.flight, self.game.seen
        has_landed = max(flight.ys) + flight.radius > seen.paddle_line - 1  # a paddle may recoil
        return not (flight.ended or self.game.is_idle or has_landed)

    def _move(self, kind: str, x: float) -> Probe | None:
        game, paddle = self.game, self.game.seen.paddle
        if game.is_over:
            return None
        before = paddle.box
        game.move_mouse(x, game.seen.window.height * 0.3 if kind == "high" else self.mouse_y)
        frame, lag = game.seen.frame, 0
        if not self.is_prompt:
            in_handler = paddle.box
            while paddle.box == before and lag < LONGEST_LAG and not game.is_idle:
                lag += 1
                game.advance(1)
            for _ in range(LONGEST_GLIDE):
                last = paddle.box
                game.advance(2)
                if not (last and paddle.box) or abs(last.left - paddle.box.left) < 0.05:
                    break
            self.is_prompt = kind == "middle" and before != in_handler == paddle.box
            frame = game.seen.frame
        if game.crash:
            return None
        shape_id = paddle.shape.id if paddle.shape else None
        return Probe(kind, game, frame, game.mouse, before, paddle.box, shape_id, lag)


def _learn(habits: Habits, probes: list[Probe], mouse_y: float) -> Habits:
    points = [(probe.mouse[0], probe.after.centre_x) for probe in probes if probe.after]
    if len(points) < 2 or points[-1][0] == points[-2][0]:
        return replace(habits, steerable=False)
    (x0, centre0), (x1, centre1) = points[-2:]
    gain = (centre1 - centre0) / (x1 - x0)
    if abs(gain) < 0.2:
        return replace(habits, steerable=False)
    gain = 1.0 if abs(gain - 1) < 0.05 else gain
    lag = probes[-1].lag
    return replace(habits, gain=gain, offset=centre1 - gain * x1, lag=lag, mouse_y=mouse_y)


def _learn_stops(habits: Habits, probes: list[Probe], width: float) -> Habits:
    """Note where the paddle really went, if in open space it strayed far from the line."""
    went = [(p.mouse[0], p.after) for p in probes if p.after and p.kind in ("middle", "step")]
    strays = any(
        box.width / 2 < (wanted := habits.gain * x + habits.offset) < width - box.width / 2
        and abs(box.centre_x - width / 2) - abs(wanted - width / 2) > box.width / 3
        and 0 <= box.left <= box.right <= width
        for x, box in went
    )
    if not strays:
        return habits
    middle = range(round(0.3 * width), round(0.7 * width), 4)
    stops = [(x, habits.gain * x + habits.offset) for x in middle]
    return replace(habits, stops=(*stops, *((x, box.centre_x) for x, box in went)))
