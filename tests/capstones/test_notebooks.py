"""Each capstone's notebook runs on the reference, and shows what its prose promises."""

import json
from importlib.util import find_spec

import pytest

from tests.notebooks.running import execute, kinds, text
from tests.support import ROOT, need

FOLDER = ROOT / "notebooks/capstones"
PROMISED = {
    "crush": ["squeeze  600", "squeeze   75", "anvil strikes", "crushes right crate, by gravity"],
    "level_scripts": ["RecursionError", "with 10 left: drop multi", "Did you mean multi?"],
    "level_generator": ["Citadel", "Generated from seed 7", "The robot won"],
}


@pytest.mark.slow
@pytest.mark.parametrize("name", PROMISED)
def test_the_notebook_runs(name):
    need(name != "crush" or find_spec("pymunk"), "the physics extra")
    cells = json.loads((FOLDER / f"{name}.ipynb").read_bytes())["cells"]
    outputs = execute(["".join(c["source"]) for c in cells if c["cell_type"] == "code"], FOLDER)
    printed = "".join(map(text, outputs))
    assert [words for words in PROMISED[name] if words not in printed] == [], printed
    pictures = sum(kinds(each).count("picture") for each in outputs)
    assert pictures == (4 if name == "level_generator" else 0)
