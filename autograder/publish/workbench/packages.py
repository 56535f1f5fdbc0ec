"""Where the workbench gets Pyodide and CodeMirror: a CDN, or copies of their npm packages."""

import json
from pathlib import Path
from typing import NamedTuple

from autograder.data.errors import UsageError
from autograder.publish.website import runtime

EDITOR_CDN = "https://cdn.jsdelivr.net/npm/"
# CodeMirror and all that it imports: each package's version, and its one module.
EDITOR = {
    "@codemirror/autocomplete": ("6.20.4", "dist/index.js"),
    "@codemirror/commands": ("6.11.2", "dist/index.js"),
    "@codemirror/lang-python": ("6.2.1", "dist/index.js"),
    "@codemirror/language": ("6.13.1", "dist/index.js"),
    "@codemirror/lint": ("6.9.8", "dist/index.js"),
    "@codemirror/search": ("6.7.3", "dist/index.js"),
    "@codemirror/state": ("6.7.6", "dist/index.js"),
    "@codemirror/streamparser": ("6.0.0", "dist/index.js"),
    "@codemirror/view": ("6.44.3", "dist/index.js"),
    "@lezer/common": ("1.5.7", "dist/index.js"),
    "@lezer/highlight": ("1.2.5", "dist/index.js"),
    "@lezer/lr": ("1.4.14", "dist/index.js"),
    "@lezer/python": ("1.1.21", "dist/index.js"),
    "@marijn/find-cluster-break": ("1.0.4", "src/index.js"),
    "crelt": ("1.0.7", "index.js"),
    "style-mod": ("4.1.5", "src/style-mod.js"),
    "w3c-keyname": ("2.2.8", "index.js"),
}
VERSIONS = {"pyodide": runtime.VERSION} | {name: pin[0] for name, pin in EDITOR.items()}
PYTHON_DATA = ("pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")


class Packages(NamedTuple):
    """An address is on a CDN, or else is the name of one of `files`."""

    python: dict[str, str]  # the addresses of "loader", "module" and each of PYTHON_DATA
    editor: dict[str, str]  # the address of each package's module
    files: dict[str, bytes]


def npm_arguments() -> str:
    """What to give `npm install` for a site that needs no CDN."""
    return " ".join(f"{name}@{version}" for name, version in VERSIONS.items())


def from_cdn() -> Packages:
    editor = {name: f"{EDITOR_CDN}{name}@{pin[0]}/{pin[1]}" for name, pin in EDITOR.items()}
    return Packages(_python_at(runtime.CDN, ".mjs"), editor, {})


def from_folder(folder: Path) -> Packages:
    """Copy Pyodide, and CodeMirror too if npm has installed it beside Pyodide."""
    files = runtime.from_folder(folder).files
    modules = runtime.package_in(folder).parent
    _need_version("pyodide", runtime.package_in(folder))
    editor = from_cdn().editor
    if (modules / "@codemirror").is_dir():
        for name, (_, module) in EDITOR.items():
            _need_version(name, modules / name)
            stem = "editor/" + name.lstrip("@").replace("/", "-")
            editor[name] = f"{stem}.js"
            files[f"{stem}.js"] = (modules / name / module).read_bytes()
            files[f"{stem}.LICENSE.txt"] = (modules / name / "LICENSE").read_bytes()
    return Packages(_python_at("pyodide/", ".js"), editor, files)


def _python_at(folder: str, suffix: str) -> dict[str, str]:
    scripts = {"loader": f"{folder}pyodide{suffix}", "module": f"{folder}pyodide.asm{suffix}"}
    return scripts | {name: folder + name for name in PYTHON_DATA}


def _need_version(name: str, package: Path) -> None:
    try:
        found = json.loads((package / "package.json").read_bytes())["version"]
    except (OSError, ValueError, LookupError, TypeError):
        found = "none"
    if found != VERSIONS[name]:
        raise UsageError(
            f"The workbench needs {name} {VERSIONS[name]}, but {package} has {found}. "
            f"To get all that it needs, run:\n\n  npm install {npm_arguments()}"
        )
