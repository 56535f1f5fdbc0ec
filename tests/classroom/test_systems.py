"""From each system's download to its own gradebook: every grade reaches its owner."""

from datetime import datetime, timezone
from pathlib import Path

import pytest

from autograder.data.errors import UsageError
from tests.classroom.downloads import (
    GRADESCOPE_METADATA,
    files_by_student,
    students_of,
    write_folder,
    write_zip,
)
from tests.classroom.gradebooks import fill_from

EXPORTS = Path(__file__).with_name("exports")
GAME = "import shapes\nplay('pop.wav')\nGame().start()\n"


def export(name):
    return (EXPORTS / name).read_text("utf-8-sig")


@pytest.fixture
def fill(tmp_path):
    return lambda files, sheet, column=None: fill_from(tmp_path, files, sheet, column)


def moodle(**scores):
    return {f"{name}_assignsubmission_file/breakout.py": score for name, score in scores.items()}


TEAMS = moodle(**{"Team A_12": "90", "Team B_13": "60"})


@pytest.mark.parametrize(
    "sheet",
    [
        export("moodle_groups.csv"),
        export("moodle_groups_nl.csv"),
        export("moodle_groups_nl.csv").replace("Groep", "Ryhmä").replace(",", ";"),
    ],
    ids=["English", "Dutch", "an unknown language"],
)
def test_a_moodle_team_shares_its_grade_and_its_number_is_nobodys(fill, sheet):
    assert fill(TEAMS, sheet).cells == ["90", "90", "60", "60", ""]


def test_teams_match_nobody_in_a_worksheet_without_groups(fill):
    result = fill(TEAMS, export("moodle_groups.csv").replace("Team_", "Other "))
    assert result.cells == [""] * 5
    sheet = "Identifier,Full name,Grade\nParticipant 12,Ann A,\nParticipant 13,Bob B,\n"
    assert fill(TEAMS, sheet).filled.not_in_gradebook == ["Team A", "Team B"]


@pytest.mark.parametrize("group", ["Default group", ""])
def test_moodles_ungrouped_students_get_their_grade(fill, group):
    files = TEAMS | moodle(**{"Default group": "75"})
    assert fill(files, export("moodle_groups.csv").replace("Team_C", group)).cells[4] == "75"


def test_groups_whose_folders_would_have_one_name_match_neither(fill):
    sheet = export("moodle_groups.csv").replace("Team_C", "Team A").replace("Team_B", "R&D: B")
    files = moodle(**{"Team A_12": "90", "Ramp;D B_13": "60"})
    assert fill(files, sheet).cells == ["", "", "60", "60", ""]


def test_an_older_moodle_gives_each_member_a_folder(fill):
    result = fill(
        moodle(**{"Team A-Ann A_11": "9", "Team A-Bob B_14": "9"}), export("moodle_groups.csv")
    )
    assert result.cells == ["9", "9", "", "", ""]
    assert {student.team for student in result.students} == {"Team_A"}


def test_moodle_with_blind_marking_or_a_changed_name(fill):
    blind = "Kennung,Status,Bewertung,Bestwertung\nTeilnehmer/in7,Abgegeben,,100\n"
    assert fill(moodle(Teilnehmerin_7="80"), blind).cells == ["80"]
    sheet = "Identifier,Full name,Grade\nParticipant 7,Jane Doe,\nParticipant 8,Bo Wu,\n"
    assert fill(moodle(**{"Jane Doe_7": "1", "Bo Li_8": "2"}), sheet).cells == ["1", "2"]


def test_canvas_with_first_and_last_names(fill):
    files = {
        "doejane_101_9001_breakout.py": "100",
        "roeal_LATE_102_9002_breakout-1.py": "50",
        "müllerjörg_103_9004_breakout.py": "87.5",
        "studenttest_199_9005_breakout.py": "0",
    }
    result = fill(files, export("canvas_lastfirst.csv"))
    assert result.cells == ["20", "10", "17.5", "0"]
    assert {student.section for student in result.students} == {"A"}


@pytest.mark.parametrize("points", ["Points Possible", "Mögliche Punkte"])
def test_a_canvas_groups_number_is_not_a_user(fill, points):
    files = {"team_1_101_9001_breakout.py": "87.5", "team_2_103_9002_breakout.py": "50"}
    sheet = export("canvas_de.csv").replace("Points Possible", points) + "One, U;1;;u;A;;\n"
    assert fill(files, sheet).cells == ["17,5", "EX", "10", "", ""]


@pytest.mark.parametrize(
    ("name", "who", "file"),
    [
        ("team_1_101_9001_breakout.py", ("team_1", "101"), "breakout.py"),
        ("team_1_LATE_101_9001_2_3_x.py", ("team_1", "101"), "2_3_x.py"),
        ("team_1_101_text.html", ("team_1", "101"), "text.html"),
        ("doejane_101_9001_20261005_breakout.py", ("doejane", "101"), "20261005_breakout.py"),
        ("doejane_101_9001_1_breakout.py", ("doejane", "101"), "1_breakout.py"),
        ("7_101_9001_breakout.py", ("7", "101"), "breakout.py"),
    ],
)
def test_numbers_beside_canvass_ids(tmp_path, name, who, file):
    students = students_of(write_zip(tmp_path, {name: "", "roeal_102_9050_a.py": ""}))
    student = students[who[0]]
    assert (student.lms_id, student.entries[0].name) == (who[1], file)
    for upload in student.uploads.values():  # Canvas reads the first two numbers
        assert [part for part in upload.split("_") if part.isdigit()][:2] == ["101", "9001"]


