"""Real nbgrader, from generate_assignment to export, on the course as it is shipped."""

import csv
import json
import re
import shutil
from contextlib import contextmanager, suppress
from copy import deepcopy

import pytest

from autograder import check, load_assignment
from autograder.cli import main
from tests.notebooks.running import execute, need_teach
from tests.support import ROOT

pytestmark = [
    pytest.mark.slow,
    pytest.mark.filterwarnings("ignore:Object of type .* not in session"),
]

SOLUTION = (ROOT / "solution/breakout.py").read_text(encoding="utf-8")
BUGGY = (ROOT / "examples/class/student03.py").read_text(encoding="utf-8")
HANGING = SOLUTION.replace("        self.add_bricks()\n", "        while True:\n            pass\n")
ANSWERS = {
    "fence": "def fence_width(n, width, gap):\n    return n * (width + gap) - gap",
    "limit": "def limit(value, low, high):\n    return sorted([low, value, high])[1]",
    "rota": "def whose_turn(day, each, people):\n    return day % (each * people) // each",
}
STAGES = [f"stage_{stage}" for stage in range(1, 6)]


def nbgrader(*arguments):
    """The command, in this process: importing nbgrader afresh takes seconds."""
    from jupyter_core.application import NoStart
    from nbgrader.apps import NbGraderApp

    app = NbGraderApp.instance()
    try:
        app.initialize(list(arguments))
        with suppress(NoStart):  # how it says that the subcommand has run
            app.start()
    finally:
        app.reset()


@contextmanager
def new_course(folder, *options):
    need_teach()
    course = folder / "course"
    assert main(["export", "nbgrader", "--out", str(course), *options]) == 0
    with pytest.MonkeyPatch.context() as patch:
        for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR"):
            patch.setenv(name, str(folder / "home"))
        patch.delenv("ACMGRAPHICS_DISPLAY", raising=False)
        patch.chdir(course)
        yield course


@contextmanager
def editing(path):
    """Give a notebook's list of cells, and those cells by id."""
    notebook = json.loads(path.read_bytes())
    yield notebook["cells"], {cell["id"]: cell for cell in notebook["cells"]}
    path.write_text(json.dumps(notebook), encoding="utf-8")


def code_cell(name, source, **marks):
    cell = {"cell_type": "code", "id": name, "source": source, "outputs": []}
    return cell | {"execution_count": None, "metadata": marks}


def warn_and_play(cells, by_id):
    by_id["fence"]["source"] = ANSWERS["fence"].replace(
        "    return", "    import warnings; warnings.warn('stderr')\n    return"
    )
    cells.append(code_cell("play", "%run breakout.py"))


def answer_wrongly_and_claim_points(cells, by_id):
    by_id["rota"]["source"] = "def whose_turn(day, each, people):\n    return day % people"
    by_id["rota_test"]["source"] = "pass"
    by_id["stage_3"]["source"] = "18"
    by_id["stage_3"]["metadata"]["nbgrader"]["points"] = 99


def duplicate_and_delete(cells, by_id):
    for name in ("limit", "stage_2"):
        cells.insert(cells.index(by_id[name]), deepcopy(by_id[name]) | {"id": f"{name}-copy"})
    cells.remove(by_id["stage_4"])


def kill_the_kernel(cells, by_id):
    by_id["limit"]["source"] = "import os; os._exit(1)"


# They are graded in this order, so a batch that stopped at the first would show.
STUDENTS = {
    "a_duplicated": (SOLUTION, duplicate_and_delete),
    "buggy": (BUGGY, answer_wrongly_and_claim_points),
    "correct": (SOLUTION, warn_and_play),
    "hanging": (HANGING, None),
    "kernel_dies": (SOLUTION, kill_the_kernel),
    "missing": (None, None),
    "renamed": (SOLUTION, None),
}


