"""Undoes what browsers, editors and the LMS do to the names of files."""

import re
from collections import defaultdict
from pathlib import PurePosixPath

from autograder.classroom.intake.unpack import Files
from autograder.data.submission import starts_itself
from autograder.data.text import decode_text

PYTHON_ENDING = re.compile(r"(?i)\.pyw?(?:\.pyw?|\.txt)*$")
COPY_MARK = re.compile(
    r"""(?ix) ^copy[ ]of[ ]
    | (?: -\d+                                    # Canvas, for the first few clashes
        | -[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}  # and for the later ones
        | [ _+]?(?:\(|%28)\d+(?:\)|%29)           # browsers
        | [ ](?:-[ ])?copy | [ ]\d+               # Windows and macOS
      )$"""
)
# As in breakout.py-1.txt, where the mark went before the last ending.
MARK_BEFORE_TXT = re.compile(r"(?i)(\.py)([-(+ ][^/]*)(\.txt)$")


def group_scripts(files: Files) -> dict[str, list[str]]:
    """Map each script's proper path to the files that claim it, the likeliest first."""
    stems = {name: stem for name in files if (stem := _script_stem(name))}
    if not any(starts_itself(decode_text(files[name] or b"")) for name in stems):
        stems |= {
            name: PurePosixPath(name).stem
            for name, content in files.items()
            if name not in stems
            and PurePosixPath(name).suffix.lower() in ("", ".txt")
            and _reads_like_python(content)
        }
    proper = {
        name: str(PurePosixPath(name).with_name(_without_marks(stem) + ".py"))
        for name, stem in stems.items()
    }
    groups: dict[str, list[str]] = defaultdict(list)
    for name in sorted(stems, key=lambda name: (name == proper[name], _numbers(name), name)):
        groups[proper[name].lower()].insert(0, name)
    return {proper[names[0]]: names for names in groups.values()}


def restored_assets(files: Files, source: str) -> Files:
    """Give a renamed sound or picture the name by which the program asks for it."""
    restored: Files = {}
    for name, content in files.items():
        path = PurePosixPath(name)
        proper = path.with_name(_without_marks(path.stem) + path.suffix)
        if str(proper) not in files and path.suffix != ".py" and proper.name in source:
            restored[str(proper)] = content
    return restored


def _script_stem(path: str) -> str:
    name = MARK_BEFORE_TXT.sub(r"\2\1\3", PurePosixPath(path).name)
    return PYTHON_ENDING.sub("", name) if PYTHON_ENDING.search(name) else ""


def _without_marks(stem: str) -> str:
    while (shorter := COPY_MARK.sub("", stem).strip()) not in (stem, ""):
        stem = shorter
    return stem


def _numbers(path: str) -> list[int]:
    return [int(digits) for digits in re.findall(r"[0-9]+", PurePosixPath(path).name)]


def _reads_like_python(content: bytes | None) -> bool:
    text = decode_text(content or b"")
    return bool(
        re.search(r"(?m)^(?:from [\w.]+ import |import [\w., ]+$)", text)
        and re.search(r"(?m)^(?:def|class) \w+.*:", text)
    )