def blackboard(user, day, file, word="attempt", title="HW_3"):
    return f"{title}_{user}_{word}_2026-10-{day:02}-14-30-00{'_' + file if file else '.txt'}"


@pytest.mark.parametrize("word", ["attempt", "intento"])
@pytest.mark.parametrize("users", [("jdoe", "aroe"), ("20231234", "20235678"), ("s_1", "s_2")])
def test_blackboard(tmp_path, users, word):
    files = {blackboard(user, 5, "", word): f"Name: X Y ({user})\r\n" for user in users}
    files |= {blackboard(user, 5, "breakout.py", word): "" for user in users}
    files[blackboard(users[1], 5, "my20shapes.py", word)] = ""
    files[blackboard(users[1], 5, "", word)] += (
        f"\tOriginal filename: my shapes.py\n\tFilename: {list(files)[-1]}\n"
    )
    expected = {users[0]: ["breakout.py"], users[1]: ["breakout.py", "my shapes.py"]}
    assert files_by_student(path := write_zip(tmp_path, files)) == ("Blackboard", expected)
    assert students_of(path)[users[0]].handed_in == datetime(2026, 10, 5, 14, 30)


SPANISH = (
    '"Apellidos"\t"Nombre"\t"Usuario"\t"ID"\t"Breakout [Puntos totales: 20 Puntuación] |4"\t"T"\n'
    '"Doe"\t"Jane"\t"JDoe"\t"1"\t"Necesita calificación"\t"6,40"\n'
    '"Roe"\t"Al"\t"aroe"\t"2"\t""\t""\n'
)


def test_blackboards_gradebook(fill):
    files = {blackboard("jdoe", 5, "a.py"): "87.5", blackboard("aroe", 5, "a.py"): "100"}
    assert fill(files, export("blackboard.csv")).cells == ["17.5", "20"]
    assert fill(files, SPANISH.encode("utf-16")).cells == ["17,5", "20"]
    logins = {"jdoe.py": "100", "aroe.py": "100"}
    assert fill(logins, export("blackboard.csv"), "breakout").cells == ["20", "20"]
    total = '"Availability","Total [Total Pts: up to 120 Score] |1",'
    sheet = export("blackboard.csv").replace('"Availability",', total).replace("Breakout", "HW")
    assert fill(logins, sheet.replace('"Yes",', '"Yes","3",')).cells == ["20", "20"]
    with pytest.raises(UsageError, match="not graded in points"):
        fill(logins, export("blackboard.csv").replace("Score", "Letter"))


@pytest.mark.parametrize("form", ["{}/{}", "{} - {}"])
@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Sep 30, 2026 1159 PM", "Oct 1, 2026 1201 AM"),
        ("30 septembre 2026 23 h 59", "1 octobre 2026 00 h 01"),
        ("30-09-2026 2359", "01-10-2026 0001"),
    ],
)
def test_brightspace_grades_the_latest_attempt(fill, form, first, second):
    files = {
        form.format(f"10001-500001 - Jane Doe - {first}", "breakout.py"): "10",
        form.format(f"10001-500001 - Jane Doe - {second}", "final - v2.py"): "100",
        form.format(f"10002-500001 - aroe Al Roe - {first}", "breakout.py"): "50",
        "index.html": "",
    }
    result = fill(files, export("d2l.csv"))
    assert result.cells == ["20", "10"]
    assert result.students[1].handed_in == datetime(2026, 10, 1, 0, 1)
    assert len(result.students) == 2
    folder = f"10002-500001 - aroe Al Roe - {first}"
    assert result.students[0].feedback_path == form.format(folder, "feedback.html")


def test_brightspaces_namesakes_are_unmatched_unless_a_login_tells_them_apart(fill):
    sheet = export("d2l.csv") + "#3,#jdoe2,Doe,Jane,k@e.edu,,#\n"
    folder = "1-5 - {}Jane Doe - Oct 5, 2026 1022 AM/a.py"
    assert fill({folder.format(""): "100"}, sheet).cells == ["", "", ""]
    assert fill({folder.format("jdoe2 - "): "100"}, sheet).cells == ["", "", "20"]


@pytest.mark.parametrize(
    ("attempts", "graded", "day"),
    [
        ([["old.py", "shapes.py", "junk.txt"], ["new.py"]], ["new.py", "shapes.py"], 2),
        ([["old.py"], ["shapes.py", "pop.wav"]], ["old.py", "pop.wav", "shapes.py"], 2),
        ([["old.py"], ["essay.pdf"], [""]], ["old.py"], 1),
    ],
)
def test_a_file_that_the_game_asks_for_may_come_from_another_attempt(
    tmp_path, attempts, graded, day
):
    files = {
        blackboard("jdoe", n, name): "" if name == "shapes.py" else GAME
        for n, names in enumerate(attempts, 1)
        for name in names
    }
    student = students_of(write_zip(tmp_path, files))["jdoe"]
    assert sorted(entry.name for entry in student.entries) == graded
    assert student.handed_in.day == day
    assert "is graded on the attempt of" in student.remark


