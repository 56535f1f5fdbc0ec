"""The flat drawing list: all that a display, or the grader, ever learns about the shapes.

Every kind of shape comes down to five kinds of look. Everything here is plain data that
survives a trip through JSON.
"""

from typing import Any, NamedTuple


class Look(NamedTuple):
    """How something is drawn, wherever it is. Colours are "#rrggbb", "#rrggbbaa" or None.

    kind     detail
    "rect"   () for square corners, or the (width, height) of the ellipse that rounds them
    "oval"   ()
    "path"   (closed, (x0, y0, x1, y1, ...)), measured from the top left of the box
    "text"   (text, family, style, size, ascent); drawn in the outline colour, with the
             baseline `ascent` below the top of the box
    "image"  (the bytes of a PNG, JPEG or GIF file in base64,); stretched to fill the box
    """

    kind: str
    width: float
    height: float
    outline: str | None
    fill: str | None
    detail: tuple[Any, ...] = ()


# One number per enclosing container, outermost first. A greater depth is further in front.
Depth = tuple[int, ...]

# The top left of the box on the canvas, the depth and the look.
Drawing = tuple[float, float, Depth, Look]

# Drawings by id. None means that the drawing has gone.
Changes = dict[int, Drawing | None]
