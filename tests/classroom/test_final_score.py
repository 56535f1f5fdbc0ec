"""One final score, the same in every file, under each part of a course's policy."""

import re
from dataclasses import replace
from datetime import datetime, timezone
from html import unescape

import pytest

from autograder import CheckResult, Result, UsageError
from autograder.classroom.intake.students import Student, identify
from autograder.classroom.lateness import assess_lateness
from autograder.classroom.register import Register
from autograder.data.late import LatePolicy
from autograder.grading import grader
from tests.classroom.downloads import CORRECT, GRADESCOPE_METADATA, STARTER, write_folder, write_zip
from tests.classroom.grading import CRASHES, add_settings, feedback, rows, scores


def words(page):
    return " ".join(unescape(re.sub(r"(?s)<(script|style)>.*?</\1>|<[^>]*>", " ", page)).split())


def report(grade, key):
    return words((grade.out / "reports" / f"{key}.html").read_text("utf-8"))


def decide(grade, text):
    grade.out.mkdir(exist_ok=True)
    (grade.out / "overrides.csv").write_text(text)


@pytest.fixture
def earn(monkeypatch):
    """Has the robot give these points, of those that the assignment offers, without playing."""

    def earn(**points):
        def judge(submission, assignment):
            checks = []
            for name, most in assignment.points.items():
                got = points.get(name, most)
                status = "pass" if got == most else "fail"
                checks.append(CheckResult(name, name.title(), 1, status, got, most, "Seen."))
            return Result(submission.entry, "quick", tuple(checks), scoring=assignment.scoring)

        monkeypatch.setattr(grader, "grade", judge)

    return earn


def test_every_file_shows_the_same_score_and_its_sum(grade, tmp_path):
    add_settings(grade, "[by_hand]\nstyle = 10")
    decide(grade, "student,bricks_layout,style,adjust\nann,80,7.5,-10%\n")
    (tmp_path / "export.csv").write_text("Student,ID,Breakout (5)\nPoints Possible,,110\nann,1,\n")
    grade(write_folder(tmp_path, {"ann.py": STARTER}), "--gradebook", tmp_path / "export.csv")

    terms = [
        ("The robot's checks", "0 of 100"),
        ("Changed by a person: The wall of bricks is laid out and coloured as asked", "+80"),
        ("Style", "7.5 of 10"),
        ("Adjusted by your instructor (-10%)", "\u22128.75"),
    ]
    row = rows(grade.out)["ann"]
    assert (row["score"], row["max_score"], row["style"]) == ("78.75", "110", "7.5")
    assert row["sum"] == "; ".join(map(": ".join, terms))
    assert "ann,1,78.75" in (grade.out / "gradebook.csv").read_text()
    for page in (report(grade, "ann"), words(feedback(grade.out)["ann.html"])):
        assert page.startswith("ann: 78.75 of 110")
        assert " ".join(map(" ".join, terms)) in page
        assert "Failed" not in page
    assert "78.75 of 110" in words((grade.out / "index.html").read_text("utf-8"))


def test_the_report_forgets_an_override_that_is_withdrawn(grade, tmp_path):
    folder = write_folder(tmp_path, {"ann.py": STARTER})
    decide(grade, "student,score\nann,90\n")
    grade(folder)
    assert report(grade, "ann").startswith("ann: 90 of 100")
    decide(grade, "student,score\nann,\n")
    grade(folder)
    assert report(grade, "ann").startswith("ann: 0 of 100")
    assert "no longer has its decisions about ann" in grade.said


def test_a_total_hides_nothing_silently_and_too_many_points_draw_a_warning(grade, tmp_path):
    decide(grade, "student,score,bricks_layout\nann,50,40\nbo,,81\n")
    grade(write_folder(tmp_path, {"ann.py": STARTER, "bo.py": STARTER}))
    assert scores(grade.out) == {"ann": "50", "bo": "81"}
    assert "ann's total of 50 replaces the 40 for bricks_layout" in grade.said
    assert "+40 A person set the total to 50 +10" in report(grade, "ann")
    assert "bo 81 for bricks_layout, above the maximum of 80" in grade.said


