"""The files that an assignment names. They are read with it, so that they go wherever it goes."""

import posixpath
import re
from collections.abc import Iterable
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote

from autograder.data import warm_ups
from autograder.data.errors import UsageError, suggest
from autograder.data.text import decode_text

MAX_FILES = 100
MAX_PAGE_BYTES = 100_000
MAX_TOTAL_BYTES = 10_000_000
MARKDOWN = (".md", ".markdown", ".txt")
PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".svg")
# Each setting that names a file, and how the name may end.
FILE_SETTINGS = {"handout": MARKDOWN, "checks": (".py",)}
# The files are copied to folders that have these in them already.
TAKEN = (
    *(f"{test}{name}.py" for name in ("breakout", *warm_ups.NAMES) for test in ("", "test_")),
    *("readme.txt", "readme.md", "requirements.txt"),
)


def file_name(written: str, endings: tuple[str, ...], where: str, beside: str = "") -> str:
    """Return the file's path from the assignment's folder, with forward slashes."""
    name = posixpath.normpath(
        posixpath.join(posixpath.dirname(beside), written.strip().replace("\\", "/"))
    )
    if not name.lower().endswith(endings) or not name.isprintable():
        raise UsageError(
            f"{where} needs the name of a file that ends in {' or '.join(endings)}, "
            f"but got {written[:60]!r}."
        )
    if ":" in name or PureWindowsPath(name).anchor or name.startswith("../"):
        raise UsageError(
            f"{where} names {written}, which could not be handed out with the assignment. "
            "Put the file in the assignment file's folder, and name it from there."
        )
    if name.lower() in TAKEN:
        raise UsageError(f"{where} cannot be {name}: the kit writes a file of that name.")
    return name


def picture_name(address: str, page: str) -> str:
    """Return the path of the picture that a Markdown page shows with this address."""
    return file_name(unquote(address), PICTURES, f"A picture in {page}", beside=page)


def without_comments(markdown: str) -> str:
    """Leave out what stands between <!-- and -->, unless that is in code."""
    return re.sub(r"(?s)(```.*?```|`[^`\n]*`)|<!--.*?-->", lambda found: found[1] or "", markdown)


def read_named_files(assignment_file: Path, names: Iterable[str]) -> dict[str, bytes]:
    """Return the content of each file, and of the pictures that any Markdown among them shows."""
    files: dict[str, bytes] = {}
    room = MAX_TOTAL_BYTES
    pending = [(name, assignment_file.name) for name in names]
    for name, named_in in pending:
        if name in files:
            continue
        path = assignment_file.parent / name
        if not path.is_file():
            alike = sorted(other.name for other in path.parent.glob(f"*{path.suffix}"))
            hint = suggest(path.name, alike[:MAX_FILES]) if alike else ""
            raise UsageError(f"{named_in} names {name}, but there is no {path}. {hint}".strip())
        room -= path.stat().st_size
        if room < 0 or len(files) == MAX_FILES:
            raise UsageError(
                f"With {name}, the files that {assignment_file.name} names come to more than "
                f"{MAX_TOTAL_BYTES // 10**6} MB or {MAX_FILES} files."
            )
        files[name] = path.read_bytes()
        if name.lower().endswith(MARKDOWN):
            if len(files[name]) > MAX_PAGE_BYTES:
                raise UsageError(
                    f"{name} is over {MAX_PAGE_BYTES:,} bytes: too long for a handout."
                )
            shown = _picture_addresses(without_comments(decode_text(files[name])))
            pending += [(picture_name(address, name), name) for address in shown]
    return files


def _picture_addresses(markdown: str) -> list[str]:
    from markdown_it import MarkdownIt  # slow to import, and most assignments name no file

    blocks = MarkdownIt("commonmark", {"html": False}).enable("table").parse(markdown)
    parts = [part for block in blocks for part in block.children or ()]
    return [str(part.attrs["src"]) for part in parts if part.type == "image"]
