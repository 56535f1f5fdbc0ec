"""An instructor's own settings and files, and where they travel."""

import json
import pickle
import shutil
import zipfile
from datetime import datetime, timedelta, timezone

import pytest

from acmgraphics.color_names import CSS_COLORS
from autograder import UsageError, check, load_assignment
from autograder.cli import main
from autograder.data.colors import COLOR_NAMES, color_code, could_be
from autograder.data.constants import edit_constants
from autograder.publish.download import contents
from autograder.publish.handout.assignment_file import to_toml
from tests.support import ROOT

PICTURE = (ROOT / "handout/figures/corners.png").read_bytes()
WORDS = "# Handing in\n\nUse the portal.\n\n![The portal](<art/the portal.png>)\n"


@pytest.fixture
def term(tmp_path):
    """Writes an assignment file, beside a page and its picture."""
    folder = tmp_path / "term"
    (folder / "text/art").mkdir(parents=True)
    (folder / "text/ours.md").write_text(WORDS, encoding="utf-8")
    (folder / "text/art/the portal.png").write_bytes(PICTURE)

    def write(text='handout = "text/ours.md"'):
        (folder / "term.toml").write_text(text, encoding="utf-8")
        return folder / "term.toml"

    return write


def run(*arguments):
    return main([str(argument) for argument in arguments])


@pytest.mark.parametrize(
    ("written", "due"),
    [
        ("2027-03-05", datetime(2027, 3, 5, 23, 59, 59)),
        ('"2027-03-05"', datetime(2027, 3, 5, 23, 59, 59)),
        ("2027-03-05 17:00:00", datetime(2027, 3, 5, 17)),
        ('"2027-03-05 17:00"', datetime(2027, 3, 5, 17)),
        ('"2027-03-05T17:00Z"', datetime(2027, 3, 5, 17, tzinfo=timezone.utc)),
        (
            "2027-03-05T17:00:00-05:00",
            datetime(2027, 3, 5, 17, 0, 0, 0, timezone(-timedelta(hours=5))),
        ),
    ],
)
def test_a_due_date_is_read_and_written_back(term, written, due):
    assignment = load_assignment(term(f'course = "CS 1"\nDue = {written}'))
    assert (assignment.course, assignment.due) == ("CS 1", due)
    assert load_assignment(term(to_toml(assignment))) == assignment


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('due = "03/05/2027"', "due needs a date such as"),
        ("due = 20270305", "due needs a date such as"),
        ('dew = "x"', "no setting called dew"),
        ('handout = "text/our.md"', "Did you mean ours.md"),
        ('handout = "../ours.md"', "Put the file in the assignment file's folder"),
        ("handout = 'C:\\ours.md'", "Put the file in the assignment file's folder"),
        ('handout = "Hand in by Friday"', "the name of a file that ends in .md"),
        ('handout = "README.txt"', "the kit writes a file of that name"),
        ('[rules]\nrow_colors = ["purpel"]', 'Did you mean "purple"'),
        ("[constants]\nNBRICK_ROWS = 25", "the wall covers the serve.*y = 366"),
        ("[constants]\nBRICK_Y_OFFSET = 400", "the wall is in the way of the serve"),
        ("[constants]\nBRICK_Y_OFFSET = 590", "below the floor"),
        ("[constants]\nBRICK_WIDTH = 50", "the wall is 536 wide"),
        ("[constants]\nPADDLE_WIDTH = 400", "no room to move"),
        ("[constants]\nPADDLE_WIDTH = 390", "no turn is ever lost"),
        ("[constants]\nPADDLE_Y_OFFSET = 350", "is not below the ball"),
        ("[constants]\nBALL_RADIUS = 200", "Lower BALL_RADIUS"),
    ],
)
def test_a_setting_that_cannot_work_is_refused_with_the_reason(term, text, complaint):
    with pytest.raises(UsageError, match=complaint):
        load_assignment(term(text))


def test_constants_that_no_check_depends_on_are_not_refused(term):
    tall = "[constants]\nNBRICK_ROWS = 25\n"
    later = sorted(load_assignment().points.keys() - {"no_crash", "bricks_layout"})
    for text in (f"skip = {later}\n{tall}", f'based_on = "campy"\n{tall}'):
        assert load_assignment(term(text)).constants["NBRICK_ROWS"] == 25


def test_a_picture_from_the_web_is_refused(term):
    (term().parent / "text/ours.md").write_text("![Logo](https://example.com/logo.png)")
    with pytest.raises(UsageError, match=r"A picture in text/ours\.md names https"):
        load_assignment(term())


def test_every_name_suits_its_own_colour():
    names = [*CSS_COLORS, *COLOR_NAMES, "light gray", "dark_gray", "grey", "#ff8800"]
    assert [name for name in names if not could_be(color_code(name), name)] == []


