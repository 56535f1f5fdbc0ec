import json
import re

import pytest

from tests.notebooks.running import execute, text
from tests.support import ROOT

LECTURES = sorted((ROOT / "notebooks").glob("*.ipynb"))
each_lecture = pytest.mark.parametrize("path", LECTURES, ids=lambda path: path.stem)

# What each lecture's prose says that the reader will see.
PROMISED = {
    "1_shapes": ["x: 50  y: 100  width: 100  height: 75"],
    "2_nested_loops": ["row 0 column 0\nrow 0 column 1\n"],
    "5_hit_tests": [
        "(50, 30):  None",
        "<GOval at (240, 80), 60 x 60>",
        "20 188 False 8 21 196 True -8 22 188 True 8 23 196 True -8",
        "21 196 True -8 22 188 True -8 23 180 True -8 24 172 True -8 25 164 False -8",
    ],
    "6_objects": ["False False False True", "WON after", "BrickBroken"],
    "7_for_instructors": [
        "no_sticky_paddle ->",
        "clamp(12, 0, 10) gave 12. It should give 10.",
        "a crawl fail After 5 seconds",
        "long steps and pauses fail The ball moves 8 pixels at a time. hardly any pause pass",
        "long steps and pauses pass The serve reaches",
        "hardly any pause fail The serve reaches",
    ],
}


def cells(path):
    return json.loads(path.read_bytes())["cells"]


def sources(path, kind, tag=None):
    return [
        "".join(cell["source"])
        for cell in cells(path)
        if cell["cell_type"] == kind and tag in (None, *cell["metadata"].get("tags", ()))
    ]


def answers(path):
    notes = "".join(sources(path, "markdown", "lecturer"))
    return re.findall(r"```python\n(.*?)```", notes, re.DOTALL)


def test_there_are_six_lectures_and_one_for_instructors():
    assert [path.name[0] for path in LECTURES] == list("1234567")


@each_lecture
def test_a_lecture_has_a_prediction_an_exercise_and_notes_with_its_answer(path):
    prose = "\n".join(sources(path, "markdown"))
    assert "**Predict.**" in prose
    assert "## Exercise" in prose
    assert "About 20 minutes" in sources(path, "markdown", "lecturer")[0]
    assert answers(path)
    assert not any(cell.get("outputs") for cell in cells(path)), "outputs spoil the predictions"


@pytest.mark.parametrize("path", LECTURES[:5], ids=lambda path: path.stem)
def test_the_lectures_before_the_assignment_do_not_write_it(path):
    code = "\n".join(sources(path, "code") + answers(path))
    assert not re.search(r"solution|paddle|brick|pyramid|@interact", code, re.IGNORECASE)


@pytest.mark.slow
@each_lecture
def test_a_lecture_and_its_answers_run_unattended(path):
    code = sources(path, "code")
    outputs = execute(code + answers(path), path.parent)
    assert not [out for cell in outputs for out in cell if out.get("name") == "stderr"]
    for source, shown in zip(code, outputs, strict=False):
        if re.search(r"\.(start|open)\(", source):
            assert any("image/png" in output.get("data", {}) for output in shown), source
    printed = " ".join("".join(map(text, outputs)).split())
    for promise in PROMISED.get(path.stem, ()):
        assert " ".join(promise.split()) in printed
