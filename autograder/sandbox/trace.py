"""The record of one game, and the reading of it from a child that cannot be trusted."""

import json
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from acmgraphics.displays.base import Input
from acmgraphics.scene.drawing import Drawing, Look
from autograder.sandbox.plain_data import from_text

MAX_COORDINATE = 1e12
MAX_TEXT = 2_000
LOOK_DETAILS: dict[str, tuple[tuple[type, ...], ...]] = {
    "rect": ((), (float, float)),
    "oval": ((),),
    "path": ((bool, list),),
    "text": ((str, str, str, float, float),),
    "image": ((str,),),
}
MAX_ORIGIN = 5

# Where a shape was made: the student's file and line, then the line that called that, and so on.
Origin = tuple[tuple[str, int], ...]


class Problem(NamedTuple):
    """Why a game ended, or something wrong that did not end it.

    returned, exit      the program finished
    syntax, error       Python raised an error
    stuck               it stopped pausing
    asked, input        it asked for typing and got an answer; none of our answers would do
    pesters, breakpoint it keeps stopping to ask; it stopped in the debugger
    died, garbage       its process vanished, or sent something other than frames
    unpaused            it moved a shape many times between two pauses
    warning             the library has noticed a likely mistake
    slow, unsupported   we could not follow it, through no fault that we can name
    """

    kind: str
    message: str = ""
    file: str = ""
    line: int = 0


class Probed(NamedTuple):
    """What one expression came to, in a game that was played again for a diagnosis."""

    runs: int
    frames: int  # in which it ran
    trues: int
    changes: int
    gap: int  # frames between the moment and its nearest run
    low: float  # of the numbers among its values, or 0
    high: float
    kinds: frozenset[str]  # the names of their types
    story: list[tuple[int, str]]  # the frames of the replay in which it changed, and to what


class Frame(NamedTuple):
    """What changed between two waits of the program, `count` times over."""

    repeats: int
    milliseconds: float
    moves: list[tuple[int, float, float]]  # id, dx, dy
    changes: list[tuple[int, Drawing | None]]  # None if it has gone
    # ("window", width, height, background), ("sound", action, checksum), ("problem", Problem),
    # ("origin", Origin, ids), ("traced", Probed by key, lines that changed shapes by Origin)
    # or, while a person plays, ("printed", text)
    notes: list[tuple[Any, ...]]


class Reply(NamedTuple):
    frames: list[Frame]
    waiting: bool = False  # nothing more will happen without input
    ending: Problem | None = None


@dataclass
class Trace:
    """The seed and the inputs are enough to play the game again."""

    name: str
    seed: int
    frames: list[Frame] = field(default_factory=list)
    inputs: list[tuple[int, Input]] = field(default_factory=list)  # after which frame, and what
    ending: Problem | None = None

    def inputs_by_frame(self) -> dict[int, list[Input]]:
        batches: dict[int, list[Input]] = {}
        for frame, action in self.inputs:
            batches.setdefault(frame, []).append(action)
        return batches


class Garbage(ValueError):
    """The child sent something other than a reply."""


def read_reply(line: bytes, max_frames: int) -> Reply | int:
    """Check every part of a line from the child. A number is its process's exit status."""
    # Every game of a program opens with the same long line, which draws the wall.
    return (_read_familiar if 2_000 < len(line) < 100_000 else _read)(line, max_frames)


@lru_cache(maxsize=4)
def _read_familiar(line: bytes, max_frames: int) -> Reply | int:
    return _read(line, max_frames)


def _read(line: bytes, max_frames: int) -> Reply | int:
    try:
        message = json.loads(line)
        if "exit" in message:
            return _whole(message["exit"])
        frames = [_frame(*fields) for fields in message["frames"]]
        ending = _problem(message["ending"]) if "ending" in message else None
    except (ValueError, TypeError, LookupError, RecursionError, OverflowError) as error:
        raise Garbage(str(error)) from None
    if sum(frame.repeats for frame in frames) > max_frames or not (frames or ending):
        raise Garbage("the wrong number of frames")
    return Reply(frames, message.get("waiting") is True, ending)