def test_the_total_keeps_the_name_score(grade, tmp_path, earn):
    earn()
    grade(write_folder(tmp_path, {"ann.py": CORRECT}), "--extension", "score")
    row = rows(grade.out)["ann"]
    assert (row["score"], row["score_check"]) == ("105", "5")


@pytest.mark.parametrize(("sound", "score"), [(0, "95"), (5, "98")])
def test_a_bonus_adds_to_the_score_and_not_to_the_maximum(grade, tmp_path, earn, sound, score):
    earn(bricks_layout=75, sound=sound, messages=0)
    add_settings(grade, 'bonus = ["sound", "messages"]\nbonus_cap = 3', at_top=True)
    (tmp_path / "export.csv").write_text("Student,ID,Breakout (5)\nPoints Possible,,100\nann,1,\n")
    grade(write_folder(tmp_path, {"ann.py": CORRECT}), "--gradebook", tmp_path / "export.csv")
    assert f"ann,1,{score}\n" in (grade.out / "gradebook.csv").read_text()
    assert report(grade, "ann").startswith(f"ann: {score} of 100")
    assert rows(grade.out)["ann"]["bricks_layout"] == "75"  # partial credit shows as it is
    assert "Partly right 75 of 80" in report(grade, "ann")


def test_nobody_is_final_until_marked_by_hand(grade, tmp_path):
    add_settings(grade, "[by_hand]\nstyle = 10")
    folder = write_folder(tmp_path, {"ann.py": CORRECT, "bo.py": CORRECT, "cy.pdf": ""})
    decide(grade, "student,style,game_score\nbo,0,\ncy,8,70\n")
    (tmp_path / "export.csv").write_text("Student,ID,Breakout (5)\nann,1,\nbo,2,\ncy,3,\n")
    grade(folder, "--gradebook", tmp_path / "export.csv")
    assert [row["status"] for row in rows(grade.out).values()] == ["review", "fail", "fail"]
    assert (grade.out / "gradebook.csv").read_text().split()[-3:] == [
        "ann,1,",
        "bo,2,100",
        "cy,3,78",
    ]
    assert "not your final grade" in report(grade, "ann")


def test_canvas_gives_only_a_late_mark_so_the_penalty_is_flat(grade, tmp_path):
    add_settings(grade, '[late]\ndue = 2027-03-05\nper_day = 5\nflat = "10%"\nextensions.cy = 1')
    names = ["ann_LATE_1_11", "bo_2_12", "cy_LATE_3_13", "di_LATE_4_14"]
    decide(grade, "student,days_late\ndi,3\n")
    download = write_zip(tmp_path, {f"{name}_breakout.py": CORRECT for name in names})
    grade(download)
    assert scores(grade.out) == {"ann": "90", "bo": "100", "cy": "100", "di": "85"}
    assert "only a LATE mark" in grade.said
    assert "Late by 3 days \u221215" in report(grade, "di")

    grade.assignment.write_text(grade.assignment.read_text().replace("10%", "20%"))
    grade(download)
    assert (grade.graded, scores(grade.out)["ann"]) == ([], "80")

    decide(grade, "student,days_late\nann,1\ndi,3\n")
    grade(download)
    assert "only a LATE mark" not in grade.said


def test_a_rate_a_day_is_applied_to_the_times_in_the_download(grade, tmp_path):
    policy = 'due = 2026-09-28 17:00:00-05:00\nper_day = "10%"\ncap = 25\nextensions."Bo Li" = 2'
    add_settings(grade, f"[late]\n{policy}")
    files = {"submission_metadata.yml": GRADESCOPE_METADATA, "submission_11/breakout.py": CORRECT}
    grade(write_folder(tmp_path, files))
    table = rows(grade.out)
    assert (table["Zoë Núñez"]["score"], table["Zoë Núñez"]["late_penalty"]) == ("75", "25")
    assert table["Bo Li"]["sum"].endswith("Late by 1 day: \u221210")


POLICY = LatePolicy("2027-03-05T17:00:00", "10%", grace_minutes=15)


def lateness(policy=POLICY, **known):
    students = identify([Student("ann", **known)])
    return assess_lateness(students, policy, Register(students))["ann"]


