"""A program drawn in a terminal with half-block characters, for those who have no screen."""

import os
import sys

from acmgraphics.displays.base import Display


def create() -> Display:
    is_terminal = [s is not None and s.isatty() for s in (sys.stdin, sys.stdout, sys.stderr)]
    if not (is_terminal[0] and any(is_terminal[1:])) or os.environ.get("TERM") == "dumb":
        sys.exit(
            "ACMGRAPHICS_DISPLAY=terminal needs a terminal that it can draw on and read keys from, "
            "but has none here.\nTo run without showing anything, set ACMGRAPHICS_DISPLAY=headless."
        )
    from acmgraphics.displays.terminal.display import TerminalDisplay

    return TerminalDisplay()