def test_attempts_in_no_sure_order_are_both_kept(tmp_path):
    files = {f"1-5 - Jo - {day}-2026 1022/a.py": "" for day in ("05-10", "06-09")}
    student = students_of(write_zip(tmp_path, files))["Jo"]
    assert (len(student.entries), student.handed_in) == (2, None)
    assert "cannot be put in order" in student.remark


@pytest.mark.parametrize("write", [write_zip, write_folder])
@pytest.mark.parametrize("folder", ["pa5-submissions/pa5", "breakout"])
def test_github_names_lose_the_assignments_prefix(tmp_path, write, folder):
    path = write(tmp_path, {f"{folder}-{login}/breakout.py": "" for login in ("j-doe", "aroe")})
    assert list(students_of(path)) == ["aroe", "j-doe"]


@pytest.mark.parametrize("write", [write_zip, write_folder])
@pytest.mark.parametrize(
    ("names", "message"),
    [
        (["Breakout/breakout.py", "Breakout/breakout(1).py", "Breakout/breakout(2).py"], "apart"),
        (["breakout.py", "breakout (1).py"], "told apart"),
        (["71_jo_breakout.py", "72_jo_shapes.py", "73_al_breakout.py"], "looks like a download"),
        (["Jo Li - breakout.py", "Jo Li - pop.wav", "Al - breakout.py"], "looks like a download"),
        (["jo 2026-10-05 14.30/a.py", "jo 2026-10-06 09.10/a.py"], "looks like a download"),
    ],
)
def test_a_download_of_no_known_kind_is_refused_with_advice(tmp_path, write, names, message):
    with pytest.raises(UsageError, match=f"{message}.*in a folder named"):
        students_of(write(tmp_path, dict.fromkeys(names, "")))


@pytest.mark.parametrize(
    "names",
    [
        ["s1_breakout", "s2_breakout", "s3_game"],
        ["ann_breakout", "ann_lee_breakout"],
        ["ann", "ann (1)", "bo", "cy"],
    ],
)
def test_one_file_for_each_student_is_not_refused(tmp_path, names):
    assert list(students_of(write_zip(tmp_path, {f"{name}.py": "" for name in names}))) == names


@pytest.mark.parametrize(
    "sheet",
    ["Username,Breakout\njdoe,\n", "Username,Breakout [Total Pts: 0 Score] |1\njdoe,\n"],
)
def test_a_gradebook_with_no_maximum_draws_a_warning(fill, sheet):
    result = fill({"jdoe.py": "95"}, sheet)
    assert result.cells == ["95"]
    assert "gives no maximum" in result.filled.warnings[0]
    assert not fill({"jdoe.py": "95"}, export("d2l.csv")).filled.warnings


def test_gradescope_gives_a_time_and_no_grade_to_a_namesake_with_another_address(fill):
    files = {"submission_metadata.yml": GRADESCOPE_METADATA, "submission_11/a.py": "80"}
    result = fill(files, "Name,Email,Breakout\nZ,ZOE@example.edu,\nBo Li,other@example.edu,\n")
    assert result.cells == ["80", ""]
    assert result.students[0].handed_in == datetime(2026, 10, 1, 12, tzinfo=timezone.utc)


@pytest.mark.parametrize(
    ("stem", "times", "read"),
    [
        ("Last modified", ["Monday, 5 October 2026, 2:30 PM", "-"], datetime(2026, 10, 5, 14, 30)),
        ("Geändert", ["05/10/2026 14:30", "25/10/2026 09:00"], datetime(2026, 10, 5, 14, 30)),
        ("Geändert", ["05/10/2026 14:30", "06/10/2026 09:00"], None),
    ],
)
def test_moodles_worksheet_gives_the_time(fill, stem, times, read):
    sheet = f"Identifier,Status,Grade,{stem} (submission),{stem} (grade)\n" + "".join(
        f'Participant {n},Submitted - 2 hours late,,"{time}",-\n' for n, time in enumerate(times)
    )
    [student] = fill(moodle(Participant_0="1"), sheet).students
    assert (student.handed_in, student.unread_time) == (read, "" if read else times[0])
    assert student.late


def test_a_total_row_is_nobody(fill):
    result = fill(TEAMS, export("moodle_groups_nl.csv") + "Totaal,,,,,300,500\n")
    assert result.cells == ["90", "90", "60", "60", ""]


def test_the_next_column_of_a_sheet_of_ones_own_is_no_maximum(fill):
    sheet = "Kennung,Name,Breakout,Karel,Login\nstudent1,Jo,,20,jo\nstudent2,Al,,15,al\n"
    assert fill({"jo.py": "90"}, sheet).cells == ["90", ""]
