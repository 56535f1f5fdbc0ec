"""A tiny game drawn by hand, frame by frame, so that a check can be tried without a program."""

from acmgraphics.scene.drawing import Look
from autograder.breakout.events.log import Log
from autograder.breakout.events.story import Story
from autograder.checking.game import Game
from autograder.sandbox.trace import Frame, Trace
from autograder.watch.casting import Casting
from autograder.watch.scene import Scene

BALL, PADDLE, LABEL = 1, 2, 3
BRICKS = range(10, 20)  # one row, from the left; its underside is at y = 108
ROLES = {BALL: "ball", PADDLE: "paddle", **dict.fromkeys(BRICKS, "brick")}


def solid(kind, width, height, color="#000000"):
    return Look(kind, width, height, color, color)


def opening_frame():
    drawings = {
        BALL: (190, 290, (1,), solid("oval", 20, 20)),
        PADDLE: (170, 560, (2,), solid("rect", 60, 10)),
        LABEL: (300, 400, (3,), Look("text", 60, 14, "#000000", None, ("Hi", "", "", 12, 11))),
        **{
            key: (2 + 40 * column, 100, (key,), solid("rect", 36, 8, "#ff0000"))
            for column, key in enumerate(BRICKS)
        },
    }
    notes = [("window", 400, 600, "#ffffff")]
    notes += [("origin", (("game.py", min(key, 10)),), [key]) for key in drawings]
    return Frame(1, 10, [], list(drawings.items()), notes)


class Sketch:
    """The ball starts at the centre, (200, 300), and the paddle's top is at y = 560."""

    def __init__(self):
        scene = Scene()
        scene.see(opening_frame())
        roles = {scene.tracks[key]: role for key, role in ROLES.items()}
        self.seen = Story(Casting(scene.tracks.values(), roles), opens_at=0)
        self.game = Game(None, {}, Trace("a sketch", 0), self.seen, {})
        self.seen.see(opening_frame())

    @property
    def log(self):
        return Log([self.game], 12)

    def frame(self, moves=(), changes=(), repeats=1):
        self.seen.see(Frame(repeats, 10, list(moves), list(changes), []))
        return self

    def fly(self, dx, dy, steps=1):
        return self.frame([(BALL, dx, dy)], repeats=steps)

    def rest(self, frames):
        return self.frame(repeats=frames)

    def move(self, key, dx, dy=0, frames=1):
        return self.frame([(key, dx, dy)], repeats=frames)

    def fly_and_remove(self, dx, dy, *keys):
        return self.frame([(BALL, dx, dy)], [(key, None) for key in keys])

    def redraw(self, key, look=None, *, at=None):
        track = self.seen.tracks[key]
        return self.frame(
            changes=[(key, (*(at or (track.x, track.y)), track.depth, look or track.look))]
        )

    def to_paddle(self):
        """Serve to the right. The ball ends at (250, 550), on the middle of the paddle."""
        return self.move(PADDLE, 50).fly(1, 5, 50)

    def to_brick(self):
        """Go on up. The ball ends at (336, 120), one step short of the ninth brick."""
        return self.to_paddle().fly(1, -5, 86)
