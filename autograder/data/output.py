"""Replaces our own earlier output, and never a person's work.

A file is ours if it has a checksum that we recorded, or is a zip with its seal unbroken.
"""

import json
from collections.abc import Collection
from hashlib import sha256
from itertools import count
from pathlib import Path

from autograder.data.errors import UsageError, explain
from autograder.data.files import write_atomically
from autograder.data.text import decode_text
from autograder.data.zips import is_sealed

FORMAT = 1
RECORD = ".handout.json"  # the checksum of each file, as we wrote it


def checksum(content: bytes) -> str:
    # Git on Windows changes line endings, which is nobody's work.
    return sha256(content.replace(b"\r\n", b"\n")).hexdigest()


def is_replaceable(path: Path, checksums: Collection[str | None] = ()) -> bool:
    """Whether nothing would be lost by writing here."""
    if not path.is_file():
        return not _is_taken(path)
    content = path.read_bytes()
    # Release 0.1 recorded most files with their line endings as they were.
    found = (checksum(content), sha256(content).hexdigest())
    return not content or any(one in checksums for one in found) or is_sealed(path)


def check_replaceable(path: Path, checksums: Collection[str | None] = ()) -> None:
    if not is_replaceable(path, checksums):
        raise _in_the_way(path)


def keep_if_edited(path: Path, checksums: Collection[str]) -> Path | None:
    """For output that must be written: move a person's version aside, and say where to."""
    if is_replaceable(path, checksums):
        return None
    names = (path.with_stem(f"{path.stem}-edited-{n}") for n in count(1))
    return path.rename(next(other for other in names if not _is_taken(other)))


def replace_own(
    folder: Path, files: dict[str, bytes], *, record: str = RECORD, prune: Collection[str] = ()
) -> None:
    """Write all of the files or, if one would replace anything but our own output, none.

    What we wrote earlier in the subfolders `prune`, and do not write now, is deleted.
    """
    before = _read_record(folder / record)
    after = {name: checksum(content) for name, content in files.items()}
    for name in files:
        check_replaceable(folder / name, (before.get(name), after[name]))
    _save(folder, files)
    for path in [path for name in prune for path in folder.glob(f"{name}/*")]:
        name = path.relative_to(folder).as_posix()
        if name in before and name not in after and is_replaceable(path, [before.pop(name)]):
            path.unlink()
    listing = json.dumps({"format": FORMAT, "files": before | after}, indent=1)
    _save(folder, {record: listing.encode()})


def add_missing(folder: Path, files: dict[str, bytes]) -> list[str]:
    """Write the files that are not there yet, and return their names."""
    missing = {name: content for name, content in files.items() if not _is_taken(folder / name)}
    _save(folder, missing)
    return list(missing)


def _read_record(path: Path) -> dict[str, str]:
    if not path.is_file():
        return {}
    try:
        record = json.loads(decode_text(path.read_bytes()))
        if record["format"] != FORMAT:
            raise UsageError(f"{path.parent} was written by a newer kit. Upgrade this one.")
        return dict(record["files"])
    except (ValueError, LookupError, TypeError, RecursionError):
        if path.name == RECORD:
            return {}  # damaged, so nothing counts as ours
        raise _in_the_way(path) from None  # a name that a person might choose too


def _in_the_way(path: Path) -> UsageError:
    return UsageError(
        f"Nothing was written, because {path} has been edited, or was not made by this "
        "command. Move it away, or choose another --out."
    )


def _is_taken(path: Path) -> bool:
    return path.is_symlink() or path.exists()


def _save(folder: Path, files: dict[str, bytes]) -> None:
    if _is_taken(folder) and not folder.is_dir():
        raise UsageError(f"{folder} is a file. Give the name of a folder, new or old.")
    for name, content in files.items():
        try:
            write_atomically(folder / name, content)
        except OSError as error:
            raise UsageError(f"Cannot write {explain(error)}") from None
