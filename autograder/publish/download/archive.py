"""Gathers files, and zips them the same way every time."""

import io
import zipfile
from hashlib import sha256
from pathlib import Path

from autograder.data.errors import UsageError
from autograder.data.files import write_atomically
from autograder.data.submission import list_folder

FORMAT = 1
LEFTOVERS = (".pyc", ".orig", ".rej", ".bak", "~")


def files_below(folder: Path, prefix: str) -> dict[str, bytes]:
    """Read a folder, without hidden files, caches or backups. Names begin with `prefix/`."""
    files: dict[str, bytes] = {}
    for path in list_folder(folder):
        if path.is_dir():
            files |= files_below(path, f"{prefix}/{path.name}")
        elif not path.name.endswith(LEFTOVERS):
            files[f"{prefix}/{path.name}"] = path.read_bytes()
    return files


def zipped(files: dict[str, bytes]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name, date_time=(2020, 1, 1, 0, 0, 0))
            entry.create_system, entry.external_attr = 3, 0o100644 << 16  # a plain Unix file
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
        archive.comment = _seal(archive)
    return content.getvalue()


def check_replaceable(path: Path) -> None:
    """Only an earlier export that nobody has changed may be replaced."""
    if not (path.exists() or path.is_symlink()):
        return
    try:
        with zipfile.ZipFile(path) as archive:
            if archive.comment == _seal(archive):
                return
    except (OSError, zipfile.BadZipFile):
        pass
    raise UsageError(
        f"Nothing was written, because {path} has been edited, or was not made by this "
        "command. Move it away, or choose another --out."
    )


def save_zip(path: Path, files: dict[str, bytes]) -> None:
    check_replaceable(path)
    write_atomically(path, zipped(files))


def _seal(archive: zipfile.ZipFile) -> bytes:
    listing = repr([(entry.filename, entry.CRC) for entry in archive.infolist()])
    return f"Breakout kit, format {FORMAT}, {sha256(listing.encode()).hexdigest()[:16]}".encode()
