"""A graded folder or a bundle, kept up to date with whatever is written into it."""

import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import autograder
from autograder.classroom.class_list import CLASS_LIST, read_class_list
from autograder.classroom.decisions.desk import Decisions, Desk
from autograder.classroom.decisions.entries import Entry
from autograder.classroom.decisions.marks import marker_files, read_marks
from autograder.classroom.grades import Grade
from autograder.classroom.intake.students import Student
from autograder.classroom.intake.unpack import Files
from autograder.classroom.job import RESULTS, Job, choose_settings
from autograder.classroom.lock import locked
from autograder.classroom.pool import Pool
from autograder.classroom.register import Register
from autograder.classroom.store import OVERRIDES, Store
from autograder.data.errors import UsageError

SECONDS_TO_WAIT = 5  # for another command to leave the folder
# Unlike `python -m`, it imports nothing from the current folder, which may hold students' files.
BREAKOUT = (
    "import sys; sys.path = [*filter(None, sys.path), sys.argv.pop(1)];"
    "from autograder.cli import main; sys.exit(main())"
)


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._read_at: dict[str, object] = {}
        self.refresh()

    def refresh(self) -> None:
        is_regraded = self._has_changed("results", [self.path / CLASS_LIST, self.path / RESULTS])
        sources = [self.path / OVERRIDES, *marker_files(self.path)]
        if not (self._has_changed("decisions", sources) or is_regraded):
            return
        try:
            if is_regraded:
                self._read_class()
            self._read_decisions()
        except BaseException:
            self._read_at.clear()
            raise

    def forget_decisions(self) -> None:
        """For a writer, since a file's time may be too coarse to show what they did."""
        self._read_at.pop("decisions", None)

    @property
    def is_bundle(self) -> bool:
        return bool(self.listed.marker)

    def team_of(self, student: Student) -> list[Student]:
        """Whoever shares this submission, starting with the student."""
        team = [s for s in self.listed.students if student.team and s.team == student.team]
        return [student, *(other for other in team if other.key != student.key)]

    def grade_chosen_file(self, student: Student) -> None:
        """Have the robot play the file that now stands chosen, if it has not yet."""
        for member in self.team_of(student):
            grade = self.grades[member.key]
            if grade.override.file == grade.wanted:
                continue
            sent = self.store.sent_files(member.key)
            files: Files = {name: path.read_bytes() for name, path in sent.items()}
            if not files:
                continue
            chosen = self.listed.assignment
            chosen = str(self.path / chosen) if chosen.startswith(RESULTS) else chosen
            settings = choose_settings(chosen or None, self.listed.extensions)
            job = Job(member.label, member.key, settings, files, grade.override.file)
            with closing(Pool(1)) as pool:
                ((_, outcome),) = pool.run([job])
            with locked(self.path, SECONDS_TO_WAIT):
                self.store.save(job, replace(outcome, files=outcome.files or files), grade.files)
            self._read_at.clear()
        self.refresh()

    def update_grades(self) -> tuple[bool, str]:
        """Run `breakout grade` as it was last run. Say whether that went well, and what it said."""
        started_in = Path(self.listed.started_in)
        if not (self.listed.command and started_in.is_dir()):
            return False, "This folder was graded somewhere else. Run `breakout grade` on it here."
        command = [*self.listed.command, "--out", str(self.path.resolve())]
        done = subprocess.run(
            [sys.executable, "-c", BREAKOUT, str(Path(autograder.__path__[0]).parent), *command],
            cwd=started_in,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
        )
        return not done.returncode, (done.stderr if done.returncode else done.stdout).strip()

    def _has_changed(self, name: str, paths: list[Path]) -> bool:
        stats = [(path, path.stat()) for path in paths if path.exists()]
        now = [(path, stat.st_mtime_ns, stat.st_size) for path, stat in stats]
        before, self._read_at[name] = self._read_at.get(name), now
        return now != before

    def _read_class(self) -> None:
        self.listed = read_class_list(self.path)
        self.store = Store(self.path, [])
        self._robots = []
        for student in self.listed.students:
            if not (record := self.store.load(student.key)):
                raise UsageError(f"{student.label} has no result yet. Let `breakout grade` finish.")
            self._robots.append(Grade.from_record(student, record, self.listed.rubric))

    def _read_decisions(self) -> None:
        listed = self.listed
        self.decisions: Decisions
        if self.is_bundle:
            rows: dict[str, list[Entry]] = {}
            for row in listed.rows:
                rows.setdefault(row["student"], []).append(Entry(**row))
            self.decisions = Decisions(self.store, read_marks(self.path), rows)
        else:
            register = Register(listed.students, self.path)
            self.decisions = Desk(self.store, listed.students, register, listed.rubric)
        self.grades = {
            grade.student.key: self.decisions.applied_to(grade, listed.lateness)
            for grade in self._robots
        }
