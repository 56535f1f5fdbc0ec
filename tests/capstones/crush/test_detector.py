"""What a damage detector must do. Run with: python -m pytest tests/capstones/crush

The scenes have y pointing down, as in the game, and the floor at y = 0.
"""

import itertools
import math
import random
import sys

import pytest

pytest.importorskip("pymunk", reason="needs pymunk: pip install pymunk")

import pymunk

from solution.capstones.crush.detector import DamageDetector
from solution.capstones.crush.events import Crush, Impact, Limits

pytestmark = pytest.mark.slow

GRAVITY = 900
LIMITS = Limits(speed=50, impulse=20, force=5000, depth=2, seconds=0.3)
STATIC, KINEMATIC = pymunk.Body.STATIC, pymunk.Body.KINEMATIC


class Scene:
    def __init__(self, gravity=GRAVITY, limits=LIMITS):
        self.space = pymunk.Space()
        self.space.gravity = 0, gravity
        self.space.iterations = 30
        self.floor = self.box(0, 50, size=(2000, 100), kind=STATIC)
        self.detector = DamageDetector(self.space, limits)

    def box(self, x, y, mass=1, size=(20, 20), kind=pymunk.Body.DYNAMIC, velocity=(0, 0)):
        body = pymunk.Body(body_type=kind)
        body.position, body.velocity = (x, y), velocity
        shape = pymunk.Poly.create_box(body, size)
        shape.mass, shape.friction = mass, 0.3
        self.space.add(body, shape)
        return body

    def ball(self, x, y):
        body = pymunk.Body()
        body.position = x, y
        shape = pymunk.Circle(body, 10)
        shape.mass = 1
        self.space.add(body, shape)
        return body

    def run(self, seconds, frames=(1 / 60,)):
        """Return the impacts and the crushes."""
        events = []
        for frame in itertools.cycle(frames):
            if seconds < 1e-9:
                break
            events += self.detector.advance(min(frame, seconds))
            seconds -= frame
        return [[e for e in events if isinstance(e, kind)] for kind in (Impact, Crush)]


def blame(crushes):
    return {(crush.victim, crush.crusher, crush.against, crush.cause) for crush in crushes}


@pytest.mark.parametrize("height", [50, 200])
def test_a_fall_is_one_impact_sized_by_its_speed(height):
    scene = Scene()
    crate = scene.box(0, -10 - height)
    (impact,), crushes = scene.run(2)
    assert (impact.striker, impact.struck) == (crate, scene.floor)
    assert impact.speed == pytest.approx(math.sqrt(2 * GRAVITY * height), rel=0.02)
    assert impact.time == pytest.approx(math.sqrt(2 * height / GRAVITY), abs=0.02)
    assert crushes == []


def test_an_impact_is_sized_by_how_fast_the_gap_closes():
    scene = Scene(gravity=0)
    slow = scene.box(50, -100, velocity=(200, -500))
    fast = scene.box(0, -100, velocity=(300, -500))
    (impact,), _ = scene.run(1)
    assert (impact.striker, impact.struck) == (fast, slow)
    assert impact.speed == pytest.approx(100, rel=0.02)


def test_a_spinning_bat_strikes_though_its_centre_is_still():
    scene = Scene(gravity=0)
    bat = scene.box(0, -300, size=(200, 2), kind=KINEMATIC)
    bat.angular_velocity = 2
    scene.ball(80, -280)
    impacts, _ = scene.run(0.15)
    assert impacts[0].striker is bat
    assert impacts[0].speed == pytest.approx(2 * 80, rel=0.05)


def test_a_table_that_lands_on_both_legs_is_one_impact():
    scene = Scene()
    table = pymunk.Body(5, 5000)
    table.position = 0, -100
    scene.space.add(table, pymunk.Circle(table, 5, (-30, 0)), pymunk.Circle(table, 5, (30, 0)))
    impacts, _ = scene.run(1)
    assert len(impacts) == 1


