"""The figures of the five extensions in solution/arcade."""

from collections.abc import Callable, Iterable

from acmgraphics import GCanvas
from acmgraphics.painting import render_png
from acmgraphics.scene.drawing import Drawing, Look
from autograder.publish.handout.figures.ink import MARGIN, words
from solution.arcade.level_file import standard_levels
from solution.arcade.robot import Robot
from solution.arcade.rules.boss import BOSS_LEVEL, BossFight
from solution.arcade.rules.game import Game
from solution.arcade.rules.level import Level
from solution.arcade.rules.paddle import Controls
from solution.arcade.rules.power_ups import POWER_UPS
from solution.arcade.settings import HEIGHT, WIDTH
from solution.arcade.view import theme
from solution.arcade.view.base import View
from solution.arcade.view.picture import Picture

MAX_FRAMES = 20_000
KINDS = {"G": "1 hit", "Y": "2 hits", "R": "3 hits", "M": "4 hits", "W": "never breaks"}
KINDS |= {"C": "explodes", "?": "rainbow"}


class Shoot:
    """One game, played by the robot and drawn on a canvas with no window."""

    def __init__(self, *levels: Level, seed: int = 1, views: Iterable[View] = ()) -> None:
        self.game, self._robot = Game(levels, seed), Robot(seed)
        self._canvas, self._picture = GCanvas(), Picture(views, is_demo=False)
        self._canvas.add(self._picture)
        self._picture.show(self.game, self.game.step(Controls()))

    def play(self, until: Callable[[], bool]) -> "Shoot":
        for _ in range(MAX_FRAMES):
            if until():
                return self
            self._picture.show(self.game, self.game.step(self._robot.decide(self.game)))
        raise RuntimeError("The game never came to the moment for the figure.")

    def play_for(self, seconds: float) -> "Shoot":
        end = self.game.field.seconds + seconds
        return self.play(lambda: self.game.field.seconds >= end)

    def still(self) -> list[Drawing]:
        self._picture.show(self.game, [])
        sky: Drawing = (0, 0, (-2,), Look("rect", WIDTH, HEIGHT, None, self._picture.sky_color))
        return [sky, *filter(None, self._canvas._scene.all_drawings().values())]


def figures() -> dict[str, bytes]:
    return {
        "tough_bricks": _tough_bricks(),
        "power_ups": _power_ups(),
        "falling_wall": _falling_wall(),
        "levels": _levels(),
        "boss": _boss(),
    }


def in_a_row(stills: list[list[Drawing]], top: int = 0, height: int = HEIGHT) -> bytes:
    """Part of each window. The planet overflows its window, so it is left out."""
    drawings: list[Drawing] = [
        (x + number * (WIDTH + MARGIN), y - top, depth, look)
        for number, still in enumerate(stills)
        for x, y, depth, look in still
        if look.width <= WIDTH or len(stills) == 1
    ]
    width = len(stills) * (WIDTH + MARGIN) - MARGIN
    return render_png(drawings, width, height, "#ffffff", 1 if len(stills) > 2 else 1.5)


def _tough_bricks() -> bytes:
    key = Shoot(Level("", tuple(f"...{symbol}......" for symbol in KINDS))).still()
    for row, text in enumerate(KINDS.values()):
        key.append(words(text, (170, 83 + 17 * row), "SansSerif-13", 0, theme.TEXT))
    grid = ("MMMMMMMMMM", "RRRRRRRRRR", "YYYYYCYYYY", "GGGWCGGWGG", "GGGGGGGGGG")
    shoot = Shoot(Level("", ("." * 10, *grid), drop_chance=0)).play_for(0.02)
    field = shoot.game.field
    field.break_brick(next(brick for brick in field.wall if brick.explodes))
    return in_a_row([key, shoot.play_for(0.2).still()], top=58, height=142)


def _power_ups() -> bytes:
    shoot = Shoot(standard_levels()[1]).play_for(0.3)
    field = shoot.game.field
    for name in ("expand", "multi", "multi", "laser", "fire"):
        POWER_UPS[name]().apply(field)
    shoot.play_for(1.5)
    return in_a_row([shoot.play(lambda: any(c.y > 300 for c in field.capsules)).still()])


def _falling_wall() -> bytes:
    shoot = Shoot(Level("", ("M" * 10, "R" * 10, "Y" * 10, "G" * 10), drop_chance=0)).play_for(29.5)
    stills = [shoot.play_for(0.6).still()]
    for rows in (8, 16):
        wall = shoot.game.field.wall
        shoot.play(lambda: min(brick.row for brick in wall) >= rows)  # noqa: B023
        stills.append(shoot.play_for(0.15).still())
    return in_a_row(stills)


def _levels() -> bytes:
    return in_a_row([Shoot(level).still() for level in standard_levels()[:3]], 58, 160)


def _boss() -> bytes:
    shoot = Shoot(BOSS_LEVEL)
    (fight,) = (rule for rule in shoot.game.field.rules if isinstance(rule, BossFight))
    shoot.play(lambda: fight.ufo.health <= 9).play_for(0.5)
    return in_a_row([shoot.play(lambda: any(250 < b.y < 450 for b in fight.bombs)).still()])
