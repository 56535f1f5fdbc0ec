"""The marking page for one student."""

from collections import Counter, defaultdict
from typing import Any

from autograder.classroom.decisions.marks import opinions
from autograder.classroom.decisions.override import Remark, subject_of, value_in_words
from autograder.classroom.decisions.slips import slips
from autograder.classroom.grades import Grade, counted
from autograder.classroom.marking.facts import facts_about
from autograder.classroom.marking.listing import listing
from autograder.classroom.marking.marker import Marker
from autograder.classroom.pages.student_report import result_of
from autograder.data.result import CheckResult
from autograder.data.scoring import title_of
from autograder.reports.page import SIGNS, WORDS, replay_of
from autograder.reports.templates import render_template
from autograder.sandbox.adapters.detection import is_bundled_library


def progress_of(grade: Grade) -> str:
    if grade.problem:
        return "review"
    is_marked = grade.override.is_done or (
        grade.rubric.scoring.by_hand and not grade.override.outdated
    )
    return "done" if is_marked and not grade.waiting_for else "open"


def student_page(marker: Marker, grade: Grade, file: str) -> str:
    """Shows `file` if the student has it, or else the one that was graded."""
    folder, student = marker.folder, grade.student
    sources = {
        name: text
        for name, text in folder.store.sources(student.key).items()
        if not is_bundled_library(name, text)
    }
    file = file if file in sources else next(iter(sources), "")
    result = result_of(folder.store, grade)

    def file_of(check: CheckResult) -> str:
        """The grader counts paths from the folder of the game."""
        name = check.place.file if check.place else ""
        return name if name in sources else grade.file[: grade.file.rfind("/") + 1] + name

    findings: dict[int, list[CheckResult]] = defaultdict(list)
    for check in result.binding:
        if check.place and file_of(check) == file and grade.status_of(check.id) != "pass":
            findings[check.place.line].append(check)
    remarks: dict[int, list[Remark]] = defaultdict(list)
    for remark in grade.override.remarks:
        if remark.comment.file == file or remark.comment.file not in sources:
            remarks[remark.comment.line if remark.comment.file == file else 0].append(remark)
    images: set[str] = set()
    return render_template(
        "classroom/marking/assets/page.html",
        marker=marker,
        grade=grade,
        roster=[(other, progress_of(other)) for other in folder.grades.values()],
        team=folder.team_of(student)[1:],
        file=file,
        scripts=list(sources),
        attachments=[name for name in folder.store.sent_files(student.key) if name not in sources],
        lines=listing(sources[file]) if file else [],
        facts=facts_about(sources[file]) if file else None,
        findings=findings,
        remarks=remarks,
        result=result,
        slips=slips(grade, folder.decisions),
        state={"seen": marker.seen(student), "file": file, "wordings": _wordings(marker)},
        file_of=file_of,
        replay=lambda check: replay_of(check, images),
        counted=counted,
        title_of=title_of,
        subject_of=subject_of,
        value_in_words=value_in_words,
        signs=SIGNS,
        words=WORDS,
    )


def _wordings(marker: Marker) -> list[dict[str, Any]]:
    """The reusable comments, the most used first."""
    marks, grades = marker.folder.decisions.marks, marker.folder.grades.values()
    uses = Counter(name for grade in grades for name in {r.wording for r in grade.override.remarks})
    return [
        {"name": name, "uses": uses[name], **views[0].value}
        for name in sorted({**marks.wordings(), **uses}, key=lambda name: -uses[name])
        if len(views := opinions(marks.wording(name))) == 1
    ]
