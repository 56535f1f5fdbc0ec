"""Works out every file of a game's site."""

import ast
import json
import sys
from hashlib import sha256
from html import escape
from importlib.resources import files
from pathlib import Path, PurePosixPath
from string import Template

from acmgraphics.displays import web
from autograder.data.submission import Submission, parse
from autograder.data.zips import zipped
from autograder.publish.website.keys import keys_named
from autograder.publish.website.runtime import Runtime

LIBRARY = Path(str(files("acmgraphics")))
SITE = LIBRARY / "displays" / "browser" / "site"
DESKTOP_ONLY = {"curses", "msvcrt", "tkinter", "turtle", "winsound"}  # of Python's own modules

Files = dict[str, bytes]  # by their path in the site, with forward slashes


def site_files(game: Submission, title: str, runtime: Runtime) -> Files:
    site = {name: (SITE / name).read_bytes() for name in ("page.css", "worker.js", "mailbox.js")}
    shared_script = web.script("renderer", "input", "sound")
    site["page.js"] = shared_script.encode() + (SITE / "page.js").read_bytes()
    site["game.zip"] = _archive(game)
    # In the address of each file, so that a browser never mixes an old export with a new one.
    version = sha256(b"".join(site.values())).hexdigest()[:12]
    for font in sorted((LIBRARY / "text" / "fonts").iterdir()):
        if font.suffix in (".ttf", ".txt"):
            site[f"fonts/{font.name}"] = font.read_bytes()
    settings = {
        "version": version,
        "program": f"/{_folder(game)}/{game.entry}",
        "pyodide": runtime.settings,
        "keys": keys_named(_trees(game)),
    }
    page = Template((SITE / "index.html").read_text(encoding="utf-8")).substitute(
        title=escape(title), settings=escape(json.dumps(settings)), version=version
    )
    return site | runtime.files | {"index.html": page.encode(errors="replace")}


def missing_modules(game: Submission) -> list[str]:
    """Name what the game imports that a browser will not have."""
    own = {
        part.removesuffix(".py")
        for name in (*game.sources, *game.assets)
        for part in PurePosixPath(name).parts
    }
    present = {*own, *(sys.stdlib_module_names - DESKTOP_ONLY), game.folder_name, "acmgraphics"}
    imported = set()
    for node in (node for tree in _trees(game) for node in ast.walk(tree)):
        if isinstance(node, ast.Import):
            imported |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            imported.add(node.module)
    if "tomllib" in imported:  # Pyodide has it, so its stand-in for Python 3.10 is not needed
        present |= {"tomllib", "tomli"}
    return sorted({name.split(".")[0] for name in imported} - present)


def unreadable_sources(game: Submission) -> list[str]:
    return [name for name, text in game.sources.items() if parse(text) is None]


def _folder(game: Submission) -> str:
    return f"game/{game.folder_name}" if game.entry == "__main__.py" else "game"


def _archive(game: Submission) -> bytes:
    """The game and the library, laid out as the worker's file system."""
    sources = {name: text.encode(errors="replace") for name, text in game.sources.items()}
    members = {f"{_folder(game)}/{name}": data for name, data in (game.assets | sources).items()}
    for path in sorted(LIBRARY.rglob("*")):
        if path.suffix in (".py", ".json"):
            name = path.relative_to(LIBRARY.parent).as_posix()
            members[f"site-packages/{name}"] = path.read_bytes()
    return zipped(members)


def _trees(game: Submission) -> list[ast.Module]:
    return list(filter(None, map(parse, game.sources.values())))
