"""pgl's window."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from typing import Any

from autograder.sandbox.adapters.common.items import owner_at
from autograder.sandbox.adapters.common.stage import SCREEN_SIZE, Window, stage
from autograder.sandbox.adapters.pgl import values
from autograder.sandbox.adapters.pgl.events import EventManager, GTimer, Listener
from autograder.sandbox.adapters.pgl.shapes import GCompound, GLabel, GObject, GRect


class GWindow:
    """Programs keep their state in attributes of the window, so ours are all private."""

    DEFAULT_WIDTH = 500
    DEFAULT_HEIGHT = 300

    def __init__(self, width: float = DEFAULT_WIDTH, height: float = DEFAULT_HEIGHT) -> None:
        self._window_width, self._window_height = width, height
        self._window = Window(width, height, self.get_program_name())
        self._base = GCompound()
        self._base._layer = self._window.layer
        self._event_manager = EventManager(self)
        self._window.hear = self._hear
        # Early versions have these in the open.
        self.base, self.eventManager = self._base, self._event_manager
        self.event_manager = self._event_manager
        stage.windows.clear()  # pgl has one window, and a new one takes it over
        stage.open(self._window)

    def get_width(self) -> float:
        return self._window_width

    def get_height(self) -> float:
        return self._window_height

    def set_window_title(self, title: str) -> None:
        self._window.retitle(title)

    def get_window_title(self) -> str:
        return self._window.title

    def add(self, gobj: GObject, x: float | None = None, y: float | None = None) -> None:
        self._base.add(gobj, x, y)

    def remove(self, gobj: GObject) -> None:
        self._base.remove(gobj)

    def clear(self) -> None:
        self._base.remove_all()

    def get_element_at(self, x: float, y: float) -> Any:
        return owner_at(self._window.layer, x, y)

    def add_event_listener(self, type: str, fn: Listener) -> None:
        self._event_manager.add_event_listener(type, fn)

    def create_timer(self, fn: Callable[[], object], delay: float) -> GTimer:
        return GTimer(self, fn, delay)

    def set_timeout(self, fn: Callable[[], object], delay: float) -> GTimer:
        timer = GTimer(self, fn, delay)
        timer.start()
        return timer

    def set_interval(self, fn: Callable[[], object], delay: float) -> GTimer:
        timer = GWindow.set_timeout(self, fn, delay)
        timer.set_repeats(True)
        return timer

    def pause(self, delay: float) -> None:
        stage.pause(delay)

    def event_loop(self) -> None:
        stage.run_until_closed()

    def close(self) -> None:
        stage.close(self._window)

    def repaint(self) -> None:
        pass

    def request_focus(self) -> None:
        pass

    @staticmethod
    def exit() -> None:
        sys.exit()

    @staticmethod
    def get_program_name() -> str:
        return os.path.basename(sys.argv[0]).partition(".")[0]

    @staticmethod
    def get_screen_width() -> int:
        return SCREEN_SIZE[0]

    @staticmethod
    def get_screen_height() -> int:
        return SCREEN_SIZE[1]

    convert_color_to_rgb = staticmethod(values.convert_color_to_rgb)
    convert_rgb_to_color = staticmethod(values.convert_rgb_to_color)

    def _hear(self, name: str, event: Any) -> None:
        if name == "mouse_clicked":
            button = owner_at(self._window.layer, event.x, event.y)
            if isinstance(button, GButton) and button._action is not None:
                button._action()
        self._event_manager.hear(name, event)


class GButton(GCompound):
    """Only early versions have it."""

    def __init__(self, text: str, fn: Callable[[], object] | None = None) -> None:
        super().__init__()
        self._action = fn
        self._label = GLabel(text)
        self._label.set_font("14px 'Sans-Serif'")
        self._frame = GRect(max(125, self._label.get_width() + 20), 20)
        self._frame.set_filled(True)
        self._frame.set_fill_color("White")
        self.add(self._frame)
        self.add(self._label)
        self._centre_label()

    def set_size(self, width: float, height: float) -> None:
        self._frame.set_size(width, height)
        self._centre_label()

    def set_font(self, font: str) -> None:
        self._label.set_font(font)
        self._centre_label()

    def get_font(self) -> str:
        return self._label.get_font()

    def set_label(self, label: str) -> None:
        self._label.set_label(label)
        self._centre_label()

    def get_label(self) -> object:
        return self._label.get_label()

    def _centre_label(self) -> None:
        frame, label = self._frame, self._label
        left = (frame.get_width() - label.get_width()) / 2
        label.set_location(left, (frame.get_height() + label.get_ascent()) / 2 - 1)
