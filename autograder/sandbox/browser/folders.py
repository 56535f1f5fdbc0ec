"""Carries a folder from one worker's file system to another's, by way of JSON."""

import shutil
from base64 import b64decode, b64encode
from pathlib import Path

Parcel = dict[str, str | None]  # each file's content in base64, or None for a folder


def pack(folder: Path) -> Parcel:
    return {
        path.relative_to(folder).as_posix(): (
            None if path.is_dir() else b64encode(path.read_bytes()).decode()
        )
        for path in sorted(folder.rglob("*"))
    }


def unpack(parcel: Parcel, folder: Path) -> None:
    """Make the folder hold just this. A worker's files outlast its calls."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, content in parcel.items():
        path = folder / name
        (path if content is None else path.parent).mkdir(parents=True, exist_ok=True)
        if content is not None:
            path.write_bytes(b64decode(content))
