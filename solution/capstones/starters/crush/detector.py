"""Steps a pymunk space, and reports the impacts and crushes in it."""

from pymunk import Body, Space

from solution.capstones.crush.events import Crush, Impact, Limits


class DamageDetector:
    """Call advance() in place of space.step(). The space's collision handlers stay yours."""

    def __init__(self, space: Space, limits: Limits | None = None) -> None:
        self.space = space
        self.limits = limits or Limits()

    def propel(self, body: Body, force: tuple[float, float]) -> None:
        """Push a body until further notice. (pymunk forgets body.force after one step.)"""
        raise NotImplementedError("propel is yours to write")

    def advance(self, seconds: float) -> list[Impact | Crush]:
        """Let one frame of any length pass, and return what happened in it, in order."""
        raise NotImplementedError("advance is yours to write")
