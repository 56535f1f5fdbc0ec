"""python -m tools.figures [MODULE ...] draws every figure, or those of some modules."""

import sys
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from autograder.data.files import write_atomically

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent


def main(chosen: list[str]) -> None:
    names = [info.name for info in iter_modules([str(HERE)]) if info.name != "__main__"]
    if not set(chosen) <= set(names):
        sys.exit(f"Choose from: {', '.join(names)}.")
    for name in chosen or names:
        module = import_module(f"tools.figures.{name}")
        folder = Path(getattr(module, "FOLDER", "handout/figures"))
        for figure, png in getattr(module, "figures", dict)().items():
            write_atomically(ROOT / folder / f"{figure}.png", png)
            print(folder / f"{figure}.png")


if __name__ == "__main__":
    main(sys.argv[1:])
