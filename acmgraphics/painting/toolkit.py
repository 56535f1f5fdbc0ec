"""The one place that imports pygame, so that it is always imported quietly."""

import os
import warnings

from acmgraphics.mistakes.hidden_modules import need_real

need_real("pygame")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

with warnings.catch_warnings():
    warnings.simplefilter("ignore")  # upstream pygame warns about its own use of pkg_resources
    try:
        import pygame
        import pygame.freetype
    except Exception:
        need_real()
        raise

__all__ = ["pygame"]
