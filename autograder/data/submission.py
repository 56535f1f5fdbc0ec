"""Finds the program in what a student handed in, and gathers the files that it needs."""

from __future__ import annotations

import ast
import os
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path, PurePosixPath

from autograder.data.errors import SubmissionError, UsageError
from autograder.data.text import decode_source

MAX_SOURCE_BYTES = 1_000_000
MAX_TOTAL_BYTES = 50_000_000
MAX_FILES = 2_000
MAX_DEPTH = 8
JUNK = {"__pycache__", "__MACOSX", "node_modules", "site-packages"}
ASSET_SUFFIXES = {
    ".au", ".bmp", ".csv", ".gif", ".ini", ".jpeg", ".jpg", ".json", ".mp3", ".ogg", ".png",
    ".toml", ".txt", ".wav",
}  # fmt: skip
ASSET_FOLDERS = {"images", "sounds"}


@dataclass(frozen=True)
class Submission:
    """A program held in memory, so that grading never touches the student's own files.

    Files are keyed by their path inside the program's folder, with forward slashes.
    """

    folder_name: str
    entry: str
    sources: dict[str, str]  # the entry and every module of the student's that it imports
    assets: dict[str, bytes]  # pictures, sounds and other files

    def write_to(self, parent: Path) -> Path:
        """Make a working copy, and return its folder."""
        folder = parent / self.folder_name
        encoded = {name: text.encode(errors="replace") for name, text in self.sources.items()}
        for name, content in (self.assets | encoded).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        return folder

    def imported_modules(self) -> set[str]:
        return {module for text in self.sources.values() for _, module in _imports(text)}


def load_submission(path: Path) -> Submission:
    """Read a program's file, or the folder that holds it."""
    if not path.exists():
        raise UsageError(f"There is no file or folder called {path}.")
    return load_program(find_entry(path) if path.is_dir() else path, whole_folder=path.is_dir())


def load_program(entry: Path, *, whole_folder: bool) -> Submission:
    """Read a program. `whole_folder` says that everything beside it is the same student's."""
    folder = entry.parent.resolve()
    sources = _read_with_imports(folder, entry.name)
    text = "\n".join(sources.values())
    assets: dict[str, bytes] = {}
    size = 0
    for file in _asset_files(folder, text, everything=whole_folder):
        name = file.relative_to(folder).as_posix()
        if name not in sources:
            size += file.stat().st_size
            if size > MAX_TOTAL_BYTES or len(assets) >= MAX_FILES:
                raise SubmissionError(
                    f"The files that go with {entry.name} come to more than "
                    f"{MAX_TOTAL_BYTES // 10**6} MB or {MAX_FILES:,} files."
                )
            assets[name] = file.read_bytes()
    keeps_name = entry.name == "__main__.py" and folder.name.isidentifier()
    return Submission(folder.name if keeps_name else "submission", entry.name, sources, assets)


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


def list_folder(folder: Path) -> list[Path]:
    """List what a person put in a folder: no hidden files, links, caches or environments."""
    return sorted(
        path
        for path in folder.iterdir()
        if not (path.name.startswith(".") or path.name in JUNK or path.is_symlink())
        and not os.path.exists(path / "pyvenv.cfg")
    )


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


def _asset_files(folder: Path, source: str, *, everything: bool) -> Iterator[Path]:
    """A lone file may sit among anything, so it brings only what it could be naming."""
    quoted = set(re.findall(r"""(?<=["'/])[^"'/\\{\n]+(?=["'/\\{])""", source))
    prefixes = tuple(text.lower() for text in quoted if len(text) > 2)
    for path in list_folder(folder):
        if path.is_dir():
            is_capstone = path.name == "solution" and os.path.isdir(path / "capstones")
            if everything or is_capstone or path.name in ASSET_FOLDERS or path.name in quoted:
                yield from (f for f in _walk(path) if f.suffix.lower() in ASSET_SUFFIXES | {".py"})
        elif path.is_file() and (
            path.name in quoted
            or (everything and path.suffix.lower() in ASSET_SUFFIXES | {".py"})
            or (path.suffix.lower() in ASSET_SUFFIXES and path.name.lower().startswith(prefixes))
        ):
            yield path


def _walk(folder: Path, depth: int = 1) -> Iterator[Path]:
    for path in list_folder(folder):
        if path.is_file():
            yield path
        elif path.is_dir() and depth < MAX_DEPTH:
            yield from _walk(path, depth + 1)
