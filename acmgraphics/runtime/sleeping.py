"""Lets a student's time.sleep act as a pause."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any

from acmgraphics.mistakes.student_code import is_students, student_frames


@contextmanager
def sleep_replaced_by(stand_in: Callable[[float], None]) -> Iterator[None]:
    """Replace time.sleep, and the copies that `from time import sleep` made under any name."""
    original = time.sleep
    copies = [
        (namespace, name)
        for namespace in (vars(time), *_student_namespaces())
        for name, value in list(namespace.items())
        if value is original
    ]
    for namespace, name in copies:
        namespace[name] = stand_in
    try:
        yield
    finally:
        for namespace, name in copies:
            if namespace.get(name) is stand_in:
                namespace[name] = original


def _student_namespaces() -> list[dict[str, Any]]:
    # A file that was run rather than imported is on the stack but may not be in sys.modules.
    namespaces = {id(frame.f_globals): frame.f_globals for frame in student_frames()}
    for module in list(sys.modules.values()):
        if type(module) is ModuleType:  # looking into a lazy module would load it
            names = module.__dict__
            filename = names.get("__file__")
            if type(filename) is str and is_students(filename):
                namespaces[id(names)] = names
    return list(namespaces.values())
