"""Gathers the files that go into a zip."""

from pathlib import Path

from autograder.data.belongings import list_folder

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
