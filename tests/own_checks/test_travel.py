"""An instructor's checks go wherever the assignment goes, and run only when they are asked for."""

import json
import shlex
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest

from autograder import load_assignment
from autograder.classroom.job import Job, choose_settings
from autograder.cli import main
from autograder.data.warm_ups import NAMES
from autograder.publish.download.wheel import package_files
from autograder.publish.handout.assignment_file import assignment_files, describes
from autograder.publish.handout.student_folder import student_files
from autograder.publish.nbgrader.contents import course_files
from autograder.publish.nbgrader.stages import grade_folder
from tests.support import ROOT

TELLTALE = "open('ran', 'w').close()\n@check(1, points=4)\ndef ours(playtest): pass\n"


def test_a_found_file_never_runs_its_checks_but_gives_the_command(term, black_paddle, capsys):
    path = term(TELLTALE, "[points]\nours = 5")
    Path("breakout.py").write_text(black_paddle)
    assert main(["check", ".", "--stage", "1"]) == 0
    said = capsys.readouterr().out
    assert not describes(path, load_assignment())
    assert "17 out of 17" in said and not Path("ran").exists()
    [command] = [line for line in said.splitlines() if "--assignment" in line]
    assert main(shlex.split(command)[1:]) == 0
    assert "22 out of 22" in capsys.readouterr().out and Path("ran").exists()


def test_they_are_in_the_handout_the_folder_and_nbgrader(term):
    assignment = load_assignment(term(settings="[points]\nblue_paddle = 4"))
    files = student_files(assignment)
    handout = files["handout.html"].decode()
    assert files["our_checks.py"] == Path("our_checks.py").read_bytes()
    assert "Any shade will do" in handout and "<strong>104</strong>" in handout
    assert handout.index("paddle_clamped") < handout.index("blue_paddle") < handout.index(">serve<")
    course = course_files(assignment)
    cells = json.loads(course["source/breakout/breakout.ipynb"])["cells"]
    [stage_2] = [cell for cell in cells if cell["id"] == "stage_2"]
    assert stage_2["metadata"]["nbgrader"]["points"] == 17
    assert "source/breakout/our_checks.py" in course


def test_a_skipped_check_stays_skipped_in_the_copy(term):
    assignment = load_assignment(term(settings='skip = ["blue_paddle"]'))
    Path("assignment.toml").write_bytes(assignment_files(assignment)["assignment.toml"])
    assert load_assignment("assignment.toml") == assignment and assignment.max_score == 100


def test_editing_them_regrades(term):
    def digest(checks):
        return Job("ann", "ann", choose_settings(str(term(checks)), []), {}).settings_digest()

    assert digest(TELLTALE) == digest(TELLTALE) != digest(TELLTALE.replace("pass", "return"))


def test_the_try_command_names_each_surprise(term, capsys):
    checks = "@check(1)\ndef three(playtest):\n    expect(len(playtest.play().shapes) == 3, 'no')"
    term(checks, 'based_on = "target"')
    right = (ROOT / "solution/warmups/target.py").read_text()
    wrong = right.replace('"white")', '"white")\n        self.add_circle(1, "red")')
    for name, text in {"good/a.py": right, "bad/b/target.py": f"# fails: three\n{wrong}"}.items():
        Path(name).parent.mkdir(parents=True)
        Path(name).write_text(text)
    assert main(["try", "--assignment", "assignment.toml", "--pass", "good", "--fail", "bad"]) == 0
    assert "2 of 2 came out as they should" in capsys.readouterr().out
    assert main(["try", "--assignment", "assignment.toml", "--pass", "bad", "--fail", "good"]) == 1
    said = capsys.readouterr().out
    assert "three, fail: no" in said and "It should fail a check." in said


@pytest.mark.parametrize("name", NAMES)
def test_a_warm_up_is_handed_out_whole(name, tmp_path, capsys):
    assert main(["init", str(tmp_path), "--assignment", name]) == 0
    assert f"python {name}.py" in capsys.readouterr().out
    assert load_assignment(tmp_path / "assignment.toml") == load_assignment(name)
    assert "breakout.py" not in "".join(p.read_text("utf-8") for p in tmp_path.iterdir())
    answer = (ROOT / f"solution/warmups/{name}.py").read_bytes()
    assert answer not in package_files().values()
    (tmp_path / f"{name}.py").write_bytes(answer)
    assert grade_folder(tmp_path, tmp_path / "assignment.toml").result.score == 10
    notebook = json.loads(course_files(load_assignment(name))[f"source/{name}/{name}.ipynb"])
    assert [cell["id"] for cell in notebook["cells"]] == ["introduction", "stage_1"]


@pytest.mark.slow
def test_a_warm_up_with_own_checks_is_graded_and_exported(term):
    term("@check(1, points=2)\ndef ours(playtest): pass", 'based_on = "pyramid"')
    for student, home in (("ann", "solution/warmups"), ("bob", "starter")):
        Path("class", student).mkdir(parents=True)
        for name in ("pyramid.py", "target.py"):
            Path("class", student, name).write_bytes((ROOT / home / name).read_bytes())
    option = ["--assignment", "assignment.toml"]
    main(["grade", "class", "--out", "graded", *option])
    records = [json.loads(Path(f"graded/results/{s}.json").read_bytes()) for s in ("ann", "bob")]
    assert [record.get("result", record)["score"] for record in records] == [12, 3]
    for export, inside in (("students", "pyramid/"), ("gradescope", "")):
        assert main(["export", export, "--out", f"{export}.zip", *option]) == 0
        members = ZipFile(BytesIO(Path(f"{export}.zip").read_bytes())).namelist()
        assert f"{inside}our_checks.py" in members
        assert not any("solution" in member or member == "demonstration.html" for member in members)
