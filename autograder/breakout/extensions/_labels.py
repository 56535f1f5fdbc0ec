"""Reads the text that a player could see at chosen frames of a game that has been played."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from autograder.checking.game import Game
from autograder.watch.shapes import Box, Shape


class Label(NamedTuple):
    id: int
    text: str
    box: Box


def labels_at(game: Game, frames: Iterable[int]) -> dict[int, list[Label]]:
    """For each frame, the labels that can be read, from the back to the front."""
    return {frame: _readable(game, shapes) for frame, shapes in shapes_at(game, frames)}


def shapes_at(game: Game, frames: Iterable[int]) -> Iterator[tuple[int, list[Shape]]]:
    """Go through the game once. The shapes move on as soon as the next frame is asked for."""
    shapes: dict[int, Shape] = {}
    stretches = iter(game.trace.frames)
    stretch, unplayed, reached = None, 0, 0
    for wanted in sorted(set(frames)):
        while reached < wanted:
            if not unplayed:
                stretch = next(stretches, None)
            if stretch is None:
                break
            unplayed = unplayed or stretch.repeats
            count = min(unplayed, wanted - reached)
            unplayed, reached = unplayed - count, reached + count
            for key, dx, dy in stretch.moves:
                if shape := shapes.get(key):
                    shape.x += dx * count
                    shape.y += dy * count
            for key, drawing in stretch.changes:
                if drawing is None:
                    shapes.pop(key, None)
                else:
                    shapes[key] = Shape(key, drawing)
        yield wanted, list(shapes.values())


def _readable(game: Game, shapes: list[Shape]) -> list[Label]:
    texts = [s for s in shapes if s.look.kind == "text" and s.look.detail[0].strip()]
    lowest = min((text.look.height for text in texts), default=0)
    panels = [s for s in shapes if s.look.kind != "text" and s.look.height >= lowest / 2]
    return [
        Label(text.id, text.look.detail[0], text.box)
        for text in sorted(texts, key=lambda text: text.depth)
        if _can_be_read(game, text, panels)
    ]


def _can_be_read(game: Game, text: Shape, panels: list[Shape]) -> bool:
    """A label is also put away by moving it out of the window, covering it or painting it out."""
    box, window = text.box, game.seen.window
    middle = (box.top + box.bottom) / 2
    if not (box.right > 0 and box.left < window.right and 0 <= middle <= window.bottom):
        return False
    touching = [panel for panel in panels if panel.box.gap_to(box) == 0]
    for panel in touching:
        is_solid = panel.look.kind == "rect" and len(panel.look.fill or "") == len("#rrggbb")
        if is_solid and panel.depth > text.depth and panel.box.joined_with(box) == panel.box:
            return False
    backdrops = {game.seen.background or "#ffffff", *(panel.color for panel in touching)}
    return backdrops != {text.color}
