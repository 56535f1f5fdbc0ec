"""Marking, and sharing it among several people, without a browser."""

import shutil
import zipfile

import pytest

from autograder import UsageError
from autograder.classroom.intake.students import Student, identify
from autograder.classroom.marking import bundles
from autograder.classroom.marking.facts import facts_about
from autograder.classroom.marking.folder import Folder
from autograder.classroom.marking.marker import Marker
from autograder.cli import main
from tests.classroom.downloads import (
    CORRECT,
    GRADESCOPE_METADATA,
    STARTER,
    write_folder,
    zipped,
)
from tests.classroom.grading import add_settings, feedback, rows, scores

CLASS = {"ann.py": CORRECT, "bo.py": CORRECT, "cy.py": STARTER, "di.py": CORRECT}
LINE = 1 + CORRECT.split("\n").index("WIDTH = 400")


class Person:
    """Does what the page does, having just opened it."""

    def __init__(self, path, name):
        self.marker = Marker(Folder(path), name)

    def __getitem__(self, key):
        self.marker.folder.refresh()
        return self.marker.folder.grades[key]

    def do(self, action, key, *arguments, **details):
        student = self[key].student
        getattr(self.marker, action)(student, self.marker.seen(student), *arguments, **details)

    def comment(self, key, text="Why 400?", deduction="2", part="style"):
        self.do("comment", key, f"{key}.py", LINE, "", text=text, deduction=deduction, part=part)
        return self[key].override.remarks[-1].wording


@pytest.fixture
def download(grade, tmp_path, monkeypatch):
    add_settings(grade, "[by_hand]\nstyle = 10")
    folder = write_folder(tmp_path, CLASS)
    grade(folder)
    monkeypatch.setattr(Folder, "update_grades", lambda _: (not main(grade.arguments), ""))
    return folder


@pytest.fixture
def eve(grade, download):
    return Person(grade.out, "Eve")


def test_a_reused_comment_changes_for_everyone_and_reaches_each_student(grade, download, eve):
    for key in ("ann", "bo"):
        eve.do("set", key, "by_hand:style", "10")
        wording = eve.comment(key)
    assert (eve["ann"].final_score, eve["bo"].final_score) == (108, 108)
    eve.do("reword", "bo", wording, text="Use <b>WIDTH", deduction="0,5", part="style")
    grade(download)
    assert scores(grade.out) == {"ann": "109.5", "bo": "109.5", "cy": "0", "di": "100"}
    assert rows(grade.out)["ann"]["style"] == "9.5"
    page = feedback(grade.out)["ann.html"]
    assert page.index(f"Line {LINE} of ann.py") < page.index("Use &lt;b&gt;WIDTH")


def test_comments_take_no_more_than_their_mark(eve):
    eve.do("set", "ann", "by_hand:style", "3")
    eve.comment("ann", deduction="5")
    assert eve["ann"].score == 100
    eve.comment("ann", deduction="5", part="")
    assert eve["ann"].score == 95


def test_each_step_can_be_undone_and_redone_even_after_a_restart(grade, eve):
    seen = [eve["cy"].score]
    for what, text in [("check:no_crash", "20"), ("adjust", "+1"), ("check:no_crash", "")]:
        eve.do("set", "cy", what, text)
        seen.append(eve["cy"].score)
    assert seen == [0, 20, 21, 1]
    Person(grade.out, "Fay").do("set", "ann", "score", "5")
    eve = Person(grade.out, "Eve")
    for again, score in [(0, 21), (0, 20), (1, 21), (0, 20), (0, 0), (0, 0), (1, 20), (1, 21)]:
        eve.marker.undo(again=again)
        assert (eve["cy"].score, eve["ann"].score) == (score, 5)


@pytest.mark.parametrize(
    ("what", "text"), [("score", "ten"), ("score", "+5"), ("adjust", "5 off"), ("looked", "x")]
)
def test_a_slip_is_not_saved(grade, eve, what, text):
    with pytest.raises(UsageError):
        eve.do("set", "ann", what, text)
    assert not (grade.out / "marks").exists()


def test_marks_outlast_a_regrade_and_are_flagged_after_a_resubmission(grade, download, eve):
    eve.do("set", "ann", "by_hand:style", "10")
    eve.comment("ann")
    grade.assignment.write_text(grade.assignment.read_text().replace("= 80", "= 70"))
    grade(download)
    assert (eve["ann"].final_score, len(grade.graded)) == (98, 4)

    for blank_lines in (2, 5):
        (download / "ann.py").write_text("\n" * blank_lines + CORRECT)
        for _ in range(2):
            grade(download)
            assert "Different files were sent" in rows(grade.out)["ann"]["reason"]
        assert eve["ann"].final.line_comments[0].line == LINE + blank_lines
        eve.do("finish", "ann")
        assert eve["ann"].final_score == 98


