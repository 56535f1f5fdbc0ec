"""Reading, probing and editing source, with no game played."""

import ast
import re

import pytest

from autograder.data.submission import load_submission
from autograder.diagnosis.clues import Clues, Symptom
from autograder.diagnosis.reading.names import Names
from autograder.diagnosis.reading.source import MAX_NESTING, Source
from autograder.diagnosis.reading.words import ACROSS, DOWN, axis_of, mirrored
from autograder.diagnosis.search import ranked
from autograder.diagnosis.tracing import outline_of, probed_copy
from autograder.diagnosis.wording import QUESTIONS
from autograder.grading.assignments import load_assignment
from autograder.sandbox.trace import Probed
from tests.grader.grading import as_submission
from tests.support import ROOT

AWKWARD = '''\
"""Tabs, accents, and much on one line."""
größe = 3; names = ["é", "字"]
total: int = 0
def count(*numbers, step: int = 1) -> int:
	global total
	for n in numbers: total += step
	else: pass
	if(total > 1)and not names: return
	elif 0 < total < 9 != größe: return(total)
	return -1
def pairs():
	got = yield 1, 2
	yield from (x for x in [got] if x is None)
first, *rest = 1, *names
while (größe := größe - 1) > 0: continue
table = {}
table["k"] = 0; table["k"] += count(1,
	2)
match total:
	case 2 if rest == names: label = f"{total > 1!r:>{first + 5}}"
pick = lambda a: a == 1
answer = [table, label, list(pairs()), pick(1)]
'''
PROGRAMS = [
    "solution/breakout.py",
    "starter/breakout.py",
    "tests/games/correct/several_files",
    "tests/games/correct/globals_no_guard.py",
    "tests/games/misleading/quote_is_a_copy",
    "tests/adapters/games/on_pgl.py",
    "tests/adapters/games/on_browser_canvas.py",
]


def test_a_probed_copy_does_the_same_on_the_same_lines():
    source = Source(as_submission(AWKWARD))
    nodes = outline_of(source)
    text = probed_copy(source, [[node] for node in nodes]).sources["breakout.py"]
    heard = {}
    plain, probed = {}, {"__seen__": lambda key, value: heard.update({key: value}) or value}
    exec(AWKWARD, plain)
    exec(text, probed)
    assert probed["answer"] == plain["answer"]
    assert text.count("\n") == AWKWARD.count("\n")
    told = {source.text(nodes[key]): value for key, value in heard.items()}
    assert (told["total += step"], told["0 < total < 9 != größe"]) == (2, True)


@pytest.mark.parametrize("program", [*PROGRAMS, None])
def test_every_edit_has_a_question_and_the_likeliest_can_nearly_all_be_run(program):
    source = Source(load_submission(ROOT / program) if program else as_submission(AWKWARD))
    ran = Probed(50, 50, 2, 3, 0, 1, 9, frozenset({"int"}), [])
    symptom = Symptom("wall_bounce", "The ball went through the wall.")
    probed = dict.fromkeys(outline_of(source), ran)
    clues = Clues(source, Names(source), load_assignment(), symptom, probed, set())
    edits = [edit for _, edit in ranked(clues)]
    assert {edit.cause for edit in edits} <= QUESTIONS.keys()
    broken = []
    for edit in edits[:40]:
        try:
            ast.parse(source.edited(edit.changes).sources[edit.changes[0].file])
        except SyntaxError:
            broken.append(edit.changes)
    assert edits and len(broken) <= 4, broken


def test_every_cause_is_in_the_manual():
    manual = (ROOT / "docs/reference/checks.md").read_text(encoding="utf-8")
    assert QUESTIONS.keys() - set(re.findall(r"`(\w+)`", manual)) == set()


@pytest.mark.parametrize(
    "text", ["def f(:", "x = " + "-" * (MAX_NESTING + 1) + "1", "x = 1\n" * 60_000], ids=len
)
def test_a_program_that_is_unreadable_too_deep_or_too_long_is_left_alone(text):
    assert Source(as_submission(text)).statements == []


def test_a_bundled_library_is_not_read_as_the_students_own():
    game = (ROOT / "tests/adapters/games/on_pgl.py").read_text(encoding="utf-8")
    submission = as_submission(game)
    submission.sources["pgl.py"] = "class GWindow: pass\n"
    assert list(Source(submission).trees) == ["breakout.py"]


def test_names_tell_across_from_down():
    assert {*map(axis_of, ["vx", "x_speed", "brickWidth", "NBRICKS_PER_ROW", "get_left_x"])} == {
        ACROSS
    }
    assert {*map(axis_of, ["dy", "BRICK_Y_OFFSET", "NBRICK_ROWS", "hit_floor"])} == {DOWN}
    assert {*map(axis_of, ["bricks_left", "BALL_RADIUS", "my", "max"])} == {0}
    assert mirrored("self.vx = abs(ball.getX() - WIDTH)") == "self.vy = abs(ball.getY() - HEIGHT)"
