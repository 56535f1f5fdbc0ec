"""Records a scene as an animated PNG.

That plays wherever a picture shows: in exported HTML, in an untrusted notebook, on a feedback
page. A viewer that cannot animate it shows the last frame.
"""

from __future__ import annotations

import struct
import zlib
from itertools import count
from typing import NamedTuple

from acmgraphics.displays.notebook.pictures import EDGE
from acmgraphics.painting.painter import Painter
from acmgraphics.painting.toolkit import pygame
from acmgraphics.scene.drawing import Changes, Drawing
from acmgraphics.scene.scene import Scene

FRAME_GAP = 40  # milliseconds
MAX_BYTES = 1_500_000
LAST_FRAME_HOLD = 1500  # milliseconds before the film starts again
MAX_DELAY = 65_535  # the format's limit


class Frame(NamedTuple):
    time: float
    area: pygame.Rect
    pixels: bytes


class Film:
    """Each frame holds only the rectangle that changed."""

    def __init__(self, scene: Scene) -> None:
        """Begin with the scene as it is now, at time 0."""
        self._size_in_bytes = 0
        self._time = 0.0
        self._next_frame = float(FRAME_GAP)
        self._scene = scene
        self._frames: list[Frame] = []
        self._background = scene.background
        self._painter = Painter(self._new_surface(), scene.background)
        self._painted: dict[Drawing, int] = {}
        self._ids = count()
        self._capture(0)

    def roll(self, milliseconds: float) -> None:
        """The scene stays as it is now for this long."""
        start, self._time = self._time, self._time + milliseconds
        if self._time > self._next_frame and self._size_in_bytes < MAX_BYTES:
            self._capture(max(start, self._next_frame))
            self._next_frame = max(start, self._next_frame) + FRAME_GAP

    def _capture(self, time: float) -> None:
        scene, painter = self._scene, self._painter
        if painter.surface.get_size() != (max(1, scene.width), max(1, scene.height)):
            painter.move_to(self._new_surface())
            self._frames.clear()  # a film has one size
        if scene.background != self._background:
            self._background = scene.background
            painter.set_background(scene.background)
        if areas := painter.paint(self._changes()):
            area = areas[0].unionall(areas[1:])
            self._frames.append(Frame(time, area, self._pixels(area)))
            self._size_in_bytes += len(self._frames[-1].pixels)

    def _changes(self) -> Changes:
        """The scene's own list of changes is for the page, which may be showing it meanwhile."""
        before = self._painted
        drawings = filter(None, self._scene.all_drawings().values())
        self._painted = {one: before.get(one) or 1 + next(self._ids) for one in drawings}
        changes: Changes = {id: None for one, id in before.items() if one not in self._painted}
        return changes | {id: one for one, id in self._painted.items() if one not in before}

    def to_png(self) -> bytes:
        self._capture(self._next_frame)
        whole = self._painter.surface.get_rect()
        chunks = [_chunk(b"IHDR", struct.pack(">IIBBBBB", *whole.size, 8, 2, 0, 0, 0))]
        last_frame = _chunk(b"IDAT", self._pixels(whole))
        if len(self._frames) > 1:
            chunks += [_chunk(b"acTL", struct.pack(">II", len(self._frames), 0)), last_frame]
            chunks += self._animation_chunks()
        else:
            chunks.append(last_frame)
        return b"".join([b"\x89PNG\r\n\x1a\n", *chunks, _chunk(b"IEND", b"")])

    def _animation_chunks(self) -> list[bytes]:
        ends = [frame.time for frame in self._frames[1:]]
        ends.append(self._frames[-1].time + LAST_FRAME_HOLD)
        chunks: list[bytes] = []
        for (time, area, pixels), end in zip(self._frames, ends, strict=True):
            delay = min(round(end - time), MAX_DELAY)
            place = (*area.size, *area.topleft)
            control = struct.pack(">IIIIIHHBB", len(chunks), *place, delay, 1000, 0, 0)
            chunks.append(_chunk(b"fcTL", control))
            chunks.append(_chunk(b"fdAT", struct.pack(">I", len(chunks)) + pixels))
        return chunks

    def _new_surface(self) -> pygame.Surface:
        return pygame.Surface((max(1, self._scene.width), max(1, self._scene.height)), 0, 32)

    def _pixels(self, area: pygame.Rect) -> bytes:
        surface = self._painter.surface
        pygame.draw.rect(surface, EDGE, surface.get_rect(), 1)
        data = pygame.image.tobytes(surface.subsurface(area), "RGB")
        stride = 3 * area.width
        rows = (b"\0" + data[start : start + stride] for start in range(0, len(data), stride))
        return zlib.compress(b"".join(rows))


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
