"""Writing files without losing any, and finding the kit's own."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path


def write_atomically(path: Path, content: str | bytes) -> None:
    """Leave either the old file or the whole new one, whatever happens."""
    with replacing(path) as temporary:
        temporary.write_bytes(
            content.encode(errors="replace") if isinstance(content, str) else content
        )


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give a temporary path to write to, which becomes `path` if the block ends well."""
    path = long_path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{os.getpid()}-{os.urandom(4).hex()}.tmp")
    try:
        yield temporary
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def long_path(path: Path) -> Path:
    """The same path, in the form with which Windows allows more than 260 characters."""
    return Path(extended_form(os.path.abspath(path))) if os.name == "nt" else path


def extended_form(full_path: str) -> str:
    if full_path.startswith("\\\\?\\"):
        return full_path
    is_shared = full_path.startswith("\\\\")
    return "\\\\?\\" + ("UNC" + full_path[1:] if is_shared else full_path)


def shipped_folder(name: str) -> Path:
    """Find `starter` or `handout`: inside the package when installed, else beside it."""
    package = Path(str(files("autograder")))
    return package / name if (package / name).is_dir() else package.parent / name
