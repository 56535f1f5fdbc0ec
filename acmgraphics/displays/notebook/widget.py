"""The canvas in a cell's output. What it shows and hears in play travels as custom messages."""

from importlib.resources import files

from anywidget import AnyWidget
from traitlets import Unicode

from acmgraphics.displays.web import script


def _read(name: str) -> str:
    return files("acmgraphics.displays.notebook").joinpath(name).read_text(encoding="utf-8")


class GameWidget(AnyWidget):  # type: ignore[misc, unused-ignore]
    _esm = script("renderer", "input", "sound") + _read("keyboard.js") + _read("widget.js")
    _css = _read("widget.css")
    last_picture = Unicode().tag(sync=True)  # a PNG in base64, once the game has ended
