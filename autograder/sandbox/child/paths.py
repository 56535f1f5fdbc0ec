"""Finds the files that were handed in, by the names that work on their author's computer.

A name may differ in its capitals or its slashes, start from another folder, or be a full path.
Whatever is found lies inside the working copy, so this opens nothing that the guards have shut.
"""

import builtins
import codecs
import genericpath
import io
import json
import operator
import os
import re
import stat
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from itertools import takewhile
from typing import Any

MANIFEST = ".working-copy.json"  # as Submission.write_to names it
FULL_PATH = re.compile(r"[A-Za-z]:[/\\]|[/\\~]")
OS_CALLS = ("open", "stat", "lstat", "listdir", "scandir", "chdir", "mkdir", "remove", "unlink")
TESTS = ("exists", "isfile", "isdir")

# The program's are replaced.
_open, _listdir, _stat = open, os.listdir, os.stat


class Paths:
    def __init__(self, folder: str) -> None:
        self._folder = self._root = folder
        self._left_out: dict[str, str] = {}
        self._tell: Callable[[str], None] = lambda note: None
        above = folder
        while above != (above := os.path.dirname(above)):
            with suppress(OSError), _open(os.path.join(above, MANIFEST), "rb") as file:
                manifest = json.load(file)
                self._root = os.path.join(above, manifest["root"])
                self._left_out = manifest["left_out"]
                break

    def forgive(self, tell: Callable[[str], None], *, with_pygame: bool) -> None:
        """From now on, calls that take a path go through `find`. `tell` is given each note."""
        self._tell = tell
        opener = _Forgiving(self, _open_as_at_home)
        codecs.register_error("at home", self._read_as_windows_does)
        replaced: dict[str, Any] = {name: _Forgiving(self, getattr(os, name)) for name in OS_CALLS}
        replaced |= {name: _Forgiving(self, getattr(os, name), 2) for name in ("rename", "replace")}
        vars(os).update(replaced)
        builtins.open = io.open = opener
        io.text_encoding = lambda encoding, stacklevel=2: encoding
        # On Windows these do not go through os.stat, and nor does pathlib in Python 3.10.
        vars(os.path).update({name: vars(genericpath)[name] for name in TESTS})
        if accessor := getattr(sys.modules.get("pathlib"), "_normal_accessor", None):
            vars(accessor).update(replaced, open=opener)
        if with_pygame:
            with suppress(ImportError):
                self._forgive_in_pygame()

    def is_elsewhere(self, name: str) -> bool:
        """Whether this is a full path, to somewhere other than the working copy."""
        return bool(FULL_PATH.match(name)) and not _is_under(name, self._root)

    def find(self, name: str, *, is_new: bool = False) -> str:
        """Return the path that the program means, which is often the one that it gave."""
        if self.is_elsewhere(name):
            found = self._by_ending(name)
            advice = "A full path works on only one computer, so leave out the folders before that."
        elif _exists(name) or not name:
            return name
        else:
            found = _respelt(name)
            advice = "Capitals and slashes must match, or the game will not run on every computer."
            if found is None or not _exists(found):
                if elsewhere := not is_new and self._from_another_folder(name, bool(found)):
                    found, advice = elsewhere, "Name it from the folder that your program is in."
                elif found and os.path.normpath(found) == os.path.normpath(name):
                    return name
        if found is None or not _is_under(os.path.abspath(found), self._root):
            return name
        self._tell(f"The grader took {self._short(name)} to mean {self._short(found)}. {advice}")
        return found

    def why_missing(self, name: str) -> str:
        """Say why a file may be missing only here. Empty if its author would lack it too."""
        is_elsewhere = self.is_elsewhere(name)
        inside = name if is_elsewhere else os.path.relpath(name.replace("\\", "/"), self._root)
        parts = _parts(inside)
        for left_out, reason in self._left_out.items():
            theirs = _parts(left_out)
            if theirs[-1:] == parts[-1:] or (theirs and parts[: len(theirs)] == theirs):
                return f"left out of the grader's copy because {reason}"
        if is_elsewhere or parts[:1] == [".."]:
            return "it is outside what was handed in"
        if any(part.startswith(".") for part in parts):
            return "hidden files may not reach the grader"
        if _exists(self.find(name)):
            return "this call takes its name more strictly here than on other computers"
        return ""

    def _from_another_folder(self, name: str, has_its_folder: bool) -> str | None:
        """An editor may run a program from a folder above it, and an LMS drops the folders."""
        above = os.path.dirname(self._folder)
        while _is_under(above, self._root):
            found = _respelt(os.path.join(above, name))
            if found and (_exists(found) or not has_its_folder) and _is_under(found, self._root):
                return found
            above = os.path.dirname(above)
        base = name.replace("\\", "/").rpartition("/")[2]
        if not has_its_folder and not base.endswith(".py"):
            found = _respelt(os.path.join(self._folder, base))
            return found if found and _exists(found) and not _is_folder(found) else None
        return None

    def _by_ending(self, name: str) -> str | None:
        """The file or folder that shares the longest ending with a path. Never a program."""
        wanted = _parts(name)[::-1]
        if not wanted or wanted[0].endswith(".py"):
            return None
        best, most = None, 0
        pending = [self._folder, self._root]
        for folder in pending:
            for entry in _entries(folder):
                path = os.path.join(folder, entry)
                if _is_folder(path) and path != self._folder and path not in pending:
                    pending.append(path)
                if _plain(entry) == wanted[0]:
                    shared = sum(takewhile(bool, map(operator.eq, wanted, _parts(path)[::-1])))
                    best, most = (path, shared) if shared > most else (best, most)
        return best

    def _short(self, name: str) -> str:
        if _is_under(name, self._root):
            return os.path.relpath(name, self._folder).replace(os.sep, "/")
        return name.replace(os.environ.get("HOME", "~"), "~")

    def _read_as_windows_does(self, error: Any) -> tuple[str, int]:
        if not isinstance(error, UnicodeDecodeError):
            raise error
        self._tell("This text file is not saved as UTF-8, so some computers cannot read it.")
        return error.object[error.start : error.end].decode("cp1252", "replace"), error.end

    def _forgive_in_pygame(self) -> None:
        """Games borrow its sound, and it opens files without Python's help."""
        import pygame

        paths = self

        class Sound(pygame.mixer.Sound):
            def __init__(self, *arguments: Any, **options: Any) -> None:
                _Forgiving(paths, super().__init__, tries_first=False)(*arguments, **options)

        vars(pygame.mixer)["Sound"] = Sound
        for module in (pygame.mixer.music, pygame.image):
            vars(module)["load"] = _Forgiving(self, module.load, tries_first=False)


