"""A decision stays with its student, whoever leaves or joins the class."""

import pytest

from autograder.classroom.register import REGISTER
from tests.classroom.downloads import CORRECT, write_zip
from tests.classroom.grading import scores


@pytest.fixture
def regrade(grade, tmp_path):
    def regrade(*names, overrides=None):
        if overrides:
            grade.out.mkdir(exist_ok=True)
            (grade.out / "overrides.csv").write_text(overrides, "utf-8")
        assert grade(write_zip(tmp_path, dict.fromkeys(names, CORRECT))) == 0
        return scores(grade.out)

    return regrade


def moodle(*people):
    return [f"{person}_assignsubmission_file/breakout.py" for person in people]


@pytest.mark.parametrize("leaver", ["an.na", "Anna", "ánna", "0anna"])
def test_an_override_does_not_move_to_a_similar_name(regrade, grade, leaver):
    regrade(f"{leaver}.py", "anna.py", "bo.py")
    after = regrade("anna.py", "bo.py", overrides=f"student,score\n{leaver},15\n")
    assert after == {"anna": "100", "bo": "100"}
    assert f"{leaver!r} is not in this download" in grade.said


def test_nor_in_a_folder_that_never_knew_her(regrade, grade):
    assert regrade("anna.py", "bo.py", overrides="student,score\nan.na,15\n")["anna"] == "100"
    assert "anna is, but may be somebody else" in grade.said


@pytest.mark.parametrize("first_release", [False, True])
def test_a_namesake_inherits_nothing_and_the_owner_can_come_back(regrade, grade, first_release):
    assert regrade(*moodle("Bo Li_1"), overrides="student,score\nBo Li,15\n") == {"Bo Li": "15"}
    if first_release:
        (grade.out / REGISTER).unlink()
    assert regrade(*moodle("Bo Li_2")) == {"Bo Li (2)": "100"}
    assert "'Bo Li' is not in this download" in grade.said
    assert regrade(*moodle("Bo Li_1", "Bo Li_2")) == {"Bo Li": "15", "Bo Li (2)": "100"}
    assert grade.graded == []


def test_an_override_outlasts_a_namesake_and_a_change_of_name(regrade):
    regrade(*moodle("Bo Li_1", "Bo Li_2"), overrides="student,score\nBo Li (2),15\n")
    assert regrade(*moodle("Bo Wu_2")) == {"Bo Li (2)": "15"}


def test_the_sheet_carries_identities_to_another_folder(regrade, grade, tmp_path):
    regrade(*moodle("Bo Li_1", "Al_3"))
    sheet = (grade.out / "overrides.csv").read_text("utf-8")
    sheet = sheet.replace("Bo Li,", "Bo Li,15").replace("Al,", "Al,20")
    grade.out = tmp_path / "elsewhere"
    assert regrade(*moodle("Bo Li_2", "Al_3"), overrides=sheet) == {"Al": "20", "Bo Li": "100"}


def test_a_row_whose_name_and_identity_disagree_is_not_used(regrade, grade):
    sheet = "student,score,identity\nAl,15,moodle:1\n"
    assert set(regrade(*moodle("Bo Li_1", "Al_3"), overrides=sheet).values()) == {"100"}
    assert "'Al' is not moodle:1, who is Bo Li" in grade.said


def test_a_loose_name_that_the_first_release_took_still_means_the_same_student(regrade, grade):
    regrade("Zoë.py", "bo.py")
    (grade.out / REGISTER).unlink()
    assert regrade("Zoë.py", "bo.py", overrides="student,score\nzoe,15\n")["Zoë"] == "15"
    assert regrade("Zoë.py", "bo.py")["Zoë"] == "15"


def test_a_name_with_its_id_needs_no_namesake(regrade, grade):
    assert regrade(*moodle("Bo Li_2"), overrides="student,score\nBo Li (2),15\n") == {"Bo Li": "15"}
    (grade.out / REGISTER).unlink()
    (grade.out / "results/Bo_Li_2_.json").write_text('{"student": "Bo Li (2)"}')
    assert regrade(*moodle("Bo Li_2")) == {"Bo Li": "15"}
