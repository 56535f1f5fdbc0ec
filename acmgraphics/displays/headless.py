"""No screen and a virtual clock: pauses take no real time."""

from acmgraphics.displays.base import Display, Input
from acmgraphics.scene.scene import Scene


class HeadlessDisplay(Display):
    watches_for_stuck_loops = True

    def __init__(self) -> None:
        self._now = 0.0

    def draw(self, scene: Scene) -> None:
        scene.take_changes()

    def wait(self, until: float | None) -> list[Input]:
        if until is None:
            return [Input("close")]  # nobody is there, so nothing more can happen
        self._now = max(self._now, until)
        return []

    def now(self) -> float:
        return self._now


def create() -> Display:
    return HeadlessDisplay()
