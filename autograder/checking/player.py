"""One game in a player's words: look, move the mouse, click, wait, return the ball."""

from collections.abc import Callable
from typing import Protocol

from autograder.checking.game import Game
from autograder.checking.thing import Thing
from autograder.checking.verdict import Unreachable
from autograder.watch.labels import labels_at
from autograder.watch.scene import Scene
from autograder.watch.shapes import Shape
from autograder.watch.sight import color_at, in_view

MOST_ACTIONS = 50_000  # in one game: a check that takes more is in an endless loop
ANSWER_MS = 100  # a program may look at the mouse only now and then


class Robot(Protocol):
    """What an assignment knows about playing its game."""

    @property
    def game(self) -> Game[Scene]: ...

    def shapes_of(self, role: str) -> list[Shape]:
        """Those on the screen now that are a "ball", a "paddle" or a "brick"."""

    def doubt_about(self, role: str) -> str:
        """Why that role may have been given to the wrong shape, if it may."""

    def serve(self) -> bool: ...

    def meet_ball(self, aim: float | None) -> bool:
        """Play one trip of the ball, and say whether it came back. With no aim, try to miss."""


class Player:
    """Time passes only when you act or wait. `Playtest.play` makes one."""

    def __init__(self, game: Game[Scene], robot: Robot | None = None) -> None:
        self._game, self._robot = game, robot
        self._doubt = ""
        self._actions = 0

    @property
    def width(self) -> float:
        """Of the window."""
        return self._game.seen.window.width

    @property
    def height(self) -> float:
        return self._game.seen.window.height

    @property
    def seconds(self) -> float:
        """Since the program began, on its own clock."""
        return self._game.seen.time / 1000

    @property
    def shapes(self) -> list[Thing]:
        """All that are in the window now, from the back to the front."""
        seen = self._game.seen
        tracks = sorted(seen.shapes.values(), key=lambda track: track.depth)
        return [Thing.of(track) for track in in_view(tracks, seen.window)]

    @property
    def labels(self) -> list[Thing]:
        """Those that a person could read."""
        seen = self._game.seen
        return [Thing.of(seen.tracks[label.id]) for label in labels_at(seen, seen.frame)]

    def color_at(self, x: float, y: float) -> str:
        """The "#rrggbb" that shows at this point. Text and pictures are looked through."""
        return color_at(self.shapes, x, y, self._game.seen.background)

    def move_mouse(self, x: float, y: float | None = None) -> None:
        """Like a click or a key, this gives the program a tenth of a second to answer."""
        self._acting().move_mouse(x, y)
        self._game.wait(ANSWER_MS)

    def click(self, x: float | None = None, y: float | None = None) -> None:
        """Click at this point, or else wherever the mouse is."""
        if x is not None:
            self._acting().move_mouse(x, y)
        self._acting().click()
        self._game.wait(ANSWER_MS)

    def press_key(self, key: str) -> None:
        """A character, such as "p", or a name, such as "space", "left" or "enter"."""
        self._acting().press_key("space" if key == " " else key.lower() if key[1:] else key)
        self._game.wait(ANSWER_MS)

    def wait(self, seconds: float) -> None:
        self._acting().wait(seconds * 1000)

    def wait_until(self, condition: Callable[[], object], seconds: float = 10) -> bool:
        """Look after every frame, for at most so long. Return whether it came true."""
        return self._acting().wait(seconds * 1000, lambda: bool(condition()), look_every=1)

    @property
    def bricks(self) -> list[Thing]:
        """Those that still stand, from the top left."""
        return self._cast_as("brick")

    @property
    def paddle(self) -> Thing:
        """If there is none, the check is blocked."""
        return self._the("paddle")

    @property
    def ball(self) -> Thing:
        """If there is none, the check is blocked. A ball is known only once it is served."""
        return self._the("ball")

    def serve(self) -> None:
        """Get a ball moving, unless one is. If none will, the check is blocked."""
        self._acting()
        if not self._robot_for("ball").serve():
            raise Unreachable("no ball was served", [self._game])

    def return_ball(self, aim: float = 0) -> bool:
        """Meet the ball, from -0.5 at the paddle's left end to 0.5 at its right.

        It serves first if it has to, and returns whether the ball came back up.
        """
        self.serve()
        return self._robot_for("paddle").meet_ball(aim)

    def miss_ball(self) -> bool:
        """Keep out of the ball's way. Return whether that got the ball past the paddle."""
        self.serve()
        return not self._robot_for("paddle").meet_ball(None)

    def _acting(self) -> Game[Scene]:
        self._actions += 1
        if self._actions > MOST_ACTIONS:
            raise RuntimeError(f"The check has acted {MOST_ACTIONS:,} times. Does its loop end?")
        if self._game.is_over and self._game.trace.ending is None:
            raise RuntimeError("This game ended when play() or call() started the program again.")
        return self._game

    def _robot_for(self, role: str) -> Robot:
        if self._robot is None:
            raise RuntimeError(f"Only Breakout has a {role} that the robot knows. Use `shapes`.")
        self._doubt = self._doubt or self._robot.doubt_about(role)
        return self._robot

    def _cast_as(self, role: str) -> list[Thing]:
        return [Thing.of(shape) for shape in self._robot_for(role).shapes_of(role)]

    def _the(self, role: str) -> Thing:
        for thing in self._cast_as(role):
            return thing
        raise Unreachable(f"there was no {role}", [self._game])


def game_of(player: Player) -> Game[Scene]:
    """For the kit's own code, which may need every frame."""
    return player._game


def doubt_of(player: Player) -> str:
    """Why a role that the check has relied on may be wrong."""
    return player._doubt
