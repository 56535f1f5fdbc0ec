"""The README's picture: three moments of the classic game."""

from autograder import load_assignment
from autograder.publish.handout.figures.court import WIDTH, Court
from autograder.publish.handout.figures.ink import side_by_side
from autograder.publish.handout.figures.stages import breaking_out, first_brick, opening

FOLDER = "docs/images"


def figures() -> dict[str, bytes]:
    court = Court.of(load_assignment())
    moments = [opening(court), first_brick(court), breaking_out(court)]
    return {"game": side_by_side(moments, (WIDTH, court.height), scale=1.5)}
