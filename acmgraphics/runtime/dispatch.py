"""Turns raw input into calls of a program's handlers, and of listeners."""

from __future__ import annotations

from collections.abc import Callable
from math import inf
from typing import Any

from acmgraphics.displays.base import HOLD, Input
from acmgraphics.events import InputEvent, KeyEvent, MouseEvent
from acmgraphics.listeners import ACTIONS, MOTION
from acmgraphics.mistakes.handlers import has_handler
from acmgraphics.scene.node import Node
from acmgraphics.scene.scene import Scene, place_of

CLICK_WOBBLE = 5  # pixels that a trackpad may slip between press and release
DOUBLE_CLICK_TIME = 500  # milliseconds
MODIFIERS = ("shift", "ctrl", "alt", "command")

# Called with a handler's name, such as "mouse_moved", and its event.
Deliver = Callable[[str, Any], None]


class Dispatcher:
    """A handler may pause, and so come back in here: state is updated before any is called."""

    def __init__(
        self, deliver: Deliver, scene: Scene, now: Callable[[], float], program: object
    ) -> None:
        self.clicks = 0
        self._deliver = deliver
        self._program = program
        self._scene = scene
        self._now = now
        self._buttons: dict[int, Input | None] = {}  # each one's press; None once it is a drag
        self._last_press = (Input("press"), -inf)
        self._click_count = 0
        self._modifiers: frozenset[str] = frozenset()
        self._target: Node | None = None  # the listening shape that has the pointer

    def dispatch(self, action: Input) -> None:
        kind = action.kind
        if kind in ("key_down", "key_up"):
            self._key(action)
            return
        if action.key == HOLD and kind != "move" and self._is_only_steering(kind):
            return
        if (self._scene.listening or self._target) and not self._buttons:
            self._aim(action)
        if kind == "move":
            for button, press in self._buttons.items():
                if press is not None and not _is_near(press, action):
                    self._buttons[button] = None
            self._mouse("mouse_dragged" if self._buttons else "mouse_moved", action, self._target)
            if self._buttons and action.key == HOLD:  # a finger has no other way to move the mouse
                self._mouse("mouse_moved", action, self._target)
        elif kind == "press":
            last, then = self._last_press
            now = self._now()
            is_repeat = last.button == action.button and now - then <= DOUBLE_CLICK_TIME
            self._click_count = self._click_count + 1 if is_repeat and _is_near(last, action) else 1
            self._last_press = (action, now)
            self._buttons[action.button] = action
            self._mouse("mouse_pressed", action, self._target)
        elif kind == "release":
            is_click, target = self._buttons.pop(action.button, None) is not None, self._target
            self._mouse("mouse_released", action, target)
            if is_click:
                self.clicks += 1
                self._mouse("mouse_clicked", action, target)
        elif kind in ("enter", "leave"):
            self._mouse("mouse_entered" if kind == "enter" else "mouse_exited", action, None)

    def _is_only_steering(self, kind: str) -> bool:
        """A resting finger presses nothing in a program that follows moves but not drags."""
        if kind == "release":
            return not self._buttons
        scene = self._scene
        listeners = [*scene.listeners, *(one for node in scene.listening for one in node.listeners)]
        follows, drags = (
            has_handler(self._program, name) or any(one.hears(name) for one in listeners)
            for name in MOTION
        )
        return follows and not drags

    def _key(self, action: Input) -> None:
        is_down, event = action.kind == "key_down", KeyEvent(action.key)
        if action.key in MODIFIERS:
            others = self._modifiers - {action.key}
            self._modifiers = others | {action.key} if is_down else others
        self._tell_canvas("key_pressed" if is_down else "key_released", event)
        if is_down and event.get_key_char():
            self._tell_canvas("key_typed", event)

    def _mouse(self, name: str, action: Input, target: Node | None) -> None:
        self._tell_canvas(name, self._mouse_event(action))
        if target is not None:
            self._tell_shape(name, action, target)

    def _mouse_event(self, action: Input) -> MouseEvent:
        if action.kind in ("press", "release"):
            return MouseEvent(action.x, action.y, self._click_count, action.button)
        return MouseEvent(action.x, action.y)

    def _tell_canvas(self, name: str, event: InputEvent) -> None:
        event.source, event._held = self._scene.layer.container, self._modifiers
        self._deliver(name, event)
        for listener in self._scene.listeners:
            listener.hear(name, event)

    def _tell_shape(self, name: str, action: Input, node: Node) -> None:
        event = self._mouse_event(action)
        event.source, event._held = node.shape, self._modifiers
        for listener in node.listeners:
            listener.hear(name, event)

    def _aim(self, action: Input) -> None:
        """Give the pointer to the frontmost listening shape under it."""
        hits = []
        for node in list(self._scene.listening) if action.kind != "leave" else ():
            x, y, depth, _ = place_of(node)
            wants_mouse = any(listener.names != ACTIONS for listener in node.listeners)
            if wants_mouse and node.shape.contains(
                action.x - (x - node.x), action.y - (y - node.y)
            ):
                hits.append((depth, node))
        before, after = self._target, max(hits)[1] if hits else None
        if after is not before:
            self._target = after
            for name, one in (("mouse_exited", before), ("mouse_entered", after)):
                if one is not None:
                    self._tell_shape(name, action, one)


def _is_near(a: Input, b: Input) -> bool:
    return abs(a.x - b.x) <= CLICK_WOBBLE and abs(a.y - b.y) <= CLICK_WOBBLE
