"""Shapes, animation and mouse events for a first programming course.

A port of the ideas in acm.graphics, by Eric Roberts and the ACM Java Task Force.
The names below are the whole public interface; the modules behind them may change.
"""

import sys

try:
    from acmgraphics.canvas import GCanvas
    from acmgraphics.color import Color
    from acmgraphics.events import ActionEvent, KeyEvent, MouseEvent
    from acmgraphics.geometry import GDimension, GPoint, GRectangle
    from acmgraphics.gmath import GMath
    from acmgraphics.program import GraphicsProgram
    from acmgraphics.random_generator import RandomGenerator
    from acmgraphics.runtime.session import pause
    from acmgraphics.shapes.arc import GArc
    from acmgraphics.shapes.base import GObject
    from acmgraphics.shapes.compound import GCompound
    from acmgraphics.shapes.image import GImage
    from acmgraphics.shapes.label import GLabel
    from acmgraphics.shapes.line import GLine
    from acmgraphics.shapes.oval import GOval
    from acmgraphics.shapes.pen import GPen
    from acmgraphics.shapes.polygon import GPolygon
    from acmgraphics.shapes.rect import GRect
    from acmgraphics.shapes.rect_3d import G3DRect
    from acmgraphics.shapes.round_rect import GRoundRect
    from acmgraphics.shapes.turtle import GTurtle
    from acmgraphics.sound import MediaTools, SoundClip
    from acmgraphics.text.font import Font
    from acmgraphics.timer import Timer
except Exception:  # perhaps a student's file has the name of a module that we need
    from acmgraphics.mistakes.hidden_modules import need_real

    need_real()
    raise

if "ipykernel" in sys.modules:  # a game in a later cell must know how that cell was run
    from acmgraphics.displays.notebook.cells import watch_cells

    watch_cells()

SwingTimer = Timer  # its name in Java

__all__ = [
    "ActionEvent",
    "Color",
    "Font",
    "G3DRect",
    "GArc",
    "GCanvas",
    "GCompound",
    "GDimension",
    "GImage",
    "GLabel",
    "GLine",
    "GMath",
    "GObject",
    "GOval",
    "GPen",
    "GPoint",
    "GPolygon",
    "GRect",
    "GRectangle",
    "GRoundRect",
    "GTurtle",
    "GraphicsProgram",
    "KeyEvent",
    "MediaTools",
    "MouseEvent",
    "RandomGenerator",
    "SoundClip",
    "SwingTimer",
    "Timer",
    "pause",
]
