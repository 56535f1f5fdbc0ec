"""The text that a player could read."""

from typing import NamedTuple

from autograder.watch.scene import Scene
from autograder.watch.shapes import Box, Shape


class Label(NamedTuple):
    id: int
    text: str
    box: Box


def labels_at(scene: Scene, frame: int) -> list[Label]:
    """From the back to the front."""
    shapes = scene.shown_at(frame)
    texts = [s for s in shapes if s.look.kind == "text" and s.look.detail[0].strip()]
    lowest = min((text.look.height for text in texts), default=0)
    panels = [s for s in shapes if s.look.kind != "text" and s.look.height >= lowest / 2]
    return [
        Label(text.id, text.look.detail[0], text.box)
        for text in texts
        if _can_be_read(scene, text, panels)
    ]


def _can_be_read(scene: Scene, text: Shape, panels: list[Shape]) -> bool:
    """A label is also put away by moving it out of the window, covering it or painting it out."""
    box, window = text.box, scene.window
    if not (box.right > 0 and box.left < window.right and 0 <= box.centre_y <= window.bottom):
        return False
    touching = [panel for panel in panels if panel.box.gap_to(box) == 0]
    for panel in touching:
        is_cover = panel.look.kind == "rect" and panel.is_solid and panel.depth > text.depth
        if is_cover and panel.box.joined_with(box) == panel.box:
            return False
    backdrops = {scene.background or "#ffffff", *(panel.color for panel in touching)}
    return backdrops != {text.color}
