"""Writes a site into a folder, replacing only what an earlier export put there."""

import json
from hashlib import sha256
from pathlib import Path

from autograder.data.errors import UsageError
from autograder.data.files import decode_text, write_atomically

FORMAT = 1
RECORD = "exported.json"  # the files of the last export, with their checksums


def write_site(folder: Path, files: dict[str, bytes]) -> None:
    if folder.exists() and not folder.is_dir():
        raise UsageError(f"--out needs a folder, but {folder} is a file.")
    before = _read_record(folder / RECORD)
    after = {name: _checksum(data) for name, data in files.items()}
    for name, checksum in after.items():
        if (folder / name).exists() and _on_disk(folder / name) not in (checksum, before.get(name)):
            raise _in_the_way(folder / name)
    for name, data in files.items():
        write_atomically(folder / name, data)
    for path in [*folder.glob("pyodide/*"), *folder.glob("fonts/*")]:
        name = path.relative_to(folder).as_posix()
        if name not in after and _on_disk(path) == before.get(name):
            path.unlink()
    write_atomically(folder / RECORD, json.dumps({"format": FORMAT, "files": after}, indent=1))


def _read_record(path: Path) -> dict[str, str]:
    if not path.exists():
        return {}
    try:
        record = json.loads(decode_text(path.read_bytes()))
        if record["format"] != FORMAT:
            raise UsageError(f"{path.parent} was exported by another version of the kit.")
        return dict(record["files"])
    except (ValueError, LookupError, TypeError, RecursionError):
        raise _in_the_way(path) from None


def _in_the_way(path: Path) -> UsageError:
    return UsageError(
        f"{path} would be overwritten, and it is not as an export left it. "
        "Move it away, or choose another --out."
    )


def _on_disk(path: Path) -> str:
    return _checksum(path.read_bytes()) if path.is_file() else ""


def _checksum(data: bytes) -> str:
    # Git on Windows changes line endings, which is nobody's work.
    return sha256(data.replace(b"\r\n", b"\n")).hexdigest()
