"""A class's decisions through one run: read before grading, and looked after until its end."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from autograder.classroom.decisions.entries import CLASS, Entry
from autograder.classroom.decisions.ledger import Ledger
from autograder.classroom.decisions.marks import Marks, Standing, opinions, read_marks
from autograder.classroom.decisions.override import override_from
from autograder.classroom.decisions.versions import EARLIER, keep_version, latest_version
from autograder.classroom.grades import Grade, counted, some
from autograder.classroom.intake.students import Student
from autograder.classroom.lateness import Lateness
from autograder.classroom.register import Register
from autograder.classroom.rubric import Rubric
from autograder.classroom.sheets.overrides import (
    CHECKED,
    Decided,
    blank_overrides,
    read_overrides,
    with_rows_for,
)
from autograder.classroom.store import OVERRIDES, Store
from autograder.data.errors import UsageError
from autograder.data.files import write_atomically


class Decisions:
    """`rows` has the entries that overrides.csv stands for, by identity."""

    def __init__(self, store: Store, marks: Marks, rows: dict[str, list[Entry]]) -> None:
        self.store, self.marks, self.rows = store, marks, rows

    def about(self, student: Student) -> Standing:
        return self.marks.about(student.identity, self.rows.get(student.identity, ()))

    def wanted_file(self, student: Student) -> str:
        views = opinions(self.about(student).get("file", []))
        return str(views[0].value) if len(views) == 1 else ""

    def applied_to(self, grade: Grade, lateness: Mapping[str, Lateness]) -> Grade:
        student = grade.student
        sources = cache(lambda: self.store.sources(student.key))
        override = override_from(self.about(student), self.marks, grade.files, sources)
        return replace(grade, override=override, lateness=lateness.get(student.key, Lateness()))


class Desk(Decisions):
    def __init__(
        self, store: Store, students: list[Student], register: Register, rubric: Rubric
    ) -> None:
        """Finds any mistake, and writes nothing."""
        super().__init__(store, read_marks(store.folder), {})
        self._students, self._register, self._rubric = students, register, rubric
        self._path = store.folder / OVERRIDES
        self._ledger = Ledger(store.folder)
        self._kept = latest_version(store.folder)
        self._is_lost = not (self._path.exists() and self._path.stat().st_size)
        source = self._kept if self._is_lost and self._kept else self._path
        sheet = read_overrides(source, register, rubric)
        self._decided, self.warnings = sheet.decided, sheet.warnings
        self._has_content = bool(sheet.decided or sheet.warnings)
        self._list_rows()
        present = {CLASS, *(student.identity for student in students)}
        if absent := sorted({entry.student for entry in self.marks.entries} - present):
            self.warnings.append(f"These have marks, but are not in this download: {some(absent)}.")

    def begin(self) -> None:
        """Call it before any result is replaced: a new row is about the result that was there."""
        if self._is_lost and self._kept:
            write_atomically(self._path, self._kept.read_bytes())
            self.warnings.append(
                f"{OVERRIDES} was missing or empty, so it has been put back from "
                f"{EARLIER}/{self._kept.name}. To drop a decision, empty its cell."
            )
        elif not self._is_lost and (self._has_content or self._kept):
            keep_version(self.store.folder)
        dropped = [
            student.label
            for student in self._students
            if not _bears_on_grade(self._decided.get(student.key, {}))
            and self._ledger.forget(student.identity)
        ]
        if dropped and self._kept:
            self.warnings.append(
                f"{OVERRIDES} no longer has its decisions about {some(dropped)}. If that was a "
                f"slip, they are in {EARLIER}/{self._kept.name}."
            )
        if self._ledger.listed is None:
            graded = [s for s in self._students if self.store.has_result(s.key)]
            self._ledger.listed = {student.identity for student in graded or self._students}
        self.tie()

    def tie(self) -> None:
        """Note which files each new row is about, as far as there are results to say."""
        for student in self._students:
            row = self._decided.get(student.key, {})
            if _bears_on_grade(row) and not self._ledger.files_for(student.identity, row):
                record = self.store.load(student.key)
                self._ledger.tie(student.identity, row, record["stamp"]["files"] if record else "")
        self._ledger.save()
        self._list_rows()

    def finish(self, grades: list[Grade]) -> None:
        """Give each newcomer a row, with the review list first."""
        students = [grade.student for grade in sorted(grades, key=lambda grade: not grade.problem)]
        listed = self._ledger.listed or set()
        new = [student for student in students if student.identity not in listed]
        if not (self._path.exists() and self._path.stat().st_size):
            write_atomically(self._path, blank_overrides(students, self._rubric))
        elif new:
            try:  # read afresh, since it may have been edited while the class was graded
                if content := with_rows_for(new, self._path, self._register):
                    write_atomically(self._path, content)
            except (PermissionError, UsageError) as error:
                who = counted(len(new), "new student")
                self.warnings.append(f"{who} got no row in {OVERRIDES} this time: {error}")
                return
        self._ledger.listed = listed | {student.identity for student in students}
        self._ledger.save()

    def _list_rows(self) -> None:
        self.rows = {}
        for student in self._students:
            if row := self._decided.get(student.key):
                files = self._ledger.files_for(student.identity, row)
                self.rows[student.identity] = [
                    Entry(
                        f"{OVERRIDES}:{what}={value}",
                        OVERRIDES,
                        student.identity,
                        what,
                        value,
                        files,
                    )
                    for what, value in row.items()
                    if what != CHECKED
                ]


def _bears_on_grade(row: Decided) -> bool:
    return bool(row.keys() - {"comment", CHECKED})
