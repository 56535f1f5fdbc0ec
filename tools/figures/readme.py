"""The README's picture: three moments of the classic game."""

from tools.figures.classic import breaking_out, first_brick, opening
from tools.figures.ink import side_by_side

FOLDER = "docs/images"


def figures() -> dict[str, bytes]:
    return {"game": side_by_side([opening(), first_brick(), breaking_out()], scale=1.5)}
