"""Shapes, animation and mouse events for a first programming course.

A port of the ideas in acm.graphics, by Eric Roberts and the ACM Java Task Force.
The names below are the whole public interface; the modules behind them may change.
"""

from acmgraphics.canvas import GCanvas
from acmgraphics.color import Color
from acmgraphics.events import KeyEvent, MouseEvent
from acmgraphics.geometry import GDimension, GPoint, GRectangle
from acmgraphics.program import GraphicsProgram
from acmgraphics.random_generator import RandomGenerator
from acmgraphics.runtime.session import pause
from acmgraphics.shapes.base import GObject
from acmgraphics.shapes.boxes import GOval, GRect
from acmgraphics.shapes.label import GLabel

__all__ = [
    "Color",
    "GCanvas",
    "GDimension",
    "GLabel",
    "GObject",
    "GOval",
    "GPoint",
    "GRect",
    "GRectangle",
    "GraphicsProgram",
    "KeyEvent",
    "MouseEvent",
    "RandomGenerator",
    "pause",
]
