"""Sharing a class among markers with no server: a zip goes out to each, and a file comes back."""

import json
import re
import shutil
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict, replace
from hashlib import sha256
from pathlib import Path
from zipfile import BadZipFile, ZipFile, is_zipfile

from autograder.classroom.class_list import CLASS_LIST, read_class_list
from autograder.classroom.decisions.entries import (
    CLASS,
    MAX_FILE_BYTES,
    Entry,
    file_stem,
    read_entries,
    write_entries,
)
from autograder.classroom.decisions.marks import MARKS, SUFFIX, add_entries, distinct, marker_files
from autograder.classroom.grades import counted
from autograder.classroom.intake.students import Student
from autograder.classroom.job import PROGRAMS, RESULTS
from autograder.classroom.lock import locked
from autograder.classroom.marking.folder import Folder
from autograder.classroom.store import FORMAT, STATE
from autograder.data.errors import UsageError
from autograder.data.files import replacing, write_atomically
from autograder.data.output import check_replaceable
from autograder.data.zips import write_zip

BUNDLES = "bundles"
UNPACKED_FROM = ".breakout-bundle"  # holds the digest of the zip
MAX_BUNDLE_BYTES = 2_000_000_000
# Never from among the programs, where a student may have put a file of that name.
RETURNED = re.compile(rf"(?!{PROGRAMS}/)(?:[^/]+/)?(?:{MARKS}/)?[^/.][^/]*\{SUFFIX}")
README = """\
A bundle of programs for {marker} to mark.

1. Install the same version of the kit as the instructor, with its `marking` extra.
2. Run `breakout mark` on this zip, or on the folder that it unpacks to.
3. Send back the one file {returned} from that folder. You can send it more than once.
"""


