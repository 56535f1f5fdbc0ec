"""The handout's pictures of the classic game, drawn with an assignment's constants and colours.

Each is a staged scene. No game is played, so there is no solution here for a student to find.
"""

from collections.abc import Callable
from functools import lru_cache

from autograder.publish.handout.figures import extensions, stages
from autograder.publish.handout.figures.court import Court

FIGURES: dict[str, Callable[[Court], bytes]] = {**stages.FIGURES, **extensions.FIGURES}


@lru_cache(maxsize=2 * len(FIGURES))  # one export asks for the page, and then for the PDF
def draw(name: str, court: Court) -> bytes:
    """Return the content of a PNG file."""
    return FIGURES[name](court)
