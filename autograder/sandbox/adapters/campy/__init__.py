"""Stanford's campy, as version 0.0.1.dev19 behaves on Tk.

A call that campy documents, but that raises an error there, does what the documentation says.
"""

from typing import Any

from autograder.sandbox.adapters.campy import events, helpers, shapes, values, window
from autograder.sandbox.adapters.stand_ins import Absent, Silent

OUTLIVES_MAIN = True


def _take(module: object, names: str) -> dict[str, Any]:
    return {name: getattr(module, name) for name in names.split()}


def _absent(names: str) -> dict[str, Any]:
    return {name: Absent(name) for name in names.split()}


def _lacking(module: str) -> dict[str, Any]:
    return {"__getattr__": Absent(f"campy.{module}").__getattr__}


PACKAGES = ("", "graphics", "gui", "gui.events", "util", "system", "io", "datastructures")
LACKING = (
    "graphics.gbufferedimage", "graphics.gfilechooser", "graphics.goptionpane", "util.note",
    "util.simpio", "util.strlib", "io.filelib", "io.console",
)  # fmt: skip
MODULES: dict[str, dict[str, Any]] = {
    **{name: {} for name in PACKAGES},
    **{name: _lacking(name) for name in LACKING},
    "graphics.gobjects": _take(
        shapes,
        "GObject GFillableObject GRect GRoundRect G3DRect GOval GArc GLine GLabel GPolygon "
        "GCompound math",
    ),
    "graphics.gimage": _take(shapes, "GImage") | _take(values, "GColor Pixel"),
    "graphics.gwindow": _take(
        window,
        "GWindow Alignment Region CloseOperation screen_width screen_height exit_graphics",
    )
    | _take(events, "pause"),
    "graphics.gcolor": _take(values, "GColor Pixel COLORS"),
    "graphics.gfont": _take(values, "GFont"),
    "graphics.gtypes": _take(values, "GPoint GDimension GRectangle"),
    "graphics.gmath": _take(
        helpers,
        "PI E to_degrees to_radians sin_degrees cos_degrees tan_degrees vector_magnitude "
        "vector_angle",
    ),
    "graphics.gtimer": _take(events, "GTimer"),
    "graphics.gevents": _take(events, "GMouseEvent wait_for_click")
    | _absent("EventClassType EventType GEvent GKeyEvent get_next_event wait_for_event"),
    "gui.events.mouse": _take(
        events,
        "GMouseEvent MouseEventType onmouseclicked onmousereleased onmousemoved onmousedragged",
    ),
    "gui.events.timer": _take(events, "pause repeat_every schedule time"),
    # campy never delivers a key, and our windows neither move nor change size.
    "gui.events.key": dict.fromkeys(
        ("onkeypress", "onkeyrelease", "keypress", "keyrelease", "KeyCodes", "Modifier"), Silent()
    ),
    "gui.events.window": dict.fromkeys(
        ("onwindowresized", "onwindowmoved", "onwindowclosed", "GWindowEvent"), Silent()
    ),
    "gui.ginteractors": _absent("GInteractor GButton GCheckBox GSlider GTextField GChooser"),
    "util.randomgenerator": _take(helpers, "RandomGenerator"),
    "util.timer": _take(helpers, "Timer"),
    "util.sound": {"Sound": Silent()},
    "system.error": _take(values, "CampyException error"),
}


def module_contents(name: str) -> dict[str, Any] | None:
    return MODULES.get(name.partition(".")[2])


def suit(bundled: str) -> None:
    """Courses use only the one version."""
