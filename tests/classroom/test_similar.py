"""Copied work is found through renaming and reordering, and honest work is left alone."""

import ast
import csv
import re
from importlib.util import find_spec

import pytest

from autograder import CheckResult, Result
from autograder.classroom.similar import findings, step
from autograder.grading import grader
from tests.classroom.downloads import CORRECT, GRADESCOPE_METADATA, STARTER, write_folder, write_zip
from tests.classroom.grading import contents, feedback
from tests.support import ROOT, need

GAMES = ("decorated", "own_arithmetic", "play_again", "textbook", "globals_no_guard", "tiny_steps")


def game(name):
    return (ROOT / "tests" / "games" / "correct" / f"{name}.py").read_text("utf-8")


def disguised(source):
    """With other names, no comments or docstrings, and its methods in the opposite order."""
    tree = ast.parse(re.sub(r'(?s)""".*?"""', '"Mine."', source))
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef):
            node.body.reverse()
    return re.sub(r"\b(ball|paddle|brick|row)", r"my_\1", ast.unparse(tree))


@pytest.fixture(autouse=True)
def nothing_is_played(grade, monkeypatch):
    check = CheckResult("no_crash", "Runs", 1, "pass", 20, 20, "")
    monkeypatch.setattr(grader, "grade", lambda *_: Result("breakout.py", "quick", (check,)))


@pytest.fixture
def pairs(grade, tmp_path):
    need(find_spec("copydetect"), "the marking extra")

    def pairs(files, *options):
        assert grade(write_zip(tmp_path, files), *options) == 0
        with open(grade.out / "similar.csv", encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file))
        return {(row["student_a"], row["student_b"]): float(row["score"]) for row in rows}

    return pairs


@pytest.mark.slow
def test_a_disguised_copy_is_the_only_lead_and_no_student_hears_of_it(pairs, grade):
    files = {f"{name}.py": game(name) for name in GAMES} | {"zed.py": disguised(game("decorated"))}
    found = pairs(files)
    assert list(found) == [("decorated", "zed")]
    assert found["decorated", "zed"] > 0.75
    assert "not proof" in grade.said
    assert not re.search(r"\bzed\b|not proof", feedback(grade.out)["decorated.html"])

    [lead] = findings.load(grade.out).top
    for pair in lead.passages:
        for excerpt, source in zip(pair, (files["decorated.py"], files["zed.py"]), strict=True):
            assert excerpt.lines == source.split("\n")[excerpt.first - 1 : excerpt.last]
        ends = [re.findall(r"\w+", e.lines[0].replace("my_", "")) for e in pair]
        assert set(ends[0]) & set(ends[1])
    before = contents(grade.out)
    assert (pairs(files), contents(grade.out)) == (found, before)
    assert "Comparing" not in grade.said
    assert not pairs(files | {"zed.py": CORRECT})


@pytest.mark.slow
def test_the_class_page_shows_the_pair_as_text(pairs, grade):
    source = CORRECT.replace("def run(self) -> None:", "def run(self) -> None:  # </pre><u>")
    pairs(
        {f"<i>{n}_{n}_assignsubmission_file/a.py": source[source.index("class ") :] for n in "12"}
    )
    section = (grade.out / "index.html").read_text("utf-8").partition('id="similar"')[2]
    assert "&lt;i&gt;1 and &lt;i&gt;2" in section
    assert section.count("# &lt;/pre&gt;&lt;u&gt;") == 2
    assert "a lead, not proof" in section


@pytest.mark.slow
@pytest.mark.parametrize("size", [2, 3])
def test_what_a_whole_class_of_two_or_three_shares_is_not_dropped(pairs, size):
    found = pairs({f"s{n}.py": game("textbook") + f"print({n})\n" for n in range(size)})
    assert len(found) == size * (size - 1) // 2
    assert min(found.values()) > 0.95


@pytest.mark.slow
def test_the_starter_and_a_bundled_library_are_no_lead(pairs):
    files = {f"{name}/breakout.py": STARTER for name in "abc"}
    assert not pairs(files | {f"{name}/pgl.py": game("textbook") for name in "ab"})


@pytest.mark.slow
def test_what_much_of_the_class_shares_is_dropped_but_twins_are_not(pairs, grade):
    files = {f"s{n}.py": f"{CORRECT}# By student {n}\n" for n in range(6)}
    assert pairs(files | {"twin.py": files["s0.py"]}) == {("s0", "twin"): 1}
    assert "7 have one and the same program: s0; s1" in grade.said


@pytest.mark.slow
def test_a_team_is_no_pair(pairs):
    files = {"submission_metadata.yml": GRADESCOPE_METADATA, "submission_11/a.py": CORRECT}
    assert not pairs(files | {"submission_12/a.py": game("textbook")})
    found = pairs(files | {"submission_12/a.py": CORRECT})
    assert found.keys() == {("Bo Li", "No"), ("No", "Zoë Núñez")}


@pytest.mark.slow
def test_earlier_terms_and_public_solutions_are_compared_with_the_class_alone(pairs, tmp_path):
    old = {"kim/breakout.py": game("decorated"), "a.py": CORRECT, "b.py": CORRECT}
    (tmp_path / "web.py").write_text(game("textbook"), "utf-8")
    options = ["--compare", write_folder(tmp_path, old), "--compare", tmp_path / "web.py"]
    found = pairs({"ann.py": disguised(game("decorated")), "bo.py": game("textbook")}, *options)
    assert list(found) == [("bo", "web.py"), ("ann", "submissions/kim")]
    last_term = (tmp_path / "graded").rename(tmp_path / "autumn")
    assert pairs({"cy.py": game("textbook")}, "--compare", last_term) == {("cy", "autumn/bo"): 1}


@pytest.mark.slow
def test_the_search_finds_a_ring_and_a_pair_without_comparing_everyone():
    need(find_spec("copydetect"), "the marking extra")
    import numpy as np

    from autograder.classroom.similar.search import COMPARED, Program, closest_pairs

    random = np.random.default_rng(1)
    fragments = random.integers(1 << 62, size=8000)  # none is rare
    sets = [random.choice(fragments, 400) for _ in range(600)]
    ring = range(100, 600, 10)
    for n, original in [(599, 3), *((member, 7) for member in ring)]:
        sets[n][:250] = sets[original][:250]
    found = closest_pairs([Program(np.unique(one), n) for n, one in enumerate(sets)])
    assert {n for pair in found.pairs for n in (pair.a, pair.b)} == {3, 599, 7, *ring}
    assert found.comparisons <= COMPARED * len(sets)


def test_without_the_extra_the_run_says_how_to_get_it(grade, tmp_path, monkeypatch):
    monkeypatch.setattr(step, "find_spec", lambda name: None)
    source = write_zip(tmp_path, {"a.py": CORRECT, "b.py": CORRECT})
    assert grade(source) == 0
    assert "To look for copied work, install the marking extra" in grade.said
    assert grade(source, "--compare", tmp_path) == 2
    assert not (grade.out / "similar.csv").exists()
