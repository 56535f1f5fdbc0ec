"""Lists a zip or a folder in one form, without reading any file in it."""

import os
import re
import stat
import unicodedata
import zlib
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from functools import partial
from io import FileIO
from pathlib import Path
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from autograder.data.belongings import JUNK
from autograder.data.errors import SubmissionError

MAX_DEPTH = 16
CLUTTER = {name.lower() for name in JUNK} | {"thumbs.db", "desktop.ini", "venv"}
ENVIRONMENT_PARTS = {"bin", "include", "lib", "lib64", "scripts", "share", "pyvenv.cfg"}
# All that zipfile raises on a damaged archive.
ZIP_ERRORS = (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError)
UTF8_FLAG, ENCRYPTED_FLAG = 0x800, 0x1
IS_LINK = "is a link to somewhere else"
ESCAPES = "would be unpacked outside its folder"


class Entry(NamedTuple):
    parts: tuple[str, ...]
    size: int = 0
    open: Callable[[], IO[bytes]] | None = None  # None for a folder
    problem: str = ""  # why it may not be read, to follow its name

    @property
    def name(self) -> str:
        return "/".join(self.parts)

    def read(self) -> bytes:
        """Never gives more than the size that was listed."""
        assert self.open is not None
        try:
            with self.open() as file:
                return file.read(self.size + 1)[: self.size]
        except (*ZIP_ERRORS, OSError) as error:
            cause = getattr(error, "strerror", None) or "it is damaged"
            raise SubmissionError(f"{self.name} cannot be read: {cause}.") from None

    def below(self) -> "Entry":
        """The same entry, seen from inside its outermost folder."""
        return self._replace(parts=self.parts[1:])


def list_zip(archive: ZipFile) -> list[Entry]:
    members = [(_member_name(info), info) for info in archive.infolist()]
    environments = {
        _split(name)[:-1] for name, _ in members if name.rpartition("/")[2] == "pyvenv.cfg"
    }
    entries = []
    for name, info in members:
        parts = _split(name)
        if ".." in parts or re.match(r"/|[A-Za-z]:/", name):
            entries.append(Entry(parts or (name,), problem=ESCAPES))
            continue
        kept = 0
        while kept < len(parts) and not _is_clutter(
            parts[kept], kept < MAX_DEPTH and parts[:kept] in environments
        ):
            kept += 1
        if kept < len(parts) or name.endswith("/"):
            entries.append(Entry(parts[:kept]))  # a student with only clutter still gets a row
        else:
            opener = partial(archive.open, info)
            entries.append(Entry(parts, info.file_size, opener, _member_problem(info)))
    return [entry for entry in entries if entry.parts]


def list_directory(
    folder: Path, leave_out: Collection[Path] = (), above: tuple[str, ...] = ()
) -> Iterator[Entry]:
    names = sorted(os.listdir(folder))
    in_environment = "pyvenv.cfg" in names
    for name in names:
        path, parts = folder / name, (*above, _readable(name))
        if _is_clutter(name, in_environment) or path in leave_out:
            continue
        try:
            status = path.lstat()
            if stat.S_ISLNK(status.st_mode):
                yield Entry(parts, problem=IS_LINK)
            elif stat.S_ISREG(status.st_mode):
                yield Entry(parts, status.st_size, partial(FileIO, str(path)))
            elif stat.S_ISDIR(status.st_mode):
                yield Entry(parts)
                if len(parts) <= MAX_DEPTH + 2:  # the class's folder and the student's
                    yield from list_directory(path, leave_out, parts)
        except OSError as error:
            yield Entry(parts, problem=f"cannot be read ({error.strerror})")


def _is_clutter(name: str, in_environment: bool) -> bool:
    name = name.lower()
    return (
        name.startswith((".", "~$"))
        or name in CLUTTER
        or (in_environment and name in ENVIRONMENT_PARTS)
    )


def _split(name: str) -> tuple[str, ...]:
    return tuple(part for part in name.split("/") if part not in ("", "."))


def _member_name(info: ZipInfo) -> str:
    name = info.filename
    if not info.flag_bits & UTF8_FLAG:
        with suppress(UnicodeError):  # macOS writes UTF-8 without saying so
            name = name.encode("cp437").decode("utf-8")
    return unicodedata.normalize("NFC", name.replace("\\", "/"))


def _readable(name: str) -> str:
    try:
        name.encode()
    except UnicodeError:
        name = os.fsencode(name).decode("cp1252", errors="replace")
    return unicodedata.normalize("NFC", name)


def _member_problem(info: ZipInfo) -> str:
    if stat.S_ISLNK(info.external_attr >> 16):
        return IS_LINK
    if info.flag_bits & ENCRYPTED_FLAG:
        return "is locked with a password"
    # zipfile cannot bound what the other methods expand to.
    if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        return "is compressed by an unusual method"
    return ""
