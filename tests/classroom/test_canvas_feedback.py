"""Canvas renames a feedback file after the upload, so each is right under that name."""

import ast
import io
import json
import zipfile

import pytest

from autograder import CheckResult, Result
from autograder.classroom.marking.folder import Folder
from autograder.classroom.marking.marker import Marker
from autograder.data.result import Place
from autograder.grading import grader
from tests.classroom.downloads import CORRECT, write_zip, zipped
from tests.classroom.grading import feedback

RUN = "    def run(self) -> None:"
CRASH = "        print(1 / 0)\n"
CRASHES = CORRECT.replace(f"{RUN}\n", f"{RUN}\n{CRASH}")


def members(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def without_comments(text):
    return "".join(line for line in text.splitlines(True) if not line.lstrip().startswith("#>"))


def above(text, code):
    """The comment that stands just above a line, as one line."""
    lines = text.splitlines()
    before = lines[: lines.index(code)]
    start = max(n for n, line in enumerate(before) if not line.lstrip().startswith("#>"))
    return " ".join(" ".join(before[start + 1 :]).replace("#>", "").split())


def test_a_script_comes_back_with_the_final_score_and_a_comment_at_the_line(grade, tmp_path):
    grade.out.mkdir()
    (grade.out / "overrides.csv").write_text('student,score,comment\nann,40,"Good\nstart"\n')
    files = {"ann_1_91_bounce.wav": "RIFF", "ann_1_92_breakout-1.py": CRASHES}
    grade(write_zip(tmp_path, files))

    [(name, text)] = feedback(grade.out).items()
    assert name == "ann_1_92_breakout-1.py"
    assert without_comments(text) == CRASHES
    assert "#> Your score: 40 of 100\n" in text
    assert "#> From your instructor: Good\n#> start\n" in text
    assert "ZeroDivisionError" in above(text, CRASH.rstrip())

    grade(write_zip(tmp_path, {"ann_1_93_breakout.py": text}))
    assert feedback(grade.out)["ann_1_93_breakout.py"].count("Your score") == 1


def test_a_zip_comes_back_as_a_zip_with_the_report_in_it(grade, tmp_path):
    grade(write_zip(tmp_path, {"ann_1_91_game.zip": zipped({"hw/breakout.py": CRASHES})}))
    inside = members(members((grade.out / "feedback.zip").read_bytes())["ann_1_91_game.zip"])
    assert list(inside) == ["hw/breakout.py", "report.html"]
    assert "ZeroDivisionError" in above(inside["hw/breakout.py"].decode(), CRASH.rstrip())
    assert inside["report.html"].lower().startswith(b"<!doctype html>")


def test_an_upload_that_is_no_program_gets_its_own_kind_of_file_or_none(grade, tmp_path):
    files = {"a_1_91_x.pdf": "%PDF", "b_2_92_x.ipynb": "{}", "c_3_93_breakout.py": "%PDF"}
    grade(write_zip(tmp_path, files))
    sent = feedback(grade.out)
    assert list(sent) == ["b_2_92_x.ipynb", "c_3_93_breakout.py"]
    assert "not your final grade" in json.loads(sent["b_2_92_x.ipynb"])["cells"][0]["source"]
    assert "is really a PDF" in sent["c_3_93_breakout.py"]
    assert "no feedback file for: a." in grade.said


HELPER = 'TEXT = """one\ntwo"""\nSUM = 1 + \\\n    2\nLAST = 3'


@pytest.mark.parametrize("line", [1, 2, 4, 5, 99])
def test_no_comment_changes_what_the_program_does(grade, tmp_path, monkeypatch, line):
    words = "Seen.\rimport os\x0cos.abort()\u2028x\0 # coding: ascii"
    place = Place("shapes.py", line, words)
    check = CheckResult("no_crash", "Runs", 1, "fail", 0, 20, words, place=place)
    monkeypatch.setattr(grader, "grade", lambda *_: Result("breakout.py", "quick", (check,)))
    game = f"import shapes\n{CORRECT}"
    grade(write_zip(tmp_path, {"ann_1_91_breakout.py": game, "ann_1_92_shapes-1.py": HELPER}))

    sent = feedback(grade.out)
    for name, source in (("ann_1_91_breakout.py", game), ("ann_1_92_shapes-1.py", HELPER)):
        assert ast.dump(ast.parse(sent[name].encode())) == ast.dump(ast.parse(source))
    assert sent["ann_1_92_shapes-1.py"].count("Lost points (0 of 20): Runs") == 2


def test_a_markers_comment_stands_at_its_line_or_on_top_once_that_has_gone(grade, tmp_path):
    source = write_zip(tmp_path, {"ann_1_91_breakout-1.py": f"x = 170\n{CORRECT}"})
    grade(source)
    marker = Marker(Folder(grade.out), "Eve")
    student = marker.folder.grades["ann"].student
    line = CORRECT.splitlines().index(RUN) + 2
    for at, text, deduction in ((line, "Too long.", "2"), (1, "A magic number.", "")):
        marker.folder.refresh()
        details = {"text": text, "deduction": deduction, "part": ""}
        marker.comment(student, marker.seen(student), "breakout-1.py", at, "", **details)
    grade(source)
    text = feedback(grade.out)["ann_1_91_breakout-1.py"]
    assert "#> Your score: 98 of 100\n" in text
    assert above(text, RUN) == "From your marker (-2): Too long."

    grade(write_zip(tmp_path, {"ann_1_92_breakout-2.py": CORRECT}))
    text = feedback(grade.out)["ann_1_92_breakout-2.py"]
    assert "A magic number.\n#>   It was about this line: x = 170" in text
    assert "Too long." in text


def test_one_of_several_games_comes_back_whole_with_the_reason(grade, tmp_path):
    grade(write_zip(tmp_path, {"ann_1_91_one.py": CORRECT, "ann_1_92_two.py": CRASHES}))
    text = feedback(grade.out)["ann_1_91_one.py"]
    assert "Not graded automatically" in text
    assert without_comments(text) == CORRECT
