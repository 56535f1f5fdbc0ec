"""Two runs at once, and damage to the output folder."""

import json

import pytest

from autograder.classroom.lock import locked
from tests.classroom.downloads import CORRECT, write_zip
from tests.classroom.grading import CRASHES, contents, scores


def test_a_second_run_on_one_folder_is_turned_away(grade, tmp_path):
    source = write_zip(tmp_path, {"ann.py": CORRECT})
    with locked(grade.out):
        assert grade(source) == 2
        assert "Another breakout command is at work" in grade.said
        assert not (grade.out / "grades.csv").exists()
    assert grade(source) == 0


def emptied(content):
    """Still JSON, with the same keys."""
    stored = json.loads(content)
    return json.dumps({k: v if k in ("format", "stamp") else 7 for k, v in stored.items()}).encode()


DAMAGE = {
    "not text": lambda content: b"\xff" * len(content),
    "a list": lambda content: b"[]",
    "too deep": lambda content: b"[" * 100_000,
    "a figure": lambda content: content.replace(b'"points": 0', b'"points": 9'),
    "other values": lambda content: emptied(content) if content[:1] == b"{" else b"",
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_whatever_is_damaged_is_made_again(grade, tmp_path, damage):
    source = write_zip(tmp_path, {"ann.py": CRASHES, "bo.py": CORRECT})
    grade(source)
    before = contents(grade.out)
    ours = [*grade.out.glob("re*s/ann.*"), *grade.out.glob(".*.json")]
    for path in ours:
        path.write_bytes(damage(path.read_bytes()))
    assert grade(source) == 0
    assert (grade.graded, scores(grade.out)) == (["ann"], {"ann": "0", "bo": "100"})
    assert all(contents(grade.out)[name] == before[name] for name in before if "ann" in name)
