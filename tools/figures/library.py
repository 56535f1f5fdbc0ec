"""The reference's pictures, each drawn by the example that stands above it on that page."""

import re
from pathlib import Path

import acmgraphics
from acmgraphics.painting import render_png

FOLDER = "docs/images/library"
PAGE = Path(__file__).resolve().parents[2] / "docs/reference/library.md"
EXAMPLE = re.compile(r"```python\n([^`]*)```\s+!\[[^]]*\]\(\.\./images/library/(\w+)\.png\)")
WIDTH, HEIGHT, PAPER = 320, 100, "#f4f4f4"


def figures() -> dict[str, bytes]:
    return {name: draw(code) for code, name in EXAMPLE.findall(PAGE.read_text(encoding="utf-8"))}


def draw(code: str) -> bytes:
    canvas = acmgraphics.GCanvas(WIDTH, HEIGHT)
    exec(code, {**vars(acmgraphics), "self": canvas})
    return render_png(canvas._scene.all_drawings(), WIDTH, HEIGHT, PAPER)
