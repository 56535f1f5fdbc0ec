"""Shows a program in the output of a Jupyter cell."""

import sys

from acmgraphics.displays.base import Display


def create() -> Display:
    get_shell = getattr(sys.modules.get("IPython"), "get_ipython", None)
    kernel = getattr(get_shell and get_shell(), "kernel", None)
    if kernel is None:
        sys.exit("ACMGRAPHICS_DISPLAY=notebook needs a Jupyter notebook, and this is not one.")

    from acmgraphics.displays.notebook.display import NotebookDisplay

    return NotebookDisplay(kernel)
