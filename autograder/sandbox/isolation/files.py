"""The child may read Python and the kit's two packages, and write only in its scratch folder."""

import os
import site
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

import acmgraphics
import autograder

SYSTEM = (
    "/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/nix/store", "/usr/share/fonts",
    "/usr/share/zoneinfo", "/etc/ld.so.cache", "/etc/localtime", "/dev/urandom",
)  # fmt: skip


def probe() -> None:
    """Raise an error that says why, unless Landlock can be used."""
    from landlockpy import Ruleset

    Ruleset().close()


@contextmanager
def ruleset(scratch: Path) -> Iterator[int]:
    """Yield the descriptor of a Landlock ruleset. What it does not allow is denied."""
    from landlockpy import AccessFS, Ruleset, Scope

    read = AccessFS.READ_FILE | AccessFS.READ_DIR
    write = AccessFS.WRITE_FILE | AccessFS.TRUNCATE
    arrange = AccessFS.MAKE_REG | AccessFS.MAKE_DIR | AccessFS.REMOVE_FILE | AccessFS.REMOVE_DIR
    # On a kernel that is new enough, this also backs up seccomp for sockets and signals.
    with Ruleset(scoped=Scope.SIGNAL | Scope.ABSTRACT_UNIX_SOCKET) as rules:
        for path in _readable():
            with suppress(FileNotFoundError, PermissionError):
                rules.allow_path(path, read if os.path.isdir(path) else AccessFS.READ_FILE)
        rules.allow_path(os.devnull, AccessFS.READ_FILE | write)
        rules.allow_path(scratch, read | write | arrange | AccessFS.REFER)
        yield rules.fileno()


@cache
def _readable() -> set[str]:
    """Never the folder above our packages: in a checkout, it holds the solution."""
    paths = {*SYSTEM, *acmgraphics.__path__, *autograder.__path__}
    paths |= {sysconfig.get_path(name) for name in ("stdlib", "platstdlib", "purelib", "platlib")}
    paths |= {os.path.join(sys.base_prefix, name) for name in ("lib", "lib64")}
    # On some systems this list has the bare prefix, which may be a folder of the instructor's.
    paths |= {path for path in site.getsitepackages() if path.endswith("-packages")}
    if site.ENABLE_USER_SITE:
        paths.add(site.getusersitepackages())
    linked = os.environ.get("LD_LIBRARY_PATH", "").split(os.pathsep)
    return paths | {path for path in linked if path.endswith(("/lib", "/lib64"))}