def test_a_paperclip_that_lands_on_something_is_ignored():
    scene = Scene()
    scene.box(0, -10)
    paperclip = scene.box(0, -300, mass=0.001, size=(8, 4))
    assert scene.run(2) == [[], []]
    assert paperclip.position.y == pytest.approx(-22, abs=1)


def test_a_weight_crushes_by_gravity_once_the_squeeze_has_lasted():
    scene = Scene()
    crate, weight = scene.box(0, -10), scene.box(0, -30, mass=20)
    assert scene.run(0.29) == [[], []]
    impacts, crushes = scene.run(1.5)
    assert impacts == []
    assert blame(crushes) == {(crate, weight, scene.floor, "gravity")}
    assert crushes[0].time <= 0.5
    assert crushes[-1].force == pytest.approx(20 * GRAVITY, rel=0.02)
    assert [crush.seconds for crush in crushes[:3]] == pytest.approx([0.3, 0.6, 0.9], abs=0.1)


def test_a_heavy_body_is_not_crushed_by_its_own_weight_or_a_light_load():
    scene = Scene()
    scene.box(0, -10, mass=100)
    scene.box(0, -30, mass=5)
    assert scene.run(2) == [[], []]


def test_light_loads_add_up():
    scene = Scene()
    shelf = scene.box(0, -10, size=(300, 20))
    for x in range(-135, 136, 30):
        scene.box(x, -30)
    _, crushes = scene.run(1)
    assert {crush.victim for crush in crushes} == {shelf}
    assert crushes[-1].force == pytest.approx(10 * GRAVITY, rel=0.02)


def test_the_blame_passes_through_a_stack():
    scene = Scene()
    low, high, weight = scene.box(0, -10), scene.box(0, -30), scene.box(0, -50, mass=10)
    _, crushes = scene.run(1)
    assert blame(crushes) == {(low, weight, scene.floor, "gravity"), (high, weight, low, "gravity")}


def test_a_rising_lift_is_not_blamed_for_the_weight_that_it_carries():
    scene = Scene()
    lift = scene.box(0, -110, size=(100, 20), kind=KINEMATIC, velocity=(0, -20))
    crate, weight = scene.box(0, -130), scene.box(0, -150, mass=20)
    assert blame(scene.run(1)[1]) == {(crate, weight, lift, "gravity")}


@pytest.mark.parametrize("side", [1, -1])
def test_a_bulldozer_crushes_sideways_against_a_wall_until_it_stops(side):
    scene = Scene()
    wall = scene.box(side * 60, -100, size=(100, 200), kind=STATIC)
    crate, bulldozer = scene.box(0, -10), scene.box(side * -30, -10, mass=5, size=(40, 20))
    scene.detector.propel(bulldozer, (side * 20_000, 0))
    _, crushes = scene.run(1)
    assert blame(crushes) == {(crate, bulldozer, wall, "propulsion")}
    assert crushes[-1].force == pytest.approx(20_000, rel=0.1)  # friction takes a little
    scene.detector.propel(bulldozer, (0, 0))
    assert scene.run(1)[1] == []


def test_a_press_is_seen_by_how_far_it_encroaches():
    scene = Scene(limits=Limits(force=math.inf, depth=2))
    crate = scene.box(0, -10)
    press = scene.box(0, -70, size=(200, 100), kind=KINEMATIC, velocity=(0, 5))
    _, crushes = scene.run(1.5)
    assert blame(crushes) == {(crate, press, scene.floor, "propulsion")}
    assert crushes[-1].depth == pytest.approx(5 * crushes[-1].time, rel=0.05)


def test_a_body_in_too_small_a_gap_is_wedged():
    scene = Scene(gravity=0)
    scene.box(0, -65, size=(200, 100), kind=STATIC)
    crate = scene.box(0, -7.5)
    _, crushes = scene.run(1)
    assert {(crush.victim, crush.cause) for crush in crushes} == {(crate, "wedged")}
    assert crushes[-1].depth == pytest.approx(5, rel=0.02)


