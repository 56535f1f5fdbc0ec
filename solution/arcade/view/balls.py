"""The balls, each with a short tail in the colour of its power."""

from collections import deque

from ..rules.ball import Ball
from ..rules.game import Game
from . import theme
from .base import View
from .theme import oval, paint

TAIL = ((0.75, "90"), (0.55, "58"), (0.35, "30"))  # each piece's size, and its opacity in hex


class Comet:
    def __init__(self, ball: Ball) -> None:
        self.head = oval(0, 0, ball.width, ball.height, theme.TEXT)
        self.tail = [
            oval(0, 0, ball.width * size, ball.width * size, theme.TEXT) for size, _ in TAIL
        ]
        self._ball = ball
        self._places: deque[tuple[float, float]] = deque(maxlen=1 + len(TAIL))
        self._glow = ""

    def follow(self, glow: str) -> None:
        ball = self._ball
        if glow != self._glow:
            self._glow = glow
            paint(self.head, theme.TEXT if glow == theme.ACCENT else glow, outline=theme.TEXT)
            for piece, (_, opacity) in zip(self.tail, TAIL, strict=True):
                paint(piece, glow + opacity)
        self._places.appendleft((ball.x, ball.y))
        if ball.held_at is not None or len(self._places) == 1:
            self._places.extendleft([(ball.x, ball.y)] * len(TAIL))
        for shape, (x, y) in zip([self.head, *self.tail], self._places, strict=True):
            shape.set_location(x - shape.width / 2, y - shape.height / 2)


class BallsView(View):
    def __init__(self) -> None:
        super().__init__()
        self._comets: dict[Ball, Comet] = {}

    def draw(self, game: Game) -> None:
        field = game.field
        for ball in [ball for ball in self._comets if ball not in field.balls]:
            comet = self._comets.pop(ball)
            for shape in (comet.head, *comet.tail):
                self.remove(shape)
        glow = theme.ACCENT
        if field.balls_burn or field.balls_plough:
            glow = theme.FIRE if field.balls_burn else theme.GHOST
        for ball in field.balls:
            if ball not in self._comets:
                comet = self._comets[ball] = Comet(ball)
                for shape in (*comet.tail, comet.head):
                    self.add(shape)
            self._comets[ball].follow(glow)
