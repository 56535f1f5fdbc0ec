"""Follows an arcade game as it is played."""

from collections import Counter
from typing import NamedTuple

from acmgraphics.scene.drawing import Look
from autograder.breakout.events.story import BALL, BRICK, PADDLE, PADDLE_PIECE, Story
from autograder.breakout.extensions._arcade.balls import ArcadeBalls, Turn
from autograder.breakout.extensions._arcade.bricks import ArcadeWalls, History
from autograder.breakout.extensions._arcade.fallers import (
    FALLER,
    TRIM,
    Birth,
    Fallers,
    Source,
    is_rubble,
)
from autograder.breakout.extensions._arcade.measures import (
    JUMP,
    When,
    area_of,
    grown,
    holds,
    step_ms,
)
from autograder.breakout.extensions._arcade.readouts import Readouts, Series
from autograder.breakout.extensions._arcade.ufo import Ufo
from autograder.sandbox.trace import Frame
from autograder.watch.casting import Casting
from autograder.watch.shapes import Shape
from autograder.watch.tracks import Move, Track

FAMILY = 4  # this many like bars that appear together are bricks, whatever their size
SAME_SIZE = 1.5  # pixels
DROP_MS, DROP_DISTANCE = 150, 25  # from the breaking of a brick to the capsule that it drops
EDGE = 15  # pixels: a game may draw a border, or turn the ball a little early
TWIN_MS, TWIN_DISTANCE = 500, 30  # from a catch to the balls that it adds, and from a ball
MUZZLE = 25  # pixels from the paddle to a new shot
NARROWEST_HOVERER = 36  # pixels: wider than a ball


class Knock(NamedTuple):
    """A ball has bounced off one of these bricks, or some of them."""

    when: When
    bricks: list[tuple[History, str]]  # each with the colour that it has afterwards


