"""`breakout grade`, from a download to the files that it writes."""

import json
import subprocess

import pytest

from autograder import CheckResult, Result
from autograder.grading import grader
from tests.classroom.downloads import CORRECT, STARTER, write_folder, write_zip, zipped
from tests.classroom.grading import BREAKOUT, PATIENCE, feedback, rows, scores
from tests.support import ROOT

CANVAS = {
    "doejane_LATE_101_9001_breakout-2.py": CORRECT,
    "doejane_LATE_101_9002_breakout_extended.py": STARTER,
    "núñezzoë_102_9003_game.zip": zipped({"hw/Breakout (1).py.txt": CORRECT.encode("utf-16")}),
    "libo_103_9004_breakout.py": STARTER,
    "roeal_104_9005_essay.docx": "PK",
    "poeed_105_9006_game.zip": zipped({"../../breakout.py": CORRECT}),
    "wusu_106_text.html": "<p>My dog ate it</p>",
}


def test_a_canvas_download_becomes_grades_a_gradebook_and_feedback(grade, tmp_path):
    book = "Student,ID,Breakout (5)\nPoints Possible,,10\nJ,101,{}\nB,103,{}\nA,104,\nAbsent,107,\n"
    (tmp_path / "export.csv").write_text(book.format("", ""))
    assert grade(write_zip(tmp_path, CANVAS), "--gradebook", tmp_path / "export.csv") == 0

    table = rows(grade.out)
    assert {name: (row["score"], row["status"], row["file"]) for name, row in table.items()} == {
        "doejane": ("100", "pass", "breakout-2.py"),
        "núñezzoë": ("100", "pass", "game.zip/hw/Breakout (1).py.txt"),
        "libo": ("0", "fail", "breakout.py"),
        "roeal": ("", "review", ""),
        "poeed": ("", "review", ""),
        "wusu": ("", "review", ""),
    }
    assert list(table["doejane"].items())[:6] == [
        ("student", "doejane"),
        ("score", "100"),
        ("max_score", "100"),
        ("status", "pass"),
        ("no_crash", "20"),
        ("bricks_layout", "80"),
    ]
    assert "breakout_extended.py" in table["doejane"]["reason"]
    assert "only essay.docx" in table["roeal"]["reason"]
    assert "outside its folder" in table["poeed"]["reason"]
    assert Result.from_dict(json.loads((grade.out / "results/libo.json").read_bytes())).score == 0

    assert (grade.out / "gradebook.csv").read_text() == book.format("10", "0")
    assert (tmp_path / "export.csv").read_text() == book.format("", "")
    assert "2 grades put in Breakout (5), scaled to 10" in grade.said
    assert "not found in the gradebook: núñezzoë; poeed; wusu" in grade.said
    assert "no submission found: Absent" in grade.said

    assert "no feedback file for: roeal; wusu" in grade.said


def test_a_choice_of_file_that_may_have_cost_points_is_reviewed_then_settled(grade, tmp_path):
    folder = write_folder(tmp_path, {"ann/breakout.py": STARTER, "ann/mine.py": CORRECT})
    grade(folder)
    assert rows(grade.out)["ann"]["status"] == "review"
    assert "may have meant: mine.py" in grade.said
    (grade.out / "overrides.csv").write_text("student,file\nann,mine.py\n")
    grade(folder)
    assert scores(grade.out) == {"ann": "100"}


def test_the_wrong_file_or_a_missing_module_is_reviewed_and_a_crash_is_not(grade, tmp_path):
    files = {"ann/hangman.py": "print('_ _ _')", "bo.py": "import my_shapes\n" + CORRECT}
    folder = write_folder(tmp_path, files | {"cyrus.py": "1 / 0"})
    grade(folder)
    assert [row["status"] for row in rows(grade.out).values()] == ["review", "review", "fail"]
    assert "hangman.py does not look like Breakout" in grade.said
    assert "bo.py imports my_shapes" in grade.said
    grade(folder)  # the module may have been installed since
    assert grade.graded == ["bo"]


def test_the_examples_of_bugs_do_not_name_their_students(grade, tmp_path):
    grade(write_folder(tmp_path, {"cyrus.py": "1 / 0"}))
    page = (grade.out / "index.html").read_text("utf-8")
    examples = page[page.index('id="bugs"') : page.index('id="students"')]
    assert "ZeroDivisionError" in examples
    assert "cyrus" not in examples


def test_a_check_that_cannot_tell_is_held_until_the_instructor_decides(
    grade, tmp_path, monkeypatch
):
    unsure = CheckResult("bricks_layout", "Bricks", 1, "review", 0, 80, "Cannot tell.")
    monkeypatch.setattr(grader, "grade", lambda *_: Result("ann.py", "quick", (unsure,)))
    folder = write_folder(tmp_path, {"ann.py": CORRECT})
    grade(folder)
    row = rows(grade.out)["ann"]
    assert (row["score"], row["status"], row["bricks_layout"]) == ("", "review", "review")
    (grade.out / "overrides.csv").write_text("student,bricks_layout\nann,80\n")
    grade(folder)
    row = rows(grade.out)["ann"]
    assert (row["score"], row["status"], row["bricks_layout"]) == ("80", "pass", "80")


