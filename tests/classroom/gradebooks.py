"""Fills in a gradebook from a download in which each program is just its score."""

from types import SimpleNamespace

from autograder.classroom.intake.download import open_download
from autograder.classroom.sheets.details import add_details
from autograder.classroom.sheets.gradebook import fill_gradebook, read_gradebook
from tests.classroom.downloads import write_zip


def scored(student, score):
    return SimpleNamespace(student=student, final_score=score, max_score=100)


def fill_from(folder, files, sheet, column=None):
    path = folder / "export.csv"
    path.write_bytes(sheet.encode() if isinstance(sheet, str) else sheet)
    book = read_gradebook(path, column)
    with open_download(write_zip(folder, files), (), book.roster.canvas_names()) as download:
        students = download.students
        add_details(students, download.lms, book.roster)
        grades = [scored(s, float(s.entries[0].read()) if s.entries else None) for s in students]
    filled = fill_gradebook(book, grades, download.lms)
    path.write_bytes(filled.content)
    book = read_gradebook(path, column)
    cells = [person.row.cell(book.column.index) for person in book.roster.people]
    return SimpleNamespace(cells=cells, filled=filled, students=students)
