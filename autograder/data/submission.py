"""Finds the program in what a student handed in, and gathers the files that it needs."""

from __future__ import annotations

import ast
import json
import os
import re
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path, PurePosixPath

from autograder.data.belongings import (
    ASSET_SUFFIXES,
    IS_BULKY,
    MAX_FILES,
    UNNAMED,
    Mentions,
    gather,
    list_folder,
)
from autograder.data.errors import SubmissionError, UsageError
from autograder.data.files import long_path
from autograder.data.hidden_modules import hidden_module_notes
from autograder.data.text import decode_source

MAX_SOURCE_BYTES = 1_000_000
MAX_DEPTH = 8  # of the folders in which a program is looked for
MAX_NAMES_SHOWN = 8
CHECKS_IMPORT = re.compile(r"(?m)^(?:from|import) autograder\.checking\b")  # an instructor's file
MANIFEST = ".working-copy.json"  # tells the child where the copy begins, and what it lacks


@dataclass(frozen=True)
class Submission:
    """A program held in memory, so that grading never touches the student's own files.

    Files are keyed by their path inside the program's folder, with forward slashes.
    """

    folder_name: str
    entry: str
    sources: dict[str, str]  # the entry and every module of the student's that it imports
    assets: dict[str, bytes]  # pictures, sounds and other files
    # The rest are named from the top of what was handed in, which may be above the program.
    home: str = ""  # the program's folder
    around: dict[str, bytes] = field(default_factory=dict)  # the files outside that folder
    folders: tuple[str, ...] = ()
    left_out: dict[str, str] = field(default_factory=dict)  # and why
    notes: tuple[str, ...] = ()  # about the files, for the student

    def write_to(self, parent: Path) -> Path:
        """Make a working copy, and return the program's folder."""
        root = parent / ("submission" if self.home else self.folder_name)
        encoded = {name: text.encode(errors="replace") for name, text in self.sources.items()}
        own = {root / self.home / name: data for name, data in (self.assets | encoded).items()}
        for name in self.folders:
            long_path(root / name).mkdir(parents=True, exist_ok=True)
        for path, content in ({root / n: data for n, data in self.around.items()} | own).items():
            long_path(path.parent).mkdir(parents=True, exist_ok=True)
            long_path(path).write_bytes(content)
        manifest = {"root": root.name, "left_out": self.left_out}
        (parent / MANIFEST).write_text(json.dumps(manifest))
        return root / self.home

    def public_assets(self) -> dict[str, bytes]:
        """Those that a game could use, and so not an essay that lies beside it."""
        mentions = Mentions("\n".join(self.sources.values()))
        return {
            name: content
            for name, content in self.assets.items()
            if "/." not in f"/{name}"
            and (
                PurePosixPath(name).suffix.lower() in {*ASSET_SUFFIXES, ".py"}
                or mentions.has_file(PurePosixPath(name).name)
            )
        }

    def imported_modules(self) -> set[str]:
        return {module for text in self.sources.values() for _, module in _imports(text)}


def load_submission(path: Path) -> Submission:
    """Read a program's file, or the folder that holds it."""
    if not path.exists():
        raise UsageError(f"There is no file or folder called {path}.")
    if path.is_dir():
        return load_program(find_entry(path), whole_folder=True, top=path)
    return load_program(path, whole_folder=False)


def load_program(
    entry: Path, *, whole_folder: bool, top: Path | None = None, unread: Iterable[str] = ()
) -> Submission:
    """Read a program. `whole_folder` says that everything beside it is the same student's.

    So is everything in `top`, a folder above it. `unread` names what was too bulky to put there.
    """
    inside = entry.parent.relative_to(top or entry.parent)
    top = (top or entry.parent).resolve()
    folder = top / inside
    sources = _read_with_imports(folder, entry.name)
    found = gather(top, Mentions("\n".join(sources.values())), everything=whole_folder)
    found.left_out |= dict.fromkeys(unread, IS_BULKY)
    # Folders that only wrap the rest are dropped, to keep paths short.
    home = "".join(f"{part}/" for part in inside.parts)
    wrapping = home
    while not all(name.startswith(wrapping) for name in (*found.files, *found.left_out)):
        wrapping = wrapping[: wrapping.rfind("/", 0, -1) + 1]
    left_out = {
        name.removeprefix(wrapping): reason
        for name, reason in found.left_out.items()
        if name.removeprefix(home) not in sources
    }
    own = _below(home, found.files)
    keeps_name = entry.name == "__main__.py" and folder.name.isidentifier()
    return Submission(
        folder.name if keeps_name else "submission",
        entry.name,
        sources,
        assets={name: content for name, content in own.items() if name not in sources},
        home=home.removeprefix(wrapping).rstrip("/"),
        around=_below(wrapping, {n: c for n, c in found.files.items() if not n.startswith(home)}),
        folders=tuple(n.removeprefix(wrapping) for n in found.folders if n.startswith(wrapping)),
        left_out=left_out,
        notes=(*_left_out_notes(left_out), *([] if keeps_name else hidden_module_notes(folder))),
    )


