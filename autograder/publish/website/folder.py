"""Writes a site into a folder, replacing only what an earlier export put there."""

from collections.abc import Collection
from pathlib import Path

from autograder.data.errors import UsageError
from autograder.data.output import replace_own

RECORD = "exported.json"


def is_site(folder: Path) -> bool:
    return (folder / RECORD).is_file() and (folder / "index.html").is_file()


def write_site(
    folder: Path, files: dict[str, bytes], prune: Collection[str] = ("pyodide", "fonts")
) -> None:
    if folder.exists() and not folder.is_dir():
        raise UsageError(f"--out needs a folder, but {folder} is a file.")
    replace_own(folder, files, record=RECORD, prune=prune)
