"""A course's own extensions. A file NAME.py here that defines EXTENSION joins the menu."""

import os
from importlib import import_module

# Such a file imports autograder.extensions.base.
__path__.append(os.path.join(os.path.dirname(__path__[0]), "released", "extensions"))

# The menu imports those files, so it must be made before `base` is half imported.
import_module("autograder.breakout.extensions")
