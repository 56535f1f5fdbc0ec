"""Reading overrides.csv, however it was saved."""

import pytest

from autograder.classroom.grades import Override
from autograder.classroom.intake.students import Student, identify
from autograder.classroom.register import Register
from autograder.classroom.sheets.overrides import read_overrides
from autograder.data.errors import UsageError


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "overrides.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        students = [Student("Zoë", email="z@example.edu"), Student("007"), Student("=1+1")]
        students += [Student("Bo Li", "1"), Student("Bo Li", "2")]
        return read_overrides(path, Register(identify(students)), ["serve"])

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
    assert read(content) == ({"Zoë": Override(87.5, comment="Nice, really")}, [])


def test_names_that_a_spreadsheet_has_changed(read):
    overrides, _ = read("student,score,serve\n7,0,\n'=1+1,,4\nBo Li (2),3,")
    assert overrides == {
        "007": Override(0),
        "_1_1": Override(points={"serve": 4}),
        "Bo_Li_2_": Override(3),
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
        ("student,score,Score\nZoë,1,2", "two columns"),
        ("student,score\nZoë,1\nzoë,2", "line 3: zoë already has a different row"),
        ("name,score\nZoë,1", "no header row"),
    ],
)
def test_a_doubtful_file_stops_the_run(read, content, message):
    with pytest.raises(UsageError, match=message):
        read(content)
