"""Optional parts of the assignment. The module NAME defines EXTENSION, whose check is NAME."""

from importlib import import_module
from pkgutil import iter_modules

from autograder.breakout.extensions.base import Extension

_found: list[Extension] = [
    import_module(f"{__name__}.{info.name}").EXTENSION
    for info in iter_modules(__path__)
    if info.name != "base" and not info.name.startswith("_")
]

EXTENSIONS = {
    extension.check.id: extension for extension in sorted(_found, key=lambda found: found.order)
}
