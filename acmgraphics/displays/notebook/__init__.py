"""Shows a program in the output of a Jupyter cell."""

import sys

from acmgraphics.displays.base import Display
from acmgraphics.displays.notebook.cells import current_shell


def create() -> Display:
    shell = current_shell()
    if shell is None:
        sys.exit("ACMGRAPHICS_DISPLAY=notebook needs a Jupyter notebook, and this is not one.")

    from acmgraphics.displays.notebook.display import NotebookDisplay

    return NotebookDisplay(shell.kernel)
