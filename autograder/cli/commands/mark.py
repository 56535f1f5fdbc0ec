"""Mark a graded class in the browser, or share that work among several people.

Needs the marking extra. Every change is saved at once, in a file of the marker's own.
"""

import argparse
import getpass
import webbrowser
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from autograder.data.errors import UsageError
from autograder.reports.plain_text import printable

if TYPE_CHECKING:
    from autograder.classroom.marking.folder import Folder

MAX_MARKERS = 500


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", type=Path, metavar="DIR_OR_ZIP", help="the --out of `breakout grade`, or a bundle"
    )
    parser.add_argument("--marker", metavar="NAME", help="who is marking (default: your login)")
    parser.add_argument("--port", type=int, default=0, metavar="N", help="default: any free one")
    parser.add_argument("--no-browser", action="store_true", help="only print the page's address")
    sharing = parser.add_mutually_exclusive_group()
    sharing.add_argument(
        "--split",
        nargs="*",
        metavar="NAME",
        help="write a bundle for each of these markers, or for this number of them",
    )
    sharing.add_argument(
        "--merge", nargs="+", type=Path, metavar="FILE", help="take in what markers sent back"
    )
    parser.add_argument(
        "--by-section", action="store_true", help="split by section; with no names, one each"
    )


def run(options: argparse.Namespace) -> int:
    from autograder.classroom.marking.bundles import unpack
    from autograder.classroom.marking.folder import Folder

    if options.by_section and options.merge:
        raise UsageError("--by-section goes with --split, not with --merge.")
    if not 0 <= options.port < 2**16:
        raise UsageError(f"--port needs a number up to 65535, but got {options.port}.")
    folder = Folder(unpack(options.folder) if options.folder.is_file() else options.folder)
    if options.split is not None or options.by_section:
        return _split(folder, options.split or [], options.by_section)
    return _merge(folder, options.merge) if options.merge else _serve(folder, options)


def _split(folder: "Folder", markers: list[str], by_section: bool) -> int:
    from autograder.classroom.grades import counted
    from autograder.classroom.marking.bundles import share_out, write_bundles

    if len(markers) == 1 and markers[0].isdecimal():
        markers = [f"Marker {n + 1}" for n in range(min(int(markers[0]), MAX_MARKERS))]
    if not (markers or by_section):
        raise UsageError("--split needs the markers' names, their number, or --by-section.")
    shares = share_out(folder.listed.students, markers, by_section)
    for marker, path in write_bundles(folder, shares).items():
        sections = sorted({s.section for s in shares[marker] if s.section and by_section})
        _say(", ".join([f"{path}: {counted(len(shares[marker]), 'student')}", *sections]))
    if idle := [marker for marker in markers if marker not in shares]:
        _say(f"There was nobody left for: {', '.join(idle)}.")
    _say("Each marker runs `breakout mark` on their zip, and sends back one file.")
    _say(f"Take those in with: breakout mark {folder.path} --merge FILE ...")
    return 0


def _merge(folder: "Folder", sources: list[Path]) -> int:
    from autograder.classroom.decisions.override import conflict_in_words
    from autograder.classroom.marking.bundles import merge

    for line in merge(folder, sources):
        _say(line)
    students: dict[str, list[str]] = {}
    for grade in folder.grades.values():
        for views in grade.override.conflicts:
            students.setdefault(conflict_in_words(views), []).append(grade.student.label)
    for conflict, labels in students.items():
        _say(f"{'; '.join(labels)}: {conflict}")
    if students:
        _say(
            f"Those students are not final until you settle that in `breakout mark {folder.path}`."
        )
    return 0 if folder.is_bundle else _update(folder)


def _serve(folder: "Folder", options: argparse.Namespace) -> int:
    if not find_spec("flask"):
        raise UsageError('The marking page needs the marking extra: pip install ".[marking]"')
    from autograder.classroom.decisions.marks import file_of
    from autograder.classroom.marking.marker import Marker
    from autograder.classroom.marking.server import open_server

    marker = Marker(folder, options.marker or folder.listed.marker or _login())
    server, address = open_server(marker, options.port)
    saved = file_of(folder.path, marker.name)
    _say(f"Marking as {marker.name}, at {address}")
    _say(f"Every change is saved in {saved}. Press Ctrl-C here when you have finished.")
    if not options.no_browser:
        webbrowser.open(address)
    with suppress(KeyboardInterrupt):
        server.serve_forever()
    if folder.is_bundle:
        _say(f"\nSend back {saved}" if saved.exists() else "\nYou have marked nothing yet.")
    return _update(folder) if marker.has_news and not folder.is_bundle else 0


def _login() -> str:
    try:
        return getpass.getuser()
    except (OSError, KeyError, ImportError):
        raise UsageError("Say who is marking, with --marker NAME.") from None


def _update(folder: "Folder") -> int:
    _say("\nBringing the sheets, reports and feedback up to date.")
    is_done, said = folder.update_grades()
    if not is_done:
        raise UsageError(
            "The marks are saved, but the sheets do not have them until you run `breakout grade` "
            f"again. {said.splitlines()[-1].removeprefix('breakout: ') if said else ''}"
        )
    _say(said)
    return 0


def _say(words: str) -> None:
    print(printable(words), flush=True)
