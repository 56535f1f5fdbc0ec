"""Builds a scene of boxes, and lists what the student's detector reports in it."""

from itertools import cycle
from typing import Any

import pymunk

from autograder.sandbox.probes.handed_in import Data, students

MOST_EVENTS = 200
ROLES = ("striker", "struck", "victim", "crusher", "against")
KINDS = {"free": pymunk.Body.DYNAMIC, "fixed": pymunk.Body.STATIC, "driven": pymunk.Body.KINEMATIC}


def answer(scene: Data) -> Data:
    space = pymunk.Space()
    space.gravity, space.iterations = (0, scene["gravity"]), 30
    bodies = {name: _add_box(space, **box) for name, box in scene["boxes"].items()}
    events = students("capstones.crush.events")
    limits = events.Limits(**scene["limits"])
    detector = students("capstones.crush.detector").DamageDetector(space, limits)
    found: list[Any] = []
    for seconds, thrusts in scene["phases"]:
        for name, force in thrusts.items():
            detector.propel(bodies[name], (force, 0))
        for frame in cycle(scene["frames"]):
            if seconds < 1e-9:
                break
            found += detector.advance(min(frame, seconds))
            seconds -= frame
    names = {body: name for name, body in bodies.items()}

    def described(kind: type) -> list[Data]:
        return [
            {
                key: names.get(value, "nothing") if key in ROLES else value
                for key, value in vars(event).items()
                if key in (*ROLES, "time", "speed", "force", "depth", "cause")
            }
            for event in found[:MOST_EVENTS]
            if isinstance(event, kind)
        ]

    return {"impacts": described(events.Impact), "crushes": described(events.Crush)}


def _add_box(
    space: pymunk.Space, place: list[float], size: list[float], mass: float, kind: str, vy: float
) -> pymunk.Body:
    body = pymunk.Body(body_type=KINDS[kind])
    body.position, body.velocity = (place[0], place[1]), (0, vy)
    shape = pymunk.Poly.create_box(body, (size[0], size[1]))
    shape.mass, shape.friction = mass, 0.3
    space.add(body, shape)
    return body
