"""A window for drawings that were made in another process."""

from typing import Any

from acmgraphics.displays import create_display
from acmgraphics.displays.base import Input
from acmgraphics.scene.drawing import Changes, Drawing, Look
from acmgraphics.scene.scene import Scene

MAX_SIDE = 4_000


class Closed(Exception):
    """The person closed the window."""


class Screen(Scene):
    def __init__(self, title: str) -> None:
        super().__init__(None, 1, 1)
        self.title = title
        self.display = create_display()
        self.drawings: dict[int, Drawing] = {}
        self._shown: dict[int, Drawing] = {}

    def set_window(self, width: float, height: float, background: str | None) -> None:
        self.width, self.height = (min(round(side), MAX_SIDE) for side in (width, height))
        self.background = background or "#ffffff"

    def take_changes(self) -> Changes:
        shown, now = self._shown, self.drawings
        changes: Changes = dict.fromkeys(shown.keys() - now.keys())
        changes.update((key, drawing) for key, drawing in now.items() if shown.get(key) != drawing)
        self._shown = dict(now)
        return changes

    def wait(self, until: float | None) -> list[Input]:
        """Show the drawings. Return as soon as there is input, or when the time has come."""
        self.display.draw(self)
        inputs = self.display.wait(until)
        if any(action.kind == "close" for action in inputs):
            raise Closed
        return inputs


def as_drawing(x: float, y: float, depth: Any, look: Any) -> Drawing:
    """Undo a trip through JSON."""
    return x, y, tuple(depth), Look(*_as_tuples(look))


def _as_tuples(value: Any) -> Any:
    return tuple(map(_as_tuples, value)) if isinstance(value, (list, tuple)) else value
