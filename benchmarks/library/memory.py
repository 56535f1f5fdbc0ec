"""Memory over a million drawn frames of adding and removing: python -m benchmarks.library.memory

It needs a screen, and Linux or macOS.
"""

import resource
import sys
from collections import deque
from math import inf

from acmgraphics import GLabel, GObject, GOval, GraphicsProgram, GRect, RandomGenerator
from acmgraphics.displays import window

FRAMES = 1_000_000
ON_CANVAS = 100


class Churn(GraphicsProgram):
    def run(self) -> None:
        dice = RandomGenerator()
        dice.set_seed(1)
        shapes: deque[GObject] = deque()
        for frame in range(1, FRAMES + 1):
            # Colours and texts hardly ever repeat, so any cache without a limit would show.
            kind = GOval if frame % 10 == 0 else GRect
            shape = GLabel(frame) if frame % 50 == 0 else kind(dice.next_int(1, 20), 10)
            shape.set_color(dice.next_color())
            self.add(shape, dice.next_double(-20, 400), dice.next_double(-20, 600))
            shapes.append(shape)
            if len(shapes) > ON_CANVAS:
                self.remove(shapes.popleft())
            self.get_element_at(200, 300)
            self.pause(0)
            if frame % (FRAMES // 10) == 0:
                peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
                unit = 1e6 if sys.platform == "darwin" else 1e3
                print(f"{frame:9,} frames: {peak / unit:.1f} MB at most", flush=True)
        self.exit()


if __name__ == "__main__":
    window.MAX_FRAME_GAP = -inf
    Churn().start(400, 600)
