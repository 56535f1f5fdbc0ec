"""Reading overrides.csv, however it was saved."""

import pytest

from autograder.classroom.intake.students import Student, identify
from autograder.classroom.register import Register
from autograder.classroom.rubric import Rubric
from autograder.classroom.sheets.overrides import read_overrides, with_rows_for
from autograder.data.errors import UsageError
from autograder.data.scoring import Scoring


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "overrides.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        students = [Student("Zoë", email="z@example.edu"), Student("007"), Student("=1+1")]
        students += [Student("Bo Li", "1"), Student("Bo Li", "2")]
        rubric = Rubric({"serve": 8, "score": 5}, Scoring(by_hand={"style": 10}))
        sheet = read_overrides(path, Register(identify(students)), rubric)
        return sheet.decided, sheet.warnings

    return read


@pytest.mark.parametrize(
    "content",
    [
        'student,score,comment,file\nZoë,87.5,"Nice, really",\n007,,,\n',
        "Student;Score;Comment\r\nZoë;87,5;Nice, really\r\n;;\r\n".encode("cp1252"),
        "comments\tSTUDENT\tscore\nNice, really\t zoë \t87.50".encode("utf-16"),
        'student,notes,score,comment\nZoe\u0308,Ask her,87.5,"Nice, really"\n007,Late,,',
        '\ufeffWeek 5\n\nstudent,score,comment\nz@example.edu,87.5,"Nice, really"',
    ],
)
def test_however_it_is_saved(read, content):
    assert read(content) == ({"Zoë": {"score": 87.5, "comment": "Nice, really"}}, [])


def test_names_that_a_spreadsheet_has_changed(read):
    overrides, _ = read("student,score,serve\n7,0,\n'=1+1,,4\nBo Li (2),3,")
    assert overrides == {
        "007": {"score": 0},
        "_1_1": {"check:serve": 4},
        "Bo_Li_2_": {"score": 3},
    }


def test_a_row_that_fits_nobody_is_reported(read):
    overrides, warnings = read("student,score\nAnn,1\nBo Li,2\n")
    assert not overrides
    assert "line 2: 'Ann' is not in this download" in warnings[0]
    assert "line 3: 'Bo Li' could be several students" in warnings[1]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("student,score\nZoë,ninety", "line 2: score needs points"),
        ("student,score\nZoë,+5", "score needs points"),
        ("student,score\nZoë,nan", "score needs points"),
        ("student,score\nZoë,87,5", "under no title"),
        ("student,scroe\nZoë,1", "Did you mean score"),
        ("student,stlye\nZoë,1", "Did you mean style"),
        ("student,adjustment\nZoë,1", "Did you mean adjust"),
        ("student,adjust\nZoë,-4 points", "adjust needs points or a percentage"),
        ("student,score\nZoë,-4", "use a column `adjust`"),
        ("student,score,comment,file\nZoë,15,Good work, but late", '"Good work, but late"'),
        ("student,score,comment,file\nZoë,15,Good,but late", "rest of the comment"),
        ("student,comment,file\nZoë,Good, see breakout.py", "rest of the comment"),
        ("student, comment, file\nZoë, Good work, but late", "rest of the comment"),
        ("student,comment,marker\nZoë,Good work, but late", "rest of the comment"),
        ("student,comment,serve\nZoë,See lines 4, 7", "rest of the comment"),
        ("student,score,Score\nZoë,1,2", "two columns"),
        ("student,score\nZoë,1\nzoë,2", "line 3: zoë already has a different row"),
        ("name,score\nZoë,1", "no header row"),
    ],
)
def test_a_doubtful_file_stops_the_run(read, content, message):
    with pytest.raises(UsageError, match=message):
        read(content)


def test_the_total_and_the_extension_called_score_have_a_column_each(read):
    decided, _ = read("student,score,score_check,Style\nZoë,90,4,7")
    assert decided == {"Zoë": {"score": 90, "check:score": 4, "by_hand:style": 7}}


@pytest.mark.parametrize(
    ("cell", "amount"),
    [("-4", "-4"), ("'+2", "+2"), ("2", "2"), ("-10 %", "-10%"), ('"\u22122,50"', "-2.5")],
)
def test_an_adjustment_however_it_is_typed(read, cell, amount):
    assert read(f"student,adjust\nZoë,{cell}")[0] == {"Zoë": {"adjust": amount}}


def test_a_comment_may_be_followed_by_a_file(read):
    decided, _ = read("student, comment, file\nZoë, Good work, my game.py")
    assert decided == {"Zoë": {"comment": "Good work", "file": "my game.py"}}


def test_the_instructors_own_columns_are_listed(read):
    decided, warnings = read("student,Student ID,TA,section,late,score\nZoë,1,Bo,A,yes,5")
    assert decided == {"Zoë": {"score": 5}}
    assert "not used: Student ID, TA, section, late." in warnings[0]


@pytest.mark.parametrize(
    ("before", "name", "after"),
    [
        (b"Week 5\nTA;Student\nBo;ann", "cy", b"Week 5\nTA;Student\nBo;ann\n;cy\n"),
        (b"student,TA\r\nann,Zo\xeb\r\n", "Zoë", b"student,TA\r\nann,Zo\xeb\r\nZo\xeb,\r\n"),
        (b"student,TA\nann,Zo\xeb\n", "李", "student,TA\nann,Zoë\n李,\n".encode("utf-8-sig")),
        (b"student,TA\nann,\n", "Zoë", "student,TA\nann,\nZoë,\n".encode("utf-8-sig")),
    ],
)
def test_a_row_is_added_in_the_form_that_the_file_has(tmp_path, before, name, after):
    (tmp_path / "overrides.csv").write_bytes(before)
    students = identify([Student("ann"), Student(name)])
    assert with_rows_for(students, tmp_path / "overrides.csv", Register(students)) == after