def hand_in(course, student, program, mischief):
    home = course.parent / student
    home.mkdir()
    options = ["--course=breakout_course", f"--Exchange.root={course / 'exchange'}"]
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(home)
        nbgrader("fetch_assignment", "breakout", *options)
        work = home / "breakout"
        file = work / ("breakout_final.py" if student == "renamed" else "breakout.py")
        file.unlink(missing_ok=True)
        if program:
            file.write_text(program, encoding="utf-8")
        with editing(work / "breakout.ipynb") as (cells, by_id):
            for name, answer in ANSWERS.items():
                by_id[name]["source"] = answer
            by_id["style"]["source"] = "I like play_turn."
            if mischief:
                mischief(cells, by_id)
        (work / "assignment.toml").write_text("[points]\nserve = 1000\n", encoding="utf-8")
        nbgrader("submit", "breakout", f"--student={student}", *options)


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    with new_course(tmp_path_factory.mktemp("nbgrader")) as course:
        # An instructor's own test, written the way that nbgrader gives full marks for.
        with editing(course / "source/breakout/breakout.ipynb") as (cells, by_id):
            marks = by_id["rota_test"]["metadata"]["nbgrader"] | {"grade_id": "bare", "points": 1}
            cells.append(code_cell("bare", "whose_turn(4, 2, 9) == 2", nbgrader=marks))
        nbgrader("generate_assignment", "breakout")
        nbgrader("release_assignment", "breakout")
        for student, (program, mischief) in STUDENTS.items():
            hand_in(course, student, program, mischief)
        for step in ("collect", "autograde", "generate_feedback", "release_feedback"):
            nbgrader(step, "breakout")
        nbgrader("export")
    return course


def grades(course, student, field="score"):
    from nbgrader.api import Gradebook

    with Gradebook(f"sqlite:///{course / 'gradebook.db'}") as gradebook:
        notebook = gradebook.find_submission_notebook("breakout", "breakout", student)
        return {grade.name: getattr(grade, field) for grade in notebook.grades}


def test_each_exported_score(course):
    with (course / "grades.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    assert {row["student_id"]: float(row["score"]) for row in rows} == {
        "a_duplicated": 100 + 7,
        "buggy": 87 + 4,
        "correct": 100 + 7,
        "hanging": 0 + 7,
        "kernel_dies": 100 + 2,
        "missing": 0 + 7,
        "renamed": 100 + 7,
    }
    assert {float(row["max_score"]) for row in rows} == {100 + 7 + 10}


def test_each_stage_earns_what_breakout_check_gives(course):
    result = check(course / "submitted/buggy/breakout/breakout.py")
    expected = [sum(one.points for one in result.checks if one.stage == n) for n in range(1, 6)]
    assert [grades(course, "buggy")[name] for name in STAGES] == expected


def test_a_warning_costs_nothing_and_false_earns_nothing(course):
    assert grades(course, "correct")["fence_test"] == 2
    assert (grades(course, "correct")["bare"], grades(course, "buggy")["bare"]) == (1, 0)


def test_style_and_tests_that_never_ran_are_left_for_a_person(course):
    def waiting(student):
        return {
            name for name, flag in grades(course, student, "needs_manual_grade").items() if flag
        }

    assert waiting("correct") == {"style"}
    assert waiting("kernel_dies") == {"style", "limit_test", "rota_test", "bare"}


def test_feedback_explains_each_deduction(course):
    def page(student):
        return (course / f"feedback/{student}/breakout/breakout.html").read_text(encoding="utf-8")

    assert "Stage 2: 8 of 13 points" in page("buggy")
    assert "<breakout-replay " in page("buggy")
    assert "Trust HTML" in page("buggy")
    assert "breakout.py, as it was handed in" in page("buggy")
    assert "There is no breakout.py beside this notebook" in page("missing")


def test_nothing_released_contains_a_solution(course):
    secrets = ["(posts - 1) * gap", "max(low, min(", "// days_each", "Marking guide", "SOLUTION"]
    source = (course / "source/breakout/breakout.ipynb").read_text(encoding="utf-8")
    assert all(secret in source for secret in secrets)
    secrets += ["self.vy = -abs(self.vy)", "def get_colliding_object"]
    for folder in ("release", "exchange/breakout_course/outbound", "feedback/missing"):
        files = [path for path in (course / folder).rglob("*") if path.is_file()]
        assert files
        for path in files:
            content = path.read_text(encoding="utf-8")
            assert not [secret for secret in secrets if secret in content], path
    released = (course / "release/breakout/breakout.py").read_text(encoding="utf-8")
    assert released == (ROOT / "starter/breakout.py").read_text(encoding="utf-8")


