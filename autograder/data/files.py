"""Reading files as people save them, and writing files without losing any."""

import codecs
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path

_BOMS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CODING_LINE = re.compile(r"\A((?:[ \t]*(?:#.*)?\n)??)[ \t]*#.*?coding[:=][ \t]*([-\w.]+).*")


def decode_text(data: bytes, declared: str | None = None) -> str:
    """Decode whatever an editor saved, with every line ending turned into \\n."""
    encodings = [name for bom, name in _BOMS if data.startswith(bom)][:1]
    if data[:1] != b"\0" and data[1:2] == data[3:4] == b"\0":
        encodings.append("utf-16-le")
    for encoding in (*encodings, declared or "utf-8", "utf-8", "cp1252", "latin-1"):
        try:
            text = data.decode(encoding)
            break
        except (UnicodeError, LookupError):
            continue
    return text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def decode_source(data: bytes) -> str:
    """Decode a program. Its coding line is blanked, so that it can be saved again as UTF-8."""
    coding = _CODING_LINE.match(data[:500].decode("latin-1").replace("\r\n", "\n"))
    return _CODING_LINE.sub(r"\1#", decode_text(data, coding[2] if coding else None))


def write_atomically(path: Path, content: str | bytes) -> None:
    """Leave either the old file or the whole new one, whatever happens."""
    with replacing(path) as temporary:
        temporary.write_bytes(
            content.encode(errors="replace") if isinstance(content, str) else content
        )


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give a temporary path to write to, which becomes `path` if the block ends well."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{os.getpid()}-{os.urandom(4).hex()}.tmp")
    try:
        yield temporary
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def shipped_folder(name: str) -> Path:
    """Find `starter` or `handout`: inside the package when installed, else beside it."""
    package = Path(str(files("autograder")))
    return package / name if (package / name).is_dir() else package.parent / name
