"""Trigonometry in degrees, on a canvas whose y grows downward."""

import math

from acmgraphics.mistakes.arguments import match_form, need_numbers


class GMath:
    """Angles are counterclockwise, and 0 points to the right."""

    @staticmethod
    def round(x: float) -> int:
        """Halves go upward, unlike with Python's round."""
        need_numbers("round", x=x)
        whole = math.floor(x)
        return whole + 1 if x - whole >= 0.5 else whole

    @staticmethod
    def sin_degrees(angle: float) -> float:
        return math.sin(_radians("sin_degrees", angle))

    @staticmethod
    def cos_degrees(angle: float) -> float:
        return math.cos(_radians("cos_degrees", angle))

    @staticmethod
    def tan_degrees(angle: float) -> float:
        return math.tan(_radians("tan_degrees", angle))

    @staticmethod
    def to_degrees(radians: float) -> float:
        need_numbers("to_degrees", radians=radians)
        return radians * 180 / math.pi

    @staticmethod
    def to_radians(degrees: float) -> float:
        return _radians("to_radians", degrees)

    @staticmethod
    def distance(*numbers: float) -> float:
        """Measure from the origin to (x, y), or from (x0, y0) to (x1, y1)."""
        return math.hypot(*_offset("distance", numbers))

    @staticmethod
    def angle(*numbers: float) -> float:
        """Find the direction from the origin to (x, y), or from (x0, y0) to (x1, y1)."""
        dx, dy = _offset("angle", numbers)
        return math.degrees(math.atan2(-float(dy), dx)) if dx or dy else 0.0


def polar(call: str, distance: float, angle: float) -> tuple[float, float]:
    """Turn a distance and a direction into (dx, dy)."""
    need_numbers(call, distance=distance)
    radians = _radians(call, angle)
    return distance * math.cos(radians), -distance * math.sin(radians)


def _radians(call: str, angle: float) -> float:
    need_numbers(call, angle=angle)
    return angle * math.pi / 180


def _offset(call: str, numbers: tuple[float, ...]) -> tuple[float, float]:
    need_numbers(call, **match_form(call, numbers, {}, "x, y", "x0, y0, x1, y1"))
    x0, y0, x1, y1 = (0, 0, *numbers)[-4:]
    return x1 - x0, y1 - y0
