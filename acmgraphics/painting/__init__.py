"""Turns a drawing list into pixels, with pygame but with no need for a window."""

from collections.abc import Iterable, Mapping
from typing import Any

from acmgraphics.scene.drawing import Drawing, Look


def render_png(
    drawings: Mapping[int, Drawing | None] | Iterable[Drawing],
    width: int,
    height: int,
    background: str,
    scale: float = 1,
) -> bytes:
    """Paint drawings, which may have been through JSON, and return the content of a PNG file."""
    from acmgraphics.painting.images import encode
    from acmgraphics.painting.painter import Painter
    from acmgraphics.painting.toolkit import pygame

    listed = drawings.values() if isinstance(drawings, Mapping) else drawings
    surface = pygame.Surface((max(1, round(width * scale)), max(1, round(height * scale))), 0, 32)
    Painter(surface, background, scale).paint(
        {
            number: (x, y, tuple(depth), Look(*_as_tuples(look)))
            for number, (x, y, depth, look) in enumerate(filter(None, listed))
        }
    )
    return encode(surface)


def _as_tuples(value: Any) -> Any:
    return tuple(map(_as_tuples, value)) if isinstance(value, (list, tuple)) else value