def test_a_ball_that_is_pinched_and_squirts_out_is_ignored():
    scene = Scene()
    ball = scene.ball(0, -10)
    press = scene.box(0, -35, size=(200, 20), kind=KINEMATIC, velocity=(0, 20))
    press.angle = -0.02
    pinched = []

    def feel(arbiter, space, _):
        if press in arbiter.bodies and ball in arbiter.bodies:
            pinched.append(arbiter.total_impulse.length / space.current_time_step > LIMITS.force)

    scene.space.on_collision(post_solve=feel)
    _, crushes = scene.run(0.8)
    assert any(pinched)
    assert ball.position.x > 100
    assert crushes == []


def test_separate_pinches_do_not_add_up():
    scene = Scene()
    crate = scene.box(0, -10)
    lid = scene.box(0, -30)
    for _ in range(5):
        scene.detector.propel(lid, (0, 20_000))
        assert scene.run(0.2)[1] == []
        scene.detector.propel(lid, (0, 0))
        assert scene.run(0.2)[1] == []
    scene.detector.propel(lid, (0, 20_000))
    assert blame(scene.run(0.6)[1]) == {(crate, lid, scene.floor, "propulsion")}


def magnitudes(frames):
    scene = Scene()
    scene.box(-300, -150)  # a fall
    scene.box(-200, -10)
    scene.box(-200, -60, mass=20)  # a fall, and then a weight
    scene.box(0, -10)
    scene.box(0, -70, size=(100, 100), kind=KINEMATIC, velocity=(0, 4))  # a press
    scene.box(360, -100, size=(100, 200), kind=STATIC)
    scene.box(300, -10)
    scene.detector.propel(scene.box(260, -10, mass=5, size=(40, 20)), (15_000, 0))  # a bulldozer
    impacts, crushes = scene.run(1.95, frames)
    assert len(impacts) >= 3
    assert len({crush.victim for crush in crushes}) == 3
    crushes.sort(key=lambda crush: (round(crush.victim.position.x, -2), crush.time))
    return [i.speed for i in impacts] + [size for c in crushes for size in (c.force, c.depth)]


_dice = random.Random(1)
UNEVEN = [_dice.choice([0.001, 0.007, 0.016, 0.05, 0.11]) for _ in range(50)]


@pytest.mark.parametrize("frames", [[1 / 30], [1 / 240], UNEVEN], ids=["30", "240", "uneven"])
def test_magnitudes_are_the_same_at_any_frame_rate(frames):
    assert magnitudes(frames) == pytest.approx(magnitudes([1 / 60]), rel=0.02)


def test_a_body_may_be_removed_while_it_is_being_crushed():
    scene = Scene()
    crate, weight = scene.box(0, -10), scene.box(0, -30, mass=20)
    assert scene.run(0.6)[1]
    scene.space.remove(crate, *crate.shapes)
    (impact,), crushes = scene.run(1)
    assert (impact.striker, crushes) == (weight, [])


def test_the_spaces_own_handlers_still_run_and_may_remove_bodies():
    scene = Scene()
    egg = scene.box(0, -100)
    scene.space.on_collision(begin=lambda _, space, __: space.remove(egg, *egg.shapes))
    scene.run(1)
    assert egg.space is None


def python_lines_run(crates, load):
    """Count the lines of Python in half a second: a cost that no busy computer can change."""
    scene = Scene()
    for place in range(crates):
        scene.box(place * 9 - 900, -4, size=(8, 8))
        scene.box(place * 9 - 900, -12, size=(8, 8), mass=load if place < 5 else 0.1)
    scene.run(0.5)
    lines = itertools.count()

    def count(frame, event, argument):
        next(lines)
        return count

    before = sys.gettrace()
    sys.settrace(count)
    try:
        scene.run(0.5)
    finally:
        sys.settrace(before)
    return next(lines)


def test_bodies_at_ease_cost_almost_nothing():
    few, many = python_lines_run(10, load=10), python_lines_run(200, load=10)
    steps_at_60 = 30
    assert (many - few) / (2 * 190) / steps_at_60 < 2  # lines for each idle body in each frame
