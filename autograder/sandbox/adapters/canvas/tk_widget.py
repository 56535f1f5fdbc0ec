"""The calls that every Tk widget has: bindings, timers, sizes and closing."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from autograder.sandbox.adapters.canvas.board import Board
from autograder.sandbox.adapters.canvas.styles import read_color
from autograder.sandbox.adapters.common.keys import tk_key
from autograder.sandbox.adapters.common.stage import SCREEN_SIZE, stage

SEQUENCES = {
    "mouse_moved": ("Motion",),
    "mouse_dragged": ("B1-Motion", "Motion"),
    "mouse_pressed": ("Button-{}", "Button"),
    "mouse_released": ("ButtonRelease-{}", "ButtonRelease"),
    "mouse_entered": ("Enter",),
    "mouse_exited": ("Leave",),
    "key_pressed": ("Key-{}", "Key"),
    "key_released": ("KeyRelease-{}", "KeyRelease"),
}


class TkEvent:
    def __init__(self, board: Board, raw: Any) -> None:
        self.x, self.y = self.x_root, self.y_root = board.pointer
        is_key = hasattr(raw, "get_key_char")
        self.num = 0 if is_key else raw.button
        self.keysym = tk_key(raw.key) if is_key else "??"
        self.char = raw.get_key_char().replace("\n", "\r") if is_key else "??"


def call_bindings(board: Board, name: str, event: TkEvent) -> bool:
    """Call the handlers of the most exact sequence that has any. Returns whether one did."""
    for pattern in SEQUENCES.get(name, ()):
        if handlers := board.bindings.get(pattern.format(event.num or event.keysym)):
            for handler in handlers:
                handler(event)
            return True
    return False


class TkWidget:
    """Stands for the canvas's window too."""

    def __init__(self, board: Board) -> None:
        self._board = board

    def bind(self, sequence: str, func: Callable[[Any], object], add: object = None) -> None:
        handlers = self._board.bindings.setdefault(_usual_form(sequence), [])
        handlers[:] = [*handlers, func] if add else [func]

    def unbind(self, sequence: str, funcid: object = None) -> None:
        self._board.bindings.pop(_usual_form(sequence), None)

    bind_all, unbind_all = bind, unbind

    def after(self, ms: float, func: Callable[..., object] | None = None, *args: Any) -> Any:
        return stage.pause(ms) if func is None else stage.after(ms, partial(func, *args))

    def after_idle(self, func: Callable[..., object], *args: Any) -> Any:
        return self.after(0, func, *args)

    def after_cancel(self, id: Callable[[], None]) -> None:
        stage.cancel(id)

    def update(self) -> None:
        stage.update()

    update_idletasks = update

    def mainloop(self) -> None:
        stage.run_until_closed()

    def destroy(self) -> None:
        stage.close(self._board)

    quit = destroy

    def title(self, string: str) -> None:
        self._board.retitle(string)

    def configure(self, **options: Any) -> None:
        board = self._board
        background = options.get("background", options.get("bg", board.background))
        board.background = read_color(background) or board.background
        board.resize(options.get("width", board.width), options.get("height", board.height))

    config = configure

    def winfo_width(self) -> int:
        return self._board.width

    def winfo_height(self) -> int:
        return self._board.height

    def winfo_pointerx(self) -> int:
        return self._board.pointer[0]

    def winfo_pointery(self) -> int:
        return self._board.pointer[1]

    def winfo_rootx(self) -> int:
        return 0

    winfo_rooty = winfo_rootx

    def winfo_screenwidth(self) -> int:
        return SCREEN_SIZE[0]

    def winfo_screenheight(self) -> int:
        return SCREEN_SIZE[1]

    def _changes_nothing(self, *args: object, **options: object) -> None:
        pass

    pack = grid = focus = focus_set = focus_force = bell = _changes_nothing
    resizable = minsize = geometry = protocol = attributes = iconbitmap = _changes_nothing


def _usual_form(sequence: str) -> str:
    name = re.sub(r"^(Key|Button)Press", r"\1", sequence.strip("<>"))
    if name in ("1", "2", "3") and sequence != name:
        return f"Button-{name}"
    is_bare_key = "-" not in name and not any(name in forms for forms in SEQUENCES.values())
    return f"Key-{name}" if is_bare_key else name
