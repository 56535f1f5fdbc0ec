"""Finds a program's images and sounds, and saves new ones."""

from __future__ import annotations

import os

from acmgraphics.mistakes.arguments import describe, mistake
from acmgraphics.mistakes.spelling import closest
from acmgraphics.mistakes.student_code import student_frames
from acmgraphics.mistakes.warning import warn

FilePath = str | os.PathLike[str]

MAX_FILE_BYTES = 100_000_000


def read_media(call: str, name: FilePath, subfolder: str) -> bytes:
    """Read a file from the current folder or the program's, or from the subfolder of either."""
    name = _need_path(call, name)
    path = name if os.path.isfile(name) else _search(call, name, subfolder)
    if os.path.getsize(path) > MAX_FILE_BYTES:
        raise mistake(ValueError, f"{call} needs a file under 100 MB, but {name!r} is bigger.")
    with open(path, "rb") as file:
        return file.read()


def _search(call: str, name: str, subfolder: str) -> str:
    homes = [os.path.dirname(frame.f_code.co_filename) for frame in student_frames()]
    homes = list(dict.fromkeys(os.path.abspath(home) for home in (".", *homes)))
    folders = [folder for home in homes for folder in (home, os.path.join(home, subfolder))]
    found = [(folder, s) for folder in folders if (s := _as_spelt_on_disk(folder, name))]
    for folder, spelling in found:
        if spelling == os.path.normpath(name.replace("\\", "/")):
            return os.path.join(folder, spelling)
    if found:  # as Windows and macOS would have it, so that a game runs everywhere
        folder, spelling = found[0]
        warn(f"{call} took {name!r} to mean {spelling!r}. Capitals matter on some computers.")
        return os.path.join(folder, spelling)
    message = f"{call} needs a file that exists, but there is no {name!r}."
    if match := _similar_file(folders, name):
        message += f" Did you mean {match!r}?"
    elif (base := name.replace("\\", "/").rpartition("/")[2]) != name and any(
        _as_spelt_on_disk(folder, base) for folder in folders
    ):
        message += f" Did you mean {base!r}, without the folders?"
    else:
        message += f" Put it beside your program, or in a folder there named {subfolder}."
    raise mistake(FileNotFoundError, message) from None


def save_picture(path: FilePath, picture: bytes) -> None:
    from acmgraphics.painting.images import convert

    path = _need_path("save_image", path)
    suffix = os.path.splitext(path)[1].lower()
    if suffix not in ("", ".png", ".jpg", ".jpeg", ".bmp"):
        raise mistake(
            ValueError, f"save_image needs a name ending in .png, .jpg or .bmp, but got {path!r}."
        )
    save("save_image", path, convert(picture, suffix or ".png"))


def save(call: str, path: FilePath, data: bytes) -> None:
    """Write the whole file or nothing."""
    path = _need_path(call, path)
    draft = f"{path}.{os.getpid()}.part"
    try:
        with open(draft, "wb") as file:
            file.write(data)
        os.replace(draft, path)
    except OSError as error:
        raise mistake(type(error), f"{call} could not write {path!r}: {error.strerror}.") from None
    finally:
        if os.path.exists(draft):
            os.remove(draft)


def _need_path(call: str, path: object) -> str:
    if not isinstance(path, (str, os.PathLike)):
        raise mistake(TypeError, f"{call} needs a file name, but got {describe(path)}.")
    return os.fsdecode(path)


def _as_spelt_on_disk(folder: str, name: str) -> str | None:
    """Find a file whatever its letter case, and return the name that it really has."""
    from unicodedata import normalize  # macOS may store an accent apart from its letter

    name = os.path.normpath(name.replace("\\", "/"))
    found, rest = os.path.split(name) if os.path.isabs(name) else ("", name)
    for part in rest.split(os.sep):
        here = os.path.join(folder, found)
        wanted = normalize("NFC", part)
        entries = [normalize("NFC", entry) for entry in _entries(here)]
        if wanted not in entries:
            part = next((entry for entry in entries if entry.lower() == wanted.lower()), part)
        found = os.path.join(found, part)
    return found if os.path.isfile(os.path.join(folder, found)) else None


def _similar_file(folders: list[str], name: str) -> str | None:
    inner, base = os.path.split(name)
    entries = [entry for folder in folders for entry in _entries(os.path.join(folder, inner))]
    match = closest(base, (e for e in entries if e != base and not e.endswith(".py")), 0.65)
    return match and os.path.join(inner, match)


def _entries(folder: str) -> list[str]:
    try:
        return sorted(os.listdir(folder))
    except (OSError, ValueError):
        return []
