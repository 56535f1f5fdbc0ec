"""The canvas in a cell's output. All that it shows and hears travels as custom messages."""

from importlib.resources import files

from anywidget import AnyWidget

from acmgraphics.displays.web import script


def _read(name: str) -> str:
    return files("acmgraphics.displays.notebook").joinpath(name).read_text(encoding="utf-8")


class GameWidget(AnyWidget):  # type: ignore[misc, unused-ignore]
    _esm = script("renderer", "input", "sound") + _read("widget.js")
    _css = _read("widget.css")
