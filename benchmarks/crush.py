"""What the damage detector adds to the physics step: python -m benchmarks.crush

Each scene is run twice, a frame of each in turn: once by the detector, and once bare.
"""

import random
from time import process_time

import pymunk

from solution.capstones.crush.detector import STEP, DamageDetector
from solution.capstones.crush.events import Limits

DEPTH = 10  # bricks in each column of the pile
STEPS_PER_FRAME = 4
FRAMES = 180
BRICK_WEIGHT = 900
SCENES = {
    # The name: frames to run before timing, and the force that crushes.
    "falling": (0, 20 * BRICK_WEIGHT),
    "at rest": (90, 20 * BRICK_WEIGHT),
    "a tenth pressed": (90, 20 * BRICK_WEIGHT),
    "all crushed": (90, BRICK_WEIGHT / 2),
}


def build(count: int, pressed: bool) -> pymunk.Space:
    space, dice = pymunk.Space(), random.Random(1)
    space.gravity = 0, BRICK_WEIGHT
    columns = count // DEPTH
    width = columns * 20 + 20
    for start, end in (((0, 0), (width, 0)), ((0, 0), (0, -900)), ((width, 0), (width, -900))):
        wall = pymunk.Segment(space.static_body, start, end, 5)
        wall.friction = 0.6
        space.add(wall)
    for index in range(count):
        row, column = divmod(index, columns)
        body = pymunk.Body()
        body.position = 20 + column * 20 + dice.uniform(-1, 1), -20 - row * 20
        body.angle = dice.uniform(-0.3, 0.3)
        shape = pymunk.Poly.create_box(body, (18, 10))
        is_weight = pressed and row == DEPTH - 1 and column % 10 == 5
        shape.mass, shape.friction = 40 if is_weight else 1, 0.6
        space.add(body, shape)
    return space


def measure(scene: str, count: int) -> tuple[float, float, int]:
    """Return the CPU seconds in the bare steps, the detector's on top, and its events."""
    settling, force = SCENES[scene]
    bare, watched = (build(count, "pressed" in scene) for _ in range(2))
    detector = DamageDetector(watched, Limits(force=force, depth=4))
    physics = both = 0.0
    events = 0
    for frame in range(settling + FRAMES):
        start = process_time()
        for _ in range(STEPS_PER_FRAME):
            bare.step(STEP)
        middle = process_time()
        found = detector.advance(STEPS_PER_FRAME * STEP)
        if frame >= settling:
            both += process_time() - middle
            physics += middle - start
            events += len(found)
    return physics, both - physics, events


def main() -> None:
    print(f"{'scene':16} {'bodies':>6} {'events':>7} {'on top':>7} {'us a body a frame':>18}")
    for scene in SCENES:
        for count in (100, 300, 1000):
            physics, extra, events = measure(scene, count)
            each = extra / count / FRAMES * 1e6
            print(f"{scene:16} {count:6} {events:7} {extra / physics:7.0%} {each:18.2f}")


if __name__ == "__main__":
    main()
