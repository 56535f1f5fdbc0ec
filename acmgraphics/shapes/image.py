"""A picture, from a file or from pixels."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import Any, NamedTuple, Union

from acmgraphics.files import FilePath, read_media, save_picture
from acmgraphics.geometry import (
    GDimension,
    GPoint,
    GRectangle,
    to_box,
    to_factors,
    to_point,
    to_size,
)
from acmgraphics.mistakes.arguments import mistake, need_whole_numbers, refusal
from acmgraphics.scene.drawing import Look
from acmgraphics.scene.node import Part
from acmgraphics.shapes.base import GObject, size_attribute
from acmgraphics.shapes.rect import GRect

MAX_PIXELS = 50_000_000

ImageSource = Union[FilePath, Sequence[Sequence[int]], "GImage"]


class Picture(NamedTuple):
    data: bytes  # a PNG, JPEG or GIF file
    width: int
    height: int
    rgba: bytes | None = None  # known if it was made from pixels


class GImage(GObject):
    """A picture, from a file or from pixels."""

    width: float = size_attribute("width")
    height: float = size_attribute("height")
    _is_hit = staticmethod(GRect._is_hit)
    __picture: Picture

    def __init__(self, image: ImageSource, x: float = 0, y: float = 0) -> None:
        """Make a picture with its top left at (x, y), from a file name such as "ball.png".

        Another GImage will do too, or a list of rows of pixels from create_rgb_pixel.
        """
        super().__init__(*to_point("GImage", x, y))
        self.__load("GImage", image)

    def get_image(self) -> GImage:
        """Return the picture at its own size, for `set_image`."""
        return GImage(self)

    def set_image(self, image: ImageSource) -> None:
        """Show another picture, at its own size."""
        self.__load("set_image", image)

    def set_size(self, width: float | GDimension, height: float | None = None) -> None:
        """Stretch the picture to this width and height."""
        self._node.resize(*to_size("set_size", width, height))

    def set_bounds(
        self,
        x: float | GPoint | GRectangle,
        y: float | GDimension | None = None,
        width: float | GDimension | None = None,
        height: float | None = None,
    ) -> None:
        """Move the picture and stretch it to fill a box. One GRectangle will do for the numbers."""
        self._node.set_box(*to_box("set_bounds", x, y, width, height))

    def scale(self, sx: float, sy: float | None = None) -> None:
        """Multiply the picture's width by sx and its height by sy. scale(0.5) halves both."""
        self._node.stretch(*to_factors(sx, sy))

    def get_pixel_array(self) -> list[list[int]]:
        """Return a copy of the pixels, as [row][column]. Resizing does not change them."""
        from acmgraphics.media.pictures import pixels_of

        data, width, _, rgba = self.__picture
        if rgba is None:
            rgba, width, _ = _decode("get_pixel_array", "this one", data)
        pixels = pixels_of(rgba)
        return [pixels[start : start + width] for start in range(0, len(pixels), width)]

    def save_image(self, path: FilePath) -> None:
        """Save the picture at its own size, in a file that ends in .png, .jpg or .bmp."""
        save_picture(path, self.__picture.data)

    @staticmethod
    def get_alpha(pixel: int) -> int:
        """Return how solid a pixel is, from 0 (see-through) to 255."""
        return _part_of("get_alpha", pixel, 24)

    @staticmethod
    def get_red(pixel: int) -> int:
        """Return how much red is in a pixel, from 0 to 255."""
        return _part_of("get_red", pixel, 16)

    @staticmethod
    def get_green(pixel: int) -> int:
        """Return how much green is in a pixel, from 0 to 255."""
        return _part_of("get_green", pixel, 8)

    @staticmethod
    def get_blue(pixel: int) -> int:
        """Return how much blue is in a pixel, from 0 to 255."""
        return _part_of("get_blue", pixel, 0)

    @staticmethod
    def create_rgb_pixel(red: int, green: int, blue: int, alpha: int = 255) -> int:
        """Mix a pixel from red, green and blue, each from 0 to 255.

        The pixel is the number 0xAARRGGBB. As in Java, only the low eight bits of each part count.
        """
        if not type(red) is type(green) is type(blue) is type(alpha) is int:
            red, green, blue, alpha = need_whole_numbers(
                "create_rgb_pixel", red=red, green=green, blue=blue, alpha=alpha
            )
        return (alpha & 255) << 24 | (red & 255) << 16 | (green & 255) << 8 | blue & 255

    def __load(self, call: str, source: ImageSource) -> None:
        from binascii import b2a_base64

        if isinstance(source, GImage):
            picture = source.__picture
        elif isinstance(source, (str, os.PathLike)):
            picture = _from_file(call, source)
        else:
            picture = _from_pixels(call, source)
        self.__picture = picture
        self.__base64 = b2a_base64(picture.data, newline=False).decode()
        self._node.resize(picture.width, picture.height)

    def _parts(self) -> list[Part]:
        node = self._node
        return [(0, 0, Look("image", node.width, node.height, None, None, (self.__base64,)))]


def _part_of(call: str, pixel: int, shift: int) -> int:
    if type(pixel) is not int:
        [pixel] = need_whole_numbers(call, pixel=pixel)
    return pixel >> shift & 255


def _from_file(call: str, name: FilePath) -> Picture:
    from acmgraphics.media.pictures import png_of, size_of

    data = read_media(call, name, "images")
    size = size_of(data)
    if size is None:  # perhaps a BMP or a WebP, which not every display could show
        rgba, width, height = _decode(call, repr(os.fspath(name)), data)
        _check_size(call, width, height)
        return Picture(png_of(rgba, width, height), width, height, rgba)
    _check_size(call, *size)
    return Picture(data, *size)


def _from_pixels(call: str, source: Any) -> Picture:
    from operator import index

    from acmgraphics.media.pictures import png_of, rgba_of

    try:
        rows = [list(map(index, row)) for row in source]
    except TypeError:
        raise refusal(call, "a file name, or rows of whole numbers", source) from None
    width, height = len(rows[0]) if rows else 0, len(rows)
    for number, row in enumerate(rows):
        if len(row) != width:
            raise mistake(
                ValueError,
                f"{call} needs rows of one length, but row 0 has {width} pixels "
                f"and row {number} has {len(row)}.",
            )
    _check_size(call, width, height)
    rgba = b"".join(map(rgba_of, rows))
    return Picture(png_of(rgba, width, height), width, height, rgba)


def _check_size(call: str, width: int, height: int) -> None:
    if not 0 < width * height <= MAX_PIXELS:
        raise mistake(
            ValueError, f"{call} needs 1 to {MAX_PIXELS:,} pixels, but got {width} x {height}."
        )


def _decode(call: str, what: str, data: bytes) -> tuple[bytes, int, int]:
    from acmgraphics.media import pictures

    try:
        if pictures.decoder is not None:
            return pictures.decoder(data)
        from acmgraphics.painting import images

        surface = images.decode(data)
    except ValueError:
        raise mistake(
            ValueError,
            f"{call} needs a picture such as a PNG, but {what} is damaged or is not one.",
        ) from None
    return images.rgba_bytes(surface), surface.get_width(), surface.get_height()
