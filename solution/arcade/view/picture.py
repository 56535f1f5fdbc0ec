"""The whole picture: every view, one in front of another."""

from collections.abc import Iterable

from acmgraphics import GCompound

from ..rules.events import Event
from ..rules.game import Game
from ..rules.paddle import Paddle
from .balls import BallsView
from .banner import Banner
from .base import Troupe, View
from .boss import boss_views
from .dashboard import Dashboard
from .sky import Sky
from .sparks import Sparks
from .sprites import BrickSprite, CapsuleSprite, PaddleSprite, ShotSprite


class Picture(GCompound):
    def __init__(self, extra_views: Iterable[View] = (), *, is_demo: bool) -> None:
        super().__init__()
        self.banner = Banner(is_demo)
        self._sky = Sky()
        self._views: list[View] = [  # from back to front
            self._sky,
            Troupe(lambda game: game.field.wall, BrickSprite),
            *boss_views(),
            *extra_views,
            Sparks(),
            Troupe(lambda game: game.field.shots, ShotSprite),
            Troupe(lambda game: game.field.capsules, CapsuleSprite),
            Troupe(_paddles, PaddleSprite),
            BallsView(),
            Dashboard(),
            self.banner,
        ]
        for view in self._views:
            self.add(view)

    @property
    def sky_color(self) -> str:
        return self._sky.backdrop

    def show(self, game: Game, news: Iterable[Event]) -> None:
        for event in news:
            for view in self._views:
                view.notice(event)
        for view in self._views:
            view.draw(game)


def _paddles(game: Game) -> list[Paddle]:
    return [] if game.field.is_paddle_destroyed else [game.field.paddle]