def share_out(
    students: list[Student], markers: list[str], by_section: bool
) -> dict[str, list[Student]]:
    """With no markers named, each section stands for its own. A team is never split."""
    if len({file_stem(marker) for marker in markers}) < len(markers):
        raise UsageError("Two of those markers have the same name. Tell them apart.")
    teams: dict[object, list[Student]] = defaultdict(list)
    for student in students:
        teams[student.team or (student.key,)].append(student)
    shares: dict[str, list[Student]] = {marker: [] for marker in markers}
    if not by_section:
        for count, team in enumerate(teams.values()):
            shares[markers[count * len(markers) // len(teams)]] += team
        return {marker: share for marker, share in shares.items() if share}
    if not any(student.section for student in students):
        raise UsageError(
            "No student's section is known. Grade with a --gradebook that has a column of "
            "sections, or split evenly."
        )
    sections: dict[str, list[Student]] = defaultdict(list)
    names: dict[str, str] = {}  # two that would name one file are one
    for team in teams.values():
        section = team[0].section or "No section"
        sections[names.setdefault(file_stem(section), section)] += team
    if not markers:
        return dict(sorted(sections.items()))
    for section in sorted(sections, key=lambda name: (-len(sections[name]), name)):
        min(shares.values(), key=len).extend(sections[section])
    return {marker: share for marker, share in shares.items() if share}


def write_bundles(folder: Folder, shares: dict[str, list[Student]]) -> dict[str, Path]:
    paths = {marker: folder.path / BUNDLES / f"{file_stem(marker)}.zip" for marker in shares}
    for path in paths.values():
        check_replaceable(path)
    with locked(folder.path):
        for marker, students in shares.items():
            with replacing(paths[marker]) as temporary:
                write_zip(temporary, _members(folder, marker, students))
    return paths


def unpack(bundle: Path) -> Path:
    """Into a folder beside it. Marks that are there already are kept."""
    folder, digest = bundle.with_suffix(""), sha256(bundle.read_bytes()).hexdigest()
    if folder.exists() and not _is_unpacked_bundle(folder):
        raise UsageError(f"{bundle.name} unpacks to {folder}, which is in the way. Move it.")
    if (folder / UNPACKED_FROM).exists() and (folder / UNPACKED_FROM).read_text() == digest:
        return folder
    try:
        with ZipFile(bundle) as archive:
            if CLASS_LIST not in archive.namelist():
                raise UsageError(f"{bundle.name} is not a bundle from `breakout mark --split`.")
            if sum(member.file_size for member in archive.infolist()) > MAX_BUNDLE_BYTES:
                raise UsageError(f"{bundle.name} is over {MAX_BUNDLE_BYTES // 10**9} GB unpacked.")
            given = _returned(bundle)
            with locked(folder):
                write_atomically(folder / UNPACKED_FROM, "")
                shutil.rmtree(folder / PROGRAMS, ignore_errors=True)
                archive.extractall(
                    folder, [n for n in archive.namelist() if not n.startswith(MARKS)]
                )
                for marker, entries in given:
                    add_entries(folder, marker, entries)
                write_atomically(folder / UNPACKED_FROM, digest)
    except BadZipFile:
        raise UsageError(f"{bundle.name} is damaged, or is not a zip.") from None
    return folder


def merge(folder: Folder, sources: list[Path]) -> list[str]:
    """Add what came back, all of it or none. Return a line about each marker."""
    returned: dict[str, list[Entry]] = defaultdict(list)
    for source in sources:
        if not (found := _returned(source)):
            raise UsageError(f"{source} holds no marks. A marker's are in {MARKS}/NAME{SUFFIX}.")
        for marker, entries in found:
            returned[marker] += entries
    known = {student.identity for student in folder.listed.students}
    before, lines = folder.decisions.marks.entries, []
    with locked(folder.path):
        for marker, entries in returned.items():
            new = distinct([*before, *entries])[len(before) :]
            add_entries(folder.path, marker, new)
            students = {entry.student for entry in new} - {CLASS}
            about = f"{counted(len(new), 'change')}, about {counted(len(students), 'student')}"
            lines.append(f"{marker}: {about if new else 'nothing new'}.")
            if strangers := students - known:
                lines.append(f"  Not in this class, so not used: {', '.join(sorted(strangers))}.")
    folder.forget_decisions()
    folder.refresh()
    return lines


def _is_unpacked_bundle(folder: Path) -> bool:
    if (folder / UNPACKED_FROM).exists():
        return True
    return (folder / CLASS_LIST).exists() and bool(read_class_list(folder).marker)


def _returned(source: Path) -> list[tuple[str, list[Entry]]]:
    """From a marker's file, their bundle's folder, or a zip of either."""
    if source.is_dir():
        paths = marker_files(source) or sorted(source.glob(f"[!.]*{SUFFIX}"))
        return [found for path in paths for found in _returned(path)]
    if not is_zipfile(source):
        with source.open("rb") as file:
            return [read_entries(file.read(MAX_FILE_BYTES + 1), source.name)]
    found = []
    try:
        with ZipFile(source) as archive:
            for name in filter(RETURNED.fullmatch, archive.namelist()):
                with archive.open(name) as member:
                    found.append(read_entries(member.read(MAX_FILE_BYTES + 1), name))
    except (BadZipFile, RuntimeError, NotImplementedError) as error:
        raise UsageError(f"{source.name} cannot be opened: {error}") from None
    return found


def _members(folder: Folder, marker: str, students: list[Student]) -> Iterator[tuple[str, bytes]]:
    """Nothing about any other student goes in."""
    identities, keys = {s.identity for s in students}, {s.key for s in students}
    listed = replace(
        folder.listed,
        students=students,
        lateness={key: late for key, late in folder.listed.lateness.items() if key in keys},
        command=[],
        started_in="",
        marker=marker,
        rows=[asdict(row) for s in students for row in folder.decisions.rows.get(s.identity, ())],
    )
    returned = f"{MARKS}/{file_stem(marker)}{SUFFIX}"
    yield "README.txt", README.format(marker=marker, returned=returned).encode()
    yield CLASS_LIST, listed.to_json().encode()
    yield STATE, json.dumps({"format": FORMAT, "sheets": {}}).encode()
    for path in marker_files(folder.path):
        name, entries = read_entries(path.read_bytes(), path.name)
        theirs = [entry for entry in entries if entry.student in identities | {CLASS}]
        yield f"{MARKS}/{path.name}", write_entries(name, theirs)
    if listed.assignment.startswith(RESULTS):
        yield from _assignment(folder.path, listed.assignment)
    for key in sorted(keys):
        programs = sorted(folder.store.sent_files(key).values())
        for path in (folder.path / RESULTS / f"{key}.json", *programs):
            yield path.relative_to(folder.path).as_posix(), path.read_bytes()


def _assignment(folder: Path, name: str) -> Iterator[tuple[str, bytes]]:
    """Written afresh, so without the names of those who have more time."""
    from autograder.grading.assignments import load_assignment
    from autograder.publish.handout.assignment_file import to_toml

    assignment = load_assignment(folder / name)
    yield name, to_toml(assignment).encode()
    yield from ((f"{RESULTS}/{file}", content) for file, content in assignment.files.items())
