"""Writes labels as real text, which takes more room in a terminal than on the canvas."""

from __future__ import annotations

from typing import NamedTuple

from acmgraphics.displays.terminal.cells import Cells, letters_of, write_text
from acmgraphics.scene.drawing import Drawing

MAX_ARRANGED = 60  # a canvas with more labels is a grid or a crowd, and they stay where they fall


class Placed(NamedTuple):
    label: Drawing
    row: int
    first: int
    end: int


def write_labels(
    cells: Cells,
    labels: list[Drawing],
    pinned: set[Drawing],
    scale: float,
    canvas: tuple[int, int],
    origin: tuple[int, int],
    room: tuple[int, int],
) -> None:
    """`origin` is the row and column of the canvas; `room` is the terminal's rows and columns."""
    top, left = origin
    width, last_row = round(canvas[0] * scale), top + max(1, round(canvas[1] * scale / 2)) - 1
    placed: list[Placed] = []
    fixed: list[Placed] = []
    for label in sorted(labels, key=lambda one: (int(_middle(one) * scale / 2), one[0])):
        x, _, _, look = label
        length = len(letters_of(look.detail[0]))
        row = max(top, min(top + int(_middle(label) * scale / 2), last_row))
        first = round((x + look.width / 2) * scale - length / 2)
        if x >= 0 and x + look.width <= canvas[0]:  # all of it shows in a window, so it must here
            first = max(0, min(first, width - length)) if length <= width else first
            first = max(-left, first)
        here = Placed(label, row, left + first, left + first + length)
        if label in pinned or len(labels) - len(pinned) > MAX_ARRANGED:
            fixed.append(here)
        else:
            placed.append(_make_way(here, placed))
    for label, row, first, _ in sorted(fixed + placed, key=lambda one: one.label[2]):
        if row < room[0]:
            ink = bytes.fromhex((label[3].outline or "#000000")[1:7])
            write_text(cells, row, first, label[3].detail[0], ink, range(room[1]))


def _make_way(here: Placed, placed: list[Placed]) -> Placed:
    """Move right or down, off any label that it does not overlap on the canvas."""
    x, _, _, look = here.label
    for other in sorted(placed, key=lambda one: one[1:]):
        if other.row != here.row or other.end < here.first or here.end < other.first:
            continue
        if abs(_middle(here.label) - _middle(other.label)) > look.height / 2:
            here = here._replace(row=here.row + 1)
        elif x >= other.label[0] + other.label[3].width:
            here = here._replace(first=other.end + 1, end=here.end - here.first + other.end + 1)
        elif other.label[3].detail == look.detail:  # one is the other's shadow
            return other._replace(label=here.label)
    return here


def _middle(label: Drawing) -> float:
    return label[1] + label[3].height / 2
