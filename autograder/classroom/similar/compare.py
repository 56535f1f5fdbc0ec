"""Compares the programs of one run. Needs the marking extra."""

import json
from collections.abc import Callable, Iterable
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

import numpy as np

from autograder.classroom.sheets.table import write_table
from autograder.classroom.similar import fingerprints
from autograder.classroom.similar.findings import Findings, Lead
from autograder.classroom.similar.passages import shared_passages
from autograder.classroom.similar.search import Program, closest_pairs
from autograder.classroom.similar.works import Work
from autograder.data.files import write_atomically

FORMAT = 1
SKELETONS = ".breakout-similar-cache.json"
PAIRS_SHOWN = 10
CAUTION = "A lead, not proof."
IDENTICAL = "The same but for names, texts, comments and layout."


def compare(
    works: list[Work],
    handed_out: Iterable[str],
    folder: Path,
    advance: Callable[[], None] = lambda: None,
) -> Findings:
    """`handed_out` is the code that everyone was given."""
    skeletons = _Skeletons(folder / SKELETONS)
    given = skeletons.fragments(handed_out)
    programs = []
    for work in works:
        sources = work.sources()
        own = np.setdiff1d(skeletons.fragments(sources.values()), given, assume_unique=True)
        programs.append(Program(own, hash(frozenset(sources.values())), work.team, work.is_earlier))
        advance()
    skeletons.save()
    found = closest_pairs(programs)
    ignored = np.union1d(given, found.common)
    rows = [["student_a", "student_b", "score", "note"]]
    top: list[Lead] = []
    for pair in found.pairs:
        a, b = works[pair.a], works[pair.b]
        note = f"{IDENTICAL} {CAUTION}" if pair.is_identical else CAUTION
        rows.append([a.label, b.label, f"{pair.score:.2f}", note])
        if len(top) < PAIRS_SHOWN:
            passages = shared_passages(a.sources(), b.sources(), ignored)
            top.append(Lead(a.label, b.label, pair.score, pair.is_identical, passages))
    crowds = [[works[n].label for n in crowd] for crowd in found.crowds]
    return Findings(len(found.pairs), top, crowds, write_table(rows).decode(), "")


class _Skeletons:
    """Kept between runs, by the digest of their source."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._stamp = [FORMAT, version("copydetect"), version("pygments")]
        self._used: dict[str, str] = {}
        try:
            stored = json.loads(path.read_bytes())
            self._known = dict(stored["skeletons"]) if stored["format"] == self._stamp else {}
        except (OSError, ValueError, LookupError, TypeError, RecursionError):
            self._known = {}

    def fragments(self, sources: Iterable[str]) -> fingerprints.Hashes:
        return fingerprints.distinct_fragments(map(self._skeleton, sources))

    def save(self) -> None:
        write_atomically(self._path, json.dumps({"format": self._stamp, "skeletons": self._used}))

    def _skeleton(self, source: str) -> str:
        digest = sha256(source.encode(errors="replace")).hexdigest()[:32]
        if not isinstance(self._known.get(digest), str):
            self._known[digest] = fingerprints.skeleton(source)
        return self._used.setdefault(digest, self._known[digest])