def test_the_page_and_overrides_csv_never_silently_disagree(grade, download, eve):
    eve.do("set", "ann", "by_hand:style", "7")
    (grade.out / "overrides.csv").write_text("student,style\nann,9\n")
    grade(download)
    assert "Conflict over style: overrides.csv gives 9, Eve gives 7" in grade.said
    eve.do("settle", "ann", "by_hand:style", 1)
    grade(download)
    assert eve["ann"].final_score == 107
    assert "Eve changed that to 7" in grade.said


def test_a_change_made_behind_a_markers_back_is_a_conflict(grade, eve):
    student = eve["ann"].student
    seen = eve.marker.seen(student)
    Person(grade.out, "Fay").do("set", "ann", "score", "50")
    eve.marker.set(student, seen, "score", "60")
    assert "Conflict over the total" in eve["ann"].problem


def test_a_mark_from_a_page_that_a_resubmission_has_overtaken_is_flagged(grade, download, eve):
    seen = eve.marker.seen(eve["ann"].student)
    (download / "ann.py").write_text(STARTER)
    grade(download)
    eve.marker.set(eve["ann"].student, seen, "by_hand:style", "10")
    assert "Different files were sent" in eve["ann"].problem


def test_a_teams_members_are_marked_together(grade, tmp_path):
    files = {"submission_metadata.yml": GRADESCOPE_METADATA, "submission_11/breakout.py": CORRECT}
    grade(write_folder(tmp_path, files))
    eve = Person(grade.out, "Eve")
    eve.do("set", "Bo_Li", "game_score", "80")
    eve.do("set", "Bo_Li", "adjust", "-5")
    assert (eve["Bo_Li"].score, eve["Zoë_Núñez"].score) == (75, 80)