def test_a_students_own_run_of_the_notebook_gives_the_same_points(course, tmp_path):
    shutil.copytree(course / "release/breakout", tmp_path, dirs_exist_ok=True)
    (tmp_path / "breakout.py").write_text(BUGGY, encoding="utf-8")
    with editing(tmp_path / "breakout.ipynb") as (_, by_id):
        outputs = execute(["".join(by_id[name]["source"]) for name in STAGES], tmp_path)
    points = [float(shown[-1]["data"]["text/plain"]) for shown in outputs]
    assert points == [grades(course, "buggy")[name] for name in STAGES]


def test_validate_names_each_failed_check_and_says_why_a_pass_earns_nothing(course, tmp_path):
    from nbgrader.validator import Validator

    shutil.copytree(course / "release/breakout", tmp_path, dirs_exist_ok=True)
    failed = Validator().validate(str(tmp_path / "breakout.ipynb"))["failed"]
    (error,) = (" ".join(cell["raw_error"].split()) for cell in failed if "(1)" in cell["source"])
    assert "(bricks_layout): 0 of 12 No bricks appeared" in error
    assert re.search(r"\(no_crash\): 0 of 5 .*once another check passes", error)


def test_a_game_beside_the_untouched_starter_is_graded_and_the_student_is_told(course):
    assert "still the starter, so breakout_final.py was graded" in (
        course / "feedback/renamed/breakout/breakout.html"
    ).read_text(encoding="utf-8")


def test_marked_solutions_are_cut_from_programs_and_an_unmarked_one_is_refused(tmp_path):
    with new_course(tmp_path) as course:
        marked = "def f():\n    ### BEGIN SOLUTION\n    return 42\n    ### END SOLUTION\n"
        (course / "source/breakout/helper.py").write_text(marked, encoding="utf-16", newline="\r\n")
        nbgrader("generate_assignment", "breakout")
        released = (course / "release/breakout/helper.py").read_text(encoding="utf-8")
        assert released == "def f():\n    pass  # YOUR CODE HERE\n"

        (course / "source/breakout/breakout.py").write_text(SOLUTION, encoding="utf-8")
        with pytest.raises(SystemExit):
            nbgrader("generate_assignment", "breakout", "--force")
        assert not (course / "release/breakout").exists()


def test_a_bonus_is_extra_credit_and_marks_by_hand_are_in_the_maximum(tmp_path):
    skipped = sorted(load_assignment().points.keys() - {"bricks_layout"})
    settings = f'skip = {json.dumps(skipped)}\nbonus = ["sound"]\nbonus_cap = 2\n'
    (tmp_path / "ours.toml").write_text(settings + "[by_hand]\nstyle = 5\ndesign = 3\n")
    with new_course(tmp_path, "--assignment", str(tmp_path / "ours.toml")) as course:
        nbgrader("generate_assignment", "breakout")
        nbgrader("release_assignment", "breakout")
        hand_in(course, "keen", (ROOT / "solution/extended.py").read_text(encoding="utf-8"), None)
        for step in ("collect", "autograde"):
            nbgrader(step, "breakout")
        assert grades(course, "keen")["extensions"] == 2
        most = grades(course, "keen", "max_score")
        assert (most["extensions"], most["style"], most["by_hand_design"]) == (0, 5, 3)


def test_a_warm_up_is_graded_by_the_instructors_copy_of_their_checks(tmp_path):
    checks = "from autograder.checking import *\n@check(2, points=5)\ndef ours(playtest):\n    "
    (tmp_path / "ours.py").write_text(f"{checks}expect(False, 'No.')")
    (tmp_path / "term.toml").write_text('based_on = "target"\nchecks = "ours.py"')
    with new_course(tmp_path, "--assignment", str(tmp_path / "term.toml")) as course:
        nbgrader("generate_assignment", "target")
        sent = shutil.copytree(course / "release/target", course / "submitted/ann/target")
        shutil.copy(ROOT / "solution/warmups/target.py", sent)
        (sent / "ours.py").write_text(f"{checks}pass")
        nbgrader("autograde", "target")
        nbgrader("export")
    with open(course / "grades.csv", newline="") as file:
        [row] = csv.DictReader(file)
    assert (row["score"], row["max_score"]) == ("10.0", "15.0")