class ArcadeStory(Story):
    """The cast was found before any capsule, bomb or second level was seen.

    So once play has begun, a newcomer must also look and behave like its role.
    """

    balls: ArcadeBalls
    bricks: ArcadeWalls

    def __init__(self, casting: Casting, *, is_erratic: bool = False) -> None:
        super().__init__(casting, is_erratic=is_erratic)
        self.balls = ArcadeBalls(self)
        self.bricks = ArcadeWalls(self)
        self.fallers = Fallers()
        self.readouts = Readouts()
        self.ufo = Ufo(self.balls)
        self.paddle_widths: Series = []
        self.paddle_hits: list[When] = []
        self.knocks: list[Knock] = []
        self.stray_turns: list[Turn] = []  # with no brick, wall, paddle or UFO there
        self.work = 0  # frames, moves and changes: a measure of cost that no computer alters
        self._births: dict[Track, Birth] = {}
        self._ball_looks: set[Look] = set()
        self._brick_sizes: set[tuple[float, float]] = set()

    @property
    def now(self) -> When:
        return When(self.frame, self.time)

    @property
    def paddle_bottom(self) -> float:
        return self.paddle.last_box.bottom if self.paddle.last_box else self.window.bottom

    def see(self, frame: Frame) -> None:
        self.work += frame.repeats * (1 + len(frame.moves)) + 4 * len(frame.changes)
        if frame.repeats > 1 and frame.moves:  # whatever happens does so in the first of them
            super().see(frame._replace(repeats=1))
            frame = frame._replace(repeats=frame.repeats - 1)
        super().see(frame)

    def marks_on(self, brick: History) -> frozenset[tuple[object, ...]]:
        """What a player who sees no colour can see of a brick."""
        box = brick.box
        return frozenset(
            (look.kind, round(look.width), round(look.height), look.detail[:2])
            + (() if look.kind == "text" else (round(track.x - box.left), round(track.y - box.top)))
            for track in self.shapes.values()
            if abs(track.y - box.top) < 2 * box.height and abs(track.x - box.left) < box.width
            if track.role not in (BALL, FALLER) and holds(box, track.box)
            for look in [track.look]
        )

    def is_brick_sized(self, track: Track) -> bool:
        return any(
            abs(track.look.width - width) <= SAME_SIZE
            and abs(track.look.height - height) <= SAME_SIZE
            for width, height in self._brick_sizes
        )

    def begin_afresh(self, track: Track) -> None:
        """Whatever it was, what it does from here on decides its role."""
        track.role, self._births[track] = None, Birth(self.now, track.box)

    def _is_scenery(self, tracks: list[Track]) -> bool:
        return False  # what looks like a spark may be a shot

    def _role_of(self, track: Track) -> str | None:
        role, look = super()._role_of(track), track.look
        if not self.flights:
            if role == BALL:
                self._ball_looks.add(look)
            elif role == BRICK:
                self._brick_sizes.add((look.width, look.height))
            return role
        if self._births[track].when.frame < self.frame:
            return None  # a shrinking bar, say, does not become a brick
        if role == BALL and look in self._ball_looks:
            return BALL
        if role in (PADDLE, PADDLE_PIECE):
            is_in_lane = track.y <= self.paddle_bottom and track.box.bottom >= self.paddle_line
            return role if is_in_lane else None
        is_level = abs(track.y - self.paddle_line) + abs(track.box.bottom - self.paddle_bottom) < 3
        if is_level and look.kind != "text" and not any(t.is_shown for t in self.paddle.tracks):
            return PADDLE_PIECE if PADDLE_PIECE in self.casting.roles else PADDLE
        return None

    def _follow(self, frame: Frame, moves: list[Move], changed: list[Track]) -> None:
        last_paddle, count, ms = self.paddle.box, frame.repeats, frame.milliseconds
        if changed:
            self._see_changes(changed)
        super()._follow(frame, moves, changed)
        paddle, widths = self.paddle.box, self.paddle_widths
        if paddle and (not widths or abs(widths[-1][1] - paddle.width) > 0.01):
            widths.append((self.now, paddle.width))
        starters = []
        for move in moves:
            track = move.track
            if abs(move.dy) > JUMP and track.role in (None, FALLER, TRIM):
                self.fallers.end(track, self.now, paddle, last_paddle)
                self.begin_afresh(track)
            elif track in self.fallers.live:
                self.fallers.move(move, count, self.now, ms, paddle, self.window)
            elif track.role is None and not (move.widening or move.heightening):
                if self._is_sliding(move):
                    self.ufo.slide(move, count, paddle, self._births[track].when)
                elif move.dy:
                    starters.append(move)
        for track in changed:
            if not track.is_shown:
                self.fallers.end(track, self.now, paddle, last_paddle)
        for move in sorted(starters, key=lambda move: -area_of(move.track)):
            self._cast_flier(move, ms, is_scrap=is_rubble(move, starters))
        while self.balls.new_turns:
            self._explain(self.balls.new_turns.pop(0))
        self.ufo.look_for_balls(self.now)

    def _see_changes(self, changed: list[Track]) -> None:
        """Cast the newcomers, and read the labels and bars."""
        new = [t for t in changed if t.has_just_appeared and t.changed_at == self.frame]
        for track in new:
            role = track.role if track.role not in (FALLER, TRIM) else None
            self.begin_afresh(track)
            track.role = role or self._role_of(track)
        self._cast_bricks([track for track in new if track.role is None])
        gone = [track for track in changed if not track.is_shown and track.role in (None, BRICK)]
        for track in changed:
            if not track.is_shown or track.role not in (None, BRICK):
                continue
            old: Shape | None = track.at(self.frame - 1)
            if old is None and track.role is None and (old := _replaced(track, gone)):
                gone.remove(old)
                self._births[track] = self._births[old]
                self.readouts.hand_over(old, track)
                self.ufo.hand_over(old, track)
            if track.look.kind == "text":
                self.readouts.read_label(track, self.now)
            elif old and track.role is None and abs(area_of(track) - area_of(old)) > 1e-6:
                self.readouts.note_resize(track, self._births[track].when, area_of(old), self.now)
                self.ufo.note_dent(track, self.now, is_bar=True)
            elif old and old.box == track.box and old.color != track.color:
                self.ufo.note_dent(track, self.now)
        for track in gone:
            if track.look.kind != "text" and self.time - self._births[track].when.ms > 1000:
                self.ufo.note_dent(track, self.now)

    def _cast_bricks(self, new: list[Track]) -> None:
        """Other lines may draw a brick again after a hit, or build another level."""
        bars = [
            track
            for track in new
            if track.look.kind in ("rect", "image", "path") and track.y < self.paddle_line - JUMP
        ]
        sizes = Counter(
            (round(bar.look.width), round(bar.look.height))
            for bar in bars
            if not self.casting.has_seen(bar) or self.casting.role_of(bar) == BRICK
        )
        for (width, height), count in sizes.items():
            if count >= FAMILY and width >= 15 and 5 <= height <= width:
                self._brick_sizes.add((width, height))
        if not (bars := list(filter(self.is_brick_sized, bars))):
            return
        taken = [track.box for track in self.shapes.values() if track.role == BRICK]
        # A brick comes before its outline, shadow or highlight.
        bars.sort(key=lambda bar: (area_of(bar), bar.look.fill is not None, bar.depth))
        for bar in reversed(bars):
            box = bar.box
            bar.role = TRIM if any(holds(other, box) for other in taken) else BRICK
            if bar.role == BRICK:
                taken.append(box)

    def _is_sliding(self, move: Move) -> bool:
        """A UFO may also bob, or fly in. No brick has dropped it."""
        track = move.track
        if track.y >= self.window.height / 2:
            return False
        is_wide = track.look.width >= NARROWEST_HOVERER and track.look.kind != "text"
        return track in self.ufo.sliders or not move.dy or (is_wide and self._source(move) == "sky")

    def _cast_flier(self, move: Move, ms: float, *, is_scrap: bool) -> None:
        track, source = move.track, self._source(move)
        if self._is_ball(track, source):
            track.role = BALL
            self.balls.see([move], (0, 0), 1, ms)
        elif track.opacity < 1 or is_scrap:
            track.role = TRIM
        else:
            self.fallers.adopt(move, source, self._births[track], self.now, ms)

    def _is_ball(self, track: Track, source: Source) -> bool:
        """A ball may have a new colour at a new turn, or as the twin of one that is in play."""
        look = track.look
        colors = [
            usual.fill or usual.outline
            for usual in self._ball_looks
            if usual.kind == look.kind
            if max(abs(usual.width - look.width), abs(usual.height - look.height)) <= 1
        ]
        if not (colors and self.flights) or track.color in colors:
            return bool(colors and self.flights)
        caught = self.fallers.catches[-1].ended if self.fallers.catches else None
        is_twin = caught is not None and self.time - caught.ms < TWIN_MS
        is_twin = is_twin and self.balls.is_near(self._births[track].box, TWIN_DISTANCE)
        return source != "brick" and track.opacity == 1 and (is_twin or not self.balls.in_play)

    def _source(self, move: Move) -> Source:
        born, place = self._births[move.track]
        for change in reversed(self.bricks.changes):
            if change.when.ms < born.ms - DROP_MS:
                break
            could_hide = place.width < 1.5 * change.box.width
            if change.new is None and could_hide and change.box.gap_to(place) < DROP_DISTANCE:
                return "brick"
        is_low = abs(place.centre_y - self.paddle_line) < MUZZLE + place.height / 2
        return "paddle" if is_low and move.dy < 0 and not move.dx else "sky"

    def _explain(self, turn: Turn) -> None:
        reach, window = turn.reach, self.window
        is_at_side = reach.left <= 0 or reach.right >= window.right or reach.top <= 0
        if turn.is_upward and reach.bottom >= self.paddle_line - 2:
            self.paddle_hits.append(turn.when)
        elif bricks := self.bricks.near(reach, self.time - 2.5 * step_ms(turn.flight)):
            if not is_at_side or any(brick.changes for brick in bricks):
                self.knocks.append(Knock(turn.when, [(brick, brick.color) for brick in bricks]))
        elif (ufo := self.ufo.box) and not is_at_side and reach.gap_to(ufo) < 3:
            self.ufo.touches.append(turn.when)
        elif grown(reach, EDGE, EDGE).joined_with(window) == window:
            self.stray_turns.append(turn)


def _replaced(new: Track, gone: list[Track]) -> Track | None:
    """The thing that another line has drawn afresh: a label with a new text, say, or a bar."""
    alike = [
        old
        for old in gone
        if old.role is None and old.look.kind == new.look.kind
        if abs(old.y - new.y) < 1 and abs(old.look.height - new.look.height) < 1
        if old.x - new.look.width < new.x < old.x + old.look.width
    ]
    return min(alike, key=lambda old: (abs(old.x - new.x), old.color != new.color), default=None)
