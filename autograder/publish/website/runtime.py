"""Where a site gets its Python from: Pyodide's own CDN, or a copy inside the site."""

from pathlib import Path
from typing import NamedTuple

from autograder.data.errors import UsageError

VERSION = "314.0.8"
CDN = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
NEEDED = ("pyodide.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")


class Runtime(NamedTuple):
    settings: dict[str, str]  # for loadPython in worker.js
    files: dict[str, bytes]


def from_cdn() -> Runtime:
    return Runtime({"folder": CDN, "loader": "pyodide.mjs"}, {})


def package_in(folder: Path) -> Path:
    """Find the npm package, given its own folder or the one that it was installed in."""
    places = (folder, folder / "pyodide", folder / "node_modules" / "pyodide", folder / "package")
    return next((place for place in places if (place / NEEDED[0]).is_file()), folder)


def from_folder(folder: Path) -> Runtime:
    package = package_in(folder)
    is_older = (package / "pyodide.asm.js").is_file()  # up to version 0.29
    names = [*NEEDED, "pyodide.asm.js" if is_older else "pyodide.asm.mjs"]
    for name in names:
        if not (package / name).is_file():
            raise UsageError(
                f"--pyodide needs the folder of Pyodide's npm package, but {package} has no "
                f"{name}. To get one, run: npm install pyodide@{VERSION}"
            )
    if (package / "package.json").is_file():
        names.append("package.json")  # it names Pyodide's licence and source
    # Some hosts do not know that .mjs is JavaScript, and a browser then refuses to run it.
    files = {f"pyodide/{n.replace('.mjs', '.js')}": (package / n).read_bytes() for n in names}
    settings = {"folder": "pyodide/", "loader": "pyodide.js"}
    return Runtime(settings if is_older else settings | {"runtime": "pyodide.asm.js"}, files)
