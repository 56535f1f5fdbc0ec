"""Makes levels: slowly and with proof for a designer, or at once for an endless game."""

from .endless import endless_levels
from .proof import verify
from .search import generate

__all__ = ["endless_levels", "generate", "verify"]
