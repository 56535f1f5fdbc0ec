"""Other libraries' names for the keys."""

TK_NAMES = {
    "space": "space", "enter": "Return", "backspace": "BackSpace", "shift": "Shift_L",
    "ctrl": "Control_L", "alt": "Alt_L", "command": "Meta_L", "caps_lock": "Caps_Lock",
    "page_up": "Prior", "page_down": "Next", ",": "comma", ".": "period", "/": "slash",
    "-": "minus", "+": "plus", "=": "equal", ";": "semicolon",
}  # fmt: skip
BROWSER_NAMES = {
    "space": " ", "left": "ArrowLeft", "right": "ArrowRight", "up": "ArrowUp", "down": "ArrowDown",
    "ctrl": "Control", "command": "Meta",
}  # fmt: skip


def tk_key(key: str) -> str:
    return TK_NAMES.get(key, key if len(key) == 1 else key.capitalize())


def browser_key(key: str) -> str:
    return BROWSER_NAMES.get(key, key if len(key) == 1 else key.title().replace("_", ""))
