"""The watcher that knows no game."""

from autograder.sandbox.trace import Frame
from autograder.watch.casting import Casting
from autograder.watch.scene import Scene
from tests.grader.sketch import solid


def scene_of(*things):
    """Each thing is the lines that made it, and its look."""
    scene = Scene()
    changes = [(key, (0, 0, (key,), look)) for key, (_, look) in enumerate(things)]
    notes = [
        ("origin", tuple(("game.py", line) for line in lines), [key])
        for key, (lines, _) in enumerate(things)
    ]
    scene.see(Frame(1, 10, [], changes, notes))
    return scene


def test_a_track_knows_where_it_was_and_outlives_being_hidden():
    disc = solid("oval", 20, 20)
    scene = scene_of(([1], disc))
    scene.see(Frame(10, 10, [(0, 2, 3)], [], []))
    scene.see(Frame(1, 500, [], [(0, None)], []))
    scene.see(Frame(1, 10, [], [(0, (7, 7, (0,), disc))], []))
    [track] = scene.tracks.values()
    places = [shape and (shape.x, shape.y) for shape in map(track.at, (0, 1, 4, 11, 12, 13, 99))]
    assert places == [None, (0, 0), (6, 9), (20, 30), None, (7, 7), (7, 7)]
    assert [scene.time_at(frame) for frame in (4, 12, 13)] == [40, 610, 620]


def test_a_role_is_carried_over_by_the_lines_that_made_a_thing_before_its_look():
    disc, bigger, spark = (solid("oval", size, size) for size in (20, 40, 4))
    first = scene_of(([1, 10, 50], disc), ([1, 20, 50], disc))
    casting = Casting(first.tracks.values(), {first.tracks[0]: "ball"})
    other = scene_of(
        ([1, 10, 50], bigger),  # the ball, with its constant changed
        ([1, 10, 60], disc),  # the next ball
        ([1, 20, 60], disc),  # a life, drawn again
        ([1, 30, 50], spark),  # something else that the same helper makes
    )
    assert [casting.role_of(track) for track in other.tracks.values()] == [
        "ball",
        "ball",
        None,
        None,
    ]
