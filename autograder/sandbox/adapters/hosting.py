"""Puts an adapter in a library's place, and runs a program on it."""

from __future__ import annotations

import os
import random
import sys
import time
from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from autograder.sandbox.adapters import stand_ins
from autograder.sandbox.adapters.common.stage import stage
from autograder.sandbox.adapters.gaps import find_gap

# An adapter has `module_contents(name)`, `suit(text of the bundled copy)` and `OUTLIVES_MAIN`.
ADAPTERS = {
    "campy": ("campy", "campy"),
    "pgl": ("pgl", "pgl"),
    "canvas-browser": ("canvas.browser", "graphics"),
    "canvas-desktop": ("canvas.desktop", "graphics"),
}


class Host:
    """Making one only imports and reads, so it can be done once for many games."""

    def __init__(self, library: str, folder: str) -> None:
        adapter, self._import_name = ADAPTERS[library]
        self._adapter = import_module(f"autograder.sandbox.adapters.{adapter}")
        self._bundled = _read_bundled_copy(folder, f"{self._import_name}.py")
        self._folder = folder

    def run(self, main: Callable[[], None], report: Callable[[Exception], None]) -> None:
        """Run the program, then its event loop. `report` hears of errors that it survives."""
        self._adapter.suit(self._bundled)
        sys.meta_path.insert(0, self)
        stand_ins.install(self._folder, stand_ins.WITH_ADAPTERS)
        _accept_whole_floats()
        stage.report = report
        stage.plain_sleep, time.sleep = time.sleep, stage.sleep  # type: ignore[assignment]
        try:
            main()
        except SystemExit:
            # The real event loop runs from an exit hook, so even sys.exit(main()) plays.
            if not (self._adapter.OUTLIVES_MAIN and stage.windows):
                raise
        if self._adapter.OUTLIVES_MAIN:
            stage.run_until_closed()

    def find_gap(self, error: BaseException) -> str | None:
        """Name what the adapter lacks, if that may be the cause of the error."""
        return find_gap(error, self._import_name, self._bundled)

    # A finder and loader of modules, which comes before any copy of the real library.

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        parts = name.split(".")
        if self._import_name not in parts or parts[0] == "autograder":
            return None
        inner = ".".join(parts[parts.index(self._import_name) :])
        if self._adapter.module_contents(inner) is None:
            return None
        return ModuleSpec(name, self, loader_state=inner, is_package=True)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__ is not None
        vars(module).update(self._adapter.module_contents(module.__spec__.loader_state))


@cache
def host_for(library: str | None, folder: str) -> Host | None:
    return Host(library, folder) if library in ADAPTERS else None


def _read_bundled_copy(folder: str, name: str) -> str:
    for inside, _, files in os.walk(folder):
        if name in files:
            with open(os.path.join(inside, name), encoding="utf-8", errors="replace") as file:
                return file.read()
    return ""


def _accept_whole_floats() -> None:
    """Starters define bounds such as 2.0, which randint took until Python 3.12."""
    shared = random.random.__self__  # type: ignore[attr-defined]

    def lenient(draw: Callable[..., int]) -> Callable[..., int]:
        def draw_whole(generator: random.Random, *bounds: Any, **named: Any) -> int:
            whole = [int(n) if isinstance(n, float) and n.is_integer() else n for n in bounds]
            return draw(generator, *whole, **named)

        return draw_whole

    for name in ("randint", "randrange"):
        setattr(random.Random, name, lenient(getattr(random.Random, name)))
        setattr(random, name, getattr(shared, name))
