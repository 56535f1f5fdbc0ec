"""Make a web site that plays a game in a browser.

The site is a folder of plain files that any static host can serve. It contains the game's source.
"""

from __future__ import annotations

import argparse
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from autograder.data.errors import UsageError
from autograder.reports.plain_text import printable

if TYPE_CHECKING:
    from autograder.data.submission import Submission

MAX_LISTED_FILES = 40


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", type=Path, metavar="PATH", help="the game's file or folder")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="where to write")
    parser.add_argument(
        "--pyodide",
        type=Path,
        metavar="DIR",
        help="put this copy of Pyodide (the npm package) in the site, in place of using its CDN",
    )
    parser.add_argument("--serve", action="store_true", help="then preview it on this computer")


def run(options: argparse.Namespace) -> int:
    from autograder.publish.website import contents, folder, runtime

    game, title = _load_game(options.path, options.out)
    python = runtime.from_folder(options.pyodide) if options.pyodide else runtime.from_cdn()
    folder.write_site(options.out, contents.site_files(game, title, python))

    names = [*sorted(game.sources), *sorted(game.assets)]
    listed = ", ".join(names[:MAX_LISTED_FILES])
    if len(names) > MAX_LISTED_FILES:
        listed += f" and {len(names) - MAX_LISTED_FILES} more"
    say(f"Wrote the site to {options.out}.")
    say(f"The site contains your source code. Anyone who can play it can read: {listed}")
    say("If this is coursework, ask your instructor before you publish it.")
    if missing := contents.missing_modules(game):
        say(f"A browser has no {', '.join(missing)}: whatever uses that needs the desktop.")
    if broken := contents.unreadable_sources(game):
        say(f"Python finds a syntax error in {', '.join(broken)}. Run the game to see where.")
    if options.serve:
        serve(options.out, "Play")
    else:
        say("To try it, add --serve. To share it, upload the folder to any static web host.")
    return 0


def _load_game(path: Path, out: Path) -> tuple[Submission, str]:
    """Return the game, and a title to show until the game gives its own."""
    from autograder.data.submission import find_entry, load_submission
    from autograder.publish.website.folder import is_site
    from autograder.sandbox.adapters import detect_library

    game = load_submission(path)
    entry = find_entry(path) if path.is_dir() else path
    home, site = entry.parent.resolve(), out.resolve()
    if entry.suffix.lower() not in (".py", ".pyw", ""):
        raise UsageError(f"{entry.name} is not a Python program. Name the game's .py file.")
    if not game.sources[game.entry].strip():
        raise UsageError(f"{entry.name} is empty. Have you saved it?")
    if library := detect_library(game):
        raise UsageError(
            f"A site can run only a game that draws with acmgraphics, but {entry.name} draws "
            f"with {library.partition('-')[0]}."
        )
    if home.is_relative_to(site):
        raise UsageError(
            f"The game itself is in {out}. Give the site a folder of its own, such as --out site."
        )
    # Earlier exports may be inside the game's folder, under this name or another.
    inside = {(home / name).parent for name in game.assets}
    sites = [site, *(folder for folder in inside - {home} if is_site(folder))]
    assets = {
        name: data
        for name, data in game.public_assets().items()
        if not any(map((home / name).is_relative_to, sites))
    }
    name = home.name if entry.stem == "__main__" else entry.stem
    return replace(game, assets=assets), name.replace("_", " ").capitalize()


def serve(folder: Path, verb: str) -> None:
    from autograder.publish.website.preview import open_server

    with open_server(folder) as server, suppress(KeyboardInterrupt):
        say(f"{verb} it at {server.url} (only this computer can). Press Ctrl-C to stop.")
        server.serve_forever()


def say(words: str) -> None:
    print(printable(words), flush=True)
