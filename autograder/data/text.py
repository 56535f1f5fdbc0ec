"""Turns a file into text, whichever way an editor or a spreadsheet saved it."""

import re

from charset_normalizer import from_bytes
from charset_normalizer.utils import iana_name

# Left to try every encoding that it knows, the library garbles short Western files.
ENCODINGS = [
    "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32",
    "cp1252", "gbk", "big5", "shift_jis", "cp1251", "latin_1",
]  # fmt: skip
# Taken off its measure of mess. A file that is nearly all ASCII gives it little to go on: it
# would read José as JosЙ, and the UTF-8 of 90° as Chinese.
HEAD_STARTS = {"utf_16": 9, "utf_32": 9, "utf_8": 2, "cp1252": 0.1}
_CODING_LINE = re.compile(r"\A((?:[ \t]*(?:#.*)?\n)??)[ \t]*#.*?coding[:=][ \t]*([-\w.]+).*")


def encoding_of(data: bytes, declared: str | None = None) -> str:
    """Name a codec that leaves any BOM in the text, so that encoding it gives the same bytes."""
    starts = HEAD_STARTS | ({declared: 3} if declared else {})
    readings = from_bytes(data, cp_isolation=[*ENCODINGS, *starts], threshold=float("inf"))
    best = min(
        readings,
        key=lambda one: one.chaos - max(starts.get(name, 0) for name in one.could_be_from_charset),
    )
    if best.encoding in ("utf_16", "utf_32"):
        return best.encoding + ("_le" if data.startswith(b"\xff") else "_be")
    return best.encoding


def decode_text(data: bytes, declared: str | None = None) -> str:
    """Return the text, with no BOM and with every line ending turned into \\n."""
    text = data.decode(encoding_of(data, declared)).removeprefix("\ufeff")
    return text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def decode_source(data: bytes) -> str:
    """Decode a program. Its coding line is blanked, so that it can be saved again as UTF-8."""
    coding = _CODING_LINE.match(data[:500].decode("latin-1").replace("\r\n", "\n"))
    declared = iana_name(coding[2], strict=False) if coding else None
    return _CODING_LINE.sub(r"\1#", decode_text(data, declared))
