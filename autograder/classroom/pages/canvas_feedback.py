"""Canvas names a feedback file after the upload that it answers, so each must be of that kind.

A script is answered with itself, commented; a zip, with the commented scripts and the report.
"""

import json
import re
from pathlib import PurePosixPath

from autograder.classroom.grades import Grade
from autograder.classroom.pages.commented import commented_scripts, heading
from autograder.classroom.pages.student_report import report_html
from autograder.classroom.store import SCRIPT, Store
from autograder.data.submission import parse
from autograder.data.zips import zipped

REPORT = "report.html"
TEXT = re.compile(r"(?i)^[^.]*$|\.(?:txt|md|java|c|cpp|js)$")


def canvas_feedback(store: Store, grade: Grade) -> dict[str, bytes]:
    """By name in the zip. Empty if nothing that we can write is right under any upload's name."""
    uploads = grade.student.uploads
    in_zip = grade.file not in uploads and any(map(_is_zip, uploads))
    scripts = commented_scripts(store, grade, REPORT if in_zip else "")
    answers = {name: text.encode(errors="replace") for name, text in scripts.items()}
    files = {uploads[name]: answers[name] for name in uploads if name in answers}
    for upload in filter(_is_zip, uploads):
        folder = f"{upload}/"
        inside = {n.removeprefix(folder): answers[n] for n in answers if n.startswith(folder)}
        if inside:
            files[uploads[upload]] = zipped({**inside, REPORT: _report(store, grade)})
    for upload in sorted(uploads, key=lambda name: not SCRIPT.search(name)):
        if not files and (answer := _without_program(store, grade, upload)):
            files[uploads[upload]] = answer
    return files


def _without_program(store: Store, grade: Grade, upload: str) -> bytes:
    """The score and the reason, in the form of a file that was not graded."""
    suffix = PurePosixPath(upload).suffix.lower()
    if suffix == ".zip":
        return zipped({REPORT: _report(store, grade)})
    if suffix in (".html", ".htm"):
        return _report(store, grade)
    text = heading(store, grade)
    if suffix == ".ipynb":
        cell = {"cell_type": "raw", "metadata": {}, "source": text}
        notebook = {"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 4}
        return json.dumps(notebook).encode()
    source = store.sources(grade.student.key).get(upload, "")
    text += source if parse(source) else ""
    return text.encode(errors="replace") if SCRIPT.search(upload) or TEXT.search(upload) else b""


def _report(store: Store, grade: Grade) -> bytes:
    return report_html(store, grade, for_student=True).encode(errors="replace")


def _is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")
