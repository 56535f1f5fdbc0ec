"""The places where a program can be shown, and the choice between them."""

import os
import sys
from collections.abc import Callable
from importlib import import_module

from acmgraphics.displays.base import Display

# Each name is a module of this package with a function `create`.
NAMES = ("window", "headless")

# Set by a host, such as the grader, that supplies its own display.
override: Callable[[], Display] | None = None


def create_display() -> Display:
    if override is not None:
        return override()
    name = os.environ.get("ACMGRAPHICS_DISPLAY", "").strip().lower() or "window"
    if name not in NAMES:
        sys.exit(f"ACMGRAPHICS_DISPLAY needs one of {', '.join(NAMES)}, but got {name!r}.")
    display: Display = import_module(f"{__name__}.{name}").create()
    return display
