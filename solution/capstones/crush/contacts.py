"""Reads all of a space's contacts in one call.

A Python callback for each contact costs more than the physics does. Here the contacts stay
in flat arrays, and only those that matter are ever turned into objects.
"""

from collections.abc import Iterator
from math import hypot
from typing import NamedTuple

from pymunk import Body, Space, Vec2d, batch
from pymunk.batch import ArbiterFields, BodyFields

# pymunk packs the fields in this order, with whole numbers and floats in separate arrays.
_CONTACT_FIELDS = (
    ArbiterFields.BODY_A_ID
    | ArbiterFields.BODY_B_ID
    | ArbiterFields.TOTAL_IMPULSE
    | ArbiterFields.NORMAL
    | ArbiterFields.CONTACT_COUNT
    | ArbiterFields.POINT_A_1
    | ArbiterFields.DISTANCE_1
    | ArbiterFields.POINT_A_2
    | ArbiterFields.DISTANCE_2
)
_INTS, _FLOATS = 3, 10  # for each contact
_GLANCE_FIELDS = ArbiterFields.TOTAL_IMPULSE | ArbiterFields.IS_FIRST_CONTACT
_MOTION_FIELDS = BodyFields.BODY_ID | BodyFields.VELOCITY | BodyFields.ANGULAR_VELOCITY

# One body pushing another: the force along the normal, the overlap, the normal's x and y
# (pointing into the body that is pushed), the pusher's id, and the whole force's x and y.
# It is a plain tuple because a big pile makes thousands of them.
Push = tuple[float, float, float, float, int, float, float]


class Meeting(NamedTuple):
    """Two bodies that have just begun to touch."""

    first: Body
    second: Body
    normal: Vec2d  # from the first to the second
    points: list[Vec2d]


class Contacts:
    def __init__(self, space: Space) -> None:
        self._space = space
        self._contacts = batch.Buffer()
        self._motions = batch.Buffer()
        self._bodies: dict[int, Body] = {}
        self._order = b""
        self._places: dict[int, int] = {}

    def step(self, seconds: float) -> None:
        """Step the space. A collision changes the velocities, so note them first."""
        self._motions.clear()
        batch.get_space_bodies(self._space, _MOTION_FIELDS, self._motions)
        self._space.step(seconds)

    def _read(self, fields: ArbiterFields) -> tuple["memoryview[int]", "memoryview[float]"]:
        self._contacts.clear()
        batch.get_space_arbiters(self._space, fields, self._contacts)
        return _arrays(self._contacts)

    def body(self, body_id: int) -> Body:
        if body_id not in self._bodies:
            bodies = (*self._space.bodies, self._space.static_body)
            self._bodies = {body.id: body for body in bodies}
        return self._bodies[body_id]

    def velocity_before(self, body: Body, point: Vec2d) -> Vec2d:
        """How fast a point of a body was moving before the last step."""
        ids, motions = _arrays(self._motions)
        if ids.tobytes() != self._order:
            self._order = ids.tobytes()
            self._places = {body_id: 3 * place for place, body_id in enumerate(ids)}
        place = self._places.get(body.id)
        if place is None:  # the space's own static body
            return Vec2d(0, 0)
        vx, vy, spin = motions[place : place + 3]
        arm = point - body.local_to_world(body.center_of_gravity)
        return Vec2d(vx - spin * arm.y, vy + spin * arm.x)

    def meetings(self, least_impulse: float) -> Iterator[Meeting]:
        """Yield the contacts that began in the last step, with at least this impulse."""
        flags, impulses = self._read(_GLANCE_FIELDS)
        is_new = flags.tobytes()
        hard = []
        found = -1
        while (found := is_new.find(1, found + 1)) >= 0:
            index = found // flags.itemsize
            if hypot(impulses[2 * index], impulses[2 * index + 1]) >= least_impulse:
                hard.append(index)
        if not hard:
            return
        ints, floats = self._read(_CONTACT_FIELDS)
        for index in hard:
            a, b, count = ints[index * _INTS : (index + 1) * _INTS]
            _, _, nx, ny, x1, y1, _, x2, y2, _ = floats[index * _FLOATS : (index + 1) * _FLOATS]
            points = [Vec2d(x1, y1), Vec2d(x2, y2)][:count]
            yield Meeting(self.body(a), self.body(b), Vec2d(nx, ny), points)

    def pushes(self, force: float, depth: float, seconds: float) -> dict[int, list[Push]]:
        """Find the bodies with a contact this hard or this deep, and every push on each."""
        ints, floats = self._read(_CONTACT_FIELDS)
        a_ids, b_ids = ints[0::_INTS].tolist(), ints[1::_INTS].tolist()
        jxs, jys, nxs, nys, gaps1, gaps2 = (floats[i::_FLOATS] for i in (0, 1, 2, 3, 6, 9))
        impulse = force * seconds
        pushes: dict[int, list[Push]] = {
            body_id: []
            for a, b, size, gap1, gap2 in zip(
                a_ids, b_ids, map(hypot, jxs, jys), gaps1, gaps2, strict=True
            )
            if size >= impulse or gap1 <= -depth or gap2 <= -depth
            for body_id in (a, b)
        }
        if not pushes:
            return pushes
        rate = 1 / seconds
        for a, b, count, jx, jy, nx, ny, gap1, gap2 in zip(
            a_ids, b_ids, ints[2::_INTS], jxs, jys, nxs, nys, gaps1, gaps2, strict=True
        ):
            if count and (a in pushes or b in pushes):
                fx, fy = jx * rate, jy * rate  # on the first body
                pressure = -(fx * nx + fy * ny)
                overlap = -(gap1 + gap2) / count  # the mean, which tilting does not change
                if a in pushes:
                    pushes[a].append((pressure, overlap, -nx, -ny, b, fx, fy))
                if b in pushes:
                    pushes[b].append((pressure, overlap, nx, ny, a, -fx, -fy))
        return pushes


def _arrays(buffer: batch.Buffer) -> tuple["memoryview[int]", "memoryview[float]"]:
    return memoryview(buffer.int_buf()).cast("P"), memoryview(buffer.float_buf()).cast("d")
