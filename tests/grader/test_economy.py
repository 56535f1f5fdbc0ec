"""Work that a grade must not do. Its time is measured in benchmarks/grade_cost.py."""

from acmgraphics import GCanvas, GOval, GRect
from autograder.breakout.events.log import Log
from autograder.breakout.scenarios.catching import DEPTHS, side_hits
from autograder.checking.playtest import Playtest
from autograder.grading.assignments import load_assignment
from autograder.sandbox.child.recorder import Recorder
from tests.grader.grading import TEXTBOOK, as_submission


def redraw(canvas, recorder, shapes):
    canvas.remove_all()
    for shape in shapes:
        canvas.add(shape)
    recorder.record(canvas._scene, 0)
    _, _, moves, changes, _ = recorder.frames[-1]
    return moves, changes


def test_a_redrawn_picture_sends_only_what_moved():
    canvas, recorder = GCanvas(), Recorder()
    bricks = [GRect(40 * column, 70, 36, 8) for column in range(10)]
    redraw(canvas, recorder, [*bricks, GOval(50, 300, 20, 20)])
    moves, changes = redraw(canvas, recorder, [*bricks, GOval(52, 303, 20, 20)])
    assert ([move[1:] for move in moves], changes) == ([(2, 3)], [])


def test_a_cover_is_in_front_of_a_redrawn_ball():
    canvas, recorder = GCanvas(), Recorder()
    redraw(canvas, recorder, [GRect(0, 70, 36, 8), GRect(40, 70, 36, 8), GOval(20, 20)])
    _, changes = redraw(canvas, recorder, [GOval(20, 20), GRect(400, 600)])
    depths = {change[4].kind: change[3] for change in changes if len(change) > 1}
    assert depths["oval"] < depths["rect"]


def test_a_ball_that_is_hit_from_the_side_is_kept_for_the_next_depth():
    with Playtest(as_submission(TEXTBOOK), load_assignment()) as playtest:
        [game] = playtest.run(side_hits)
    assert len(Log([game], 3).landings) >= len(DEPTHS) + 2
