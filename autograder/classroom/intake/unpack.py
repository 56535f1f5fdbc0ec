"""Reads one student's files into memory, opening the zips among them, within limits."""

import io
import re
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

from autograder.classroom.intake.entries import MAX_DEPTH, ZIP_ERRORS, Entry, list_zip
from autograder.data.belongings import ASSET_SUFFIXES, MAX_FILES, MAX_TOTAL_BYTES
from autograder.data.errors import SubmissionError
from autograder.data.files import long_path
from autograder.data.submission import MAX_SOURCE_BYTES

# These two count even what is never read, such as a video or a virtual environment.
MAX_LISTED_BYTES = 200_000_000
MAX_LISTED_FILES = 10_000
MAX_NESTED_ZIPS = 3
MAX_EMPTY = 100  # folders that are kept
MAX_NAME_BYTES = 200
MAX_PATH_BYTES = 600
ALWAYS_READ = ASSET_SUFFIXES | {".py", ".zip"}
VIDEOS = {".avi", ".m4v", ".mkv", ".mov", ".mp4", ".webm", ".wmv"}
KEEPER = ".keep"  # an empty file that stands for its folder, in which a game may save
MEMBER_SIGNATURE = b"PK\x01\x02"

# By path, with forward slashes. None stands for a video, or a file that there was no room for.
Files = dict[str, bytes | None]


class Allowance:
    """What one student may still hand in."""

    def __init__(self) -> None:
        self._listed_files = self._listed_bytes = self._files = self._bytes = 0
        self._spare_bytes = MAX_TOTAL_BYTES

    def count_listed(self, files: int, size: int) -> None:
        self._listed_files += files
        self._listed_bytes += size
        _within(self._listed_files, MAX_LISTED_FILES, self._listed_bytes, MAX_LISTED_BYTES)

    def count_read(self, files: int, size: int) -> None:
        self._files += files
        self._bytes += size
        _within(self._files, MAX_FILES, self._bytes, MAX_TOTAL_BYTES)

    def take_spare(self, size: int) -> bool:
        """A big file of no known kind is read if it fits, and never gets the rest refused."""
        fits = self._bytes + size <= self._spare_bytes
        self._spare_bytes -= size if fits else 0
        return fits


def read_files(entries: Sequence[Entry], allowance: Allowance | None = None) -> Files:
    """Refuses before it reads anything."""
    allowance = allowance or Allowance()
    for entry in entries:
        if entry.problem:
            raise SubmissionError(f"Refused: {entry.name[:100]} {entry.problem}.")
        if len(entry.parts) > MAX_DEPTH:
            raise SubmissionError(f"Refused: its folders are nested more than {MAX_DEPTH} deep.")
    files = [entry for entry in entries if entry.open]
    allowance.count_listed(0, sum(entry.size for entry in files))
    allowance.count_read(len(files), sum(entry.size for entry in files if _is_needed(entry)))
    found: Files = {}
    others = sorted((e for e in files if not _is_needed(e)), key=lambda entry: entry.size)
    fitting = {e.parts for e in others if _suffix(e) not in VIDEOS and allowance.take_spare(e.size)}
    for entry in files:
        content = entry.read() if _is_needed(entry) or entry.parts in fitting else None
        name = "/".join(map(safe_name, entry.parts))
        if found.setdefault(name, content) != content:
            raise SubmissionError(f"There are two different files called {name}.")
    occupied = {entry.parts[:end] for entry in entries for end in range(len(entry.parts))}
    empty = [e.parts for e in entries if not e.open and e.parts not in occupied] if found else []
    return found | {"/".join([*map(safe_name, parts), KEEPER]): b"" for parts in empty[:MAX_EMPTY]}


def open_zips(files: Files) -> Files:
    """Turn each zip into a folder of the same name."""
    allowance = Allowance()
    for _ in range(MAX_NESTED_ZIPS):
        opened: Files = {}
        for name, content in files.items():
            if content is not None and _is_zip(name):
                inside = _read_zip(name, content, allowance)
                opened |= {f"{name}/{path}": data for path, data in inside.items()}
            else:
                opened[name] = content
        files = opened
    if any(map(_is_zip, files)):
        raise SubmissionError(f"Refused: its zips are nested more than {MAX_NESTED_ZIPS} deep.")
    _check_paths(files)
    return files


def write_files(files: Files, folder: Path) -> None:
    folder = long_path(folder)
    for name, content in files.items():
        if content is not None:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)


def safe_name(name: str) -> str:
    """Make one part of a path legal on every system."""
    name = re.sub(r'[\x00-\x1f\x7f<>:"/\\|?*]|[. ]$', "_", name)
    return re.sub(r"(?i)^(?=(con|prn|aux|nul|com\d|lpt\d) *(\.|$))", "_", name)


def _read_zip(name: str, content: bytes, allowance: Allowance) -> Files:
    # Counted in the raw bytes, because merely listing a million members takes many seconds.
    allowance.count_listed(content.count(MEMBER_SIGNATURE), 0)
    try:
        with ZipFile(io.BytesIO(content)) as archive:
            return read_files(list_zip(archive), allowance)
    except (*ZIP_ERRORS, OSError):
        raise SubmissionError(f"{name} is damaged, or is not a zip.") from None


def _check_paths(files: Files) -> None:
    folders = {str(folder).lower() for name in files for folder in PurePosixPath(name).parents}
    for name in files:
        longest = max(len(part) for part in name.encode().split(b"/"))
        if longest > MAX_NAME_BYTES or len(name.encode()) > MAX_PATH_BYTES:
            raise SubmissionError(f"Refused: the name {name[:60]}... is too long.")
        if name.lower() in folders:
            raise SubmissionError(f"{name} is both a file and a folder.")


def _is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def _is_needed(entry: Entry) -> bool:
    return entry.size <= MAX_SOURCE_BYTES or _suffix(entry) in ALWAYS_READ


def _suffix(entry: Entry) -> str:
    return PurePosixPath(entry.name).suffix.lower()


def _within(files: int, max_files: int, size: int, max_size: int) -> None:
    if files > max_files:
        raise SubmissionError(f"Refused: it holds more than {max_files:,} files.")
    if size > max_size:
        raise SubmissionError(f"Refused: it unpacks to more than {max_size // 10**6} MB.")
