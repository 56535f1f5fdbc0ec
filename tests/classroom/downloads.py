"""Makes downloads as each LMS lays them out."""

import io
import zipfile

from autograder.classroom.intake.download import open_download
from autograder.classroom.intake.unpack import open_zips, read_files
from tests.support import ROOT

CORRECT = (ROOT / "solution" / "breakout.py").read_text("utf-8")
STARTER = (ROOT / "starter" / "breakout.py").read_text("utf-8")

GRADESCOPE_METADATA = """\
---
submission_11:
  :submitters:
  - :name: Zoë Núñez
    :sid: '007'
    :email: zoe@example.edu
  - :name: Bo Li
    :sid:
    :email: bo@example.edu
  :created_at: 2026-10-01 12:00:00.000000000 Z
  :results:
    tests:
    - name: Not a student
  :history:
  - :submitters:
    - :name: An earlier partner
submission_12:
  :submitters:
  - :name: 'No'
    :sid: 42
    :email: no@example.edu
"""


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def write_zip(folder, files):
    path = folder / "submissions.zip"
    path.write_bytes(zipped(files))
    return path


def write_folder(folder, files):
    for name, content in files.items():
        path = folder / "submissions" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return folder / "submissions"


def files_by_student(path):
    """Return the LMS, and the names of each student's files."""
    with open_download(path) as download:
        return download.lms, {
            student.label: sorted(open_zips(read_files(student.entries)))
            for student in download.students
        }


def students_of(path):
    with open_download(path) as download:
        return {student.label: student for student in download.students}
