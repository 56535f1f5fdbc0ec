"""The places where a program can be shown, and the choice between them."""

import os
import sys
from importlib import import_module
from typing import NoReturn

from acmgraphics.displays.base import Display
from acmgraphics.hooks import hooks

# Each name is a module of this package with a function `create`.
NAMES = ("window", "headless", "terminal", "browser", "notebook")


def create_display() -> Display:
    if hooks.make_display is not None:
        supplied: Display = hooks.make_display()
        return supplied
    name = chosen_name()
    if name not in NAMES:
        sys.exit(f"ACMGRAPHICS_DISPLAY needs one of {', '.join(NAMES)}, but got {name!r}.")
    display: Display = import_module(f"{__name__}.{name}").create()
    return display


def chosen_name() -> str:
    name = os.environ.get("ACMGRAPHICS_DISPLAY", "").strip().lower()
    return name or ("notebook" if in_notebook() else "window")


def in_notebook() -> bool:
    get_shell = getattr(sys.modules.get("IPython"), "get_ipython", None)
    # Spyder's console is a kernel too, but cannot show widgets.
    return bool(get_shell and hasattr(get_shell(), "kernel")) and (
        "spyder_kernels" not in sys.modules
    )


def exit_without_screen() -> NoReturn:
    sys.exit(
        "This program needs a screen for its window, and there is none here.\n"
        "Run it on a computer with a desktop, or set one of these first:\n"
        "  ACMGRAPHICS_DISPLAY=terminal   to play it in this terminal\n"
        "  ACMGRAPHICS_DISPLAY=headless   to run it without showing anything"
    )