@pytest.mark.parametrize(
    ("time", "extension", "days"),
    [
        ("03-01 09:00", None, 0),
        ("03-05 17:15:59", None, 0),
        ("03-05 17:16", None, 1),
        ("03-06 17:15", None, 1),
        ("03-08 09:00", None, 3),
        ("03-08 09:00", 2, 1),
        ("03-08 09:00", "2027-03-08T12:00:00", 0),
    ],
)
def test_days_are_counted_from_the_time_of_handing_in(time, extension, days):
    policy = replace(POLICY, extensions={"Ann": extension} if extension else {})
    assert (
        lateness(policy, handed_in=datetime.fromisoformat(f"2027-{time}"), late=True).days == days
    )


def test_a_time_or_its_zone_is_never_guessed():
    in_utc = datetime(2027, 3, 5, 21, tzinfo=timezone.utc)
    assert lateness(replace(POLICY, due="2027-03-05T17:00:00-05:00"), handed_in=in_utc).days == 0
    with pytest.raises(UsageError, match="the due date needs one too"):
        lateness(handed_in=in_utc)
    assert "Give days_late" in lateness(unread_time="05/03/2027").doubt


def test_a_report_names_the_file_as_the_student_named_it(grade, tmp_path):
    grade(write_zip(tmp_path, {"ann_1_11_breakout-1.py": CRASHES + "# no other test's\n"}))
    assert "Line 1 of breakout-1.py" in report(grade, "ann")
    assert "of breakout.py" not in report(grade, "ann")


def test_a_mistyped_file_never_reaches_the_student(grade, tmp_path):
    decide(grade, "student,file\nann,brekout.py\nbo,brekout.py\n")
    grade(write_folder(tmp_path, {"ann/breakout.py": CORRECT, "bo/essay.pdf": ""}))
    assert grade.said.count("brekout.py") == 2
    assert [row["status"] for row in rows(grade.out).values()] == ["review", "review"]
    for page in feedback(grade.out).values():
        assert "brekout" not in page
        assert "overrides" not in page


def test_a_deleted_overrides_file_is_put_back(grade, tmp_path):
    folder = write_folder(tmp_path, {"ann.py": STARTER})
    for score in (70, 80):
        decide(grade, f"student,score\nann,{score}\n")
        grade(folder)
    (grade.out / "overrides.csv").unlink()
    grade(folder)
    assert "put back from earlier/overrides-2.csv" in grade.said
    assert scores(grade.out) == {"ann": "80"}
    assert (grade.out / "earlier/overrides-1.csv").read_text() == "student,score\nann,70\n"


@pytest.mark.parametrize("is_read_first", [True, False])
@pytest.mark.parametrize(("title", "cell"), [("score", "70"), ("file", "ann.py")])
def test_a_resubmission_is_warned_of_until_it_is_settled(
    grade, tmp_path, title, cell, is_read_first
):
    folder = write_folder(tmp_path, {"ann.py": STARTER})
    grade(folder)
    decide(grade, f"student,{title}\nann,{cell}\n")
    if is_read_first:
        grade(folder)
        assert "different files" not in grade.said
    (folder / "ann.py").write_text(CORRECT)
    for row in (f"ann,{cell},,", f"ann,{cell},Reworded,", f"ann,{cell},,5 March"):
        decide(grade, f"student,{title},comment,checked\n{row}\n")
        grade(folder)
        assert ("ann has sent different files" in grade.said) == ("March" not in row)
    (folder / "ann.py").write_text(STARTER)
    grade(folder)
    assert "ann has sent different files" in grade.said


def test_a_student_who_comes_later_gets_a_row(grade, tmp_path):
    folder = write_folder(tmp_path, {"ann.py": CORRECT, "bo.py": CORRECT})
    grade(folder)
    decide(grade, "student,TA,score\nann,Cy,5\n")
    (folder / "di.py").write_text(CORRECT)
    for _ in range(2):
        grade(folder)
        assert (grade.out / "overrides.csv").read_text() == "student,TA,score\nann,Cy,5\ndi,,\n"
