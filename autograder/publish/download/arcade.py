"""The arcade game, for students who build a capstone on it. It is only in a checkout."""

from collections.abc import Iterable
from pathlib import Path

import autograder
from autograder.data.errors import UsageError
from autograder.publish.download.archive import files_below

CHECKOUT = Path(autograder.__path__[0]).parent
CAPSTONES = "solution/capstones"
# These only name the events, limits and errors that a starter and its tests speak of.
DEFINITIONS = {"crush": ["events.py"], "level_scripts": ["errors.py", "vocabulary.py"]}


def arcade_files(extensions: Iterable[str]) -> dict[str, bytes]:
    """No capstone's reference goes in. An assigned one comes as a starter, with its tests."""
    if not (CHECKOUT / "solution/arcade/__main__.py").is_file():
        raise UsageError(
            "--with arcade needs solution/arcade, which an installed kit does not have. "
            "Run it from a checkout of the kit, installed with: pip install -e ."
        )
    files = files_below(CHECKOUT / "solution/arcade", "solution/arcade")
    loose = [CHECKOUT / "solution/__init__.py", *sorted(CHECKOUT.glob(f"{CAPSTONES}/*.py"))]
    for name in assigned_capstones(extensions):
        files |= files_below(CHECKOUT / CAPSTONES / "starters" / name, f"{CAPSTONES}/{name}")
        files |= files_below(CHECKOUT / "tests/capstones" / name, f"tests/capstones/{name}")
        loose += [CHECKOUT / CAPSTONES / name / file for file in DEFINITIONS.get(name, [])]
        loose.append(CHECKOUT / "tests/capstones/conftest.py")
        loose += CHECKOUT.glob(f"notebooks/capstones/{name}.ipynb")
    return files | {path.relative_to(CHECKOUT).as_posix(): path.read_bytes() for path in loose}


def assigned_capstones(extensions: Iterable[str]) -> list[str]:
    """Return those of the extensions that have code to write."""
    return [name for name in extensions if (CHECKOUT / CAPSTONES / "starters" / name).is_dir()]
