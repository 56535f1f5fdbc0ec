"""The window: it passes input to a game, steps it, and has every view draw it."""

from collections.abc import Callable, Iterable

from acmgraphics import GraphicsProgram, KeyEvent, MouseEvent

from ..robot import Robot
from ..rules.events import LevelStarted
from ..rules.game import Game
from ..settings import FRAME_SECONDS, HEIGHT, WIDTH
from .base import View
from .picture import Picture
from .player import Player
from .sounds import Sounds


class ArcadeApp(GraphicsProgram):
    """`new_game` is called at the start and at each restart. `views` draw any new rules."""

    def __init__(
        self, new_game: Callable[[], Game], robot: Robot | None = None, views: Iterable[View] = ()
    ) -> None:
        self.game = new_game()
        self._new_game = new_game
        self._robot = robot
        self._player = Player()
        self._sounds = Sounds()
        self._keys_down: set[str] = set()
        self._picture = Picture(views, is_demo=robot is not None)
        self._banner = self._picture.banner

    def open(self) -> None:
        self.start(WIDTH, HEIGHT, "Arcade Breakout")

    def run(self) -> None:
        self.add(self._picture)
        while True:
            if self._banner.is_paused:
                self._banner.draw(self.game)
            else:
                self._play_frame()
            self.pause(FRAME_SECONDS * 1000)

    def mouse_moved(self, event: MouseEvent) -> None:
        self._player.point_at(event.x)

    def mouse_dragged(self, event: MouseEvent) -> None:
        self._player.point_at(event.x)

    def mouse_pressed(self, event: MouseEvent) -> None:
        if not self._banner.is_paused:
            self._player.release_ball()

    def key_pressed(self, event: KeyEvent) -> None:
        key = event.key.lower()
        self._player.press(key)
        if key in self._keys_down:  # a held key repeats, and would skip every level
            return
        self._keys_down.add(key)
        if key == "p":
            self._banner.is_paused = not self._banner.is_paused and not self.game.is_over
        elif key == "m":
            self._sounds.is_muted = not self._sounds.is_muted
            self._banner.say("Sound off" if self._sounds.is_muted else "Sound on")
        elif key == "r":
            self.game, self._banner.is_paused = self._new_game(), False
        elif key == "s" and not self._banner.is_paused:
            self.game.skip_level()
        elif key == "space" and not self._banner.is_paused:
            self._player.release_ball()

    def key_released(self, event: KeyEvent) -> None:
        self._keys_down.discard(event.key.lower())
        self._player.let_go(event.key.lower())

    def _play_frame(self) -> None:
        controls = self._player.decide()
        news = self.game.step(self._robot.decide(self.game) if self._robot else controls)
        self._sounds.play(news)
        self._picture.show(self.game, news)
        if any(isinstance(event, LevelStarted) for event in news):
            self.set_background(self._picture.sky_color)
