"""The pictures are what the command draws from today's solutions."""

from importlib import import_module

import pytest

from acmgraphics.painting.images import decode
from acmgraphics.painting.toolkit import pygame
from tests.support import ROOT


@pytest.mark.slow
@pytest.mark.parametrize("name", ["classic", "arcade", "readme"])
def test_the_figures_are_up_to_date(name):
    module = import_module(f"tools.figures.{name}")
    folder = ROOT / getattr(module, "FOLDER", "handout/figures")
    for figure, png in module.figures().items():
        drawn, kept = decode(png), decode((folder / f"{figure}.png").read_bytes())
        assert drawn.get_size() == kept.get_size()
        # The edges of letters differ between versions of pygame, so compare blurred copies.
        small = [pygame.transform.smoothscale(image, (40, 40)) for image in (drawn, kept)]
        pixels = zip(*(pygame.image.tobytes(image, "RGB") for image in small), strict=True)
        difference = max(abs(one - other) for one, other in pixels)
        assert difference < 60, f"{figure} has changed. Run: python -m tools.figures {name}"
