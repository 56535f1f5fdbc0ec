import os
import sys

# `python -m` looks in the current folder first, where a student may have a tempfile.py.
if sys.path[0] == os.getcwd():
    sys.path.append(sys.path.pop(0))

if __name__ == "__main__":
    from autograder.cli import main

    sys.exit(main())
