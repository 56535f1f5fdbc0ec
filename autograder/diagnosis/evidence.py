"""Turns a moment in a game into a replay."""

from typing import Any

from autograder.checking.playtest import Playtest
from autograder.checking.verdict import Moment
from autograder.data.replay import Replay
from autograder.sandbox.trace import Frame

# The clip, in the game's own time and in frames, whichever is shorter.
MS_BEFORE, MS_AFTER = 2_500, 2_000
MOST_FRAMES_EACH_SIDE = 600
MAX_CHANGES = 4_000  # in a clip: enough for a wall to be built, and for a busy score


def replay_of(moment: Moment, playtest: Playtest | None = None) -> Replay:
    """Given the playtest, it plays again any game from which scenery was left out."""
    game, seen = moment.game, moment.game.seen
    frames = game.trace.frames
    now = max(1, min(moment.frame, seen.frame))
    first = max(1, now - _frames_lasting(_between(frames, 0, now)[::-1], MS_BEFORE))
    last = now + _frames_lasting(_between(frames, now, seen.frame), MS_AFTER)
    if playtest is not None and seen.hushed:
        frames = playtest.play_again(game, first, last).trace.frames
        first = max(first, now - _frames_lasting(_between(frames, first, now)[::-1], MS_BEFORE))
        last = now + _frames_lasting(_between(frames, now, last), MS_AFTER)
    opening = Replay(0, {}, [], 0, 0, None, 0, [], _as_data(_between(frames, 0, first)), 0)
    paths = [
        [[frame, round(x, 1), round(y, 1)] for frame, x, y in path]
        for path in seen.highlights(first, last)
    ]
    return Replay(
        seed=game.trace.seed,
        edited_constants=game.edited_constants,
        inputs=[[frame, *action] for frame, action in game.trace.inputs if frame < last],
        width=seen.window.width,
        height=seen.window.height,
        background=seen.background,
        first_frame=first,
        drawings=[[key, *drawing] for key, drawing in opening.drawings_at(first).items()],
        frames=_as_data(_between(frames, first, last)),
        moment=now,
        marks=[list(box) for box in moment.marks],
        ball_paths=[path for path in paths if len(path) > 1],
    )


def _between(frames: list[Frame], start: int, end: int) -> list[Frame]:
    """The frames after `start`, up to and including `end`."""
    chosen, reached = [], 0
    for frame in frames:
        count = min(end, reached + frame.repeats) - max(start, reached)
        reached += frame.repeats
        if count > 0:
            chosen.append(frame._replace(repeats=count))
        if reached >= end:
            break
    return chosen


def _frames_lasting(frames: list[Frame], milliseconds: float) -> int:
    count = changes = 0
    for frame in frames:
        changes += len(frame.changes) + len(frame.moves)
        fits = int(milliseconds / frame.milliseconds) + 1 if frame.milliseconds else frame.repeats
        if changes > MAX_CHANGES or milliseconds <= 0:
            break
        count += min(frame.repeats, fits)
        milliseconds -= frame.repeats * frame.milliseconds
    return min(count, MOST_FRAMES_EACH_SIDE)


def _as_data(frames: list[Frame]) -> list[list[Any]]:
    return [
        [
            frame.repeats,
            frame.milliseconds,
            _as_lists(frame.moves),
            [[key, *_as_lists(drawing or ())] for key, drawing in frame.changes],
        ]
        for frame in frames
    ]


def _as_lists(value: Any) -> Any:
    """So that a result equals itself after a trip through JSON."""
    return [_as_lists(part) for part in value] if isinstance(value, (tuple, list)) else value