def _frame(repeats: Any, milliseconds: Any, moves: Any, changes: Any, notes: Any) -> Frame:
    milliseconds = _number(milliseconds)
    if _whole(repeats) < 1 or milliseconds < 0 or (repeats > 1 and (changes or notes)):
        raise ValueError("an impossible frame")
    return Frame(
        repeats,
        milliseconds,
        [(_whole(key), _number(dx), _number(dy)) for key, dx, dy in moves],
        [(_whole(key), _drawing(*fields) if fields else None) for key, *fields in changes],
        [_note(*fields) for fields in notes],
    )


def _drawing(x: Any, y: Any, depth: Any, look: Any) -> Drawing:
    kind, width, height, outline, fill, detail = look
    shape = tuple(float if type(part) is int else type(part) for part in detail)
    if shape not in LOOK_DETAILS[kind]:
        raise ValueError("an impossible look")
    if kind == "path":
        detail = (detail[0], tuple(map(_number, detail[1])))
    elif kind == "text":
        detail = (*map(_text, detail[:3]), *map(_number, detail[3:]))
    elif kind == "image" and not detail[0].isascii():
        raise ValueError("not base64")
    elif kind == "rect":
        detail = map(_number, detail)
    checked = Look(
        kind, _number(width), _number(height), _color(outline), _color(fill), tuple(detail)
    )
    return _number(x), _number(y), tuple(map(_whole, depth)), checked


def _note(kind: Any, *fields: Any) -> tuple[Any, ...]:
    if kind == "window":
        width, height, background = fields
        return kind, max(1, _number(width)), max(1, _number(height)), _color(background)
    if kind == "sound":
        action, checksum = fields
        return kind, _text(action), _whole(checksum)
    if kind == "origin":
        lines, keys = fields
        return kind, _lines(lines[:MAX_ORIGIN]), list(map(_whole, keys))
    if kind == "traced":
        probes, touched = fields
        by_origin = {_lines(origin): set(_lines(lines)) for origin, lines in touched}
        return kind, {_whole(key): _probed(*parts) for key, *parts in probes}, by_origin
    if kind == "answer":  # to a call: see child/calling.py
        outcome, text = fields
        return kind, _text(outcome), from_text(text if type(text) is str else "")
    if kind == "printed":
        return kind, _text(*fields)
    if kind == "problem":
        return kind, _problem(*fields)
    raise ValueError("an unknown note")


def _lines(lines: Any) -> Origin:
    return tuple((_text(file), _whole(line)) for file, line in lines)


def _probed(counts: Any, bounds: Any, kinds: Any, story: Any) -> Probed:
    runs, frames, trues, changes, gap = map(_whole, counts)
    low, high = map(_number, bounds)
    told = [(_whole(frame), _text(value)) for frame, value in story]
    return Probed(runs, frames, trues, changes, gap, low, high, frozenset(map(_text, kinds)), told)


def _problem(fields: Any) -> Problem:
    kind, message, file = (_text(fields[name]) for name in ("kind", "message", "file"))
    return Problem(kind, message, file, _whole(fields["line"]))


def _number(value: Any) -> float:
    if type(value) not in (float, int) or value != value:
        raise ValueError("not a number")
    # A runaway ball is the student's bug, not garbage: it stays far away, but finite.
    number: float = (
        value
        if -MAX_COORDINATE < value < MAX_COORDINATE
        else MAX_COORDINATE * (1 if value > 0 else -1)
    )
    return number


def _whole(value: Any) -> int:
    if type(value) is not int or not -(2**63) < value < 2**63:
        raise ValueError("not a whole number")
    return value


def _text(value: Any) -> str:
    if type(value) is not str:
        raise ValueError("not text")
    return value[:MAX_TEXT].encode(errors="replace").decode()


@lru_cache(maxsize=256)
def _color(value: Any) -> str | None:
    if value is None:
        return None
    if len(_text(value)) not in (7, 9) or value != "#" + bytes.fromhex(value[1:]).hex():
        raise ValueError("not a colour")
    return str(value)
