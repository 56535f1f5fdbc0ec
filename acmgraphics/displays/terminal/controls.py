"""Turns a terminal's key presses and mouse reports into input."""

from __future__ import annotations

import re
from collections.abc import Callable

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from acmgraphics.displays.base import Input
from acmgraphics.events import KEY_CODES

# A terminal reports no releases. A key counts as down until its repeats have stopped this long.
TAP_TIME = 140  # milliseconds
REPEAT_TIME = 100

KEY_NAMES = {
    " ": "space", "c-m": "enter", "c-j": "enter", "c-i": "tab", "c-h": "backspace",
    "pageup": "page_up", "pagedown": "page_down",
}  # fmt: skip
MOUSE_REPORT = re.compile(r"\x1b\[<(\d{1,4});(\d{1,5});(\d{1,5})([mM])")
MOTION, WHEEL = 32, 64  # in a mouse report's first number, whose two low bits are the button

PointAt = Callable[[int, int], tuple[int, int]]


class Controls:
    def __init__(self) -> None:
        self._held = ""  # only the latest key repeats
        self._release_at = 0.0

    def translate(self, presses: list[KeyPress], now: float, point_at: PointAt) -> list[Input]:
        inputs = []
        for press in presses:
            if press.key == Keys.ControlC:
                inputs.append(Input("close"))
            elif report := MOUSE_REPORT.fullmatch(press.data):
                inputs += _mouse(report, point_at)
            elif key := _key_name(press):
                self._release_at = now + (REPEAT_TIME if key == self._held else TAP_TIME)
                if key != self._held:
                    inputs += self._release()
                self._held = key
                inputs.append(Input("key_down", key=key))
        return inputs + self._release() if now >= self._release_at else inputs

    def _release(self) -> list[Input]:
        key, self._held = self._held, ""
        return [Input("key_up", key=key)] if key else []


def _mouse(report: re.Match[str], point_at: PointAt) -> list[Input]:
    code, column, row = map(int, report.groups()[:3])
    x, y = point_at(column - 1, row - 1)
    if code >= WHEEL:
        return []
    if code & MOTION:
        return [Input("move", x, y)]
    return [Input("press" if report[4] == "M" else "release", x, y, button=(code & 3) + 1)]


def _key_name(press: KeyPress) -> str:
    name = press.key.value if isinstance(press.key, Keys) else press.key
    name = KEY_NAMES.get(name) or name.removeprefix("s-")
    return name if name in KEY_CODES or (len(name) == 1 and name.isprintable()) else ""
