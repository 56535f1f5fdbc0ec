"""Names the packages; everything else is in pyproject.toml.

`starter/` and `handout/` ship inside `autograder`, so that they do not become top-level
import names. `solution/` is never shipped.
"""

from setuptools import find_packages, setup

SHIPPED_FOLDERS = {"autograder.starter": "starter", "autograder.handout": "handout"}

setup(
    packages=[*find_packages(include=["acmgraphics*", "autograder*"]), *SHIPPED_FOLDERS],
    package_dir={"acmgraphics": "acmgraphics", "autograder": "autograder", **SHIPPED_FOLDERS},
)
