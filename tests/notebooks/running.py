"""Runs a notebook with nobody there, as `jupyter execute` and nbconvert do."""

import os
from importlib.util import find_spec
from unittest.mock import patch

from tests.support import need

CELL_SECONDS = 180  # a cell may grade and diagnose several programs, on a busy machine


def need_teach():
    need(all(map(find_spec, ("jupyterlab", "nbgrader", "anywidget"))), "the teach extra")


def execute(cells, folder, **options):
    """Run these sources in one kernel, and return each one's outputs."""
    need_teach()
    from nbclient import NotebookClient
    from nbformat import v4

    notebook = v4.new_notebook(cells=[v4.new_code_cell(source) for source in cells])
    resources = {"metadata": {"path": str(folder)}}
    with patch.dict(os.environ, ACMGRAPHICS_DISPLAY=""):
        NotebookClient(notebook, timeout=CELL_SECONDS, resources=resources, **options).execute()
    return [cell.outputs for cell in notebook.cells]


def text(outputs):
    return "".join(output.get("text", "") for output in outputs)


def kinds(outputs):
    return [
        "picture" if "image/png" in output.get("data", {}) else output["output_type"]
        for output in outputs
    ]
