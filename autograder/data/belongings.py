"""Gathers the files that go with a program, within the limits, and lists those left out."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

MAX_TOTAL_BYTES = 50_000_000
MAX_FILES = 2_000
MAX_DEPTH = 16
MAX_LISTED = 20_000  # of files and folders: no more are looked at
JUNK = {"__pycache__", "__MACOSX", "node_modules", "site-packages"}
ASSET_SUFFIXES = {
    ".au", ".bmp", ".csv", ".gif", ".ini", ".jpeg", ".jpg", ".json", ".mp3", ".ogg", ".png",
    ".toml", ".txt", ".wav", ".webp",
}  # fmt: skip
ASSET_FOLDERS = {"images", "sounds"}  # where the library looks without being told
# The ending of a name whose start is worked out: f"{n}.dat", "*.dat", "%d.dat" or name + ".dat".
OPEN_ENDING = re.compile(r"""(?:(?:[}*]|%\d*[ds]|\+ *["'])[\w-]*|["'])(\.\w+)["']""")

# Why something was left out. Each follows "because".
NO_ROOM = f"there is room for only {MAX_TOTAL_BYTES // 10**6} MB and {MAX_FILES:,} files"
TOO_DEEP = f"folders may be only {MAX_DEPTH} deep"
IS_LINK = "it is a link"
IS_BULKY = "it is a video, or too big"
UNREADABLE = "it cannot be read"
UNNAMED = "one file was checked, not its whole folder"


@dataclass
class Belongings:
    """Each is named by its path from the folder that was gathered, with forward slashes."""

    files: dict[str, bytes] = field(default_factory=dict)
    folders: list[str] = field(default_factory=list)  # a game may save into an empty one
    left_out: dict[str, str] = field(default_factory=dict)  # and why


class Mentions:
    """Tells which files and folders a program could be naming, in any letter case."""

    def __init__(self, source: str) -> None:
        source = source.lower()
        self._whole = set(re.findall(r"""(?<=["'/\\])[^"'/\\{\n]+(?=["'/\\{])""", source))
        self._starts = tuple(piece for piece in self._whole if len(piece) > 2)
        self._endings = tuple(set(OPEN_ENDING.findall(source)) - {".py"})
        if "import_module" in source or "__import__" in source:
            self._whole |= {f"{piece}.py" for piece in self._whole}

    def has_folder(self, name: str) -> bool:
        return name.lower() in self._whole | ASSET_FOLDERS

    def has_name(self, name: str) -> bool:
        return name.lower() in self._whole

    def has_file(self, name: str) -> bool:
        """Also by a name that it puts together, as in f"logo{level}.webp"."""
        name = name.lower()
        is_asset = PurePosixPath(name).suffix in ASSET_SUFFIXES
        has_start = is_asset and name.startswith(self._starts)
        return name in self._whole or has_start or name.endswith(self._endings)


def gather(folder: Path, mentions: Mentions, *, everything: bool) -> Belongings:
    """A lone file may sit among anything, so without `everything` it brings what it could name."""
    found = Belongings()
    sizes: dict[str, int] = {}
    pending = [PurePosixPath()]
    while pending:
        above = pending.pop(0)
        if len(sizes) + len(found.folders) + len(found.left_out) > MAX_LISTED:
            found.left_out[str(above)] = NO_ROOM
            continue
        try:
            inside = list(_put_there(folder / above, mentions))
        except OSError:
            found.left_out[str(above)] = UNREADABLE
            continue
        for path in inside:
            name = above / path.name
            if not (everything or above.parts or _is_wanted(path, mentions)):
                if path.suffix != ".py":  # it may be a classmate's
                    found.left_out[str(name)] = UNNAMED
            elif path.is_symlink():
                found.left_out[str(name)] = IS_LINK
            elif os.path.isfile(path):
                sizes[str(name)] = path.stat().st_size
            elif len(name.parts) > MAX_DEPTH or len(found.folders) >= MAX_FILES:
                found.left_out[str(name)] = TOO_DEEP if len(name.parts) > MAX_DEPTH else NO_ROOM
            elif os.path.isdir(path):
                found.folders.append(str(name))
                pending.append(name)
    _read_what_fits(folder, sizes, mentions, found)
    return found


def list_folder(folder: Path) -> list[Path]:
    """List what a person put in a folder: no hidden files, links, caches or environments."""
    return [path for path in _put_there(folder, None) if not path.is_symlink()]


def _put_there(folder: Path, mentions: Mentions | None) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        is_hidden = path.name.startswith(".") and not (mentions and mentions.has_name(path.name))
        if not (is_hidden or path.name in JUNK or os.path.exists(path / "pyvenv.cfg")):
            yield path


def _is_wanted(path: Path, mentions: Mentions) -> bool:
    if not os.path.isdir(path):
        return mentions.has_file(path.name)
    is_capstone = path.name == "solution" and os.path.isdir(path / "capstones")
    return is_capstone or mentions.has_folder(path.name)


def _read_what_fits(
    folder: Path, sizes: dict[str, int], mentions: Mentions, found: Belongings
) -> None:
    def claim(name: str) -> tuple[bool, bool, int]:
        base = name.rpartition("/")[2]
        is_named = mentions.has_name(base) or base.endswith(".py")
        return not is_named, not mentions.has_file(base), sizes[name]

    room = MAX_TOTAL_BYTES
    for name in sorted(sizes, key=claim):
        if sizes[name] > room or len(found.files) >= MAX_FILES:
            found.left_out[name] = NO_ROOM
            continue
        try:
            found.files[name] = (folder / name).read_bytes()
            room -= sizes[name]
        except OSError:
            found.left_out[name] = UNREADABLE
    found.files = dict(sorted(found.files.items()))
