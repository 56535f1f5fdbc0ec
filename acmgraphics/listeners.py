"""Objects and functions that have asked to hear about events."""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from acmgraphics.mistakes.arguments import refusal
from acmgraphics.mistakes.handlers import call_handler, has_handler, takes_event

# The handlers that each sort of listener may have. A plain function stands for the first.
BUTTONS = ("mouse_clicked", "mouse_pressed", "mouse_released", "mouse_entered", "mouse_exited")
MOTION = ("mouse_moved", "mouse_dragged")
KEYS = ("key_pressed", "key_released", "key_typed")
ACTIONS = ("action_performed",)


class Listener(NamedTuple):
    target: Any
    names: tuple[str, ...]
    function: Callable[[Any], object] | None  # set if the target is a plain function

    def hears(self, name: str) -> bool:
        if self.function is not None:
            return name == self.names[0]
        return name in self.names and has_handler(self.target, name)

    def hear(self, name: str, event: object) -> None:
        if self.function is not None:
            if name == self.names[0]:
                self.function(event)
        elif name in self.names:
            call_handler(self.target, name, event)


def make_listener(call: str, target: Any, names: tuple[str, ...]) -> Listener:
    if not isinstance(target, type):
        if any(hasattr(target, name) for name in names):
            return Listener(target, names, None)
        if callable(target):
            return Listener(target, names, target if takes_event(target) else lambda _: target())
    hint = " Leave out the () after the function's name." if target is None else ""
    raise refusal(call, f"a function, or an object with a method such as {names[0]}", target, hint)


class Holder(Protocol):
    """A shape's node, or a canvas's scene."""

    listeners: tuple[Listener, ...]


def listen(holder: Holder, call: str, target: object, names: tuple[str, ...]) -> None:
    listener = make_listener(call, target, names)
    stop_listening(holder, target, names)
    holder.listeners += (listener,)


def stop_listening(holder: Holder, target: object, names: tuple[str, ...]) -> None:
    holder.listeners = tuple(one for one in holder.listeners if one[:2] != (target, names))
