"""Pictures from files. One that is missing becomes a small grey square, and the game goes on."""

import os
from contextlib import suppress
from functools import lru_cache
from typing import Any

from acmgraphics import GImage
from acmgraphics.scene.node import Part
from autograder.sandbox.adapters.common.items import HitTest, Item

PLACEHOLDER = [[0x80999999] * 20] * 20


class Picture(Item):
    def __init__(self, owner: Any, is_hit: HitTest, source: Any) -> None:
        """The source is a file's name, or rows of 0xAARRGGBB pixels."""
        super().__init__(owner, is_hit)
        is_file = isinstance(source, (str, os.PathLike))
        self._image = _load(str(os.fspath(source))) if is_file else GImage(source)
        self._pixels: list[list[int]] | None = None
        self.resize(self._image.get_width(), self._image.get_height())

    def pixels(self) -> list[list[int]]:
        """After changing them, call `restyled`."""
        if self._pixels is None:
            self._pixels = self._image.get_pixel_array()
        return self._pixels

    def _parts(self) -> list[Part]:
        image = self._image if self._pixels is None else GImage(self._pixels)
        [(_, _, look)] = image._parts()
        return [(0, 0, look._replace(width=self.width, height=self.height))]


@lru_cache(maxsize=64)
def _load(name: str) -> GImage:
    for path in _candidates(name.replace("\\", "/")):
        with suppress(OSError, ValueError):
            return GImage(path)
    return GImage(PLACEHOLDER)


def _candidates(name: str) -> list[str]:
    """The name may suit only the student's computer: its folders, or its way with capitals."""
    if os.path.isfile(name):
        return [name]
    wanted = name.rpartition("/")[2].lower()
    return sorted(
        os.path.join(folder, file)
        for folder, _, files in os.walk(".")
        for file in files
        if file.lower() == wanted
    )
