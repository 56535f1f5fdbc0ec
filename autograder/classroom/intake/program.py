"""Decides which of a student's files is the game to grade."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import PurePosixPath

from autograder.classroom.intake.renames import group_scripts, restored_assets
from autograder.classroom.intake.unpack import KEEPER, Files
from autograder.data.errors import SubmissionError
from autograder.data.submission import MAX_SOURCE_BYTES, likely_programs, starts_itself
from autograder.data.text import decode_source
from autograder.sandbox.adapters.detection import is_bundled_library

EXTENDED = re.compile(
    r"(?i:extend|extension|extra|bonus|advanced|enhanced|improved|deluxe)"
    r"|(?<![A-Za-z])(?i:ext|plus)(?![a-z])|(?<=[a-z])(?:Ext|Plus)(?![a-z])"
)
# Files that the grader cannot look into, and that may be where the student's work is.
SEALED = re.compile(r"(?i)(?:\.(?:ipynb|rar|7z|tar|t?gz|xz|bz2)|breakout[^/]*\.(?:docx?|rtf|odt))$")
DISGUISES = {
    b"%PDF": "a PDF",
    b"PK\x03\x04": "a zip or a Word document",
    b"\xd0\xcf\x11\xe0": "a Word document",
    b"{\\rtf": "rich text",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"<!DOCTYPE": "a web page",
    b"<!doctype": "a web page",
    b"<html": "a web page",
}


@dataclass(frozen=True)
class Program:
    files: Files  # under their proper names
    entry: str
    sent_as: dict[str, str]  # the name under which each script was handed in
    other_copies: dict[str, list[str]]  # by script: differing files that claim the same name
    other_games: list[str]


def choose_program(
    sent: Files, *, extended: bool = False, wanted: str = "", usual: str = "breakout.py"
) -> Program:
    """`extended` prefers an extended version to a basic one; `wanted` names the file outright.

    `usual` is the name that the assignment gives the program.
    """
    groups = group_scripts(sent)
    entry = _put_first(wanted, groups) if wanted else ""
    sent_as = {path: names[0] for path, names in groups.items()}
    sources = _read_scripts(sent, sent_as)
    games = _possible_games(sources)
    if entry and entry not in sources:
        raise SubmissionError(f"{sent_as[entry]} {_fault(sent[sent_as[entry]])}.")
    if not entry:
        best = _best(games, sources, extended, usual)
        if len(best) > 1:
            names = _some([sent_as[path] for path in best])
            raise SubmissionError(f"Any of these could be the game: {names}.")
        entry = best[0]

    renamed = set(sent_as.values())
    files = {name: content for name, content in sent.items() if name not in renamed}
    files |= restored_assets(files, "\n".join(sources.values()))
    files |= {path: sent[name] for path, name in sent_as.items()}
    unread = [name for path, name in sent_as.items() if path not in sources and sent[name] != b""]
    return Program(
        files,
        entry,
        sent_as,
        other_copies={
            path: [name for name in names if sent[name] != files[path]]
            for path, names in groups.items()
        },
        other_games=[
            *(sent_as[path] for path in games if sources[path] != sources[entry]),
            *unread,
            *filter(SEALED.search, sent),
        ],
    )


def _put_first(wanted: str, groups: dict[str, list[str]]) -> str:
    tail = "/" + wanted.replace("\\", "/").lower()
    claims = [(path, name) for path, names in groups.items() for name in names]
    found = [claim for claim in claims if f"/{claim[1]}".lower() == tail] or [
        claim for claim in claims if claim[1].lower().endswith(tail)
    ]
    if len(found) != 1:
        raise SubmissionError(
            f"overrides.csv asks for {wanted}, which is not exactly one of the programs sent: "
            f"{_some([name for _, name in claims]) or 'there are none'}."
        )
    path, name = found[0]
    groups[path].sort(key=lambda other: other != name)
    return path


def _read_scripts(sent: Files, sent_as: dict[str, str]) -> dict[str, str]:
    if not sent:
        raise SubmissionError("The submission is empty.")
    if not sent_as:
        visible = [name for name in sent if PurePosixPath(name).name != KEEPER]
        raise SubmissionError(f"There is no Python program, only {_some(visible)}.")
    faults = {path: _fault(sent[name]) for path, name in sent_as.items()}
    sources = {
        path: decode_source(sent[name] or b"") for path, name in sent_as.items() if not faults[path]
    }
    # If the game itself is unreadable, a helper must not be graded in its place.
    if not sources or not any(map(starts_itself, sources.values())):
        for path, fault in faults.items():
            if fault and (not sources or _is_called("breakout.py", path)):
                raise SubmissionError(f"{sent_as[path]} {fault}.")
    return sources


def _fault(content: bytes | None) -> str:
    if content is None or len(content) > MAX_SOURCE_BYTES:
        return f"is over {MAX_SOURCE_BYTES:,} bytes, too big for a program"
    for start, kind in DISGUISES.items():
        if content.lstrip().startswith(start):
            return f"is really {kind}, not a Python program"
    text = decode_source(content)
    if "\0" in text:
        return "is not text, so not a Python program"
    if re.match(r'\s*\{\s*"(?:cells|nbformat|metadata)"', text):
        return "is really a notebook, not a Python program"
    return "" if text.strip() else "is empty"


def _possible_games(sources: dict[str, str]) -> list[str]:
    own = {path: text for path, text in sources.items() if not is_bundled_library(path, text)}
    own = {path: text for path, text in own.items() if "acmgraphics" not in path.split("/")[:-1]}
    if not own:
        raise SubmissionError("There is a copy of the graphics library, but no game.")
    games = set(likely_programs(own))
    for path, text in own.items():
        # Each is a game unless another file is there to import and start it.
        if _is_called("breakout.py", path) or _is_called("__main__.py", path):
            mention = re.compile(rf"(?m)^\s*(?:from|import) [\w.]*\b{PurePosixPath(path).stem}\b")
            if starts_itself(text) or not any(map(mention.search, own.values())):
                games.add(path)
    return sorted(games)


def _best(games: list[str], sources: dict[str, str], extended: bool, usual: str) -> list[str]:
    preferences: list[Callable[[str], int]] = [
        lambda path: bool(EXTENDED.search(path)) == extended,
        lambda path: _is_called(usual, path),
        lambda path: _is_called("__main__.py", path),
        lambda path: -path.count("/"),
    ]
    for preference in preferences:
        most = max(map(preference, games))
        games = [path for path in games if preference(path) == most]
    # Twins in different folders may have different helpers.
    twins = {(sources[path], PurePosixPath(path).parent) for path in games}
    return games[:1] if len(twins) == 1 else games


def _is_called(name: str, path: str) -> bool:
    return PurePosixPath(path).name.lower() == name


def _some(names: list[str]) -> str:
    return ", ".join(names[:8]) + (f" and {len(names) - 8} more" if len(names) > 8 else "")
