"""Optional parts of the assignment. The module NAME defines EXTENSION, whose check is NAME.

A course's own are in autograder/extensions.
"""

from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from autograder.breakout.extensions.base import Extension

_FOLDERS = {
    __name__: __path__[0],
    "autograder.extensions": str(Path(__path__[0]).parent.with_name("extensions")),
}
_found: list[Extension] = [
    import_module(f"{package}.{info.name}").EXTENSION
    for package, folder in _FOLDERS.items()
    for info in iter_modules([folder])
    if info.name != "base" and not info.name.startswith("_")
]

EXTENSIONS = {
    extension.check.id: extension for extension in sorted(_found, key=lambda found: found.order)
}
