"""The class page's commonest bugs: grouped by cause, and naming nobody."""

from autograder import CheckResult, Result
from autograder.classroom.intake.students import Student
from autograder.classroom.pages.nameless import Mask
from autograder.data.result import Place
from autograder.grading import grader
from tests.classroom.downloads import CORRECT, write_folder
from tests.web.samples import failure, replay

SOURCE = """\
class WillsBreakout(GraphicsProgram):  # by Will Ørsted
    title = GLabel("Will Ørsted's game, 20261234")
"""


def test_an_example_keeps_only_the_assignments_own_words():
    label = [1, 0, 0, [0], ["text", 90, 12, "#000000", None, ["WILL ØRSTED: Score 12", "Serif"]]]
    photo = [2, 0, 0, [1], ["image", 40, 40, None, None, ["photograph"]]]
    check = failure(
        message="In will_o.py, 'WillsBreakout' object has no attribute 'ball'.",
        hint="Does Zed's WillsBreakout make one?",
        place=Place("will_o.py", 2, "self.add(GLabel('Ørsted 20261234'))  # ask Zed"),
        replay=replay(drawings=[label], frames=[[1, 10, [], [photo, label, [1]]]]),
    )
    example = Mask(Student("zedwill"), {"will_o.py": SOURCE}).example(check)
    assert example.message == "In breakout.py, '•••Breakout' object has no attribute 'ball'."
    assert example.place.code == "self.add(GLabel('••• •••'))"
    assert example.replay.drawings[0][4][5][0] == "••• •••: Score 12"
    assert not any(word in repr(example).lower() for word in ("will", "rsted", "zed", "photo"))


def test_bugs_are_grouped_by_cause(grade, tmp_path, monkeypatch):
    found = {
        "ann": ("bricks_layout", "The wall had 9 rows, in self.wall.", ""),
        "bo": ("bricks_layout", "The wall had 1 row, in my_bricks.", ""),
        "cy": ("bricks_layout", "The wall is off centre.", ""),
        "di": ("bricks_layout", "No bricks appeared.", "lost_self"),
        "ed": ("no_crash", "It crashed.", "lost_self"),
        "flo": ("no_crash", "It crashed.", "lost_self"),
    }

    def judge(submission, assignment):
        name, message, cause = found[submission.entry.removesuffix(".py")]
        return Result("", "", (CheckResult(name, name, 1, "fail", 0, 5, message, cause=cause),))

    monkeypatch.setattr(grader, "grade", judge)
    grade(write_folder(tmp_path, {f"{name}.py": CORRECT for name in found}))
    page = (grade.out / "index.html").read_text("utf-8")
    section = page.partition('id="bugs"')[2].partition("</section>")[0]
    bugs = [part.partition("</summary>")[0] for part in section.split("<summary>")[1:]]
    assert len(bugs) == 3
    assert all(words in bugs[0] for words in ("3 students", "Fails: bricks_layout; no_crash"))
    assert all(words in bugs[1] for words in ("2 students", "The wall had 9 rows"))
    assert "off centre" in bugs[2]
