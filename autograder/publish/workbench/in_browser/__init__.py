"""What the page calls, through `autograder.sandbox.browser`. This runs only under Pyodide."""

from pathlib import Path

WORK = Path("/work")  # the student's files, for the length of one call
