"""The paddle: what goes to and fro when the mouse does or, failing that, what looks the part."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from autograder.checking.game import Game
from autograder.watch.scene import Scene
from autograder.watch.shapes import Box, box_round
from autograder.watch.tracks import Track

# As shares of the window. Nothing that merely drifts or swings can keep time with these.
ZIGZAG = ((0.36, 0.9), (0.62, 0.82), (0.4, 0.9), (0.65, 0.82), (0.45, 0.9))
LEG_FRAMES = (2, 12)  # the longer is for a paddle that is slow to answer
LANE = 0.7  # of the window's height: the paddle belongs below this
NARROWEST = 15  # pixels


class Candidate(NamedTuple):
    parts: list[Track]
    box: Box
    centres: list[float]  # after each leg of the zigzag; empty if it did not follow
    error: float  # in its size, in pixels
    is_in_lane: bool

    @property
    def rank(self) -> tuple[object, ...]:
        """The higher the likelier. An after-image follows too, but less far."""
        travel = sum(abs(after - before) for before, after in pairwise(self.centres))
        return (
            bool(self.centres) and self.is_in_lane,
            self.error <= 3 and self.is_in_lane,
            bool(self.centres),
            -(self.error // 1.5),
            -len(self.parts),
            round(travel),
            self.parts[0].is_solid,
            -round(abs(self.box.centre_x - 200)) * (not self.centres),
            self.parts[0].depth,
        )


def find_paddle(
    game: Game[Scene], size: tuple[float, float], others: list[Track]
) -> list[Candidate]:
    """Return the candidates, likeliest first. `others` are known to be something else."""
    seen, began = game.seen, game.seen.frame
    candidates = list(_still_bars(seen, size, others))
    for frames in LEG_FRAMES:
        followers = _followers(game, frames)
        found = [each for group in followers for each in _readings(*group, seen, size)]
        candidates += found
        if any(each.is_in_lane and each.error <= 0.4 * size[0] for each in found):
            break
    newcomers = [each for each in _still_bars(seen, size, others) if each.parts[0].born > began]
    return sorted(candidates + newcomers, key=lambda each: each.rank, reverse=True)


def _followers(game: Game[Scene], frames: int) -> list[tuple[list[Track], list[float]]]:
    """Group the things that went to and fro by the way that they went."""
    seen, began = game.seen, game.seen.frame
    places: dict[object, list[tuple[Track, float]]] = {}
    for across, down in ZIGZAG:
        since = seen.frame
        game.move_mouse(across * seen.window.width, down * seen.window.height, frames)
        latest: dict[object, Track] = {}
        for track in seen.shapes.values():
            if track.look.kind != "text" and track.changed_at > since:
                latest[track] = track
                if track.born > max(since, began):  # a program may make a new paddle at each move
                    latest[track.origin, track.look[:3]] = track
        for key, track in latest.items():
            places.setdefault(key, []).append((track, track.box.centre_x))

    groups: dict[tuple[int, ...], tuple[list[Track], list[float]]] = {}
    for series in places.values():
        xs = [x for _, x in series[1 - len(ZIGZAG) :]]
        moves = [after - before for before, after in pairwise(xs)]
        alternates = all(one * other < 0 for one, other in pairwise(moves))
        if len(xs) == len(ZIGZAG) - 1 and alternates and min(map(abs, moves)) >= 2:
            parts, _ = groups.setdefault(tuple(round(move) for move in moves), ([], xs))
            parts += [series[-1][0]] * (series[-1][0] not in parts)
    return list(groups.values())


def _readings(
    parts: list[Track], xs: list[float], seen: Scene, size: tuple[float, float]
) -> Iterator[Candidate]:
    """The paddle may be one shape with trimmings, or be made of several side by side."""
    first = parts[0].box.centre_x
    readings = [[part] for part in parts]
    for part in parts[:40]:
        top, bottom = part.box.top - 0.5, part.box.bottom + 0.5
        readings.append([p for p in parts if top <= p.box.top and p.box.bottom <= bottom])
    readings += [[part for part in parts if part.is_solid], parts]
    for reading in filter(None, readings):
        candidate = _candidate(reading, seen, size)
        box = candidate.box
        is_whole = sum(part.look.width for part in reading) >= 0.7 * box.width
        is_low_block = box.top > 0.85 * seen.window.height and reading[0].look.kind == "rect"
        is_bar = box.width >= 1.5 * box.height or is_low_block  # its sides may have been swapped
        if is_whole and is_bar and max(box.width, box.height) >= NARROWEST:
            yield candidate._replace(centres=[x + box.centre_x - first for x in xs])


def _still_bars(seen: Scene, size: tuple[float, float], others: list[Track]) -> Iterator[Candidate]:
    window = seen.window
    for track in seen.shapes.values():
        look = track.look
        is_bar = 3 <= 1.5 * look.height <= look.width and look.width >= NARROWEST
        is_ground = look.width >= 0.9 * window.width and abs(look.height - size[1]) > 1.5
        is_low = LANE * window.height < track.y < window.height
        if look.kind != "text" and is_bar and is_low and not is_ground and track not in others:
            yield _candidate([track], seen, size)


def _candidate(parts: list[Track], seen: Scene, size: tuple[float, float]) -> Candidate:
    box = box_round(part.box for part in parts)
    error = abs(box.width - size[0]) + abs(box.height - size[1])
    return Candidate(parts, box, [], error, box.top > LANE * seen.window.height)
