"""Makes each module of a package a subcommand of the same name."""

import argparse
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType


def add_subcommands(
    parser: argparse.ArgumentParser, package: ModuleType, noun: str, only: str | None = None
) -> None:
    """The chosen module ends up in the option called `noun`.

    A module has a docstring, `add_arguments(parser)` and `run(options)`, which returns the exit
    status. If `only` names one of them, the others are not imported.
    """
    names = [info.name for info in iter_modules(package.__path__) if info.name[0] != "_"]
    subparsers = parser.add_subparsers(required=True, metavar=noun.upper(), title=f"{noun}s")
    for name in [only] if only in names else names:
        module = import_module(f"{package.__name__}.{name}")
        description = module.__doc__ or ""
        subparser = subparsers.add_parser(
            str(name), help=description.split("\n")[0], description=description
        )
        module.add_arguments(subparser)
        subparser.set_defaults(**{noun: module})
