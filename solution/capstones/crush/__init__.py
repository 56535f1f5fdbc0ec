"""Impact and crush damage for any pymunk space, and a mode of the arcade game that shows it."""

from .detector import DamageDetector
from .events import Crush, Impact, Limits

__all__ = ["Crush", "DamageDetector", "Impact", "Limits"]