def test_overrides_and_comments_survive_a_regrade(grade, tmp_path):
    folder = write_folder(tmp_path, {"ann.py": STARTER, "bo.docx": "", "cy.py": CORRECT})
    grade(folder)
    overrides = "student,score,bricks_layout,comment\nann,,40,Half <b>there\nbo,70,,\ncy,,,Neat\n"
    (grade.out / "overrides.csv").write_text(overrides)
    (folder / "ann.py").write_text(STARTER + "# again\n")
    grade(folder)
    assert grade.graded == ["ann"]
    assert "ann has sent different files, and your override still stands" in grade.said
    assert scores(grade.out) == {"ann": "40", "bo": "70", "cy": "100"}
    assert [row["grader_score"] for row in rows(grade.out).values()] == ["0", "", ""]
    assert "To review" not in grade.said
    assert "<b>40</b> of 100" in feedback(grade.out)["ann.html"]
    assert "Half &lt;b&gt;there" in feedback(grade.out)["ann.html"]
    assert (grade.out / "overrides.csv").read_text() == overrides


def test_an_edited_grades_csv_is_kept(grade, tmp_path):
    folder = write_folder(tmp_path, {"ann.py": CORRECT})
    grade(folder)
    (grade.out / "grades.csv").write_text("my own work")
    grade(folder)
    assert (grade.out / "grades-edited-1.csv").read_text() == "my own work"
    assert "grades-edited-1.csv" in grade.said
    grade(folder)
    assert not (grade.out / "grades-edited-2.csv").exists()


def test_names_stay_text(grade, tmp_path):
    names = ["=1+1", "<b>", "@x;=2", "a\x1b[2Jb"]
    files = {f"{name}_{n}_assignsubmission_file/-1.docx": "" for n, name in enumerate(names)}
    grade(write_zip(tmp_path, files))
    assert set(rows(grade.out)) == {"'=1+1", "<b>", "'@x;'=2", "a [2Jb"}
    assert "\x1b" not in grade.said
    assert "<h1>&lt;b&gt;</h1>" in feedback(grade.out)["<b>_1_assignsubmission_file/feedback.html"]

    blank = (grade.out / "overrides.csv").read_text()
    (grade.out / "overrides.csv").write_text(blank.replace(",,,,,,", ",5,'=3,,,,"))
    grade(tmp_path / "submissions.zip")
    assert [(row["score"], row["comment"]) for row in rows(grade.out).values()] == [
        ("5", "'=3")
    ] * 4


def test_a_fault_of_the_graders_is_no_zero_and_is_tried_again(grade, tmp_path, monkeypatch):
    folder = write_folder(tmp_path, {"ann.py": CORRECT})
    with monkeypatch.context() as patch:
        patch.setattr(grader, "grade", lambda *_: 1 / 0)
        assert grade(folder) == 0
    assert scores(grade.out) == {"ann": ""}
    assert "The grader itself failed" in grade.said
    grade(folder)
    assert scores(grade.out) == {"ann": "100"}


def test_a_missing_guard_is_told_at_the_start_and_on_the_page(grade, tmp_path):
    grade.guards = ["Programs can use the network."]
    grade(write_folder(tmp_path, {"ann.py": CORRECT}))
    assert grade.said.index(grade.guards[0]) < grade.said.index("Graded 1")
    assert grade.guards[0] in (grade.out / "index.html").read_text("utf-8")


def test_the_output_may_be_inside_the_class_folder(grade, tmp_path):
    folder = write_folder(tmp_path, {"ann.py": CORRECT})
    for name in ("first", "first", "second"):
        grade.out = folder / name
        grade(folder)
        assert list(rows(grade.out)) == ["ann"]


def test_somebody_elses_files_are_not_written_over(grade, tmp_path):
    grade.out.mkdir()
    (grade.out / "index.html").write_text("The course's home page")
    assert grade(write_folder(tmp_path, {"ann.py": CORRECT})) == 2
    assert "already holds index.html" in grade.said
    assert [path.name for path in grade.out.iterdir()] == ["index.html"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--jobs", "0"], "above 0"),
        (["--column", "Breakout"], "needs --gradebook"),
        (["--gradebook", "missing.csv"], "missing.csv"),
        (["--assignment", "clasic"], "Did you mean classic"),
        (["--out", "submissions"], "would write over"),
    ],
)
def test_a_wrong_call_grades_nobody(grade, tmp_path, monkeypatch, options, message):
    monkeypatch.chdir(tmp_path)
    assert grade(write_folder(tmp_path, {"ann.py": CORRECT}), *options) == 2
    assert message in grade.said
    assert not grade.out.exists()


@pytest.mark.slow
def test_programs_that_misbehave_do_not_stop_the_batch(grade, tmp_path):
    lines = ["def f(:", "while True: pass", "breakpoint()", "exit()", "while True: print('x' * 99)"]
    files = {f"s{n}/breakout.py": f"{line}\n{CORRECT}" for n, line in enumerate(lines)}
    assert grade(write_folder(tmp_path, files | {"zoë.py": CORRECT})) == 0
    assert list(scores(grade.out).values()) == ["0"] * len(lines) + ["100"]


@pytest.mark.slow
def test_the_sample_class_has_the_bugs_that_its_readme_lists(tmp_path):
    command = [*BREAKOUT, "grade", ROOT / "examples" / "class", "--out", tmp_path, "--jobs", "2"]
    subprocess.run(command, check=True, timeout=PATIENCE)
    failed = {}
    for student in rows(tmp_path):
        checks = json.loads((tmp_path / "results" / f"{student}.json").read_bytes())["checks"]
        failed[student] = {check["id"] for check in checks if check["status"] == "fail"}
    assert scores(tmp_path)["student01"] == "100"
    assert failed["student02"] == {"no_sticky_paddle"}
    assert failed["student03"] == {"serve", "paddle_clamped"}
    assert failed["student04"] == {"win_ends_game"}
    assert "serve" in failed["student05"]
    assert "no_crash" in failed["student06"]
