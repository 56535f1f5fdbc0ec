"""Looks at each cell as it begins, for what a game needs to know and to have done."""

import re
import sys
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from acmgraphics.mistakes.student_code import is_students

FASTER_THAN_FINGERS = timedelta(seconds=0.2)
RUN = re.compile(r"""^\s*%run\s.*?(?:"([^"]+)"|'([^']+)'|(\S+))\s*$""", re.MULTILINE)

_sent: list[datetime] = []  # when the page sent the cell before this one, and this one


def current_shell() -> Any:
    """Return IPython's shell if this is a notebook's kernel, and else None."""
    get_shell = getattr(sys.modules.get("IPython"), "get_ipython", None)
    shell = get_shell and get_shell()
    return shell if hasattr(shell, "kernel") else None


def watch_cells() -> None:
    if shell := current_shell():
        _note_time()
        shell.events.register("pre_run_cell", _before_cell)


def came_with_the_cell_before() -> bool:
    """Whether it did, as the last cell of Run All does. No other sign of that reaches a kernel."""
    return len(_sent) == 2 and abs(_sent[1] - _sent[0]) < FASTER_THAN_FINGERS


def _before_cell(cell: Any) -> None:
    if cell.store_history:  # extensions run code too, but keep it out of the history
        _note_time()
    for names in RUN.findall(cell.raw_cell or ""):
        _forget_modules_in(Path.cwd(), Path("".join(names)).absolute().parent)


def _note_time() -> None:
    with suppress(AttributeError, LookupError):  # a kernel that is built another way
        _sent[:] = [*_sent[-1:], current_shell().kernel.get_parent("shell")["header"]["date"]]


def _forget_modules_in(*folders: Path) -> None:
    """Then %run reads a program's helper files afresh, as `python breakout.py` would."""
    for name, module in list(sys.modules.items()):
        file = str(getattr(module, "__dict__", {}).get("__file__"))
        is_source = file.endswith(".py") and name != "__main__"
        if is_source and is_students(file) and any(map(Path(file).is_relative_to, folders)):
            del sys.modules[name]
