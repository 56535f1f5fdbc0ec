"""Packs the Python that a workbench runs, laid out as a worker's file system."""

import re
from collections.abc import Iterator
from importlib import metadata

from autograder.data.zips import zipped
from autograder.publish.download.wheel import DISTRIBUTION, package_files

# These serve a window, a terminal, the kernel, the handout or a whole class.
DESKTOP_ONLY = {
    "filelock", "landlockpy", "markdown-it-py", "prompt-toolkit", "pygame-ce", "pygments",
    "pyseccomp", "pyyaml", "rich", "tomli",
}  # fmt: skip
UNUSED_SUFFIXES = (".png", ".ttf", ".js", ".pyc", ".so", ".pyd", ".exe")


def kit_zip(assignment_files: dict[str, bytes]) -> bytes:
    """The packages are those of the students' wheel, which leaves out every answer."""
    packages = package_files() | dict(_dependencies(DISTRIBUTION))
    members = {
        f"site-packages/{name}": content
        for name, content in sorted(packages.items())
        if not name.endswith(UNUSED_SUFFIXES)
    }
    return zipped(members | {f"assignment/{name}": data for name, data in assignment_files.items()})


def _dependencies(distribution: str) -> Iterator[tuple[str, bytes]]:
    """Yield the files of what it needs, as installed here. Each also runs as plain Python."""
    for requirement in metadata.requires(distribution) or ():
        name = re.split(r"[^\w.-]", requirement)[0].lower()
        if name in DESKTOP_ONLY or ";" in requirement:  # an extra, or for another system
            continue
        for file in metadata.files(name) or ():
            is_wanted = not file.parts[0].endswith(".dist-info") or "licen" in file.name.lower()
            if is_wanted and file.parts[0] != ".." and not file.name.endswith(UNUSED_SUFFIXES):
                yield file.as_posix(), file.read_binary()
        yield from _dependencies(name)
