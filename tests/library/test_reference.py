"""docs/reference/library.md is true of the code."""

import re

import acmgraphics
from acmgraphics.painting.images import decode, rgba_bytes
from tests.library.scripted import run_python
from tests.support import ROOT
from tools.figures import library

TEXT = library.PAGE.read_text(encoding="utf-8")
PUBLIC = [getattr(acmgraphics, name) for name in acmgraphics.__all__]


def test_the_opening_example_runs(tmp_path):
    (tmp_path / "rain.py").write_text(re.search(r"```python\n([^`]*)```", TEXT)[1])
    done = run_python(tmp_path / "rain.py")
    assert (done.returncode, done.stderr) == (0, "")


def test_every_shape_has_a_section_whose_example_draws_its_picture():
    shapes = {kind.__name__ for kind in PUBLIC if hasattr(kind, "send_to_front")} - {"GObject"}
    figures = library.figures()
    assert set(re.findall(r"(?m)^### (\w+)", TEXT)) == shapes and len(figures) == len(shapes)
    for name, png in figures.items():
        saved = (ROOT / library.FOLDER / f"{name}.png").read_bytes()
        pairs = zip(*(rgba_bytes(decode(one))[1::4] for one in (png, saved)), strict=True)
        assert sum(abs(a - b) > 128 for a, b in pairs) < 150, name  # pygames shade edges unalike


def test_every_method_that_it_names_exists():
    named = set(re.findall(r"`([a-z]+(?:_[a-z]+)+)[`(]", TEXT))
    known = {name.removeprefix("get_") for kind in PUBLIC for name in dir(kind)}
    missing = {name for name in named if name.removeprefix("get_") not in known}
    assert {name for name in missing if not name.startswith(("mouse_", "key_"))} == set()
