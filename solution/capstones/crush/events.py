"""What the detector reports, and how much it takes. Units are those of the pymunk space."""

from dataclasses import dataclass
from typing import Literal

from pymunk import Body

# Propulsion is anything but weight: a thrust, a spring, a press. A body is wedged when
# it is stuck between two things that cannot move.
Cause = Literal["gravity", "propulsion", "wedged"]


@dataclass(frozen=True)
class Limits:
    """Anything gentler or briefer than this does no harm."""

    speed: float = 50  # of a collision
    impulse: float = 20  # of a collision: a paperclip is fast, but has too little of this
    force: float = 5000  # of a squeeze, from each side
    depth: float = 2  # of a squeeze: how much too narrow the gap is
    seconds: float = 0.3  # of a squeeze


@dataclass(frozen=True)
class Impact:
    """A collision. It is reported once, for the step in which the bodies meet."""

    time: float
    striker: Body  # the one that was closing the gap faster
    struck: Body
    speed: float  # at which the gap was closing


@dataclass(frozen=True)
class Crush:
    """A lasting squeeze. It is reported again every Limits.seconds for as long as it lasts."""

    time: float
    victim: Body
    crusher: Body  # where the force comes from, which may be several bodies away
    against: Body  # what the victim is pressed into
    cause: Cause
    force: float  # the lesser of the two opposing forces
    depth: float  # the overlap on both sides together
    seconds: float  # since the squeeze was first seen
