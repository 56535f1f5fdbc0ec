"""The instructor's own file gets the grades, and nothing else in it changes."""

import unicodedata

import pytest

from autograder.classroom.grades import Grade, Mark
from autograder.classroom.intake.students import Student, identify
from autograder.classroom.sheets.gradebook import fill_gradebook, read_gradebook
from autograder.data.errors import UsageError

# Each {} is a cell that may be filled in.
CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Karel (51),Breakout (52),Breakout Current Score
    Points Possible,,,,,10.00,100.00,(read only)
"Doe, Jane",101,007,jdoe,"A ""x"" 1",9.50,{},=1+1
"Núñez, Zoë",102,008,znunez,"two
lines",EX,{},
"Li, Bo",103,009,bli,A,,{},
"""
MOODLE = """\
Identifier,"Full name","Email address",Status,Grade,"Maximum grade","Grade can be changed"
"Participant 7","Jane Doe",jane@example.edu,Submitted,{},20.00,Yes
"Participant 8","Zoë Núñez",zoe@example.edu,Submitted,{},20.00,Yes
"""
JANE, ZOE = ("doejane", "101"), ("núñezzoë", "102")


def grade(student, score):
    marks = {"all": Mark("All", "fail", score or 0, 100)}
    doubt = "Look." if score is None else ""
    return Grade(student, marks, 100, "classic", "", "", doubt, {}, "")


@pytest.fixture
def fill(tmp_path):
    def fill(content, scores, lms="Canvas", column=None):
        path = tmp_path / "export.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        students = [Student(*who) for who in scores]
        identify(students)
        grades = list(map(grade, students, scores.values()))
        return fill_gradebook(read_gradebook(path, column), grades, lms)

    return fill


SAVED_AS = {
    "plain": str.encode,
    "BOM and CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "Windows": lambda text: text.encode("cp1252"),
    "accents apart": lambda text: unicodedata.normalize("NFD", text).encode(),
    "semicolons": lambda text: text.replace(",", ";").encode(),
    "Unicode text": lambda text: text.replace(",", "\t").encode("utf-16"),
    "title and empty rows": lambda text: f"CS 1 grades\n\n{text},,,\n\n".encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "upper case": lambda text: text.upper().encode(),
}


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
def test_only_the_grade_cells_change(fill, save):
    filled = fill(save(CANVAS.format("", "", "")), {JANE: 100, ZOE: 87.5})
    assert filled.content == save(CANVAS.format("100", "87.5", ""))


def test_moodle_scores_are_scaled_to_its_maximum(fill):
    filled = fill(
        MOODLE.format("", ""), {("Jane Doe", "7"): 100, ("Zoë Núñez", "8"): 87.5}, "Moodle"
    )
    assert filled.content.decode() == MOODLE.format("20", "17.5")
    assert filled.scaled_to == {"20"}


def test_a_moodle_worksheet_with_fewer_columns_and_a_locked_row(fill):
    sheet = "Identifier,Grade,Grade can be changed\nParticipant 7,{},Yes\nParticipant 8,,No\n"
    filled = fill(sheet.format(""), {("Jane Doe", "7"): 95, ("Zoë Núñez", "8"): 50}, "Moodle")
    assert filled.content.decode() == sheet.format("95")
    assert filled.kept == ["Participant 8 (locked)"]


def test_a_moodle_worksheet_in_german(fill):
    sheet = 'ID,"Vollständiger Name",Bewertung,Bestwertung\nTeilnehmer/in7,"Jane Doe",{},"10,00"\n'
    filled = fill(sheet.format(""), {("Jane Doe", "7"): 95}, "Moodle")
    assert filled.content.decode() == sheet.format('"9,5"')


def test_a_moodle_group_grades_all_its_members(fill):
    sheet = "Identifier,Full name,Group,Grade,Maximum grade\n" + "".join(
        f"Participant {n},Name {n},{team},{{}},100\n" for n, team in enumerate("AAB", 1)
    )
    filled = fill(sheet.format("", "", ""), {("A", "3"): 90}, "Moodle")
    assert filled.content.decode() == sheet.format(90, 90, "")


def test_the_unmatched_are_listed_and_a_namesake_is_not_taken_for_them(fill):
    filled = fill(CANVAS.format("", "", ""), {JANE: 50, ("libo", "999"): 70})
    assert filled.content.decode() == CANVAS.format("50", "", "")
    assert filled.not_in_gradebook == ["libo"]
    assert filled.no_submission == ["Núñez, Zoë", "Li, Bo"]


def test_review_and_excused_cells_stay_and_a_replaced_grade_is_reported(fill):
    filled = fill(CANVAS.format("40", "EX", "10"), {JANE: None, ZOE: 80, ("libo", "103"): 0})
    assert filled.content.decode() == CANVAS.format("40", "EX", "0")
    assert filled.held == ["Doe, Jane (still has 40)"]
    assert filled.kept == ["Núñez, Zoë (EX)"]
    assert filled.replaced == ["Li, Bo (10 is now 0)"]


@pytest.mark.parametrize(
    ("lms", "who"),
    [
        ("", ("znunez",)),
        ("", ("102",)),
        ("", ("zoe_nunez",)),
        ("", ("Nunez Zoe",)),
        ("Gradescope", ("Z. N.", "008")),
    ],
)
def test_students_from_elsewhere_match_by_login_id_or_name(fill, lms, who):
    filled = fill(CANVAS.format("", "", ""), {who: 60}, lms)
    assert filled.content.decode() == CANVAS.format("", "60", "")


def test_what_could_be_two_people_fills_in_neither(fill):
    sheet = 'Student,ID,Breakout (5)\n"Li, Bo",1,\n"Li, Bo",2,\n"Doe, Jane",3,\n'
    filled = fill(sheet, {("bo_li",): 1, ("jane_doe",): 2, ("doe_jane",): 3}, "")
    assert filled.content.decode() == sheet
    assert filled.not_in_gradebook == ["bo_li", "jane_doe", "doe_jane"]


def test_the_column_can_be_named(fill):
    filled = fill(CANVAS.format("", "", ""), {JANE: 50}, column="karel")
    assert filled.content.decode() == CANVAS.format("", "", "").replace("9.50", "5")


@pytest.mark.parametrize(
    ("content", "column", "message"),
    [
        (CANVAS.replace("Breakout (", "Game ("), None, r"--column.*Karel \(51\), Game \(52\)"),
        (CANVAS, "Brekout (52)", r"Did you mean Breakout \(52\)"),
        (CANVAS, "ID", "says who the students are"),
        (MOODLE.replace("20.00", "Pass/Fail"), None, "line 2.*not graded in points"),
        (CANVAS + '"Oh, No,104', None, "line 7.*never closed"),
        (MOODLE.replace("20.00", "", 1), None, "line 2.*its maximum is ''"),
        (b"PK\x03\x04", None, "Save it as CSV"),
        ("", None, "no header row"),
        ("Student,ID,Breakout (5)\n", None, "lists no students"),
    ],
)
def test_a_gradebook_that_cannot_be_filled_in_says_why(fill, content, column, message):
    with pytest.raises(UsageError, match=message):
        fill(content, {JANE: 1}, column=column)
