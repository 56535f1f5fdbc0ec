"""Each kind of download is recognised, and its files go to the right students."""

import unicodedata

import pytest

from autograder.data.errors import UsageError
from tests.classroom.downloads import (
    GRADESCOPE_METADATA,
    files_by_student,
    students_of,
    write_folder,
    write_zip,
    zipped,
)

CANVAS = {
    "doejane_LATE_101_9002_breakout-1.py": "a",
    "doejane_LATE_101_9003_my_2_3_shapes.py": "b",
    "núñezzoë_102_9004_Breakout (1).py": "c",
    "van_dam_103_9005_game.zip": zipped({"game/breakout.py": "d", "__MACOSX/game/._b.py": ""}),
    "libo_104_text.html": "<p>Sorry</p>",
    "anon_Xy7Qz_9006_breakout.py": "e",
}


@pytest.fixture(params=["zip", "folder", "zip of the folder", "folder in a folder"])
def download(request, tmp_path):
    """Instructors unzip downloads, and zip them again."""

    def make(files):
        if " " in request.param:
            files = {f"Week 5/{name}": content for name, content in files.items()}
            files |= {"__MACOSX/Week 5/._x": "", ".DS_Store": ""}
        return (write_zip if request.param.startswith("zip") else write_folder)(tmp_path, files)

    return make


def test_canvas(download):
    assert files_by_student(download(CANVAS)) == (
        "Canvas",
        {
            "anon_Xy7Qz": ["breakout.py"],
            "doejane": ["breakout-1.py", "my_2_3_shapes.py"],
            "libo": ["text.html"],
            "núñezzoë": ["Breakout (1).py"],
            "van_dam": ["game.zip/game/breakout.py"],
        },
    )


def test_canvas_names_give_the_id_lateness_and_the_place_for_feedback(tmp_path):
    students = students_of(write_zip(tmp_path, CANVAS))
    jane, zoe = students["doejane"], students["núñezzoë"]
    assert (jane.lms_id, jane.late, zoe.lms_id, zoe.late) == ("101", True, "102", False)
    assert jane.uploads["breakout-1.py"] == "doejane_LATE_101_9002_breakout-1.py"
    assert not students["libo"].uploads


@pytest.mark.parametrize(
    ("form", "feedback"),
    [
        ("{}_assignsubmission_file/{}", "Zoë O'Neil_7_assignsubmission_file/feedback.html"),
        ("{}_assignsubmission_file_/{}", "Zoë O'Neil_7_assignsubmission_file_/feedback.html"),
        ("{}_assignsubmission_file_{}", "Zoë O'Neil_7_assignsubmission_file_feedback.html"),
    ],
)
def test_moodle(download, form, feedback):
    sent = [("Zoë O'Neil_7", "breakout.py"), ("Zoë O'Neil_7", "a_b.py"), ("Bo Li_8", "game.py")]
    path = download({form.format(*file): "x" for file in sent})
    expected = {"Bo Li": ["game.py"], "Zoë O'Neil": ["a_b.py", "breakout.py"]}
    assert files_by_student(path) == ("Moodle", expected)
    assert students_of(path)["Zoë O'Neil"].feedback_path == feedback


def test_gradescope_gives_each_member_of_a_team_a_row(download):
    path = download(
        {
            "submission_metadata.yml": GRADESCOPE_METADATA,
            "submission_11/breakout.py": "a",
            "submission_13/game.py": "b",
        }
    )
    team = {"Bo Li": ["breakout.py"], "Zoë Núñez": ["breakout.py"]}
    assert files_by_student(path) == ("Gradescope", team | {"No": [], "submission_13": ["game.py"]})
    zoe = students_of(path)["Zoë Núñez"]
    assert (zoe.lms_id, zoe.email) == ("007", "zoe@example.edu")


@pytest.mark.parametrize("write", [write_zip, write_folder])
def test_a_plain_folder_has_a_file_or_folder_for_each_student(tmp_path, write):
    files = {
        "ann.py": "a",
        "bo/breakout.py": "b",
        "bo/.venv/lib/x.py": "",
        "bo/env/pyvenv.cfg": "",
        "bo/env/lib/y.py": "",
        "cy.smith.py.txt": "c",
        "di.zip": zipped({"breakout.py": "d"}),
        "ed/.DS_Store": "",
        "README.md": "Not a student",
        "Thumbs.db": "",
    }
    assert files_by_student(write(tmp_path, files)) == (
        "",
        {
            "ann": ["ann.py"],
            "bo": ["breakout.py", "env/.keep"],
            "cy.smith": ["cy.smith.py.txt"],
            "di": ["di.zip/breakout.py"],
            "ed": [],
        },
    )


@pytest.mark.parametrize("write", [write_zip, write_folder])
def test_a_class_of_one(tmp_path, write):
    path = write(tmp_path, {"ann/breakout.py": "a", "ann/shapes.py": "b"})
    assert files_by_student(path) == ("", {"ann": ["breakout.py", "shapes.py"]})


@pytest.mark.parametrize("names", [["hw_1_2_ann", "hw_1_2_bo"], ["ann_26_10_5", "bo_26_11_6"]])
def test_numbers_in_names_do_not_make_a_folder_canvas(tmp_path, names):
    path = write_folder(tmp_path, {f"{name}.py": "" for name in names})
    assert list(students_of(path)) == names


def test_namesakes_and_awkward_names_get_files_of_their_own(tmp_path):
    names = ["Bo Li_1", "Bo Li_2", "bo li_3", "CON_4", "<b>_5", "?b?_6", "é" * 200 + "_7"]
    path = write_zip(tmp_path, {f"{name}_assignsubmission_file/a.py": "" for name in names})
    students = students_of(path)
    assert {"Bo Li (1)", "Bo Li (2)", "bo li", "<b>"} < students.keys()
    keys = {student.key.casefold() for student in students.values()}
    assert len(keys) == len(names)
    assert "con" not in keys
    assert all(len(key.encode()) < 240 and not set(key) & set('<>:"/\\|?*') for key in keys)


def test_accents_as_macos_and_windows_zip_them(tmp_path):
    mac = unicodedata.normalize("NFD", "zoë").encode()
    raw = zipped({"MMMMM/a.py": "", "WWWW\\a.py": ""})
    path = tmp_path / "class.zip"
    path.write_bytes(raw.replace(b"MMMMM", mac).replace(b"WWWW", "josé".encode("cp437")))
    assert files_by_student(path) == ("", {"josé": ["a.py"], "zoë": ["a.py"]})


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"print('hello')", "neither a folder nor a whole zip"),
        (zipped({"a.py": "x" * 500})[:-30], "neither a folder nor a whole zip"),
        (zipped({}), "no submissions"),
        (zipped({"submission_metadata.yml": "a: [", "submission_1/a.py": ""}), "cannot be read"),
        (zipped({"submission_metadata.yml": "[" * 200 + "]" * 200}), "nested more than"),
    ],
    ids=["a program", "cut short", "empty", "bad metadata", "deep metadata"],
)
def test_a_download_that_cannot_be_used_says_why(tmp_path, content, message):
    (tmp_path / "class.zip").write_bytes(content)
    with pytest.raises(UsageError, match=message):
        students_of(tmp_path / "class.zip")
