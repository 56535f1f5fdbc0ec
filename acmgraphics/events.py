"""What a handler is told about the mouse, a key or a timer."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from acmgraphics.geometry import GPoint
from acmgraphics.mistakes.attributes import spell_checked

# Java's codes. That of a letter or a digit is the code of its capital character.
KEY_CODES = {
    "backspace": 8, "tab": 9, "enter": 10, "shift": 16, "ctrl": 17, "alt": 18, "caps_lock": 20,
    "escape": 27, "space": 32, "page_up": 33, "page_down": 34, "end": 35, "home": 36, "left": 37,
    "up": 38, "right": 39, "down": 40, ",": 44, "-": 45, ".": 46, "/": 47, ";": 59, "=": 61,
    "[": 91, "\\": 92, "]": 93, "delete": 127, "insert": 155, "command": 157, "`": 192, "'": 222,
    "+": 521,
    **{f"f{number}": 111 + number for number in range(1, 13)},
    **{key: ord(key.upper()) for key in "abcdefghijklmnopqrstuvwxyz0123456789"},
}  # fmt: skip
JAVA_KEY_NAMES = {
    "backspace": "BACK_SPACE", "ctrl": "CONTROL", "command": "META", ",": "COMMA", "-": "MINUS",
    ".": "PERIOD", "/": "SLASH", ";": "SEMICOLON", "=": "EQUALS", "[": "OPEN_BRACKET",
    "\\": "BACK_SLASH", "]": "CLOSE_BRACKET", "`": "BACK_QUOTE", "'": "QUOTE", "+": "PLUS",
}  # fmt: skip
CHARACTERS = {
    "space": " ", "enter": "\n", "tab": "\t", "backspace": "\b", "escape": "\x1b", "delete": "\x7f",
}  # fmt: skip


@spell_checked
class Event:
    source: Any = None

    def get_source(self) -> Any:
        """Return the shape, canvas or timer that this happened to."""
        return self.source


class InputEvent(Event):
    _held: frozenset[str] = frozenset()

    def is_shift_down(self) -> bool:
        """Return True if Shift was being held down."""
        return "shift" in self._held

    def is_control_down(self) -> bool:
        """Return True if Ctrl was being held down."""
        return "ctrl" in self._held

    def is_alt_down(self) -> bool:
        """Return True if Alt (Option on a Mac) was being held down."""
        return "alt" in self._held

    def is_meta_down(self) -> bool:
        """Return True if the Command or Windows key was being held down."""
        return "command" in self._held


class MouseEvent(InputEvent, GPoint):
    """What a mouse handler is told: the pointer is at event.x, event.y.

    It will do wherever a GPoint is needed.
    """

    BUTTON1, BUTTON2, BUTTON3 = 1, 2, 3  # left, middle, right

    x: int
    y: int

    def __init__(self, x: int, y: int, click_count: int = 0, button: int = 0) -> None:
        """Make an event. The library does this for you, before it calls a handler."""
        self.x = x
        self.y = y
        self.click_count = click_count
        self.button = button

    def get_x(self) -> int:
        """Return how many pixels the pointer is from the left of the canvas."""
        return self.x

    def get_y(self) -> int:
        """Return how many pixels the pointer is down from the top of the canvas."""
        return self.y

    def get_point(self) -> GPoint:
        """Return where the pointer is, as a GPoint."""
        return GPoint(self.x, self.y)

    def get_click_count(self) -> int:
        """Return 1 for a single click, 2 for a double click, and so on."""
        return self.click_count

    def get_button(self) -> int:
        """Return which button it was: 1 is the left, 2 the middle and 3 the right."""
        return self.button


class _KeyConstants(type):
    if TYPE_CHECKING:  # KeyEvent.VK_LEFT and the rest are made by the loop below

        def __getattr__(cls, name: str) -> int: ...


class KeyEvent(InputEvent, metaclass=_KeyConstants):
    """What a key handler is told: event.key is a character, such as "a", or a name.

    The names include "left", "right", "up", "down", "space", "enter" and "escape".
    """

    def __init__(self, key: str) -> None:
        """Make an event for this key. The library does this for you."""
        self.key = key

    def get_key_char(self) -> str:
        """Return the character that the key types, or "" for a key such as an arrow."""
        return self.key if len(self.key) == 1 else CHARACTERS.get(self.key, "")

    def get_key_code(self) -> int:
        """Return Java's number for the key, such as KeyEvent.VK_LEFT, or 0."""
        return KEY_CODES.get(self.key.lower(), 0)

    def __repr__(self) -> str:
        return f"KeyEvent({self.key!r})"


for _key, _code in KEY_CODES.items():
    setattr(KeyEvent, "VK_" + JAVA_KEY_NAMES.get(_key, _key.upper()), _code)


class ActionEvent(Event):
    """What a timer's function is told at each tick, or a shape's action listener."""

    def __init__(self, source: object, command: str = "") -> None:
        """Make an event that comes from `source`. The library does this for you."""
        self.source = source
        self.command = command

    def get_action_command(self) -> str:
        """Return the text that was given to fire_action_event, or ""."""
        return self.command
