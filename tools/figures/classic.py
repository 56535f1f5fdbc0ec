"""The classic figures, for whoever reads `handout/` as it stands. A handout draws its own."""

from autograder import load_assignment
from autograder.publish.handout.figures import FIGURES, draw
from autograder.publish.handout.figures.court import Court


def figures() -> dict[str, bytes]:
    court = Court.of(load_assignment())
    return {name: draw(name, court) for name in FIGURES}
