"""Finds syntax errors, and reads and writes the files that a student takes away."""

import io
import shutil
import warnings
import zlib
from base64 import b64decode, b64encode
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from autograder.data.belongings import list_folder
from autograder.data.errors import UsageError
from autograder.data.submission import MAX_SOURCE_BYTES, find_entry
from autograder.data.text import decode_source, decode_text
from autograder.data.zips import zipped
from autograder.publish.workbench.in_browser import WORK

TEXT_SUFFIXES = (".py", ".txt", ".csv", ".json", ".toml", ".ini", ".md")
MAX_FILES = 200  # these two are in work.js too
MAX_BYTES = 20_000_000
MAX_DEPTH = 8

Found = dict[str, dict[str, str]]  # for each name, {"text": ...} or {"base64": ...}


def syntax_error(source: str) -> dict[str, Any] | None:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            compile(source, "<editor>", "exec", dont_inherit=True)
        except SyntaxError as error:
            start = (error.lineno or 1, error.offset or 1)
            end = (error.end_lineno or start[0], error.end_offset or start[1])
            return {"message": f"{type(error).__name__}: {error.msg}", "start": start, "end": end}
        except (ValueError, RecursionError, MemoryError):
            pass  # running it will say more
    return None


def make_zip(files: dict[str, str]) -> str:
    return b64encode(zipped({name: b64decode(data) for name, data in files.items()})).decode()


def read_files(files: dict[str, str]) -> dict[str, Any]:
    """Read files that are being added to the work."""
    try:
        return {"files": {name: _read(name, b64decode(data)) for name, data in files.items()}}
    except UsageError as error:
        return {"refusal": str(error)}


def read_work(name: str, data: str, program: str, folder: Path = WORK) -> dict[str, Any]:
    """Read what was downloaded, here or elsewhere. Its main file gets the name `program`."""
    try:
        if name.lower().endswith(".py"):
            return {"files": {program: _read(name, b64decode(data))}}
        shutil.rmtree(folder, ignore_errors=True)
        return {"files": _read_zip(b64decode(data), folder / Path(name).name, program)}
    except UsageError as error:
        return {"refusal": str(error)}


def _read_zip(content: bytes, folder: Path, program: str) -> Found:
    folder.mkdir(parents=True)
    try:
        with ZipFile(io.BytesIO(content)) as archive:
            members = archive.infolist()
            if (
                len(members) > 5 * MAX_FILES  # folders and a Mac's hidden files count here
                or sum(member.file_size for member in members) > MAX_BYTES
                or any(member.filename.count("/") > MAX_DEPTH for member in members)
            ):
                raise UsageError(
                    f"{folder.name} holds more than the workbench takes: {MAX_BYTES // 10**6} MB, "
                    f"in {MAX_FILES} files, {MAX_DEPTH} folders deep."
                )
            archive.extractall(folder)
    except (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise UsageError(f"{folder.name} is neither a .py file nor a zip that opens.") from None
    entry = folder / program if (folder / program).is_file() else find_entry(folder)
    found = _read_folder(entry.parent)
    return {program: found.pop(entry.name)} | found


def _read_folder(folder: Path, prefix: str = "") -> Found:
    found: Found = {}
    for path in list_folder(folder):
        if path.is_dir():
            found |= _read_folder(path, f"{prefix}{path.name}/")
        else:
            found[prefix + path.name] = _read(path.name, path.read_bytes())
    return found


def _read(name: str, content: bytes) -> dict[str, str]:
    is_code, is_long = name.lower().endswith(".py"), len(content) > MAX_SOURCE_BYTES
    if is_code and is_long:
        raise UsageError(f"{name} is over {MAX_SOURCE_BYTES:,} bytes: too long for a program.")
    if is_long or not name.lower().endswith(TEXT_SUFFIXES):
        return {"base64": b64encode(content).decode()}
    return {"text": decode_source(content) if is_code else decode_text(content)}
