"""Notices a student's file, such as random.py, that Python finds before the real module.

Python has loaded everything that this file imports before any program starts.
"""

import os
import sys

# What a game, this library or pygame is likely to import.
NEEDED = (
    "array", "ast", "base64", "bisect", "collections", "contextlib", "copy", "enum", "functools",
    "heapq", "json", "keyword", "math", "numbers", "operator", "platform", "pygame", "random",
    "re", "signal", "string", "struct", "threading", "token", "types", "typing", "warnings",
)  # fmt: skip


def hiding_files(folder: str, names: tuple[str, ...] = NEEDED) -> list[str]:
    """Return the paths of the files in a folder that have one of these modules' names."""
    try:
        entries = set(os.listdir(folder or "."))
        if os.path.samefile(folder or ".", os.path.dirname(os.__file__)):
            return []
    except (OSError, ValueError):
        return []
    found = (n for n in names if f"{n}.py" in entries and n not in sys.builtin_module_names)
    return [os.path.abspath(os.path.join(folder, f"{name}.py")) for name in found]


def advice(path: str) -> str:
    file = os.path.basename(path)
    return (
        f"Your file {file} hides the real module {file[:-3]}, because Python looks in your "
        f"folder first. Rename it, for example to my_{file}."
    )


def need_real(*names: str) -> None:
    """Raise an error if one of these modules, or by default any that we need, is hidden."""
    for path in hiding_files(sys.path[0] if sys.path else "", names or NEEDED):
        try:
            from acmgraphics.mistakes.tracebacks import hide_our_frames
        except Exception:  # the hidden module is one that it needs
            pass
        else:
            hide_our_frames()
        raise ImportError(advice(path), path=path) from None