def find_entry(folder: Path) -> Path:
    """Choose breakout.py, else __main__.py, else the one program that nothing imports."""
    for _ in range(MAX_DEPTH):
        inside = list_folder(folder)
        scripts = [path for path in inside if path.is_file() and path.suffix.lower() == ".py"]
        for wanted in ("breakout.py", "__main__.py"):
            for script in scripts:
                if script.name.lower() == wanted:
                    return script
        if scripts:
            return _only_program(scripts)
        subfolders = [path for path in inside if path.is_dir()]
        with_code = [sub for sub in subfolders if any(f.suffix == ".py" for f in _walk(sub))]
        if len(with_code) > 1:
            names = ", ".join(sub.name for sub in with_code)
            raise SubmissionError(f"Several folders hold Python files: {names}. Name one of them.")
        if not with_code:
            break
        folder = with_code[0]
    raise SubmissionError(f"There is no Python program in {folder.resolve().name}.")


def parse(source: str) -> ast.Module | None:
    """Parse a program, or return None: running it will report what is wrong."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            return ast.parse(source)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return None


def likely_programs(sources: dict[str, str]) -> list[str]:
    """Pick the files that nothing imports and, if that leaves several, those that start a game."""
    imported = {
        part for text in sources.values() for _, name in _imports(text) for part in name.split(".")
    }
    programs = [
        name
        for name in sources
        if (stem := PurePosixPath(name).stem) not in imported
        and not re.match(r"test_|conftest$|__init__$", stem)
        and not CHECKS_IMPORT.search(sources[name])
    ] or list(sources)
    return [name for name in programs if starts_itself(sources[name])] or programs


def starts_itself(source: str) -> bool:
    return bool(re.search(r"\.start\(|__main__|^\w+\(\)", source, re.MULTILINE))


def _only_program(scripts: list[Path]) -> Path:
    programs = likely_programs({path.name: _read_source(path) for path in scripts[:MAX_FILES]})
    if len(programs) > 1:
        names = ", ".join(programs[:10])
        raise SubmissionError(f"Any of these could be the game: {names}. Call it breakout.py.")
    return scripts[0].with_name(programs[0])


def _read_source(path: Path) -> str:
    if not path.is_file() or path.stat().st_size > MAX_SOURCE_BYTES:
        raise SubmissionError(
            f"{path.name} is not a program of at most {MAX_SOURCE_BYTES:,} bytes."
        )
    return decode_source(path.read_bytes())


def _read_with_imports(folder: Path, entry: str) -> dict[str, str]:
    sources: dict[str, str] = {}
    pending = [
        entry,
        *(["__init__.py"] if (folder / "__init__.py").is_file() and entry == "__main__.py" else []),
    ]
    while pending and len(sources) < MAX_FILES:
        name = pending.pop(0)
        if name in sources:
            continue
        sources[name] = _read_source(folder / name)
        for level, module in _imports(sources[name]):
            above = PurePosixPath(name).parts[:-level] if level else ()
            parts = module.split(".")
            for start in (0, 1) if parts[0] == folder.name else (0,):
                for end in range(start + 1, len(parts) + 1):
                    stem = "/".join((*above, *parts[start:end]))
                    if stem.split("/")[0] != "acmgraphics":  # a bundled copy is never used
                        pending += [
                            f
                            for f in (f"{stem}.py", f"{stem}/__init__.py")
                            if _is_inside(folder, f)
                        ]
    return sources


def _is_inside(folder: Path, name: str) -> bool:
    return os.path.isfile(folder / name) and (folder / name).resolve().is_relative_to(folder)


@lru_cache(maxsize=16)  # one grade asks several times
def _imports(source: str) -> tuple[tuple[int, str], ...]:
    """Find each dotted name that the source may import, with its number of leading dots."""
    tree = parse(source)
    found: list[tuple[int, str]] = []
    for node in ast.walk(tree) if tree else ():
        if isinstance(node, ast.Import):
            found += ((0, alias.name) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            prefix = f"{node.module}." if node.module else ""
            found += ((node.level, prefix + alias.name) for alias in node.names)
    return tuple(found)


def _below(prefix: str, files: dict[str, bytes]) -> dict[str, bytes]:
    return {n.removeprefix(prefix): content for n, content in files.items() if n.startswith(prefix)}


def _left_out_notes(left_out: dict[str, str]) -> Iterator[str]:
    for reason in sorted(set(left_out.values()) - {UNNAMED}):
        names = sorted(name for name in left_out if left_out[name] == reason)
        more = len(names) - MAX_NAMES_SHOWN
        listed = ", ".join(names[:MAX_NAMES_SHOWN]) + (f" and {more:,} more" if more > 0 else "")
        yield f"Left out of the grader's copy, because {reason}: {listed}."


def _walk(folder: Path, depth: int = 1) -> Iterator[Path]:
    for path in list_folder(folder):
        if path.is_file():
            yield path
        elif path.is_dir() and depth < MAX_DEPTH:
            yield from _walk(path, depth + 1)