FORMAT_1 = """\
{"format": 1, "marker": "Zoë"}
{"student": "", "what": "wording:w", "value": {"text": "Why?", "deduction": 2, "part": "style"}, \
"at": "", "files": "", "id": "1", "step": "a", "replaces": []}
{"student": "name:ann", "what": "line:l", "value": {"file": "ann.py", "line": 1, \
"code": "WIDTH = 400", "wording": "w"}, "at": "", "files": "", "id": "2", "step": "a", \
"replaces": []}
{"student": "name:ann", "what": "by_hand:style", "value": 9, "id": "3", "step": "b", "replaces": []}
{"student": "name:ann", "what": "by_hand:style", "value": 1, "id": "4", "step": "c", \
"replaces": ["3"]}
{"student": "", "what": "undo:c", "value": true, "id": "5", "replaces": []}
{"student": "name:gone", "what": "score", "value": 1, "id": "6", "replaces": []}
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_marks_of_format_1_open_however_they_were_saved(grade, download, encoding):
    (grade.out / "marks").mkdir()
    (grade.out / "marks/zoë.jsonl").write_bytes(FORMAT_1.replace("\n", "\r\n").encode(encoding))
    grade(download)
    assert scores(grade.out)["ann"] == "107"
    assert "have marks, but are not in this download: name:gone" in grade.said


def split(grade, *names):
    assert main(["mark", str(grade.out), "--split", *names]) == 0
    return [
        Person(bundles.unpack(grade.out / f"bundles/{name.lower()}.zip"), name) for name in names
    ]


def marks_of(person):
    return person.marker.folder.path / "marks" / f"{person.marker.name.lower()}.jsonl"


def test_bundles_go_out_and_come_back_in_any_order(grade, eve, tmp_path, capsys):
    (grade.out / "overrides.csv").write_text("student,adjust,notes\nann,-1,Private\ndi,-3,\n")
    wording = eve.comment("ann")
    fay, gus = split(grade, "Fay", "Gus")
    assert (list(fay.marker.folder.grades), fay["ann"].score) == (["ann", "bo"], 99)
    with zipfile.ZipFile(grade.out / "bundles/gus.zip") as archive:
        held = b"".join(name.encode() + archive.read(name) for name in archive.namelist())
    assert not any(secret in held for secret in (b"name:ann", b"ann.py", b"Private"))

    for person, keys in ((fay, ("ann", "bo")), (gus, ("cy", "di"))):
        for key in keys:
            person.do("set", key, "by_hand:style", "9")
    gus.do("comment", "di", "di.py", LINE, wording)
    fay.do("reword", "ann", wording, text="Why?", deduction="1", part="style")
    (tmp_path / "gus.zip").write_bytes(zipped({"gus/marks/gus.jsonl": marks_of(gus).read_bytes()}))
    shutil.copytree(grade.out / "marks", tmp_path / "before")
    returned = [marks_of(fay), tmp_path / "gus.zip", fay.marker.folder.path]
    for order in (returned, returned[::-1]):
        shutil.rmtree(grade.out / "marks")
        shutil.copytree(tmp_path / "before", grade.out / "marks")
        for source in order:
            assert main(["mark", str(grade.out), "--merge", str(source)]) == 0
        assert scores(grade.out) == {"ann": "107", "bo": "109", "cy": "9", "di": "105"}
    assert "Fay: nothing new" in capsys.readouterr().out


def test_a_conflict_holds_its_students_back_until_it_is_settled(grade, eve, capsys):
    wording = eve.comment("di")
    (fay,) = split(grade, "Fay")
    for person, points in ((eve, "6"), (fay, "8")):
        person.do("set", "ann", "by_hand:style", points)
        person.do("set", "di", "by_hand:style", "10")  # they agree
        person.do("reword", "di", wording, text="Why?", deduction=points, part="style")
    assert main(["mark", str(grade.out), "--merge", str(marks_of(fay))]) == 0
    assert "ann: Conflict over style: Eve gives 6, Fay gives 8." in capsys.readouterr().out
    assert [rows(grade.out)[key]["status"] for key in ("ann", "di")] == ["review", "review"]
    eve.do("settle", "ann", "by_hand:style", 1)
    eve.do("settle", "di", f"wording:{wording}", 0)
    assert (eve["ann"].final_score, eve["di"].final_score) == (108, 104)
    eve.marker.undo()
    assert "Conflict over a reusable comment" in eve["di"].problem


def test_a_new_bundle_keeps_the_marks_made_in_the_old_one(grade, download):
    (fay,) = split(grade, "Fay")
    fay.do("set", "ann", "by_hand:style", "4")
    (download / "ed.py").write_text(CORRECT)
    grade(download)
    (fay,) = split(grade, "Fay")
    assert (fay["ann"].score, fay["ed"].score) == (104, 100)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"student,score\nann,5\n", "is not a marker's file"),
        (b'{"format": 2, "marker": "Fay"}', "newer kit"),
        (b'{"format": 1, "marker": "Fay"}\n\n{"student": "name:ann"', "line 3 is damaged"),
        (zipped({"programs/marks/x.jsonl": '{"format": 1, "marker": "A student"}'}), "no marks"),
    ],
)
def test_a_merge_takes_all_or_nothing(grade, download, tmp_path, capsys, content, message):
    (gus,) = split(grade, "Gus")
    gus.do("set", "ann", "score", "1")
    (tmp_path / "back").write_bytes(content)
    assert (
        main(["mark", str(grade.out), "--merge", str(marks_of(gus)), str(tmp_path / "back")]) == 2
    )
    assert message in capsys.readouterr().err
    assert not (grade.out / "marks").exists()


def test_shares_are_even_or_by_section_and_keep_teams_whole():
    students = identify([Student(f"s{n:03}", section=f"Lab {n % 4}") for n in range(300)])
    students[0].team = students[-1].team = "pair"

    def sizes(*arguments):
        shares = bundles.share_out(students, *arguments)
        assert any(students[0] in share and students[-1] in share for share in shares.values())
        return {marker: len(share) for marker, share in shares.items()}

    assert sorted(sizes(list("abcdefghij"), False).values()) == [29, *[30] * 8, 31]
    assert sizes([], True) == {"Lab 0": 76, "Lab 1": 75, "Lab 2": 75, "Lab 3": 74}
    assert sizes(["a", "b"], True) == {"a": 150, "b": 150}


def test_facts_about_style():
    source = "\n".join(
        [
            "WIDTH = 400",
            "def short():",
            "    return 2 * 400",
            "def long(wall):",
            '    """Not counted."""',
            *(
                f"    brick = make({y})\n    # Nor I.\n    brick.fill('{y}')\n    wall.add(brick)"
                for y in (70, 82)
            ),
        ]
    )
    facts = facts_about(source)
    assert facts.longest == [("long", 4, 7), ("short", 2, 2)]
    assert facts.numbers == [(400, [3], ["WIDTH"]), (70, [6], []), (82, [10], [])]
    assert facts.repeats == [(3, [6, 10])]
    assert not facts_about("def f(:").is_readable