@pytest.mark.parametrize(
    ("name", "shades", "others"),
    [
        ("navy", "darkblue midnightblue #1a237e", "lightblue black purple teal"),
        ("purple", "rebeccapurple #a020f0 darkviolet indigo", "blue red gray"),
        ("brown", "saddlebrown sienna #654321", "red orange black"),
        ("gold", "yellow orange #f5c518", "red olive white"),
        ("silver", "lightgray #aaaaaa", "black white lightblue"),
        ("teal", "darkcyan #00796b", "navy darkgreen cyan"),
        ("grey", "silver dimgray", "black blue"),
    ],
)
def test_a_name_covers_its_shades_and_no_other_colour(name, shades, others):
    tried = [*shades.split(), *others.split()]
    assert [color for color in tried if could_be(color_code(color), name)] == shades.split()


def test_a_wall_is_judged_by_any_colour_names(term, tmp_path):
    path = term('[rules]\nrow_colors = ["Navy", "teal", "light gray"]')
    source = (ROOT / "solution/stages/stage1.py").read_text(encoding="utf-8")
    classic = '["red", "orange", "yellow", "green", "cyan"]'
    for colors, status in (("navy teal lightgray", "pass"), ("teal navy lightgray", "fail")):
        (tmp_path / "wall.py").write_text(source.replace(classic, str(colors.split())))
        assert check(tmp_path / "wall.py", stage=1, assignment=path).status == status


def test_named_files_go_wherever_the_assignment_goes(term, tmp_path, monkeypatch):
    monkeypatch.setattr(contents, "can_make_pdf", lambda: False)
    monkeypatch.setattr(contents, "refuse_finished_starters", lambda *_: None)
    later = sorted(load_assignment().points.keys() - {"bricks_layout"})
    path = term(f'handout = "text/ours.md"\ndue = 2027-03-05\nskip = {later}')
    assignment, given = load_assignment(path), ("--assignment", path)
    assert assignment.files == {"text/ours.md": WORDS.encode(), "text/art/the portal.png": PICTURE}
    (tmp_path / "class").mkdir()
    shutil.copy(ROOT / "solution/stages/stage1.py", tmp_path / "class/one.py")

    run("init", tmp_path / "init", *given)
    run("handout", "--out", tmp_path / "handout", *given)
    run("export", "nbgrader", "--out", tmp_path / "course", *given)
    run("grade", tmp_path / "class", "--out", tmp_path / "graded", "--jobs", 1, *given)
    for kind in ("students", "gradescope"):
        run("export", kind, "--out", tmp_path / f"{kind}.zip", *given)
        with zipfile.ZipFile(tmp_path / f"{kind}.zip") as archive:
            archive.extractall(tmp_path / kind)
    shutil.rmtree(path.parent)
    for copy in (
        "init/assignment.toml",
        "handout/assignment.toml",
        "course/source/breakout/assignment.toml",
        "graded/results/term.toml",
        "students/breakout/assignment.toml",
        "gradescope/term.toml",
    ):
        assert load_assignment(tmp_path / copy) == assignment, copy
    assert pickle.loads(pickle.dumps(assignment)) == assignment  # as it is sent to a worker


def test_check_uses_the_file_beside_the_program_and_says_so(tmp_path, capsys):
    source = (ROOT / "solution/stages/stage1.py").read_text(encoding="utf-8")
    (tmp_path / "breakout.py").write_text(edit_constants(source, {"NBRICK_ROWS": 6}))
    (tmp_path / "assignment.toml").write_text('handout = "lost.md"\n[constants]\nNBRICK_ROWS = 6')
    for path in (tmp_path, tmp_path / "breakout.py"):
        assert run("check", path, "--stage", 1) == 0
        assert f"Using the settings in {tmp_path / 'assignment.toml'}" in capsys.readouterr().out
    run("check", tmp_path, "--stage", 1, "--json")
    assert json.loads(capsys.readouterr().out)["status"] == "pass"
    assert run("check", tmp_path, "--stage", 1, "--assignment", "classic") == 1
    assert "Using" not in capsys.readouterr().out


def test_a_grade_never_uses_a_students_copy(tmp_path):
    folder = tmp_path / "class/one"
    folder.mkdir(parents=True)
    shutil.copy(ROOT / "starter/breakout.py", folder)
    (folder / "assignment.toml").write_text("[points]\nserve = 777")
    assert check(folder, stage=3)["serve"].max_points == 8
    assert run("grade", folder.parent, "--out", tmp_path / "out", "--jobs", 1) == 0
    with zipfile.ZipFile(tmp_path / "out/feedback.zip") as feedback:
        report = b"".join(map(feedback.read, feedback.namelist())).decode()
    assert "of 100" in report
    assert "--assignment classic" in report