class _Forgiving:
    """A call whose first arguments are paths. Not a function, which a class would make a method."""

    def __init__(
        self, paths: Paths, call: Callable[..., Any], count: int = 1, *, tries_first: bool = True
    ) -> None:
        self._paths, self._call, self._count, self._tries_first = paths, call, count, tries_first
        self.__name__ = call.__name__

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        given = arguments[: self._count]
        names = [os.fspath(one) if isinstance(one, os.PathLike) else one for one in given]
        is_plain = all(isinstance(name, str) for name in names) and not any(
            key.endswith("dir_fd") and value is not None for key, value in options.items()
        )
        if not (names and is_plain):
            return self._call(*arguments, **options)
        # Python's own files have full paths too. To Linux, C:\scores.txt is a name like any other.
        is_full = all(map(os.path.isabs, names)) and any(map(self._paths.is_elsewhere, names))
        if is_full and self._tries_first:
            with suppress(FileNotFoundError, PermissionError):
                return self._call(*arguments, **options)
        found = [self._paths.find(name, is_new=self.__name__ == "mkdir") for name in names]
        rest = arguments[self._count :]
        return self._call(*(given if found == names else found), *rest, **options)


def _open_as_at_home(
    file: Any,
    mode: str = "r",
    buffering: int = -1,
    encoding: str | None = None,
    errors: str | None = None,
    *more: Any,
    **options: Any,
) -> Any:
    """With no encoding given, Windows reads text in its own, where Python here reads UTF-8."""
    if encoding is None and errors is None and isinstance(mode, str) and "b" not in mode:
        errors = "at home"
    return _open(file, mode, buffering, encoding, errors, *more, **options)


_open_as_at_home.__name__ = _open_as_at_home.__qualname__ = "open"  # for a wrong call's message


def _respelt(name: str) -> str | None:
    """Spell a path as it is on disk. Its last part need not exist, but the folders must."""
    drive, rest = os.path.splitdrive(name)
    *folders, last = rest.replace("\\", "/").rstrip("/").split("/")
    found = drive + os.sep if rest[:1] in "/\\" else drive
    for part in filter(None, folders):
        found = _entry_like(found, part)
        if not _is_folder(found):
            return None
    return _entry_like(found, last)


def _entry_like(folder: str, name: str) -> str:
    if not _exists(os.path.join(folder, name)):
        name = next((entry for entry in _entries(folder) if _plain(entry) == _plain(name)), name)
    return os.path.join(folder, name)


def _parts(name: str) -> list[str]:
    return [_plain(part) for part in re.split(r"[/\\]", name) if part not in ("", ".")]


@lru_cache(maxsize=4096)
def _plain(name: str) -> str:
    """macOS ignores how an accent is stored, and Windows any dots and spaces at the end."""
    from unicodedata import normalize

    return normalize("NFC", name).lower().rstrip(". ") or name


def _is_under(path: str, folder: str) -> bool:
    path = os.path.normpath(path.replace("\\", "/"))
    return os.path.join(path, "").startswith(os.path.join(folder, ""))


def _entries(folder: str) -> list[str]:
    try:
        return sorted(_listdir(folder or "."))
    except (OSError, ValueError):
        return []


def _exists(path: str) -> bool:
    try:
        return bool(_stat(path))
    except (OSError, ValueError):
        return False


def _is_folder(path: str) -> bool:
    return _exists(path) and stat.S_ISDIR(_stat(path).st_mode)
