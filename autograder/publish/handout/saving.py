"""Puts files into a folder without losing anybody's work."""

import json
from hashlib import sha256
from pathlib import Path

from autograder.data.errors import UsageError
from autograder.data.files import write_atomically

FORMAT = 1
RECORD = ".handout.json"  # checksums, which tell a file as we wrote it from someone's work


def add_missing(folder: Path, files: dict[str, bytes]) -> list[str]:
    """Write the files that are not there yet, and return their names."""
    missing = {name: content for name, content in files.items() if not _is_taken(folder / name)}
    _save(folder, missing)
    return list(missing)


def replace_own(folder: Path, files: dict[str, bytes]) -> None:
    """Write all of the files or, if one would replace anything but our own output, none."""
    recorded = _read_record(folder / RECORD)
    fresh = {name: sha256(content).hexdigest() for name, content in files.items()}
    for name in files:
        path = folder / name
        found = sha256(path.read_bytes()).hexdigest() if path.is_file() else "not a file"
        if _is_taken(path) and found not in (recorded.get(name), fresh[name]):
            raise UsageError(
                f"Nothing was written, because {path} has been edited, or was not made by this "
                "command. Move it away, or choose another --out."
            )
    record = {"format": FORMAT, "files": recorded | fresh}
    _save(folder, files | {RECORD: json.dumps(record).encode()})


def _read_record(path: Path) -> dict[str, str]:
    try:
        record = json.loads(path.read_bytes())
        return dict(record["files"]) if record["format"] == FORMAT else {}
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return {}  # then nothing counts as ours


def _is_taken(path: Path) -> bool:
    return path.is_symlink() or path.exists()


def _save(folder: Path, files: dict[str, bytes]) -> None:
    if _is_taken(folder) and not folder.is_dir():
        raise UsageError(f"{folder} is a file. Give the name of a folder, new or old.")
    for name, content in files.items():
        try:
            write_atomically(folder / name, content)
        except OSError as error:
            raise UsageError(f"Cannot write {folder / name}: {error.strerror}.") from None
