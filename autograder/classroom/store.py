"""The output folder. Each student is saved as soon as they are graded, so a run can resume."""

import json
import re
import shutil
from functools import lru_cache
from pathlib import Path
from typing import Any
from zlib import crc32

from autograder.classroom.intake.unpack import KEEPER, write_files
from autograder.classroom.job import PROGRAMS, RESULTS, Job, Outcome
from autograder.data.errors import UsageError
from autograder.data.files import long_path, write_atomically
from autograder.data.output import checksum, keep_if_edited
from autograder.data.result import FORMAT as RESULT_FORMAT
from autograder.data.submission import MAX_SOURCE_BYTES
from autograder.data.text import decode_source

FORMAT = 1
STATE = ".breakout-grades.json"
REPORTS = "reports"
GRADES, GRADEBOOK, OVERRIDES = "grades.csv", "gradebook.csv", "overrides.csv"
INDEX, FEEDBACK = "index.html", "feedback.zip"
OURS = (RESULTS, REPORTS, PROGRAMS, GRADES, GRADEBOOK, INDEX, FEEDBACK)
UNGRADED = {"format": RESULT_FORMAT, "assignment": "", "score": None, "checks": [], "warnings": []}
RECORDED = ("file", "entry", "doubt", "note", "sent_as", "options", "refusal")  # of an Outcome
SCRIPT = re.compile(r"(?i)\.pyw?(?:[^/]*\.txt)?$")
SEAL = b', "seal": '

Record = dict[str, Any]  # a Result as JSON, and what is known about the submission


class Store:
    def __init__(self, folder: Path, inputs: list[Path]) -> None:
        """Writes nothing yet. `inputs` are files that the run reads, and must not replace."""
        self.folder = folder
        self._sheets: dict[str, list[str]] = {}  # digests of the spreadsheets as we wrote them
        if folder.exists() and not folder.is_dir():
            raise UsageError(f"--out needs a folder, but {folder} is a file.")
        for path in inputs:
            if path.resolve() == folder.resolve() or any(
                path.resolve().is_relative_to(folder.resolve() / name) for name in OURS
            ):
                raise UsageError(f"Grading would write over {path}. Choose another --out.")
        if (folder / STATE).exists():
            self._read_state()
        elif taken := [name for name in OURS if (folder / name).exists()]:
            raise UsageError(
                f"{folder} already holds {', '.join(taken)}, which this command did not write. "
                "Choose another --out."
            )

    def begin(self) -> None:
        self._write_state()
        for folder in (self.folder, self.folder / RESULTS, self.folder / REPORTS):
            for leftover in folder.glob(".[0-9]*-????????.tmp"):  # from a run that was killed
                leftover.unlink(missing_ok=True)

    def report_path(self, key: str) -> Path:
        return self.folder / REPORTS / f"{key}.html"

    def load(self, key: str) -> Record | None:
        """None if it is missing or damaged."""
        try:
            content = self._result_path(key).read_bytes()
            record = _parsed(content)
            stamp, files = record["stamp"], str(record["stamp"]["files"])
            if record["format"] != RESULT_FORMAT:
                return None
            if "report_bytes" in stamp:
                # The first release's, with no seal. It says which files a decision was about.
                return record | {"stamp": {"files": files, "settings": ""}}
        except (OSError, ValueError, LookupError, TypeError, RecursionError):
            return None
        return record if content == _sealed(content[: content.rfind(SEAL)]) else None

    def save(self, job: Job, outcome: Outcome, files_digest: str = "") -> Record:
        """The result goes last: it is what says that this student is done.

        `files_digest` is for a job made from the stored files, which the next run does again.
        """
        self._result_path(job.key).unlink(missing_ok=True)
        programs = long_path(self.folder / PROGRAMS / job.key)
        if programs.exists():
            shutil.rmtree(programs)
        write_files(outcome.files, programs)
        record: Record = {"student": job.student, "wanted": job.wanted}
        record |= outcome.result.to_dict() if outcome.result else UNGRADED
        record |= {name: getattr(outcome, name) for name in RECORDED}
        if outcome.doubt:
            record["status"] = "review"
        record["stamp"] = {
            "files": files_digest or job.files_digest(),
            "settings": "" if outcome.is_worth_retrying or files_digest else job.settings_digest(),
        }
        write_atomically(self._result_path(job.key), _sealed(json.dumps(record).encode()[:-1]))
        return record

    def has_result(self, key: str) -> bool:
        return self._result_path(key).exists()

    def sent_files(self, key: str) -> dict[str, Path]:
        """Where each file is kept, by the name that it was handed in under."""
        folder = long_path(self.folder / PROGRAMS / key)
        sent_as = (self.load(key) or {}).get("sent_as", {})
        kept = {p.relative_to(folder).as_posix(): p for p in folder.rglob("*") if p.is_file()}
        kept = {
            name: path
            for name, path in kept.items()
            if "__pycache__" not in name and path.name != KEEPER
        }
        return {sent_as.get(name, name): path for name, path in sorted(kept.items())}

    def sources(self, key: str) -> dict[str, str]:
        """The text of each script, as `sent_files` names it. The graded one comes first."""
        record = self.load(key) or {}
        known = set(record.get("sent_as", {}).values())
        scripts = {
            name: decode_source(path.read_bytes())
            for name, path in self.sent_files(key).items()
            if (name in known or SCRIPT.search(name)) and path.stat().st_size <= MAX_SOURCE_BYTES
        }
        return dict(sorted(scripts.items(), key=lambda item: item[0] != record.get("file")))

    def write_sheet(self, name: str, content: bytes) -> Path | None:
        """If a person has edited the old one, move it aside first and say where to."""
        path = self.folder / name
        kept = keep_if_edited(path, self._sheets.get(name, []))
        # Both checksums, since a kill may come between these two writes.
        old = [checksum(path.read_bytes())] if path.exists() else []
        self._sheets[name] = [*old, checksum(content)]
        self._write_state()
        write_atomically(path, content)
        return kept

    def _result_path(self, key: str) -> Path:
        return self.folder / RESULTS / f"{key}.json"

    def _read_state(self) -> None:
        try:
            state = json.loads((self.folder / STATE).read_bytes())
            if state["format"] != FORMAT:
                raise UsageError(f"{self.folder} was written by a newer kit. Upgrade this one.")
            self._sheets = {name: list(sums) for name, sums in dict(state["sheets"]).items()}
        except (ValueError, KeyError, TypeError, RecursionError):
            pass  # damaged: at worst, a sheet is needlessly kept

    def _write_state(self) -> None:
        state = {"format": FORMAT, "sheets": self._sheets}
        write_atomically(self.folder / STATE, json.dumps(state))


@lru_cache(maxsize=1)  # one report asks for its record several times
def _parsed(content: bytes) -> Record:
    record: Record = json.loads(content)
    return record


def _sealed(unclosed: bytes) -> bytes:
    """End a JSON object with a checksum, so that damage shows even where it is still JSON."""
    return b"%s%s%d}" % (unclosed, SEAL, crc32(unclosed))
