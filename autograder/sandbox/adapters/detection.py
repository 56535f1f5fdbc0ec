"""Tells from a submission's text which graphics library it is written for."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from autograder.data.submission import Submission

PRESETS = {"campy": "campy", "pgl": "pgl", "canvas-browser": "canvas", "canvas-desktop": "canvas"}
# Libraries that open a window of their own, which we cannot see into.
UNADAPTED = (
    "pygame",
    "pgzrun",
    "arcade",
    "pyglet",
    "cmu_graphics",
    "graphics",
    "turtle",
    "tkinter",
)

# Both libraries are called `graphics`. These calls exist in the desktop one alone.
DESKTOP_CALLS = re.compile(
    r"\.(?:[gs]et_canvas_\w+|set_fill_color|set_font|set_text|mainloop|mouse_is_on_canvas"
    r"|set_on_\w+|find_element_at|itemconfig\w*|update(?=\(\)))\("
)


def detect_library(submission: Submission) -> str | None:
    """Return a key of PRESETS, one of UNADAPTED, or None for our own library."""
    bundled = {name for name, text in submission.sources.items() if is_bundled_library(name, text)}
    own = {name: text for name, text in submission.sources.items() if name not in bundled}
    text = re.sub(r"(?m)^\s*#.*", "", "\n".join(own.values()))
    imports = _imported_names(text)
    if any(name[0] == "acmgraphics" for name in imports):
        return None
    for library in ("campy", "pgl"):
        if any(library in name for name in imports):
            return library
    if any("graphics" in name for name in imports) and "graphics.py" not in own:
        if any(name.endswith("graphics.py") for name in bundled):
            return "canvas-desktop"
        if re.search(r"\b(?:Canvas|create_canvas)\b", text):
            return "canvas-desktop" if _is_for_desktop(text) else "canvas-browser"
    outermost = {name[0] for name in imports} - {name.removesuffix(".py") for name in own}
    return next((library for library in UNADAPTED if library in outermost), None)


def preset_for(library: str | None) -> str:
    """Name the assignment of the course that teaches with this library."""
    return PRESETS.get(library or "", "classic")


def is_bundled_library(name: str, source: str = "") -> bool:
    """Say whether a file or folder, given with forward slashes, is a copy of a course's library."""
    *folders, last = name.split("/")
    if "campy" in (*folders, last) or last == "pgl.py":
        return True
    # Students give this name to modules of their own too.
    return (
        last == "graphics.py"
        and not re.search(r"(?m)^\s*(?:from|import) +(?:acmgraphics|campy|pgl)\b", source)
        and not re.search(r"(?m)^class GraphWin\b", source)
    )


def _is_for_desktop(text: str) -> bool:
    """A method that the program itself defines says nothing about its library."""
    own = set(re.findall(r"\bdef (\w+)", text))
    return any(call.strip(".(") not in own for call in DESKTOP_CALLS.findall(text))


def _imported_names(text: str) -> list[list[str]]:
    """Reads by pattern, so that a program with a syntax error still gets its course's preset."""
    names = []
    pattern = r"(?m)(?:^|[;:])[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+([\w., \t*(]+)"
    for package, listed in re.findall(pattern, text):
        for item in listed.split(","):
            first_word = item.strip("( \t").split(" ")[0]
            names.append(f"{package}.{first_word}".strip(".").split("."))
    return names
