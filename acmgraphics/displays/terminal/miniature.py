"""Keeps a small picture of a canvas, for a terminal whose every cell is two dots."""

from __future__ import annotations

from acmgraphics.displays.terminal.cells import UPPER_HALF, Cells, put
from acmgraphics.displays.terminal.labels import write_labels
from acmgraphics.displays.terminal.shrinking import MIN_DETAIL, PIECES, is_ball, shrink
from acmgraphics.painting.painter import FAR, Painter
from acmgraphics.painting.toolkit import pygame
from acmgraphics.scene.drawing import Changes, Drawing, Look
from acmgraphics.scene.scene import Scene


class Miniature:
    def __init__(self) -> None:
        self._layout: tuple[object, ...] = ()
        self._painter = Painter(pygame.Surface((1, 1)), "#ffffff")
        self._canvas = pygame.Rect(0, 0, 1, 1)
        self._scale = 1.0
        self._top = self._left = self._columns = self._rows = 0  # in cells
        self._drawings: dict[int, Drawing] = {}
        self._covers: dict[int, pygame.Rect] = {}  # the boxes that hide what is behind them
        self._balls: dict[int, Drawing] = {}  # as last painted

    def follow(self, scene: Scene, columns: int, rows: int) -> bool:
        """Catch up with the scene and the terminal's size. Returns whether anything changed."""
        changes = scene.take_changes()
        layout = (scene.width, scene.height, scene.background, columns, rows)
        if layout != self._layout:
            self._layout = layout
            self._fit(scene, columns, rows)
            changes = {**self._drawings, **changes}
        elif not changes:
            return False
        shrunk: Changes = {}
        for number, drawing in changes.items():
            for table in (self._drawings, self._covers, self._balls):
                table.pop(number, None)
            shrunk.update(dict.fromkeys(range(number * PIECES, (number + 1) * PIECES)))
            if drawing is None:
                continue
            self._drawings[number] = drawing
            box, look = _box(drawing), drawing[3]
            if look.kind == "text" or min(look.width, look.height) < 0:
                continue
            if box.inflate(2, 2).colliderect(self._canvas):
                size = self._painter.surface.get_size()
                pieces = shrink(drawing, self._scale, size, scene.background)
                shrunk.update(enumerate(pieces, number * PIECES))
                if is_ball(look, self._scale):
                    self._balls[number] = pieces[0]
                elif look.kind != "path" and (look.fill or look.kind == "image"):
                    self._covers[number] = box
        # A ball wins a dot that it shares with a neighbour, unless it really is behind it.
        for number, (x, y, depth, look) in self._balls.items():
            is_behind = any(self._in_front_of(self._drawings[number]))
            shrunk[number * PIECES] = (x, y, depth if is_behind else (2**62, *depth), look)
        self._painter.paint(shrunk)
        return True

    def cells(self) -> Cells:
        surface = self._painter.surface
        width, height = surface.get_size()
        dots, stride = pygame.image.tobytes(surface, "RGB"), 3 * width
        cells: Cells = {}
        for row in range(height // 2):
            for column in range(width):
                at = 2 * row * stride + 3 * column
                upper, lower = dots[at : at + 3], dots[at + stride : at + stride + 3]
                letter = " " if upper == lower else UPPER_HALF
                cells[self._top + row, self._left + column] = (letter, upper, lower)
        labels = [d for d in self._drawings.values() if d[3].kind == "text" and self._shows(d)]
        if labels:
            under_balls = {at: cells[at] for at in self._ball_cells(labels) if at in cells}
            origin, room = (self._top, self._left), (self._rows, self._columns)
            pinned = {label for label in labels if self._is_on_small_shape(label)}
            write_labels(cells, labels, pinned, self._scale, self._canvas.size, origin, room)
            for place, cell in under_balls.items():
                put(cells, *place, cell)
        return cells

    def point_at(self, column: int, row: int) -> tuple[int, int]:
        """Return the point of the canvas that is nearest to a cell."""
        x = (column - self._left + 0.5) / self._scale
        y = (row - self._top + 0.5) * 2 / self._scale
        return int(max(0, min(x, self._canvas.w - 1))), int(max(0, min(y, self._canvas.h - 1)))

    def _fit(self, scene: Scene, columns: int, rows: int) -> None:
        self._scale = scale = min(columns / scene.width, 2 * rows / scene.height, 1)
        width, height = max(1, round(scene.width * scale)), max(1, round(scene.height * scale / 2))
        self._top, self._left = (rows - height) // 2, (columns - width) // 2
        self._rows, self._columns = rows, columns
        self._canvas.size = (scene.width, scene.height)
        self._painter = Painter(pygame.Surface((width, 2 * height), 0, 32), scene.background)

    def _in_front_of(self, drawing: Drawing) -> list[Look]:
        """Find the looks that cover all of a drawing."""
        box = _box(drawing).clip(self._canvas)
        touching = box.collidedictall(self._covers, True)
        covers = [self._drawings[number] for number, cover in touching if cover.contains(box)]
        return [look for _, _, depth, look in covers if depth > drawing[2]]

    def _shows(self, label: Drawing) -> bool:
        is_hidden = any(len(look.fill or "") == 7 for look in self._in_front_of(label))
        is_clear = (label[3].outline or "")[7:] == "00"
        return _box(label).colliderect(self._canvas) and not (is_hidden or is_clear)

    def _is_on_small_shape(self, label: Drawing) -> bool:
        """Say whether it is like the number on a brick, which means nothing anywhere else."""
        under = pygame.Rect(_box(label).center, (1, 1)).collidedictall(self._covers, True)
        return any(max(box.size) * self._scale < 2 * MIN_DETAIL for _, box in under)

    def _ball_cells(self, labels: list[Drawing]) -> list[tuple[int, int]]:
        """Find the cells that no text may take. A ball with a letter on it shows the letter."""
        written = [_box(label) for label in labels]
        places = []
        for number, (x, y, _, look) in self._balls.items():
            box = _box(self._drawings[number])
            near = (written[index] for index in box.collidelistall(written))
            if not any(box.collidepoint(text.center) and text.w <= box.w for text in near):
                row, column = int(y + look.height / 2) // 2, int(x + look.width / 2)
                places.append((self._top + row, self._left + column))
        return places


def _box(drawing: Drawing) -> pygame.Rect:
    x, y, _, look = drawing
    edges = (x, y, x + look.width, y + look.height)
    left, top, right, bottom = (max(-FAR, min(edge, FAR)) for edge in edges)
    return pygame.Rect(left, top, right - left + 1, bottom - top + 1)
