"""Eric Roberts' Portable Graphics Library. Every method has its camelCase name too."""

import math
import re
import sys
import time
from typing import Any

from autograder.sandbox.adapters.common.stage import stage
from autograder.sandbox.adapters.pgl import events, shapes, values, window
from autograder.sandbox.adapters.pgl.spellings import add_spellings, other_spellings
from autograder.sandbox.adapters.pgl.version import version

OUTLIVES_MAIN = True

CLASSES = {
    name: value
    for module in (events, shapes, values, window)
    for name, value in vars(module).items()
    if re.match("G[A-Z3]", name) and isinstance(value, type)
}
# Each of these is a plain function in some version.
FUNCTIONS = {
    "pause": stage.pause,
    "enable_camel_case_names": lambda: None,
    "enable_british_spelling": lambda: None,
    "exit_graphics": window.GWindow.exit,
    "get_program_name": window.GWindow.get_program_name,
    "get_screen_width": window.GWindow.get_screen_width,
    "get_screen_height": window.GWindow.get_screen_height,
    "convert_color_to_rgb": values.convert_color_to_rgb,
    "convert_rgb_to_color": values.convert_rgb_to_color,
}

for _class in CLASSES.values():
    add_spellings(_class)


def module_contents(name: str) -> dict[str, Any] | None:
    if name != "pgl":
        return None
    return {
        **CLASSES,
        **FUNCTIONS,
        **{other: value for key, value in FUNCTIONS.items() for other in other_spellings(key)},
        "COLOR_TABLE": values.COLOR_TABLE,
        "PGL_VERSION": version.number,
        # `from pgl import *` brings these along.
        **{module.__name__: module for module in (math, sys, time)},
    }


def suit(bundled: str) -> None:
    version.read(bundled)
    shapes.expose_fields(writable=version.has_public_fields)
