"""The figures of the four capstones."""

from pathlib import Path

from acmgraphics import GCanvas
from acmgraphics.painting import render_png
from acmgraphics.scene.drawing import Drawing
from solution import capstones
from solution.arcade.rules.boss import BOSS_LEVEL
from solution.arcade.view import theme
from solution.capstones.crush.mode import SCRAPYARD
from solution.capstones.crush.view import scrapyard_views
from solution.capstones.level_generator.design import design
from solution.capstones.levels import load_level
from solution.capstones.sheet import sheet
from tools.figures.arcade import Shoot, in_a_row

AMBUSH = Path(capstones.__file__).parent / "examples/ambush.toml"


def figures() -> dict[str, bytes]:
    yard = Shoot(SCRAPYARD, views=scrapyard_views())
    stills = [yard.play_for(seconds).still() for seconds in (3, 13, 20)]
    return {
        "crush": in_a_row(stills, 50, 300),
        "level_scripts": in_a_row(_ambush(), 50, 400),
        "level_generator": _sheet(),
        "contest": in_a_row([stills[1], Shoot(BOSS_LEVEL).play_for(12).still()], 50, 300),
    }


def _ambush() -> list[list[Drawing]]:
    shoot = Shoot(load_level(str(AMBUSH))).play_for(0.5)
    field = shoot.game.field
    for brick in list(field.wall)[11:]:
        field.wall.remove(brick)
    before = shoot.still()
    field.break_brick(next(iter(field.wall)))
    return [before, shoot.play_for(0.9).still()]


def _sheet() -> bytes:
    picture = sheet([design(seed, seed * 10 / 11) for seed in range(12)], across=6)
    canvas = GCanvas()
    canvas.add(picture)
    drawings = filter(None, canvas._scene.all_drawings().values())
    return render_png(list(drawings), int(picture.width), int(picture.height), theme.INK, 1.5)
