"""The one place that imports pygame, so that it is always imported quietly."""

import os
import warnings

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

with warnings.catch_warnings():
    warnings.simplefilter("ignore")  # upstream pygame warns about its own use of pkg_resources
    import pygame
    import pygame.freetype

__all__ = ["pygame"]
