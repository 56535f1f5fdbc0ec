"""Trigonometry in degrees, on a canvas whose y grows downward."""

import math
from typing import Any

from acmgraphics.mistakes.arguments import match_form, need_numbers


class GMath:
    """Sums with angles in degrees. They go counterclockwise, and 0 points to the right."""

    @staticmethod
    def round(x: float) -> int:
        """Return the nearest whole number. Halves go up, unlike with Python's own round."""
        need_numbers("round", x=x)
        whole = math.floor(x)
        return whole + 1 if x - whole >= 0.5 else whole

    @staticmethod
    def sin_degrees(angle: float) -> float:
        """Return the sine of an angle that is given in degrees."""
        return math.sin(_radians("sin_degrees", angle))

    @staticmethod
    def cos_degrees(angle: float) -> float:
        """Return the cosine of an angle that is given in degrees."""
        return math.cos(_radians("cos_degrees", angle))

    @staticmethod
    def tan_degrees(angle: float) -> float:
        """Return the tangent of an angle that is given in degrees."""
        return math.tan(_radians("tan_degrees", angle))

    @staticmethod
    def to_degrees(radians: float) -> float:
        """Turn an angle in radians into degrees."""
        need_numbers("to_degrees", radians=radians)
        return radians * 180 / math.pi

    @staticmethod
    def to_radians(degrees: float) -> float:
        """Turn an angle in degrees into radians."""
        return _radians("to_radians", degrees)

    @staticmethod
    def distance(x0: float, y0: float, x1: float | None = None, y1: float | None = None) -> float:
        """Return how far it is from (x0, y0) to (x1, y1). With one point, from (0, 0) to it."""
        return math.hypot(*_offset("distance", x0, y0, x1, y1))

    @staticmethod
    def angle(x0: float, y0: float, x1: float | None = None, y1: float | None = None) -> float:
        """Return the direction from (x0, y0) to (x1, y1). With one point, from (0, 0) to it."""
        dx, dy = _offset("angle", x0, y0, x1, y1)
        return math.degrees(math.atan2(-float(dy), dx)) if dx or dy else 0.0


def polar(call: str, distance: float, angle: float) -> tuple[float, float]:
    """Turn a distance and a direction into (dx, dy)."""
    need_numbers(call, distance=distance)
    radians = _radians(call, angle)
    return distance * math.cos(radians), -distance * math.sin(radians)


def _radians(call: str, angle: float) -> float:
    need_numbers(call, angle=angle)
    return angle * math.pi / 180


def _offset(call: str, *numbers: Any) -> tuple[float, float]:
    while len(numbers) > 2 and numbers[-1] is None:
        numbers = numbers[:-1]
    need_numbers(call, **match_form(call, numbers, {}, "x, y", "x0, y0, x1, y1"))
    x0, y0, x1, y1 = (0, 0, *numbers)[-4:]
    return x1 - x0, y1 - y0
